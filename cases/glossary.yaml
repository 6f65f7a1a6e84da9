# Puts phrases of other languages into the English that vocabulary.yaml reads. Accents, capitals and
# doubled letters do not count, a long word may have one letter wrong, and the longest phrase is
# taken. A verb such as "wins" becomes "winner", which reads the same before a name and after it.
# The lists are model-written.

# These stand for themselves, so that a slip in one is mended.
English:
  win: win
  wins: wins
  won: won
  winner: winner
  lose: lose
  loses: loses
  lost: lost
  tie: tie
  draw: draw
  player: player
  computer: computer
  correct: correct
  correctly: correctly
  guess: guess
  guessed: guessed
  congratulations: congratulations, congradulation, congratz, congo
  number: number
  enough: enough
  please: please, pls, plz
  higher: higher, greater, bigger, larger, upper
  lower: lower, smaller, lesser
  high: high, hight
  low: low
  rock: rock, rocks, stone
  paper: paper, papers
  scissors: scissors, scissor, siccors, sizors, sizor, seasor, sesor, cesor

Pictures:
  rock: 🪨, 🗿, ✊, 👊, 🤜, 🌑
  paper: 📄, 📃, 📜, 📰, 🧻, ✋, 🖐, 🤚
  scissors: ✂, ✌

Spanish:
  play again: jugar de nuevo, volver a jugar, jugar otra vez, otra partida, seguir jugando
  game over: fin del juego, juego terminado, fin de la partida
  thanks for playing: gracias por jugar
  goes first: empieza, comienza, va primero, juega primero
  well done: bien hecho, muy bien, buen trabajo, excelente, genial
  must be: debe ser, tiene que ser
  you win: ganaste, ganastes, ganas, has ganado, usted gana, usted gano, usted ha ganado, tu ganas, tu ganaste, tu has ganado, eres el ganador
  you lose: perdiste, perdistes, pierdes, has perdido, usted pierde, usted perdio, usted ha perdido, tu pierdes, tu perdiste, tu has perdido
  i win: gane, he ganado, yo gano, gano yo
  winner: gana, gano, ha ganado, ganador, ganadora, ganador es, vencedor, victoria, victoria para, punto para, ganan, ganaron, ganado, vence, vencio
  loser: pierde, perdio, ha perdido, perdedor, derrota
  beats: gana a, le gana a, vence a
  tie: empate, empataron, empatados, empatamos, empataste, empatado, tablas
  player: jugador, usuario, humano
  computer: computadora, computador, ordenador, maquina, la computadora, el computador, el ordenador, la maquina, compu, programa, oponente, rival
  correct: correcto, exacto
  you guessed it: acertaste, has acertado, acerto, acertado, adivinaste, has adivinado, adivino, lo lograste, lo encontraste, encontraste, has encontrado, le atinaste, atinaste, diste en el clavo
  congratulations: felicidades, felicitaciones, enhorabuena
  the number: el numero, numero
  your number: tu numero, su numero, el numero ingresado, el numero introducido, el numero elegido, tu intento, tu estimacion, el numero que ingresaste, el numero que elegiste, el numero que escribiste, el numero que digitaste
  my number: mi numero, el numero secreto, numero secreto, el numero aleatorio, el numero buscado, el numero a adivinar, el numero que buscas
  try: busca, intenta, prueba, elige, ingresa, introduce, escribe, ingrese, intente, busque, introduzca
  a: un numero, con un numero, uno, con uno, con un
  is: es, esta
  too: demasiado, muy
  higher: mayor, mas grande, mas alto, mas arriba, superior, sube
  lower: menor, mas pequeno, mas bajo, mas chico, mas abajo, inferior
  high: alto, alta, grande
  low: bajo, baja, pequeno, chico
  too high: te pasaste, te has pasado
  too low: te quedaste corto, te has quedado corto
  than: que, al
  the: el, la
  not: "no, nadie, sin, no hay, no hubo"
  same: igual, iguales, mismo, misma
  rock: piedra
  paper: papel, hoja
  scissors: tijera, tijeras
  you: tu, usted
  try again: intenta de nuevo, intentalo de nuevo, intenta otra vez
  player one: primer jugador
  player two: segundo jugador

Portuguese:
  play again: jogar novamente, jogar de novo, outra partida, continuar jogando
  game over: fim de jogo, fim do jogo, fim jogo, jogo encerrado
  thanks for playing: obrigado por jogar, obrigada por jogar
  goes first: comeca, joga primeiro
  well done: muito bem, bom trabalho, mandou bem
  must be: deve ser, tem que ser
  you win: voce ganhou, voce venceu, voce ganha, voce vence, vc ganhou, vc venceu, ganhaste, venceste
  you lose: voce perdeu, voce perde, vc perdeu, perdeste
  i win: ganhei, venci
  i lose: perdi
  winner: ganhou, venceu, ganha, vence, vencedor, o vencedor, o vencedor e, o vencedor foi, ganhador, vitoria, vitoria do, ganharam, venceram, vitoria da, ponto para, ponto do
  loser: perdeu, perde, derrota
  beats: ganha de, ganha da, ganha do
  tie: empate, empatou, empatamos, empataram, empatado, deu velha, velha, empataste, empatei, empatamos
  player: jogador, o jogador, usuario
  computer: computador, o computador, maquina, a maquina, oponente, adversario
  correct: correto
  you guessed it: acertou, voce acertou, acertaste, adivinhou, voce adivinhou, acertei, descobriu, voce descobriu, acertaste
  congratulations: parabens
  the number: o numero, numero
  your number: seu numero, o seu numero, seu chute, o seu chute, seu palpite, o seu palpite, o numero digitado, seu chute foi, voce chutou, voce digitou, o numero informado
  my number: meu numero, o meu numero, o numero secreto, numero secreto, o numero sorteado, o numero correto
  try: tente, chute, digite, escolha
  a: um numero, um valor, um
  is: e, foi, esta
  too: muito
  higher: maior, mais alto, acima, a cima, mais, mais pra cima
  lower: menor, mais baixo, abaixo, a baixo, menos, mais pra baixo
  high: alto, grande
  low: baixo, pequeno
  than: que, do que
  not: nao, ninguem, sem, nao houve, nao ha, nenhum
  same: igual, iguais, mesmo, mesma
  rock: pedra
  paper: papel
  scissors: tesoura
  you: voce, vc
  player one: primeiro jogador
  player two: segundo jogador

French:
  play again: rejouer, une autre partie, recommencer
  game over: fin de partie, fin de la partie, partie terminee, fin du jeu, c'est fini
  thanks for playing: merci d'avoir joue
  goes first: commence
  well done: tres bien, bien vu
  must be: doit etre
  you win: vous gagnez, vous avez gagne, tu gagnes, tu as gagne
  you lose: vous perdez, vous avez perdu, tu perds, tu as perdu
  i win: j'ai gagne, je gagne
  i lose: j'ai perdu, je perds
  winner: gagne, a gagne, gagnant, gagnant est, vainqueur, vainqueur est, victoire, victoire du, victoire de, remporte, gagnent, ont gagne, l'emporte, point pour
  loser: perd, perdu, a perdu, perdant, defaite
  beats: bat
  tie: egalite, match nul, partie nulle, ex aequo, nul, exaequo
  player: joueur, le joueur, utilisateur
  computer: ordinateur, l'ordinateur, ordi, l'ordi, adversaire
  correct: bien joue, bonne reponse
  you guessed it: trouve, vous avez trouve, tu as trouve
  congratulations: felicitations, felicitation, bravo
  the number: le nombre, nombre
  your number: le nombre propose, votre nombre, ton nombre, votre proposition, ta proposition, votre reponse, le nombre saisi
  my number: mon nombre, le nombre mystere, le nombre secret, le nombre magique, le nombre a deviner, le nombre a trouver, le juste prix, le prix
  it is: c'est
  is: est
  too: trop
  not enough: pas assez
  higher: plus, plus grand, plus haut, plus eleve, superieur
  lower: moins, plus petit, plus bas, inferieur
  high: grand, haut, eleve
  low: petit, bas
  than: que
  not: pas, ne, personne, pas de, aucun
  rock: pierre, caillou
  paper: feuille, papier
  scissors: ciseaux, ciseau
  you: vous, tu, toi
  try: essayez, essaie, essaye, choisissez, choisis
  a: un nombre
  player one: premier joueur
  player two: deuxieme joueur, second joueur

German:
  play again: nochmal spielen, noch einmal spielen, erneut spielen
  game over: spiel beendet, spielende, spiel vorbei
  thanks for playing: danke furs spielen
  goes first: beginnt, fangt an
  well done: gut gemacht, sehr gut
  must be: muss, sollte
  you win: du hast gewonnen, du gewinnst, sie haben gewonnen, sie gewinnen
  you lose: du hast verloren, du verlierst, sie haben verloren, sie verlieren
  i win: ich habe gewonnen, ich gewinne
  winner: gewinnt, gewonnen, hat gewonnen, gewonnen hat, gewinner, gewinner ist, sieger, sieger ist, sieg, siegt, punkt fur
  loser: verliert, verloren, hat verloren, verlierer
  beats: schlagt
  tie: unentschieden, gleichstand, remis, patt
  player: spieler, der spieler
  computer: der computer, rechner, gegner, der gegner
  correct: richtig, korrekt
  you guessed it: erraten, richtig geraten, gut geraten, gefunden, geschafft, treffer
  congratulations: gluckwunsch, gratulation, gratuliere
  the number: die zahl, zahl
  your number: deine zahl, ihre zahl, dein tipp, deine eingabe, die eingegebene zahl
  my number: meine zahl, die gesuchte zahl, gesuchte zahl, die geheime zahl, die zufallszahl
  is: ist, war
  too: zu
  higher: hoher, großer, grosser, groesser, hoeher, großere, hohere, mehr
  lower: niedriger, kleiner, tiefer, kleinere, niedrigere, weniger
  high: hoch, groß, gross
  low: niedrig, klein, tief
  than: als
  not: nicht, kein, keiner, niemand
  rock: stein
  paper: papier
  scissors: schere
  you: du, dich
  try: versuche, versuch, rate, wahle
  a: eine
  player one: erster spieler, erste spieler
  player two: zweiter spieler, zweite spieler

Italian:
  play again: giocare ancora, rigiocare, giocare di nuovo
  game over: fine del gioco, fine partita, partita finita
  thanks for playing: grazie per aver giocato
  goes first: inizia, comincia
  well done: ben fatto, bravissimo
  must be: deve essere
  you win: hai vinto, vinci, tu vinci
  you lose: hai perso, perdi
  i win: ho vinto, vinco
  winner: vince, ha vinto, vincitore, vincitore e, vittoria, vincono, vinto
  loser: perde, ha perso, sconfitta
  beats: batte
  tie: pareggio, parita, pari, patta
  player: giocatore, il giocatore, utente
  computer: il computer, avversario
  correct: esatto, corretto, giusto
  you guessed it: indovinato, hai indovinato
  congratulations: complimenti, congratulazioni
  the number: il numero, numero
  your number: il tuo numero, il numero inserito
  my number: il mio numero, il numero segreto, il numero da indovinare
  try: prova, inserisci
  a: un numero, con un numero
  is: e
  too: troppo
  higher: maggiore, piu grande, piu alto
  lower: minore, piu piccolo, piu basso
  high: alto, grande
  low: basso, piccolo
  not: non, nessuno, nessun
  rock: sasso, pietra
  paper: carta
  scissors: forbice, forbici
  you: tu
  than: di, del
  player one: primo giocatore
  player two: secondo giocatore

Dutch:
  play again: opnieuw spelen
  goes first: begint
  well done: goed gedaan, goed zo
  must be: moet
  you win: je wint, jij wint, je hebt gewonnen, jij hebt gewonnen, u wint
  you lose: je verliest, jij verliest, je hebt verloren, jij hebt verloren
  winner: wint, gewonnen, heeft gewonnen, winnaar
  loser: verliest, verloren, heeft verloren
  tie: gelijkspel, gelijk spel, gelijk
  player: speler
  computer: de computer
  correct: juist
  you guessed it: goed geraden, geraden
  congratulations: gefeliciteerd
  the number: het getal
  too: te
  higher: hoger, groter
  lower: lager, kleiner
  high: hoog, groot
  low: laag, klein
  not: niet, geen, niemand
  rock: steen
  paper: papier, blad
  scissors: schaar
  you: jij
  my number: mijn getal
  your number: jouw getal, je getal, je gok
  is: is

Polish:
  play again: zagrac ponownie, zagrac jeszcze raz
  game over: koniec gry
  thanks for playing: dziekuje za gre
  goes first: zaczyna
  well done: dobra robota, swietnie
  must be: musi byc
  you win: wygrałes, wygrywasz, wygrałas, wygrales, wygrałem
  you lose: przegrałes, przegrywasz, przegrałas, przegrales
  winner: wygrał, wygrywa, wygrana, wygral, zwyciezca, zwyciezył, zwyciestwo, wygrały, wygrywaja, zwycieza, punkt dla
  loser: przegrał, przegrywa, przegrana, przegral
  tie: remis
  player: gracz, zawodnik
  computer: komputer, przeciwnik
  you guessed it: zgadłes, zgadles, trafiłes, odgadłes
  congratulations: gratulacje, gratuluje, brawo
  the number: liczba
  your number: twoja liczba, podana liczba
  my number: moja liczba, wylosowana liczba, szukana liczba
  is: jest
  too: za, zbyt
  higher: wieksza, wiecej, wyzej, wiekszy
  lower: mniejsza, mniej, nizej, mniejszy
  high: duzo, duza, wysoko, wysoka
  low: mało, mała, malo, mala, nisko, niska
  not: nie, nikt, brak
  rock: kamien
  paper: papier
  scissors: nozyce, nozyczki
  you: ty
  x: krzyzyk, krzyzyki
  o: kołko, kołka
  correct: dobrze, poprawnie
  than: od, niz
  try: podaj, sprobuj
  player one: pierwszy gracz
  player two: drugi gracz

Russian:
  play again: сыграть еще, играть снова, играем снова, сыграем еще
  game over: игра окончена, конец игры, игра завершена
  thanks for playing: спасибо за игру
  goes first: ходит первым, первым ходит, начинает
  well done: молодец, отлично
  must be: должно быть
  you win: вы выиграли, вы победили, ты выиграл, ты победил, вы выйграли, ты выйграл, ваша победа
  you lose: вы проиграли, ты проиграл
  i win: я выиграл, я победил
  i lose: я проиграл
  winner: выиграл, выиграли, выйграл, победил, победили, побеждает, победа, победитель, выигрывает, чемпион, выиграла, победила, выигрывают, побеждают, выигрыш
  loser: проиграл, проиграли, поражение, проигрыш
  beats: бьет
  tie: ничья, ничьей, вничью, победила дружба
  player: игрок, игрока, пользователь
  computer: компьютер, компьютера, бот, противник, соперник
  x: крестики, крестик, крестиков
  o: нолики, нолик, ноликов
  correct: верно, правильно
  you guessed it: угадали, угадал, вы угадали, ты угадал, отгадали, отгадал, вы отгадали, вам удалось отгадать, угадано, отгадано, угадала, в точку, отгадать
  congratulations: поздравляю, поздравляем
  the number is: число
  your number is: ваше число, твое число, введенное число
  my number is: мое число, загаданное число, загаданное мной число, искомое число
  than my number: загаданного, чем загаданное, моего
  try: нужно, надо, возьми, бери
  try a: введите число, попробуйте число, введи число, попробуй число
  too: слишком
  higher: больше, выше, побольше, большее
  lower: меньше, ниже, поменьше, меньшее
  high: много, большое, велико, большая, высоко, велика
  low: мало, маленькое, маленькая, низко, мала
  not: не, никто, нет, без
  rock: камень
  paper: бумага, бумагу
  scissors: ножницы
  you: вы, ты
  too high: перелет, перебор, многовато
  too low: недолет, недобор, маловато
  player one: первый игрок
  player two: второй игрок

Ukrainian:
  you win: ви виграли, ви перемогли, ти виграв, ти переміг
  you lose: ви програли, ти програв
  winner: виграв, переміг, перемога, переможець, перемагає
  loser: програв, поразка
  tie: нічия
  player: гравець
  computer: комп'ютер
  correct: вірно
  you guessed it: вгадали, вгадав
  congratulations: вітаю, вітаємо
  your number is: ваше число, твоє число
  my number is: моє число, загадане число
  too: занадто, надто
  too high: забагато, завелике
  too low: замало, замале
  higher: більше
  lower: менше
  high: велике, багато
  low: мале, мало
  not: не, ніхто
  rock: камінь
  paper: папір
  scissors: ножиці

Turkish:
  play again: tekrar oynamak
  game over: oyun bitti
  well done: aferin, harika
  you win: kazandın, kazandınız, kazandin, kazandiniz
  you lose: kaybettin, kaybettiniz
  winner: kazandı, kazandi, kazanan, kazanır, kazanmıstır
  loser: kaybetti
  tie: berabere, beraberlik, esit, esitlik
  player: oyuncu, kullanıcı
  computer: bilgisayar
  correct: dogru
  you guessed it: bildin, bildiniz, buldun, buldunuz
  congratulations: tebrikler
  try higher: daha buyuk bir sayı, daha yuksek bir sayı, yukarı, yukselt, artır, yukseltin, artırın
  try lower: daha kucuk bir sayı, daha dusuk bir sayı, asagı, dusur, azalt, dusurun, azaltın, kucult
  too: cok
  high: yuksek, buyuk
  low: dusuk, kucuk
  not: degil
  rock: tas
  paper: kagıt, kagit
  scissors: makas
  you: sen, siz
  higher: daha buyuk, daha yuksek
  lower: daha kucuk, daha dusuk

Indonesian:
  play again: main lagi
  well done: hebat, bagus
  you win: kamu menang, anda menang
  you lose: kamu kalah, anda kalah
  winner: menang, pemenang, pemenangnya, pemenangnya adalah, memenangkan, dimenangkan
  loser: kalah
  tie: seri, imbang
  player: pemain
  computer: komputer
  correct: benar, tepat
  congratulations: selamat
  too: terlalu
  higher: lebih besar, lebih tinggi
  lower: lebih kecil, lebih rendah
  high: besar, tinggi
  low: kecil, rendah
  not: tidak, bukan, belum
  rock: batu
  paper: kertas
  scissors: gunting
  you: kamu, anda
  your number: tebakan anda, tebakanmu, tebakan kamu
  too high: kebesaran, ketinggian
  too low: kekecilan, kerendahan

Chinese:
  game over: 游戏结束, 遊戲結束
  you win: 你赢, 您赢, 你贏, 你获胜
  you lose: 你输, 您输, 你輸
  winner: 赢, 贏, 获胜, 獲勝, 胜利, 胜, 勝利, 勝
  loser: 输, 輸
  enter: 输入, 輸入
  tie: 平局, 平手, 和局, 和棋, 打平, 平了
  player: 玩家
  computer: 电脑, 電腦, 计算机, 系统, 機器, 机器
  correct: 正确, 正確, 对了, 對了
  you guessed it: 猜对, 猜對, 猜中, 答对, 答對, 猜出, 猜到
  congratulations: 恭喜, 祝贺
  too high: 太大, 大了, 太高, 高了, 偏大, 猜大, 过大, 過大
  too low: 太小, 小了, 太低, 低了, 偏小, 猜小, 过小, 過小
  higher: 大一点, 大一點
  lower: 小一点, 小一點
  not: 不, 没, 沒
  rock: 石头, 石頭
  paper: 布
  scissors: 剪刀, 剪子
  you: 你, 您

Korean:
  you win: 당신이 이겼, 당신의 승리
  you lose: 당신이 졌, 당신의 패배
  winner: 승리, 이겼, 이김, 이기셨, 우승
  loser: 패배, 졌습니다, 졌
  tie: 비겼, 무승부, 비김
  player: 플레이어, 사용자
  computer: 컴퓨터, 컴퓨터가, 컴퓨터의
  you guessed it: 정답입니다, 맞췄, 맞혔, 맞았, 정답, 맞추셨, 맞히셨, 성공
  congratulations: 축하
  too high: 너무 큽, 너무 커, 너무 높, 너무 크, 높습니다, 높아요, 큽니다, 정답보다 큰, 정답보다 커, 정답보다 큽
  too low: 너무 작, 너무 낮, 낮습니다, 낮아요, 작습니다, 정답보다 작
  rock: 바위
  scissors: 가위
  you: 당신
  try higher: 더 큰, 더 크게, 더 높은, 더 높게, 업
  try lower: 더 작은, 더 작게, 더 낮은, 더 낮게, 다운
  paper: 보

Japanese:
  you: あなた, 君
  winner: 勝ち, 勝利, 勝者
  loser: 負け, 敗北
  tie: あいこ, 引き分け, 引分
  player: プレイヤー, プレーヤー
  computer: コンピュー, 相手
  you guessed it: 正解, 当たり, あたり
  congratulations: おめでとう
  too high: 大きすぎ, 高すぎ
  too low: 小さすぎ, 低すぎ
  try higher: もっと大き, もっと上
  try lower: もっと小さ, もっと下
  not: 不, ません
  rock: グー
  paper: パー
  scissors: チョキ

Swedish:
  you: du
  winner: vann, vinner, vunnit, vinnare, vinnaren
  loser: forlorade, forlorar, forlorat
  tie: oavgjort, lika
  player: spelare, spelaren
  computer: dator, datorn
  correct: ratt, korrekt
  congratulations: grattis
  too: for
  higher: hogre, storre
  lower: lagre, mindre
  high: hogt, hog, stort
  low: lagt, lag, litet
  not: inte, ingen
  rock: sten
  paper: pase, papper
  scissors: sax

Danish and Norwegian:
  you: du
  winner: vandt, vinder, vundet, vant, vinner, vunnet, vinneren, vinderen
  loser: tabte, taber, tabt, tapte, taper, tapt
  tie: uafgjort, uavgjort
  player: spiller, spilleren
  computer: computeren, datamaskinen, maskinen
  correct: rigtigt, riktig, korrekt
  congratulations: tillykke, gratulerer
  too: for
  higher: højere, høyere, større
  lower: lavere, mindre
  high: højt, høyt, høj, høy, stort
  low: lavt, lav, lille, lite
  not: ikke, ingen
  rock: sten, stein
  paper: papir
  scissors: saks

Finnish:
  you win: voitit
  you lose: havisit
  winner: voitti, voittaa, voittaja, voitto
  loser: havisi, haviaa
  tie: tasapeli
  player: pelaaja
  computer: tietokone, kone
  correct: oikein
  congratulations: onneksi olkoon, onnea
  too: liian
  the number: luku
  is: on
  higher: suurempi, isompi
  lower: pienempi
  high: suuri, iso, korkea
  low: pieni, matala
  not: ei
  rock: kivi
  paper: paperi
  scissors: sakset

Estonian:
  you win: sa voitsid, voitsid
  you lose: sa kaotasid, kaotasid
  winner: voitis, voitja
  loser: kaotas
  tie: viik
  player: mangija
  computer: arvuti
  correct: oige, oigesti
  congratulations: palju onne
  too: liiga
  higher: suurem
  lower: vaiksem
  high: suur
  low: vaike
  not: ei
  rock: kivi
  paper: paber
  scissors: kaarid

Czech and Slovak:
  you win: vyhral jsi, vyhral jste, vyhral si, vyhravas
  you lose: prohral jsi, prohral jste, prehral si, prohravas
  winner: vyhral, vyhrala, vyhrava, vitez, vitaz, vyhra
  loser: prohral, prehral, prohra
  tie: remiza, nerozhodne, plichta
  player: hrac
  computer: pocitac
  correct: spravne
  you guessed it: uhodl, uhadl, uhadol, uhodli
  congratulations: gratuluji, gratulujem
  the number: cislo
  my number: moje cislo, hledane cislo
  your number: tvoje cislo, tve cislo, vase cislo
  is: je
  too: prilis, moc
  higher: vetsi, vyssi, vacsie, vyssie, vice, viac
  lower: mensi, nizsi, mensie, nizsie, mene, menej
  high: velke, vysoke, vysoko
  low: male, nizke, nizko
  not: ne, neni, nikdo, nikto
  rock: kamen
  paper: papir, papier
  scissors: nuzky, noznice

Hungarian:
  you win: nyertel, gyoztel
  you lose: vesztettel, veszitettel
  winner: nyert, gyozott, nyertes, gyoztes
  loser: vesztett, veszitett
  tie: dontetlen
  player: jatekos
  computer: szamitogep, gep
  correct: helyes
  you guessed it: eltalaltad, kitalaltad, talalt
  congratulations: gratulalok
  too: tul
  higher: nagyobb
  lower: kisebb
  high: nagy, magas, sok
  low: kicsi, alacsony, keves
  not: nem, senki
  rock: ko
  paper: papir
  scissors: ollo

Romanian:
  you win: ai castigat
  you lose: ai pierdut
  winner: a castigat, castiga, castigator, castigatorul
  loser: a pierdut, pierde
  tie: egalitate, remiza, egal
  player: jucator, jucatorul
  computer: calculatorul, computerul
  correct: corect
  you guessed it: ai ghicit
  congratulations: felicitari
  the number: numarul
  your number: numarul tau, numarul introdus
  is: este
  too: prea
  higher: mai mare
  lower: mai mic
  high: mare
  low: mic
  not: nu, nimeni
  rock: piatra
  paper: hartie
  scissors: foarfeca, foarfece

Serbian, Croatian and Slovene:
  you win: pobedili ste, pobijedili ste, pobedio si, pobijedio si, zmagal si
  you lose: izgubili ste, izgubio si, izgubil si
  winner: pobedio, pobijedio, pobednik, pobjednik, pobeda, pobjeda, zmagal, zmagovalec
  loser: izgubio, izgubil
  tie: nereseno, nerijeseno, izjednaceno, neodloceno
  player: igrac, igralec
  computer: racunar, racunalo, kompjuter, racunalnik
  correct: tacno, tocno, pravilno
  you guessed it: pogodili ste, pogodio si, pogodak
  congratulations: cestitam, cestitamo, cestitke
  the number: broj
  is: je
  too high: prevelik, previsok, previse
  too low: premali, premalen, prenizak, premalo
  higher: veci, vise
  lower: manji, manje
  not: nije, niste, nisi
  rock: kamen
  paper: papir
  scissors: makaze, skare, skarje

Bulgarian:
  you win: ти печелиш, ти спечели, вие печелите
  you lose: ти губиш, ти загуби, вие губите
  winner: печели, спечели, победител
  loser: губи, загуби
  tie: равенство, равен резултат
  player: играч
  computer: компютърът, компютър
  you guessed it: позна, познахте
  congratulations: поздравления
  too: твърде, прекалено
  higher: нагоре
  lower: надолу
  high: голямо, високо
  low: малко, ниско
  not: не
  rock: камък
  paper: хартия
  scissors: ножица

Lithuanian:
  you win: laimejote, laimejai
  you lose: pralaimejote, pralaimejai
  winner: laimejo, laimi, laimetojas, nugaletojas
  loser: pralaimejo
  tie: lygiosios
  player: zaidejas
  computer: kompiuteris
  correct: teisingai
  you guessed it: atspejote, atspejai
  congratulations: sveikinu, sveikiname
  too: per
  higher: didesnis, daugiau
  lower: mazesnis, maziau
  high: didelis, daug
  low: mazas, mazai
  not: ne
  rock: akmuo
  paper: popierius
  scissors: zirkles

Greek:
  you win: κερδισες, κερδισατε, νικησες
  you lose: εχασες, χασατε
  winner: κερδισε, κερδιζει, νικητης, νικησε
  loser: εχασε
  tie: ισοπαλια
  player: παικτης, παιχτης
  computer: υπολογιστης
  correct: σωστα, σωστο
  you guessed it: το βρηκες, το βρηκατε
  congratulations: συγχαρητηρια, μπραβο
  too: πολυ
  higher: μεγαλυτερος, μεγαλυτερο
  lower: μικροτερος, μικροτερο
  high: μεγαλος, μεγαλο, ψηλα
  low: μικρος, μικρο, χαμηλα
  not: δεν, οχι
  rock: πετρα
  paper: χαρτι
  scissors: ψαλιδι

Vietnamese:
  you: ban
  winner: thang, chien thang
  loser: thua
  tie: hoa
  player: nguoi choi
  computer: may, may tinh
  correct: chinh xac, dung roi
  you guessed it: đoan đung, doan dung
  congratulations: chuc mung
  too high: qua lon, qua cao, lon qua, cao qua
  too low: qua nho, qua thap, nho qua, thap qua
  higher: lon hon, cao hon
  lower: nho hon, thap hon
  not: khong, chua
  rock: bua
  paper: bao, giay
  scissors: keo

Uzbek and Azerbaijani:
  you win: siz yutdingiz, yutdingiz, qazandınız, qazandın, siz qalib gəldiniz
  you lose: yutqazdingiz, uduzdunuz, uduzdun
  winner: yutdi, g'olib, qalib, qalib gəldi, qazandı
  loser: yutqazdi, uduzdu
  tie: durang, bərabərə, bərabərlik
  player: o'yinchi, oyuncu
  computer: kompyuter, komputer
  you guessed it: topdingiz, tapdınız
  congratulations: tabriklayman, tabriklaymiz, təbriklər
  my number: men o'ylagan son
  higher: kattaroq, daha boyuk
  lower: kichikroq, daha kicik
  rock: tosh
  paper: qog'oz, kagız
  scissors: qaychi, qaycı
  too high: juda katta
  too low: juda kichik

Arabic and Persian:
  you win: لقد فزت, فزت, ربحت, شما بردید
  you lose: لقد خسرت, خسرت, شما باختید
  winner: فاز, الفائز, يفوز, برنده
  loser: خسر, بازنده
  tie: تعادل, مساوی
  player: اللاعب, بازیکن
  computer: الكمبيوتر, الحاسوب, کامپیوتر
  correct: صحيح, صحيحة, درست
  congratulations: مبروك, تهانينا, أحسنت, تبریک, آفرین
  higher: أكبر, أعلى, بزرگتر
  lower: أصغر, أقل, کوچکتر
  not: لا, ليس, غير, نیست
  rock: حجر, سنگ
  paper: ورقة, ورق, کاغذ
  scissors: مقص, قیچی
