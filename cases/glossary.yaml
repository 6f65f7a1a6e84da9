# Puts phrases of other languages into the English that vocabulary.yaml reads. Accents and capitals
# do not count, and the longest phrase is taken. A verb such as "wins" becomes "winner", which reads
# the same before a name and after it. The lists are model-written.

Spanish:
  you win: ganaste, ganas, has ganado, usted gana, usted gano, usted ha ganado, tu ganas, tu ganaste, tu has ganado, eres el ganador
  you lose: perdiste, pierdes, has perdido, usted pierde, usted perdio, usted ha perdido, tu pierdes, tu perdiste, tu has perdido
  i win: gane, he ganado, yo gano, gano yo
  winner: gana, gano, ha ganado, ganador, ganadora, ganador es, vencedor, victoria, victoria para, punto para
  loser: pierde, perdio, ha perdido, perdedor, derrota
  beats: gana a, le gana a, vence a
  tie: empate, empataron, empatados, empatamos, empataste, empatado, tablas
  player: jugador, usuario, humano
  computer: computadora, computador, ordenador, maquina
  correct: correcto, exacto
  you guessed it: acertaste, has acertado, acerto, acertado, adivinaste, has adivinado, adivino, lo lograste, lo encontraste
  congratulations: felicidades, felicitaciones, enhorabuena
  the number: el numero, numero
  your number: tu numero, su numero, el numero ingresado, el numero introducido, el numero elegido, tu intento, tu estimacion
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
  not: "no, nadie"
  rock: piedra
  paper: papel
  scissors: tijera, tijeras

Portuguese:
  you win: voce ganhou, voce venceu, voce ganha, voce vence, vc ganhou, vc venceu, ganhaste, venceste
  you lose: voce perdeu, voce perde, vc perdeu, perdeste
  i win: ganhei, venci
  i lose: perdi
  winner: ganhou, venceu, ganha, vence, vencedor, o vencedor, o vencedor e, o vencedor foi, ganhador, vitoria, vitoria do
  loser: perdeu, perde, derrota
  beats: ganha de, ganha da, ganha do
  tie: empate, empatou, empatamos, empataram, empatado, deu velha, velha
  player: jogador, o jogador, usuario
  computer: computador, o computador, maquina, a maquina
  correct: correto
  you guessed it: acertou, voce acertou, acertaste, adivinhou, voce adivinhou
  congratulations: parabens
  the number: o numero, numero
  your number: seu numero, o seu numero, seu chute, o seu chute, seu palpite, o seu palpite, o numero digitado
  my number: meu numero, o meu numero, o numero secreto, numero secreto, o numero sorteado, o numero correto
  try: tente, chute, digite, escolha
  a: um numero, um valor, um
  is: e, foi, esta
  too: muito
  higher: maior, mais alto, acima
  lower: menor, mais baixo, abaixo
  high: alto, grande
  low: baixo, pequeno
  than: que, do que
  not: nao, ninguem
  rock: pedra
  paper: papel
  scissors: tesoura

French:
  you win: vous gagnez, vous avez gagne, tu gagnes, tu as gagne
  you lose: vous perdez, vous avez perdu, tu perds, tu as perdu
  i win: j'ai gagne, je gagne
  i lose: j'ai perdu, je perds
  winner: gagne, a gagne, gagnant, gagnant est, vainqueur, vainqueur est, victoire, victoire du, victoire de, remporte
  loser: perd, perdu, a perdu, perdant, defaite
  beats: bat
  tie: egalite, match nul, partie nulle, ex aequo
  player: joueur, le joueur, utilisateur
  computer: ordinateur, l'ordinateur, ordi, l'ordi
  correct: bien joue, bonne reponse
  you guessed it: trouve, vous avez trouve, tu as trouve
  congratulations: felicitations, felicitation, bravo
  the number: le nombre, nombre
  your number: votre nombre, ton nombre
  my number: mon nombre, le nombre mystere, le nombre secret, le nombre magique, le nombre a deviner, le nombre a trouver, le juste prix
  it is: c'est
  is: est
  too: trop
  higher: plus, plus grand, plus haut, plus eleve, superieur
  lower: moins, plus petit, plus bas, inferieur
  high: grand, haut, eleve
  low: petit, bas
  than: que
  not: pas, ne, personne
  rock: pierre, caillou
  paper: feuille, papier
  scissors: ciseaux, ciseau

German:
  you win: du hast gewonnen, du gewinnst, sie haben gewonnen, sie gewinnen
  you lose: du hast verloren, du verlierst, sie haben verloren, sie verlieren
  i win: ich habe gewonnen, ich gewinne
  winner: gewinnt, gewonnen, hat gewonnen, gewonnen hat, gewinner, gewinner ist, sieger, sieger ist, sieg
  loser: verliert, verloren, hat verloren, verlierer
  beats: schlagt
  tie: unentschieden, gleichstand, remis
  player: spieler, der spieler
  computer: der computer, rechner
  correct: richtig, korrekt
  you guessed it: erraten, richtig geraten, gut geraten
  congratulations: gluckwunsch, gratulation, gratuliere
  the number: die zahl, zahl
  your number: deine zahl, ihre zahl, dein tipp, deine eingabe, die eingegebene zahl
  my number: meine zahl, die gesuchte zahl, gesuchte zahl, die geheime zahl, die zufallszahl
  is: ist, war
  too: zu
  higher: hoher, großer, grosser, groesser, hoeher
  lower: niedriger, kleiner, tiefer
  high: hoch, groß, gross
  low: niedrig, klein, tief
  than: als
  not: nicht, kein, keiner, niemand
  rock: stein
  paper: papier
  scissors: schere

Italian:
  you win: hai vinto, vinci, tu vinci
  you lose: hai perso, perdi
  i win: ho vinto, vinco
  winner: vince, ha vinto, vincitore, vincitore e, vittoria
  loser: perde, ha perso, sconfitta
  beats: batte
  tie: pareggio, parita, pari, patta
  player: giocatore, il giocatore, utente
  computer: il computer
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

Dutch:
  you win: je wint, jij wint, je hebt gewonnen, jij hebt gewonnen, u wint
  you lose: je verliest, jij verliest, je hebt verloren, jij hebt verloren
  winner: wint, gewonnen, heeft gewonnen, winnaar
  loser: verliest, verloren, heeft verloren
  tie: gelijkspel, gelijk spel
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

Polish:
  you win: wygrałes, wygrywasz, wygrałas, wygrales
  you lose: przegrałes, przegrywasz, przegrałas, przegrales
  winner: wygrał, wygrywa, wygrana, wygral, zwyciezca, zwyciezył, zwyciestwo
  loser: przegrał, przegrywa, przegrana, przegral
  tie: remis
  player: gracz, zawodnik
  computer: komputer
  you guessed it: zgadłes, zgadles, trafiłes, odgadłes
  congratulations: gratulacje, gratuluje, brawo
  the number: liczba
  your number: twoja liczba, podana liczba
  my number: moja liczba, wylosowana liczba, szukana liczba
  is: jest
  too: za, zbyt
  higher: wieksza, wiecej, wyzej
  lower: mniejsza, mniej, nizej
  high: duzo, duza, wysoko, wysoka
  low: mało, mała, malo, mala, nisko, niska
  not: nie, nikt
  rock: kamien
  paper: papier
  scissors: nozyce, nozyczki

Russian:
  you win: вы выиграли, вы победили, ты выиграл, ты победил, вы выйграли, ты выйграл, ваша победа
  you lose: вы проиграли, ты проиграл
  i win: я выиграл, я победил
  i lose: я проиграл
  winner: выиграл, выиграли, выйграл, победил, победили, побеждает, победа, победитель, выигрывает, чемпион
  loser: проиграл, проиграли, поражение, проигрыш
  beats: бьет
  tie: ничья, ничьей, вничью, победила дружба
  player: игрок, игрока, пользователь
  computer: компьютер, компьютера, бот
  x: крестики, крестик, крестиков
  o: нолики, нолик, ноликов
  correct: верно, правильно
  you guessed it: угадали, угадал, вы угадали, ты угадал, отгадали, отгадал, вы отгадали, вам удалось отгадать
  congratulations: поздравляю, поздравляем
  the number is: число
  your number is: ваше число, твое число, введенное число
  my number is: мое число, загаданное число, загаданное мной число, искомое число
  than my number: загаданного, чем загаданное, моего
  try a: введите число, попробуйте число, введи число, попробуй число
  too: слишком
  higher: больше, выше, побольше
  lower: меньше, ниже, поменьше
  high: много, большое, велико
  low: мало, маленькое
  not: не, никто
  rock: камень
  paper: бумага, бумагу
  scissors: ножницы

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
  you win: kazandın, kazandınız, kazandin, kazandiniz
  you lose: kaybettin, kaybettiniz
  winner: kazandı, kazandi, kazanan
  loser: kaybetti
  tie: berabere, beraberlik
  player: oyuncu, kullanıcı
  computer: bilgisayar
  correct: dogru
  you guessed it: bildin, bildiniz
  congratulations: tebrikler
  try higher: daha buyuk bir sayı, daha yuksek bir sayı, yukarı
  try lower: daha kucuk bir sayı, daha dusuk bir sayı, asagı
  too: cok
  high: yuksek, buyuk
  low: dusuk, kucuk
  not: degil
  rock: tas
  paper: kagıt, kagit
  scissors: makas

Indonesian:
  you win: kamu menang, anda menang
  you lose: kamu kalah, anda kalah
  winner: menang, pemenang, pemenangnya, pemenangnya adalah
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

Chinese:
  you win: 你赢, 您赢, 你贏, 你获胜
  you lose: 你输, 您输, 你輸
  winner: 赢, 贏, 获胜, 獲勝, 胜利, 胜
  loser: 输了, 輸了
  tie: 平局, 平手, 和局, 和棋
  player: 玩家
  computer: 电脑, 電腦, 计算机
  correct: 正确
  you guessed it: 猜对, 猜對, 猜中, 答对, 答對, 猜出, 猜到
  congratulations: 恭喜
  too high: 太大, 大了, 太高, 高了, 偏大
  too low: 太小, 小了, 太低, 低了, 偏小
  higher: 大一点, 大一點
  lower: 小一点, 小一點
  not: 不, 没, 沒
  rock: 石头, 石頭
  paper: 布
  scissors: 剪刀, 剪子

Korean:
  you win: 당신이 이겼, 당신의 승리
  you lose: 당신이 졌, 당신의 패배
  winner: 승리, 이겼
  loser: 패배, 졌습니다
  tie: 비겼, 무승부
  player: 플레이어, 사용자
  computer: 컴퓨터, 컴퓨터가, 컴퓨터의
  you guessed it: 정답입니다, 맞췄, 맞혔, 맞았
  congratulations: 축하
  too high: 너무 큽, 너무 커, 너무 높
  too low: 너무 작, 너무 낮
  rock: 바위
  scissors: 가위
