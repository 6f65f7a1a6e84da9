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
  guesses: guesses
  congratulations: congratulations, congradulation, congratz, congo
  number: number
  enough: enough
  secret: secret
  secrets: secrets
  incorrect: incorrect
  please: please, pls, plz
  higher: higher, greater, bigger, larger, upper
  lower: lower, smaller, lesser
  high: high, hight, large
  low: low
  rock: rock, rocks, stone
  paper: paper, papers
  scissors: scissors, scissor, siccors, sizors, sizor, seasor, sesor, cesor

Pictures:
  rock: 🪨, 🗿, ✊, 👊, 🤜, 🌑
  paper: 📄, 📃, 📜, 📰, 🧻, ✋, 🖐, 🤚
  scissors: ✂, ✌

Spanish:
  play again: jugar de nuevo, volver a jugar, jugar otra vez, otra partida, seguir jugando, otra ronda, jugar nuevamente
  game over: fin del juego, juego terminado, fin de la partida, se acabo el juego, partida terminada, juego finalizado
  thanks for playing: gracias por jugar
  goes first: empieza, comienza, va primero, juega primero
  well done: bien hecho, muy bien, buen trabajo, excelente, genial
  must be: debe ser, tiene que ser, deberia ser, debe de ser
  you win: ganaste, ganastes, ganas, has ganado, usted gana, usted gano, usted ha ganado, tu ganas, tu ganaste, tu has ganado, eres el ganador
  you lose: perdiste, perdistes, pierdes, has perdido, usted pierde, usted perdio, usted ha perdido, tu pierdes, tu perdiste, tu has perdido
  i win: gane, he ganado, yo gano, gano yo
  winner: gana, gano, ha ganado, ganador, ganadora, ganador es, vencedor, victoria, victoria para, punto para, ganan, ganaron, ganado, vence, vencio
  loser: pierde, perdio, ha perdido, perdedor, derrota, perdedora, pierden, perdieron
  beats: gana a, le gana a, vence a, derrota a, aplasta, envuelve
  tie: empate, empataron, empatados, empatamos, empataste, empatado, tablas
  player: jugador, usuario, humano, jugadora
  computer: computadora, computador, ordenador, maquina, la computadora, el computador, el ordenador, la maquina, compu, programa, oponente, rival
  correct: correcto, exacto, correctamente
  you guessed it: acertaste, has acertado, acerto, acertado, adivinaste, has adivinado, adivino, lo lograste, lo encontraste, encontraste, has encontrado, le atinaste, atinaste, diste en el clavo, atinado, lo has conseguido, lo conseguiste
  congratulations: felicidades, felicitaciones, enhorabuena
  the number: el numero, numero
  your number: tu numero, su numero, el numero ingresado, el numero introducido, el numero elegido, tu intento, tu estimacion, el numero que ingresaste, el numero que elegiste, el numero que escribiste, el numero que digitaste, tu suposicion, tu respuesta, tu adivinanza, tu conjetura, su intento, su suposicion, su respuesta, ingresado, ingresada, introducido, introducida, digitado, ingresaste, ingreso, introdujiste, has introducido, digitaste, escribiste
  my number: mi numero, el numero secreto, numero secreto, el numero aleatorio, el numero buscado, el numero a adivinar, el numero que buscas, secreto, secreta, oculto, escondido, pensado, buscado, aleatorio, misterioso, el numero correcto, el numero magico, el numero ganador, numero magico, numero ganador, que pense, que estoy pensando
  try: busca, intenta, prueba, elige, ingresa, introduce, escribe, ingrese, intente, busque, introduzca, pruebe, elija, escoge, escoja, digite, escriba, intentalo, adivina
  a: un numero, con un numero, uno, con uno, con un
  is: es, esta
  too: demasiado, muy, demasiada
  higher: mayor, mas grande, mas alto, mas arriba, superior, sube, mayores, mas alta, mas elevado, mas elevada, arriba, aumenta, aumente, suba, menos bajo, menos pequeno
  lower: menor, mas pequeno, mas bajo, mas chico, mas abajo, inferior, menores, mas pequena, mas baja, mas chica, abajo, disminuye, disminuya, reduzca, bajale, menos alto, menos grande
  high: alto, alta, grande, elevado, elevada
  low: bajo, baja, pequeno, chico, pequena, chica
  too high: te pasaste, te has pasado, se paso, se ha pasado, te excediste, estas arriba, estas por encima
  too low: te quedaste corto, te has quedado corto, se quedo corto, te quedaste corta, te has quedado corta, estas abajo, estas por debajo
  than: que, al
  the: el, la
  not: "no, nadie, sin, no hay, no hubo"
  same: igual, iguales, mismo, misma
  rock: piedra
  paper: papel, hoja
  scissors: tijera, tijeras
  you: tu, usted
  try again: intenta de nuevo, intentalo de nuevo, intenta otra vez
  player one: primer jugador, jugador uno
  player two: segundo jugador, jugador dos
  wrong: incorrecto, incorrecta, equivocado, te equivocaste, fallaste, has fallado, erroneo
  i lose: perdi, he perdido, yo pierdo, pierdo
  x: equis, cruces
  o: circulos
  invalid: invalido, invalida, no valido, no valida, no es valido, no es valida
  size: tamano, cantidad de filas, numero de filas

Portuguese:
  play again: jogar novamente, jogar de novo, outra partida, continuar jogando, jogar outra vez, jogar mais uma
  game over: fim de jogo, fim do jogo, fim jogo, jogo encerrado, jogo terminado, fim da partida
  thanks for playing: obrigado por jogar, obrigada por jogar
  goes first: comeca, joga primeiro
  well done: muito bem, bom trabalho, mandou bem, bem feito, excelente
  must be: deve ser, tem que ser, deveria ser, precisa ser, tem de ser
  you win: sua vitoria, voce ganhou, voce venceu, voce ganha, voce vence, vc ganhou, vc venceu, ganhaste, venceste, tu ganhas
  you lose: voce perdeu, voce perde, vc perdeu, perdeste
  i win: ganhei, venci, eu ganhei, eu venci, eu ganho
  i lose: perdi, eu perdi
  winner: ganhou, venceu, ganha, vence, vencedor, o vencedor, o vencedor e, o vencedor foi, ganhador, vitoria, vitoria do, ganharam, venceram, vitoria da, ponto para, ponto do, vencedora, ganhadora
  loser: perdeu, perde, derrota, perdedor, perdedora, perderam
  beats: ganha de, ganha da, ganha do
  tie: empate, empatou, empatamos, empataram, empatado, deu velha, velha, empataste, empatei, empatamos
  player: jogador, o jogador, usuario, jogadora
  computer: computador, o computador, maquina, a maquina, oponente, adversario
  correct: correto, correta, corretamente, certo, certa, exato
  you guessed it: acertou, voce acertou, acertaste, adivinhou, voce adivinhou, acertei, descobriu, voce descobriu, acertaste, adivinhaste, na mosca
  congratulations: parabens
  the number: o numero, numero
  your number: seu numero, o seu numero, seu chute, o seu chute, seu palpite, o seu palpite, o numero digitado, seu chute foi, voce chutou, voce digitou, o numero informado, o teu numero, o teu palpite, teu numero, teu palpite, sua tentativa, sua resposta, o palpite, o chute, digitado, informado, inserido, chutado, digitou, chutou
  my number: meu numero, o meu numero, o numero secreto, numero secreto, o numero sorteado, o numero correto, secreto, secreta, oculto, sorteado, pensado, aleatorio, misterioso, o numero certo, que pensei, que eu pensei
  try: tente, chute, digite, escolha, tenta, escolhe, insira, introduza, adivinhe, chuta
  a: um numero, um valor, um
  is: e, foi, esta
  too: muito, demasiado
  higher: maior, mais alto, acima, a cima, mais, mais pra cima, maiores, mais alta, mais grande, mais elevado, aumente, aumenta, suba, para cima, pra cima, mais para cima, superior
  lower: menor, mais baixo, abaixo, a baixo, menos, mais pra baixo, menores, mais baixa, mais pequeno, mais pequena, diminua, diminui, abaixe, desca, para baixo, pra baixo, mais para baixo, inferior, menos alto
  high: alto, grande, alta, elevado
  low: baixo, pequeno, baixa, pequena
  than: que, do que
  not: nao, ninguem, sem, nao houve, nao ha, nenhum
  same: igual, iguais, mesmo, mesma
  rock: pedra
  paper: papel
  scissors: tesoura
  you: voce, vc
  player one: primeiro jogador, jogador um
  player two: segundo jogador, jogador dois
  too high: alto demais, grande demais, passou do numero, passou do ponto
  too low: baixo demais, pequeno demais
  wrong: errado, errada, errou, incorreto, incorreta
  o: bolinha
  invalid: invalido, invalida, nao e valido, nao e valida
  size: tamanho

French:
  play again: rejouer, une autre partie, recommencer, jouer encore, jouer a nouveau, nouvelle partie
  game over: fin de partie, fin de la partie, partie terminee, fin du jeu, c'est fini, jeu termine
  thanks for playing: merci d'avoir joue
  goes first: commence
  well done: tres bien, bien vu
  must be: doit etre, devrait etre
  you win: vous gagnez, vous avez gagne, tu gagnes, tu as gagne
  you lose: vous perdez, vous avez perdu, tu perds, tu as perdu
  i win: j'ai gagne, je gagne
  i lose: j'ai perdu, je perds
  winner: gagne, a gagne, gagnant, gagnant est, vainqueur, vainqueur est, victoire, victoire du, victoire de, remporte, gagnent, ont gagne, l'emporte, point pour, gagnante
  loser: perd, perdu, a perdu, perdant, defaite, perdante
  beats: bat
  tie: egalite, match nul, partie nulle, ex aequo, nul, exaequo
  player: joueur, le joueur, utilisateur, joueuse
  computer: ordinateur, l'ordinateur, ordi, l'ordi, adversaire
  correct: bien joue, bonne reponse, c'est exact, c'est juste
  you guessed it: trouve, vous avez trouve, tu as trouve, vous avez devine, tu as devine
  congratulations: felicitations, felicitation, bravo
  the number: le nombre, nombre, le chiffre, chiffre
  your number: le nombre propose, votre nombre, ton nombre, votre proposition, ta proposition, votre reponse, le nombre saisi, votre essai, votre chiffre, votre estimation, ton essai, ton chiffre, ton estimation, ta reponse, votre valeur, votre saisie, ta valeur, ta saisie, saisi, vous avez entre, vous avez propose, vous avez saisi, tu as entre, tu as propose, tu as saisi
  my number: mon nombre, le nombre mystere, le nombre secret, le nombre magique, le nombre a deviner, le nombre a trouver, le juste prix, le prix, le nombre cache, le nombre cherche, le nombre recherche, le nombre aleatoire, nombre cache, nombre cherche, nombre recherche, nombre aleatoire, le bon nombre, mon chiffre, a deviner, a trouver, nombre mystere
  it is: c'est
  is: est
  too: trop
  not enough: pas assez
  higher: plus, plus grand, plus haut, plus eleve, superieur, plus grande, plus haute, plus gros, superieure, augmentez, moins petit, moins bas
  lower: moins, plus petit, plus bas, inferieur, plus petite, plus basse, plus faible, inferieure, diminuez, diminue, baissez, moins grand, moins grande, moins haut, moins eleve
  high: grand, haut, eleve, grande, haute
  low: petit, bas, petite
  than: que
  not: pas, ne, personne, pas de, aucun
  rock: pierre, caillou
  paper: feuille, papier
  scissors: ciseaux, ciseau
  you: vous, tu, toi
  try: essayez, essaie, essaye, choisissez, choisis, entrez, saisissez, tapez, tentez, cherchez, devinez, visez, reessayez
  a: un nombre
  player one: premier joueur, joueur un
  player two: deuxieme joueur, second joueur, joueur deux
  wrong: faux, fausse, incorrecte, mauvaise reponse, mauvais
  x: croix
  too low: trop basse, trop faible
  invalid: invalide, non valide
  size: taille

German:
  play again: nochmal spielen, noch einmal spielen, erneut spielen, noch eine runde, noch mal spielen, weiterspielen, wieder spielen
  game over: spiel beendet, spielende, spiel vorbei, spiel ist vorbei, spiel ist aus, spiel zu ende
  thanks for playing: danke furs spielen, dank fürs spielen, danke fuers spielen, dank fuers spielen
  goes first: beginnt, fangt an, faengt an
  well done: gut gemacht, sehr gut
  must be: muss, sollte, müsste, muesste
  you win: du hast gewonnen, du gewinnst, sie haben gewonnen, sie gewinnen
  you lose: du hast verloren, du verlierst, sie haben verloren, sie verlieren
  i win: ich habe gewonnen, ich gewinne
  winner: gewinnt, gewonnen, hat gewonnen, gewonnen hat, gewinner, gewinner ist, sieger, sieger ist, sieg, siegt, punkt fur, gewinnerin, siegerin, gesiegt, punkt fuer
  loser: verliert, verloren, hat verloren, verlierer
  beats: schlagt, besiegt den, schlaegt
  tie: unentschieden, gleichstand, remis, patt
  player: spieler, der spieler, spielerin, benutzer
  computer: der computer, rechner, gegner, der gegner
  correct: richtig, korrekt
  you guessed it: erraten, richtig geraten, gut geraten, gefunden, geschafft, treffer
  congratulations: gluckwunsch, gratulation, gratuliere, glückwünsche, gratulieren, glueckwunsch, glueckwuensche
  the number: die zahl, zahl, die nummer
  your number: deine zahl, ihre zahl, dein tipp, deine eingabe, die eingegebene zahl, ihr tipp, ihre eingabe, deine schätzung, deine vermutung, ihre schätzung, ihre vermutung, deiner zahl, ihrer zahl, eingegebene, eingegebenen, geratene zahl, geratenen zahl, getippte, deine schaetzung, ihre schaetzung
  my number: meine zahl, die gesuchte zahl, gesuchte zahl, die geheime zahl, die zufallszahl, gesuchte, gesuchten, geheime, geheimen, geheimzahl, zufallszahl, gedachte, gedachten, ausgedachte, die richtige zahl, richtige zahl, meiner zahl, zu erratende, zu ratende
  is: ist, war
  too: zu
  higher: hoher, großer, grosser, groesser, hoeher, großere, hohere, mehr, größeren, größeres, größerer, höheren, höheres, höherer, erhöhe, nach oben, grossere, groeßer, groeßere, groessere, grösseren, groeßeren, groesseren, grösseres, groeßeres, groesseres, grösserer, groeßerer, groesserer, hoehere, hoeheren, hoeheres, hoeherer, erhoehe, darueber, drueber
  lower: niedriger, kleiner, tiefer, kleinere, niedrigere, weniger, kleineren, kleineres, kleinerer, niedrigeren, niedrigeres, niedrigerer, tiefere, tieferen, tieferes, tieferer, verringere, nach unten, geringer, geringere
  high: hoch, groß, gross, hohe, hohen, hohes
  low: niedrig, klein, tief, kleine, kleinen, kleines, niedrige, niedrigen, niedriges
  than: als
  not: nicht, kein, keiner, niemand, keine, keinen
  rock: stein
  paper: papier
  scissors: schere
  you: du, dich
  try: versuche, versuch, rate, wahle, versuchen sie, probiere, probier, probieren sie, gib, geben sie, wählen sie, raten sie, tippe, suche, waehle, waehlen sie
  a: eine
  player one: erster spieler, erste spieler, spieler eins
  player two: zweiter spieler, zweite spieler, spieler zwei
  too high: zu viel, zu große, zu großen, zu grosse, zu grossen
  too low: zu wenig, zu gering
  wrong: falsch, falsche, falscher, daneben, inkorrekt
  i lose: ich habe verloren, ich verliere
  x: kreuz, kreuze
  o: kreis, kreise
  try higher: erhöhen, erhoehen
  try lower: verringern
  invalid: ungultig, ungultige, ungultiger, ungueltig, ungueltige

Italian:
  play again: giocare ancora, rigiocare, giocare di nuovo, un'altra partita
  game over: fine del gioco, fine partita, partita finita, gioco finito, gioco terminato, partita terminata
  thanks for playing: grazie per aver giocato
  goes first: inizia, comincia
  well done: ben fatto, bravissimo, ottimo lavoro, bravissima
  must be: deve essere, dovrebbe essere
  you win: hai vinto, vinci, tu vinci, avete vinto
  you lose: hai perso, perdi, avete perso
  i win: ho vinto, vinco
  winner: vince, ha vinto, vincitore, vincitore e, vittoria, vincono, vinto, vincitrice
  loser: perde, ha perso, sconfitta, perdente
  beats: batte
  tie: pareggio, parita, pari, patta
  player: giocatore, il giocatore, utente, giocatrice
  computer: il computer, avversario
  correct: esatto, corretto, giusto, esatta, corretta, giusta
  you guessed it: indovinato, hai indovinato, azzeccato, hai trovato, avete indovinato
  congratulations: complimenti, congratulazioni
  the number: il numero, numero
  your number: il tuo numero, il numero inserito, tuo numero, il tuo tentativo, tuo tentativo, la tua risposta, la tua ipotesi, inserito, inserita, digitato, hai inserito
  my number: il mio numero, il numero segreto, il numero da indovinare, mio numero, segreto, nascosto, pensato, misterioso, estratto, cercato, da indovinare, il numero giusto, il numero corretto
  try: prova, inserisci, provi, riprova, inserisca, scegli, scelga, tenta, indovina
  a: un numero, con un numero
  is: e
  too: troppo
  higher: maggiore, piu grande, piu alto, piu alta, piu elevato, piu su, piu in alto, di piu, superiore, aumenta, alza, meno basso
  lower: minore, piu piccolo, piu basso, piu piccola, piu bassa, piu giu, piu in basso, di meno, inferiore, diminuisci, abbassa, scendi, meno alto, meno grande
  high: alto, grande, alta
  low: basso, piccolo, bassa, piccola
  not: non, nessuno, nessun
  rock: sasso, pietra
  paper: carta
  scissors: forbice, forbici
  you: tu
  than: di, del, che, dello
  player one: primo giocatore, giocatore uno
  player two: secondo giocatore, giocatore due
  wrong: sbagliato, sbagliata
  i lose: ho perso
  invalid: non valido, non valida

Dutch:
  play again: opnieuw spelen, nog een keer spelen, nog eens spelen
  goes first: begint
  well done: goed gedaan, goed zo
  must be: moet
  you win: je wint, jij wint, je hebt gewonnen, jij hebt gewonnen, u wint, u heeft gewonnen, u hebt gewonnen
  you lose: je verliest, jij verliest, je hebt verloren, jij hebt verloren, u verliest, u heeft verloren, u hebt verloren
  winner: wint, gewonnen, heeft gewonnen, winnaar
  loser: verliest, verloren, heeft verloren, verliezer
  tie: gelijkspel, gelijk spel, gelijk, gelijkstand
  player: speler, gebruiker
  computer: de computer, tegenstander
  correct: juist, klopt
  you guessed it: goed geraden, geraden
  congratulations: gefeliciteerd, proficiat
  the number: het getal, getal, het nummer
  too: te
  higher: hoger, groter, hogere, grotere, omhoog, verhoog
  lower: lager, kleiner, lagere, kleinere, omlaag, verlaag
  high: hoog, groot, hoge, grote
  low: laag, klein, lage, kleine
  not: niet, geen, niemand
  rock: steen
  paper: papier, blad
  scissors: schaar
  you: jij
  my number: mijn getal, geheime, gezochte, verborgen, willekeurige, het te raden getal, te raden getal, het juiste getal, mijn nummer
  your number: jouw getal, je getal, je gok, jouw gok, uw gok, uw getal, je invoer, jouw invoer, uw invoer, ingevoerde, gegokte, het geraden getal, geraden getal
  is: is
  too high: te veel
  too low: te weinig
  try: probeert u, kies, raad, voer
  wrong: fout, foute, onjuist, verkeerd, klopt niet
  i win: ik win, ik heb gewonnen
  i lose: ik verlies, ik heb verloren
  beats: verslaat
  player one: eerste speler, speler een
  player two: tweede speler, speler twee
  x: kruisje, kruisjes
  o: rondjes
  game over: einde spel, spel voorbij, spel afgelopen
  thanks for playing: bedankt voor het spelen
  than my number: dan mijn getal
  than your number: dan jouw getal, dan jouw gok, dan je getal, dan je gok, dan uw getal, dan uw gok
  invalid: ongeldig, ongeldige

Polish:
  play again: zagrac ponownie, zagrac jeszcze raz, jeszcze jedna gra, zagraj ponownie
  game over: koniec gry, gra skonczona, gra zakonczona
  thanks for playing: dziekuje za gre, dzieki za gre, dziekujemy za gre
  goes first: zaczyna
  well done: dobra robota, swietnie
  must be: musi byc, powinna byc
  you win: wygrałes, wygrywasz, wygrałas, wygrales, zwyciezyłes, zwyciezyłas, wygralas, zwyciezyles, zwyciezylas
  you lose: przegrałes, przegrywasz, przegrałas, przegrales, przegralas
  winner: wygrał, wygrywa, wygrana, wygral, zwyciezca, zwyciezył, zwyciestwo, wygrały, wygrywaja, zwycieza, punkt dla, wygrała, zwyciezyła, zwyciezyl, wygraly, wygrala, zwyciezyla
  loser: przegrał, przegrywa, przegrana, przegral, przegrała, przegrany, porazka, przegrala
  tie: remis
  player: gracz, zawodnik, gracza, uzytkownik
  computer: komputer, przeciwnik, komputera
  you guessed it: zgadłes, zgadles, trafiłes, odgadłes, zgadłas, trafiłas, odgadłas, trafiony, trafiles, odgadles, zgadlas, trafilas, odgadlas
  congratulations: gratulacje, gratuluje, brawo, gratulujemy
  the number: liczba, liczbe, liczby
  your number: twoja liczba, podana liczba, twoj strzał, twoj typ, twojej liczby, podana, podanej, wpisana, wpisanej, wprowadzona, wprowadzonej, podałes, podałas, wpisałes, wpisałas, twoj strzal, podales, podalas, wpisales, wpisalas
  my number: moja liczba, wylosowana liczba, szukana liczba, mojej liczby, szukana, szukanej, wylosowana, wylosowanej, ukryta, ukrytej, tajna, tajnej, sekretna, pomyslana, pomyslanej, prawidłowa liczba, poprawna liczba, prawidlowa liczba
  is: jest
  too: za, zbyt
  higher: wieksza, wiecej, wyzej, wiekszy, wieksze, wiekszej, wyzsza, wyzszy, wyzsze, zwieksz, w gore
  lower: mniejsza, mniej, nizej, mniejszy, mniejsze, mniejszej, nizsza, nizszy, nizsze, zmniejsz, w doł, w dol
  high: duzo, duza, wysoko, wysoka, duzy, duze, wysoki, wysokie, wielka
  low: mało, mała, malo, mala, nisko, niska, mały, małe, niski, niskie, maly, male
  not: nie, nikt, brak
  rock: kamien
  paper: papier
  scissors: nozyce, nozyczki
  you: ty
  x: krzyzyk, krzyzyki
  o: kołko, kołka, kolko, kolka
  correct: dobrze, poprawnie, prawidłowo, poprawna odpowiedz, zgadza sie, prawidlowo
  than: od, niz
  try: podaj, sprobuj, wpisz, wybierz, zgaduj, zgadnij, szukaj, strzelaj, wprowadz, celuj
  player one: pierwszy gracz, gracz pierwszy
  player two: drugi gracz, gracz drugi
  too high: przestrzeliłes, za wiele, zbyt wiele, przestrzeliles
  wrong: zle, błednie, błedna, niepoprawnie, niepoprawna, pudło, blednie, bledna, pudlo
  i win: wygrałem, wygralem, ja wygrałem, wygrywam, ja wygralem
  i lose: ja przegrałem, przegrywam, ja przegralem
  beats: bije, pokonuje

Russian:
  play again: сыграть еще, играть снова, играем снова, сыграем еще, играть еще, сыграть снова, еще партию, еще одну игру
  game over: игра окончена, конец игры, игра завершена, игра закончена
  thanks for playing: спасибо за игру
  goes first: ходит первым, первым ходит, начинает
  well done: молодец, отлично, молодцы, умница
  must be: должно быть, должен быть, должна быть
  you win: вы выиграли, вы победили, ты выиграл, ты победил, вы выйграли, ты выйграл, ваша победа, ты выиграла, ты победила, твоя победа
  you lose: вы проиграли, ты проиграл, ты проиграла, ваше поражение
  i win: я выиграл, я победил, я выиграла, я победила, моя победа
  i lose: я проиграл, я проиграла
  winner: выиграл, выиграли, выйграл, победил, победили, побеждает, победа, победитель, выигрывает, чемпион, выиграла, победила, выигрывают, побеждают, выигрыш, победительница
  loser: проиграл, проиграли, поражение, проигрыш, проиграла, проигрывает, проигравший
  beats: бьет
  tie: ничья, ничьей, вничью, победила дружба, ничью
  player: игрок, игрока, пользователь
  computer: компьютер, компьютера, бот, противник, соперник, комп, машина
  x: крестики, крестик, крестиков
  o: нолики, нолик, ноликов
  correct: верно, правильно, правильный ответ, верный ответ
  you guessed it: угадали, угадал, вы угадали, ты угадал, отгадали, отгадал, вы отгадали, вам удалось отгадать, угадано, отгадано, угадала, в точку, отгадать, отгадала, ты угадала
  congratulations: поздравляю, поздравляем, поздравления
  the number is: число
  your number is: ваше число, твое число, введенное число
  my number is: мое число, загаданное число, загаданное мной число, искомое число
  than my number: загаданного, чем загаданное, моего, задуманного, искомого, секретного, правильного, нужного, загаданного числа, моего числа
  try: нужно, надо, возьми, бери, попробуй, попробуйте, введи, введите, выбери, выберите, возьмите, берите, ищи, ищите, угадай, угадайте, назови, назовите
  try a: введите число, попробуйте число, введи число, попробуй число
  too: слишком, чересчур
  higher: больше, выше, побольше, большее, больший, повыше, вверх, увеличь, увеличьте, увеличивай, повысь, повысьте, крупнее, более высокое, более крупное, более большое
  lower: меньше, ниже, поменьше, меньшее, меньший, меньшая, меньшую, пониже, вниз, уменьши, уменьшите, уменьшай, понизь, понизьте, более низкое, более маленькое
  high: много, большое, велико, большая, высоко, велика, большой, высокое, высокая, высокий, велик
  low: мало, маленькое, маленькая, низко, мала, маленький, мал, малое, низкое, низкая, низкий
  not: не, никто, нет, без
  rock: камень
  paper: бумага, бумагу
  scissors: ножницы, ножници
  you: вы, ты
  too high: перелет, перебор, многовато
  too low: недолет, недобор, маловато
  player one: первый игрок, игрок один
  player two: второй игрок, игрок два
  than: чем
  than your number: вашего, твоего, введенного, вашего числа, твоего числа, введенного числа
  your number: ваш вариант, ваш ответ, твой вариант, твой ответ, ваша догадка, твоя догадка, ваше предположение, твое предположение, введенное, вы ввели, ты ввел, ты ввела
  my number: загаданное, задуманное, искомое, секретное, тайное, случайное, правильное число, нужное число, верное число, я загадал, я загадала
  wrong: неверно, неверный, неверное, неправильно, неправильный, неправильное, мимо, ошиблись, ошибся
  invalid: некорректный, некорректное, некорректная, недопустимый, недопустимое
  size: размер

Ukrainian:
  you win: ви виграли, ви перемогли, ти виграв, ти переміг, ти виграла, ти перемогла
  you lose: ви програли, ти програв, ти програла
  winner: виграв, переміг, перемога, переможець, перемагає, виграла, виграли, виграє, перемогла, перемогли
  loser: програв, поразка, програла, програли, програє
  tie: нічия
  player: гравець, гравця, користувач
  computer: комп'ютер, комп'ютера, суперник
  correct: вірно, правильно
  you guessed it: вгадали, вгадав, вгадала, відгадав, відгадала, відгадали, вгадано
  congratulations: вітаю, вітаємо
  your number is: ваше число, твоє число
  my number is: моє число, загадане число
  too: занадто, надто
  too high: забагато, завелике, завелика, завеликий, зависоко, зависоке, переліт, занадто високо, занадто висока, надто високо, надто висока
  too low: замало, замале, замала, замалий, занизько, занизьке, недоліт
  higher: більше, більша, більший, більшу, вище, вища, вищий, вгору, збільш, збільште, збільшуй, більш високе, більш велике
  lower: менше, менша, менший, меншу, нижче, нижча, нижчий, вниз, зменш, зменште, зменшуй, більш низьке
  high: велике, багато, велика, великий, високе, високий
  low: мале, мало, мала, малий, маленьке, маленька, маленький, низьке, низька, низький, низько
  not: не, ніхто, немає
  rock: камінь
  paper: папір
  scissors: ножиці
  than: ніж, від
  than my number: за загадане, за моє, загаданого, задуманого
  than your number: за ваше, за твоє, за введене, вашого, твого, введеного
  your number: введене, введене число, ви ввели, ти ввів, ти ввела, ваш варіант, твій варіант, ваша здогадка, твоя здогадка
  my number: загадане, задумане, таємне, секретне, шукане, випадкове, правильне число
  the number is: число
  try: спробуй, спробуйте, введи, введіть, обери, оберіть, вибери, виберіть, шукай, шукайте, вгадай, вгадайте
  must be: має бути, повинно бути
  well done: молодець, чудово
  wrong: невірно, неправильно
  i win: я виграв, я переміг
  i lose: я програв
  beats: б'є
  player one: перший гравець
  player two: другий гравець
  x: хрестик, хрестики
  o: нулик, нулики
  play again: зіграти ще, зіграти знову, грати ще, грати знову
  game over: гра закінчена, гра закінчено, гру закінчена, гру закінчено, кінець гри, гру завершено
  thanks for playing: дякую за гру, дякуємо за гру

Turkish:
  play again: tekrar oynamak, tekrar oyna, yeniden oyna, yeniden oynamak
  game over: oyun bitti, oyun sona erdi, oyun sonu
  well done: aferin, harika
  you win: kazandın, kazandınız, kazandin, kazandiniz
  you lose: kaybettin, kaybettiniz
  winner: kazandı, kazandi, kazanan, kazanır, kazanmıstır, galip, kazanir, kazanmistir
  loser: kaybetti, kaybeden, kaybeder
  try: girin, giriniz
  tie: berabere, beraberlik, esit, esitlik
  player: oyuncu, kullanıcı, kullanici
  computer: bilgisayar, rakip
  correct: dogru
  you guessed it: bildin, bildiniz, buldun, buldunuz, dogru tahmin, tutturdun, tutturdunuz
  congratulations: tebrikler, tebrik ederim
  try higher: daha buyuk bir sayı, daha yuksek bir sayı, yukarı, yukselt, artır, yukseltin, artırın, yukarı cık, yukarı cıkın, buyut, buyutun, daha buyuk bir sayi, daha yuksek bir sayi, yukari, artir, artirin, yukari cik, yukari cikin
  try lower: daha kucuk bir sayı, daha dusuk bir sayı, asagı, dusur, azalt, dusurun, azaltın, kucult, asagı in, asagı inin, kucultun, daha kucuk bir sayi, daha dusuk bir sayi, asagi, azaltin, asagi in, asagi inin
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
  too high: cok buyuk, cok yuksek, fazla buyuk, fazla yuksek, daha buyuk bir sayı girdin, daha buyuk bir sayı girdiniz, daha yuksek bir sayı girdin, daha yuksek bir sayı girdiniz, tuttugum sayıdan buyuk, tuttugum sayıdan daha buyuk, gizli sayıdan buyuk, gizli sayıdan daha buyuk, dogru sayıdan buyuk, dogru sayıdan daha buyuk, daha buyuk bir sayi girdin, daha buyuk bir sayi girdiniz, daha yuksek bir sayi girdin, daha yuksek bir sayi girdiniz, tuttugum sayidan buyuk, tuttugum sayidan daha buyuk, gizli sayidan buyuk, gizli sayidan daha buyuk, dogru sayidan buyuk, dogru sayidan daha buyuk
  too low: cok kucuk, cok dusuk, fazla kucuk, fazla dusuk, daha kucuk bir sayı girdin, daha kucuk bir sayı girdiniz, daha dusuk bir sayı girdin, daha dusuk bir sayı girdiniz, tuttugum sayıdan kucuk, tuttugum sayıdan daha kucuk, gizli sayıdan kucuk, gizli sayıdan daha kucuk, dogru sayıdan kucuk, dogru sayıdan daha kucuk, daha kucuk bir sayi girdin, daha kucuk bir sayi girdiniz, daha dusuk bir sayi girdin, daha dusuk bir sayi girdiniz, tuttugum sayidan kucuk, tuttugum sayidan daha kucuk, gizli sayidan kucuk, gizli sayidan daha kucuk, dogru sayidan kucuk, dogru sayidan daha kucuk
  my number is higher: tahmininden buyuk, tahmininden yuksek, tahmininden daha buyuk, tahmininden daha yuksek, tahmininizden buyuk, tahmininizden yuksek, tahmininizden daha buyuk, tahmininizden daha yuksek, bundan buyuk, bundan yuksek, bundan daha buyuk, bundan daha yuksek, girdigin sayıdan buyuk, girdigin sayıdan daha buyuk, girdiginiz sayıdan buyuk, girdiginiz sayıdan daha buyuk, tuttugum sayı buyuk, tuttugum sayı daha buyuk, gizli sayı buyuk, gizli sayı daha buyuk, aklımdaki sayı buyuk, aklımdaki sayı daha buyuk, girdigin sayidan buyuk, girdigin sayidan daha buyuk, girdiginiz sayidan buyuk, girdiginiz sayidan daha buyuk, tuttugum sayi buyuk, tuttugum sayi daha buyuk, gizli sayi buyuk, gizli sayi daha buyuk, aklimdaki sayi buyuk, aklimdaki sayi daha buyuk
  my number is lower: tahmininden kucuk, tahmininden dusuk, tahmininden daha kucuk, tahmininden daha dusuk, tahmininizden kucuk, tahmininizden dusuk, tahmininizden daha kucuk, tahmininizden daha dusuk, bundan kucuk, bundan dusuk, bundan daha kucuk, bundan daha dusuk, girdigin sayıdan kucuk, girdigin sayıdan daha kucuk, girdiginiz sayıdan kucuk, girdiginiz sayıdan daha kucuk, tuttugum sayı kucuk, tuttugum sayı daha kucuk, gizli sayı kucuk, gizli sayı daha kucuk, aklımdaki sayı kucuk, aklımdaki sayı daha kucuk, girdigin sayidan kucuk, girdigin sayidan daha kucuk, girdiginiz sayidan kucuk, girdiginiz sayidan daha kucuk, tuttugum sayi kucuk, tuttugum sayi daha kucuk, gizli sayi kucuk, gizli sayi daha kucuk, aklimdaki sayi kucuk, aklimdaki sayi daha kucuk
  your number: tahminin, tahmininiz, girdigin sayı, girdiginiz sayı, girdigin sayi, girdiginiz sayi
  wrong: yanlıs, hatalı, bilemedin, bilemediniz, dogru degil, yanlis, hatali
  i win: kazandım, kazandim
  i lose: kaybettim
  player one: birinci oyuncu
  player two: ikinci oyuncu
  thanks for playing: oynadıgın icin tesekkurler, oynadıgınız icin tesekkurler, oynadigin icin tesekkurler, oynadiginiz icin tesekkurler
  invalid: gecersiz

Indonesian:
  play again: main lagi, bermain lagi
  well done: hebat, bagus
  you win: kamu menang, anda menang, kau menang
  you lose: kamu kalah, anda kalah, kau kalah
  winner: menang, pemenang, pemenangnya, pemenangnya adalah, memenangkan, dimenangkan
  loser: kalah
  tie: seri, imbang
  player: pemain
  computer: komputer
  correct: benar, tepat, betul
  congratulations: selamat
  too: terlalu
  higher: lebih besar, lebih tinggi, naikkan, naik, lebih gede
  lower: lebih kecil, lebih rendah, turunkan, turun
  high: besar, tinggi
  low: kecil, rendah
  not: tidak, bukan, belum, nggak
  rock: batu
  paper: kertas
  scissors: gunting
  you: kamu, anda
  your number: tebakan anda, tebakanmu, tebakan kamu, angka anda, angka kamu, angkamu, tebakannya, yang anda masukkan, yang anda tebak, yang kamu masukkan, yang kamu tebak, yang dimasukkan
  too high: kebesaran, ketinggian, terlalu banyak, kegedean
  too low: kekecilan, kerendahan, terlalu sedikit
  than: dari, daripada
  my number: rahasia, angka saya, angkaku, yang dicari, tersembunyi, angka acak, angka yang benar
  the number: angkanya, bilangannya
  try: coba, cobalah, masukkan, pilih, pilihlah, tebaklah, cari
  must be: harus, seharusnya
  you guessed it: berhasil menebak, tertebak
  wrong: salah, keliru
  i win: saya menang, aku menang
  i lose: saya kalah, aku kalah
  beats: mengalahkan
  player one: pemain pertama, pemain satu
  player two: pemain kedua, pemain dua
  game over: permainan selesai, permainan berakhir
  thanks for playing: terima kasih telah bermain, terima kasih sudah bermain
  invalid: tidak valid

Chinese:
  game over: 游戏结束, 遊戲結束
  you win: 你赢, 您赢, 你贏, 你获胜, 您贏, 您获胜, 您獲勝, 你獲勝
  you lose: 你输, 您输, 你輸, 您輸
  winner: 赢, 贏, 获胜, 獲勝, 胜利, 胜, 勝利, 勝
  loser: 输, 輸, 落败, 落敗
  enter: 输入, 輸入
  tie: 平局, 平手, 和局, 和棋, 打平, 平了, 平分秋色
  player: 玩家, 用户, 用戶
  computer: 电脑, 電腦, 计算机, 系统, 機器, 机器, 計算機
  correct: 正确, 正確, 对了, 對了
  you guessed it: 猜对, 猜對, 猜中, 答对, 答對, 猜出, 猜到
  congratulations: 恭喜, 祝贺, 祝賀
  too high: 太大, 大了, 太高, 高了, 偏大, 猜大, 过大, 過大, 比答案大, 比答案高, 大于答案, 大於答案, 猜高, 偏高, 过高, 過高, 比答案更大, 比答案要大
  too low: 太小, 小了, 太低, 低了, 偏小, 猜小, 过小, 過小, 比答案小, 比答案低, 小于答案, 小於答案, 猜低, 偏低, 过低, 過低, 比答案更小, 比答案要小
  higher: 大一点, 大一點, 大一些, 高一点, 高一點, 高一些
  lower: 小一点, 小一點, 小一些, 低一点, 低一點, 低一些
  not: 不, 没, 沒
  rock: 石头, 石頭
  paper: 布
  scissors: 剪刀, 剪子
  you: 你, 您
  my number is higher: 比你猜的大, 比你猜的高, 比您猜的大, 比您猜的高, 答案比较大, 答案比較大, 再大一点, 再大一點, 再大一些, 往大了猜, 往大猜
  my number is lower: 比你猜的小, 比你猜的低, 比您猜的小, 比您猜的低, 答案比较小, 答案比較小, 再小一点, 再小一點, 再小一些, 往小了猜, 往小猜
  well done: 太棒了, 真棒, 做得好
  wrong: 猜错, 猜錯, 答错, 答錯, 错误, 錯誤, 不对, 不對
  i win: 我赢, 我贏
  i lose: 我输了, 我輸了
  player one: 玩家一
  player two: 玩家二
  play again: 再玩一次, 再玩一局, 再来一局, 再來一局
  thanks for playing: 谢谢游玩, 感谢游玩, 謝謝遊玩, 感謝遊玩
  first player: 先手
  second player: 后手

Korean:
  you win: 당신이 이겼, 당신의 승리, 당신은 승리, 당신이 승리, 당신은 이겼
  you lose: 당신이 졌, 당신의 패배, 당신은 패배, 당신이 패배, 당신은 졌
  winner: 승리, 이겼, 이김, 이기셨, 우승
  loser: 패배, 졌습니다, 졌
  tie: 비겼, 무승부, 비김, 비기셨, 동점
  player: 플레이어, 사용자, 유저
  computer: 컴퓨터, 컴퓨터가, 컴퓨터의
  you guessed it: 정답입니다, 맞췄, 맞혔, 맞았, 정답, 맞추셨, 맞히셨, 성공
  congratulations: 축하
  too high: 너무 큽, 너무 커, 너무 높, 너무 크, 높습니다, 높아요, 큽니다, 정답보다 큰, 정답보다 커, 정답보다 큽, 정답보다 높, 정답보다 크
  too low: 너무 작, 너무 낮, 낮습니다, 낮아요, 작습니다, 정답보다 작, 정답보다 낮
  rock: 바위
  scissors: 가위
  you: 당신
  try higher: 더 큰, 더 크게, 더 높은, 더 높게, 업, 올려, 높여
  try lower: 더 작은, 더 작게, 더 낮은, 더 낮게, 다운, 내려, 낮춰
  paper: 보
  my number is higher: 정답은 더 큽, 정답은 더 커, 정답은 더 높, 정답이 더 큽, 정답이 더 커, 정답이 더 높, 그보다 큽, 그보다 커, 그보다 높, 더 큰 수입
  my number is lower: 정답은 더 작, 정답은 더 낮, 정답이 더 작, 정답이 더 낮, 그보다 작, 그보다 낮, 더 작은 수입
  wrong: 틀렸, 틀림, 오답, 정답이 아닙, 정답이 아니, 정답이 아님, 정답은 아닙, 정답은 아니, 정답은 아님
  well done: 잘했, 잘하셨
  i win: 내가 이겼, 제가 이겼
  i lose: 내가 졌, 제가 졌
  player one: 첫 번째 유저
  player two: 두 번째 유저
  play again: 다시 하시겠, 한 판 더, 다시 플레이
  game over: 게임 종료, 게임 오버, 게임 끝

Japanese:
  you: あなた, 君
  winner: 勝ち, 勝利, 勝者, 勝った, 勝ちまし
  loser: 負け, 敗北, 敗者
  tie: あいこ, 引き分け, 引分, 引きわけ, ひきわけ, アイコ, ドロー
  player: プレイヤー, プレーヤー, ユーザー
  computer: コンピュー, 相手
  you guessed it: 正解, 当たり, あたり, 的中, 当たりで
  congratulations: おめでとう
  too high: 大きすぎ, 高すぎ, 大き過ぎ, 高過ぎ, 正解より大, 正解より高, 答えより大, 答えより高
  too low: 小さすぎ, 低すぎ, 小さ過ぎ, 低過ぎ, 正解より小, 正解より低, 答えより小, 答えより低
  try higher: もっと大き, もっと上, もっと高
  try lower: もっと小さ, もっと下, もっと低
  not: 不, ません
  rock: グー, ぐー
  paper: パー, ぱー
  scissors: チョキ, ちょき
  my number is higher: それより大, 予想より大, はもっと大
  my number is lower: それより小, 予想より小, はもっと小
  wrong: 不正解, はずれ, ハズレ, 外れ, 違います, 間違
  well done: お見事
  i win: 私の勝ち
  i lose: 私の負け
  play again: もう一度遊, もう一回遊
  game over: ゲーム終了
  first player: 先手, 先攻
  second player: 後手, 後攻

Swedish:
  you: du
  winner: vann, vinner, vunnit, vinnare, vinnaren
  loser: forlorade, forlorar, forlorat, forlorare, forlust
  tie: oavgjort, lika
  player: spelare, spelaren
  computer: dator, datorn
  correct: ratt, korrekt
  congratulations: grattis
  too: for, alltfor
  higher: hogre, storre, uppat
  lower: lagre, mindre, nedat, neråt, minska
  high: hogt, hog, stort, stor, stora, hoga
  low: lagt, lag, litet, laga
  not: inte, ingen
  rock: sten
  paper: pase, papper
  scissors: sax
  too high: for mycket
  too low: for lite, for liten
  than your number: an din gissning, an ditt tal
  than my number: an mitt tal, an det hemliga talet
  your number: din gissning, gissningen, ditt tal, ditt nummer, du gissade pa
  my number: mitt tal, mitt nummer, hemliga, sokta, slumptalet, ratt tal, ratt talet, det ratta tal, det ratta talet
  the number: numret
  try: gissa, forsok, prova, valj, skriv
  must be: maste vara, ska vara
  you guessed it: gissade ratt
  well done: bra jobbat, bra gjort, snyggt
  wrong: felaktigt, fel svar, fel gissning, gissade fel
  not winner: vann inte
  i win: jag vann, jag vinner
  i lose: jag forlorade, jag forlorar
  player one: spelare ett
  player two: spelare tva
  x: kryss
  play again: spela igen
  game over: spelet ar slut, spelet ar over
  thanks for playing: tack for att du spelade

Danish and Norwegian:
  you: du
  winner: vandt, vinder, vundet, vant, vinner, vunnet, vinneren, vinderen
  loser: tabte, taber, tabt, tapte, taper, tapt, taberen, taperen
  tie: uafgjort, uavgjort
  player: spiller, spilleren
  computer: computeren, datamaskinen, maskinen, datamaskin
  correct: rigtigt, riktig, korrekt, rigtig
  congratulations: tillykke, gratulerer
  too: for, altfor
  higher: højere, høyere, større, opad, oppover, hojere, hoejere, hoyere, hoeyere, storre, stoerre
  lower: lavere, mindre, nedad, nedover
  high: højt, høyt, høj, høy, stort, stor, høje, høye, hojt, hoejt, hoyt, hoeyt, hoej, hoje, hoeje, hoye, hoeye
  low: lavt, lav, lille, lite
  not: ikke, ingen
  rock: sten, stein
  paper: papir
  scissors: saks
  too high: for meget, for mye
  too low: for lidt, for liten
  than: enn
  than your number: end dit gæt, end dit tal, end dit gaet
  than my number: end mit tal
  your number: dit gæt, dit tal, tallet ditt, din gjetning, gættet er, dit gaet, gaettet er
  my number: mit tal, tallet mitt, hemmelige, det rigtige tal, det riktige tallet
  try: prøv, gæt, gjett, vælg, velg, indtast, skriv, prov, proev, gaet, vaelg
  must be: skal være, må være, skal vaere, må vaere
  you guessed it: gættede rigtigt, gættede det, gjettet riktig, gaettede rigtigt, gaettede det
  well done: godt gået, godt klaret, bra jobba, bra jobbet
  wrong: forkert, feil, galt
  not winner: vandt ikke, vant ikke
  i win: jeg vandt, jeg vant, jeg vinder, jeg vinner
  i lose: jeg tabte, jeg tapte, jeg taber, jeg taper
  x: kryds, kryss
  play again: spille igen, spille igjen, spil igen, spil igjen
  game over: spillet er slut, spillet er over
  thanks for playing: tak for spillet, takk for at du spilte

Finnish:
  you win: voitit, voitat, voititte
  you lose: havisit, haviat, havisitte
  winner: voitti, voittaa, voittaja, voitto
  loser: havisi, haviaa, haviaja, tappio
  tie: tasapeli
  player: pelaaja
  computer: tietokone, kone
  correct: oikein
  congratulations: onneksi olkoon, onnea, onnittelut, onnittelen
  too: liian
  the number: luku
  is: "on"
  higher: suurempi, isompi, suurempaa, isompaa, korkeampi, korkeampaa, suuremman, ylemmas, ylos, enemman
  lower: pienempi, pienempaa, pienemman, matalampi, alempi, alemmas, vahemman
  high: suuri, iso, korkea, suuren, korkean
  low: pieni, matala, pienen, alhainen
  not: ei
  rock: kivi
  paper: paperi
  scissors: sakset
  too high: liikaa, liian paljon
  too low: liian vahan
  than: kuin
  your number: arvauksesi, arvaus, lukusi, numerosi, antamasi luku, syottamasi luku, arvaamasi luku
  my number: lukuni, numeroni, salainen, oikea luku, ajattelemani luku, etsitty luku, arvottu luku, arvattava luku
  try: yrita, kokeile, arvaa, valitse, syota, yrittakaa
  must be: taytyy olla, pitaa olla
  you guessed it: arvasit oikein, oikea arvaus, oikea vastaus
  well done: hienoa, hyvin tehty
  wrong: vaarin, vaara
  i win: voitin
  i lose: havisin
  player one: ensimmainen pelaaja, pelaaja yksi
  player two: pelaaja kaksi
  x: risti
  play again: pelata uudelleen, pelaa uudelleen, pelata uudestaan
  game over: peli ohi, peli paattyi, peli loppui
  thanks for playing: kiitos pelaamisesta, kiitos pelista

Estonian:
  you win: sa voitsid, voitsid, voitsite
  you lose: sa kaotasid, kaotasid, kaotasite
  winner: voitis, voitja, voidab
  loser: kaotas, kaotaja, kaotab
  tie: viik
  player: mangija
  computer: arvuti
  correct: oige, oigesti
  congratulations: palju onne, onnitlen, onnitlused
  too: liiga
  higher: suurem, suuremat, korgem, korgemat, rohkem
  lower: vaiksem, vaiksemat, madalam, madalamat, vahem
  high: suur, korge, suure
  low: vaike, madal, vaikese
  not: ei
  rock: kivi
  paper: paber
  scissors: kaarid
  too high: liiga palju
  too low: liiga vahe
  than: kui
  your number: sinu arv, sinu pakkumine, su arv, su pakkumine, teie arv, teie pakkumine, pakutud, sisestatud
  my number: minu arv, salajane, otsitav, moeldud, oige arv
  the number: arv
  try: proovi, paku, pakkuge, sisesta, sisestage
  must be: peab olema
  you guessed it: arvasid ara, arvasite ara
  well done: tubli
  wrong: vale vastus, valesti
  i win: voitsin
  i lose: kaotasin
  player one: esimene mangija
  player two: teine mangija
  play again: uuesti mangida, mangi uuesti
  game over: mang labi, mang on labi
  thanks for playing: aitah mangimast

Czech and Slovak:
  you win: vyhral jsi, vyhral jste, vyhral si, vyhravas, vyhrala jsi, vyhrala jste, vyhrala si, vyhrali jste, vyhrali ste, vyhravate
  you lose: prohral jsi, prohral jste, prehral si, prohravas, prohrala jsi, prohrala jste, prehrala si, prohrali jste, prehrali ste, prehravas, prohravate
  winner: vyhral, vyhrala, vyhrava, vitez, vitaz, vyhra, zvitezil, zvitazil, vitezstvi, vitazstvo
  loser: prohral, prehral, prohra, prohrala, prehrala, prohrava, prehrava, prehra
  tie: remiza, nerozhodne, plichta
  player: hrac
  computer: pocitac
  correct: spravne
  you guessed it: uhodl, uhadl, uhadol, uhodli, uhodla, uhadla, uhadli, trefil, trefila, trefa
  congratulations: gratuluji, gratulujem, gratuluju, gratulujeme, blahopreji, blahozelam
  the number: cislo
  my number: moje cislo, hledane cislo, me cislo, hledane, hladane, tajne, myslene, nahodne, spravne cislo
  your number: tvoje cislo, tve cislo, vase cislo, tvuj tip, tvuj odhad, vas tip, vas odhad, tvoj tip, tvoj odhad, zadane, zadal jsi, zadal jste, zadal si
  is: je
  too: prilis, moc
  higher: vetsi, vyssi, vacsie, vyssie, vice, viac, vacsi, vacsia, vyssia, vys, nahoru, pridaj, zvys
  lower: mensi, nizsi, mensie, nizsie, mene, menej, mensia, nizsia, dolu, sniz
  high: velke, vysoke, vysoko, velky, velka, velko, vysoky, vysoka, hodne, mnoho
  low: male, nizke, nizko, maly, mala, malo, nizky, nizka
  not: ne, neni, nikdo, nikto, nie
  rock: kamen
  paper: papir, papier
  scissors: nuzky, noznice
  than: nez, ako
  try: zkus, zkuste, skus, skuste, zadej, zadejte, zadaj, zadajte, hadej, hadejte, hadaj, hadajte, vyber, vyberte, hledej
  must be: musi byt
  well done: vyborne, skvele, dobra prace
  wrong: spatne, nespravne, zle, neuhodl, neuhodla, neuhodli, neuhadl, neuhadla, neuhadli, neuhadol
  i win: vyhral jsem, vyhral som, vyhravam
  i lose: prohral jsem, prehral som
  beats: porazi
  player one: prvni hrac, prvy hrac
  player two: druhy hrac
  x: krizek, krizky, krizik
  o: kolecko, kolecka, kruzok
  play again: hrat znovu, hrat znova
  game over: konec hry, koniec hry
  thanks for playing: diky za hru, dekuji za hru, dakujem za hru

Hungarian:
  you win: nyertel, gyoztel, te nyertel, on nyert
  you lose: vesztettel, veszitettel, kikaptal, on vesztett
  winner: nyert, gyozott, nyertes, gyoztes
  loser: vesztett, veszitett, vesztes
  tie: dontetlen
  player: jatekos
  computer: szamitogep, gep
  correct: helyes
  you guessed it: eltalaltad, kitalaltad, talalt, eltalalta, kitalalta
  congratulations: gratulalok, gratulalunk
  too: tul
  higher: nagyobb, nagyobbat, magasabb, magasabbat, feljebb, felfele
  lower: kisebb, kisebbet, alacsonyabb, alacsonyabbat, lejjebb, lefele, csokkentsd, kevesebb
  high: nagy, magas, sok, nagyot
  low: kicsi, alacsony, keves, kicsit tippeltel
  not: nem, senki
  rock: ko
  paper: papir
  scissors: ollo
  your number: szamod, megadott szam, beirt szam
  my number: szamom, gondolt, titkos, keresett, kitalalando
  my number is higher: nagyobbra gondoltam, nagyobb szamra gondoltam, tippednel nagyobb, ennel nagyobb
  my number is lower: kisebbre gondoltam, kisebb szamra gondoltam, tippednel kisebb, ennel kisebb
  too high: gondolt szamnal nagyobb, nagyobbat tippeltel, nagyobbat irtal, nagyobbat mondtal, nagyobbat adtal
  too low: gondolt szamnal kisebb, kisebbet tippeltel, kisebbet irtal, kisebbet mondtal, kisebbet adtal
  the number: a szam
  try: probalj, probaljon, probald, tippelj, tippeljen, valassz, irj
  well done: ugyes, szep munka
  wrong: helytelen, teves, hibas
  i win: nyertem, gyoztem
  i lose: vesztettem
  player one: elso jatekos
  player two: masodik jatekos
  play again: ujra jatszani, uj jatek
  game over: jatek vege, vege a jateknak
  thanks for playing: koszonom a jatekot

Romanian:
  you win: ai castigat, ati castigat, castigi
  you lose: ai pierdut, ati pierdut, pierzi
  winner: a castigat, castiga, castigator, castigatorul, invingator
  loser: a pierdut, pierde, pierzator
  tie: egalitate, remiza, egal
  player: jucator, jucatorul
  computer: calculatorul, computerul
  correct: corect
  you guessed it: ai ghicit, ati ghicit, ai nimerit
  congratulations: felicitari
  the number: numarul
  your number: numarul tau, numarul introdus, numarul dvs, numarul dumneavoastra, introdus, ai introdus, ati introdus, incercarea ta
  is: este
  too: prea
  higher: mai mare, mai mari, mai sus, mai mult, mai ridicat, mareste, mariti
  lower: mai mic, mai mica, mai mici, mai jos, mai putin, mai scazut, micsoreaza, scade
  high: mare, ridicat
  low: mic, scazut
  not: nu, nimeni
  rock: piatra
  paper: hartie, foaie
  scissors: foarfeca, foarfece
  too high: prea mult, prea sus
  too low: prea putin, prea jos, prea mica
  than: decat
  my number: numarul meu, numarul secret, numarul corect, numarul aleator, cautat, ascuns
  try: incearca, incercati, introdu, introduceti, alegeti, ghiceste, cauta
  must be: trebuie sa fie
  well done: foarte bine
  wrong: gresit, gresita
  i win: am castigat
  i lose: am pierdut
  player one: primul jucator
  player two: al doilea jucator
  play again: joci din nou, jucati din nou, joaca din nou
  game over: joc terminat, sfarsitul jocului
  thanks for playing: multumesc pentru joc

Serbian, Croatian and Slovene:
  you win: pobedili ste, pobijedili ste, pobedio si, pobijedio si, zmagal si, pobedila si, pobijedila si, zmagala si, zmagali ste, ti si pobedio, ti si pobijedio, победили сте, победио си
  you lose: izgubili ste, izgubio si, izgubil si, izgubila si, ti si izgubio, изгубили сте, изгубио си
  winner: pobedio, pobijedio, pobednik, pobjednik, pobeda, pobjeda, zmagal, zmagovalec, pobedjuje, pobeđuje, pobjeđuje, zmaga, победник, победио, pobeduje, pobjedjuje, pobjeduje
  loser: izgubio, izgubil, gubitnik, gubi, изгубио
  tie: nereseno, nerijeseno, izjednaceno, neodloceno, нерешено
  player: igrac, igralec
  computer: racunar, racunalo, kompjuter, racunalnik, рачунар
  correct: tacno, tocno, pravilno, ispravno, тачно
  you guessed it: pogodili ste, pogodio si, pogodak, pogodila si, pogodili, pogodio, pogodila, uganil, uganila, uganili, погодили сте
  congratulations: cestitam, cestitamo, cestitke, честитам, честитамо
  the number: broj, stevilo
  is: je
  too high: prevelik, previsok, previse, preveliki, prevelika, preveliko, previsoka, previsoko, prevec, previse velik, previse veliki, previse visok, suvise velik, suvise veliki, suvise visok, превелик, превелики, превише
  too low: premali, premalen, prenizak, premalo, premala, prenisko, prenizko, premajhno, premajhna, previse mali, previse malen, previse nizak, previse nisko, previse malo, suvise mali, suvise malen, suvise nizak, suvise nisko, suvise malo, премали, премало, превише мали
  higher: veci, vise, veca, vece, vecje, vecji, vecja, visje, visji, visja, povecaj, povecajte, већи, веће, више
  lower: manji, manje, manja, manjse, manjsi, manjsa, manj, nizi, nize, nizje, nizji, nizja, smanji, smanjite, zmanjsaj, мањи, мање
  not: nije, niste, nisi, niko, nitko, nihce
  rock: kamen
  paper: papir
  scissors: makaze, skare, skarje
  high: velik, veliki, velika, veliko, visok, visoka, visoko
  low: malen, nizak, nisko, nizko, majhno, majhna
  than: od, nego
  your number: tvoj broj, vas broj, uneti, uneseni, tvoje stevilo, vase stevilo
  my number: moj broj, mog broja, zamisljeni, zamisljenog, trazeni, trazenog, tajni, tajnog, skriveni, moje stevilo, iskano stevilo, skrito stevilo
  try: pokusaj, pokusajte, probaj, probajte, unesi, unesite, izaberi, izaberite, poskusi, poskusite, vnesi, vnesite
  must be: mora biti, treba biti
  wrong: netacno, netocno, pogresno, napacno, narobe, нетачно
  i win: pobedio sam, pobijedio sam, zmagal sem
  i lose: izgubio sam, izgubil sem
  player one: prvi igrac, prvi igralec
  player two: drugi igrac, drugi igralec
  x: krizic, krizec
  o: kruzic, krozec
  play again: igrati ponovo, igrati ponovno, igrati opet
  game over: kraj igre, konec igre
  thanks for playing: hvala na igri, hvala na igranju, hvala za igro

Bulgarian:
  you win: ти печелиш, ти спечели, вие печелите, печелиш, печелите, спечелихте
  you lose: ти губиш, ти загуби, вие губите, губиш, губите, загубихте
  winner: печели, спечели, победител
  loser: губи, загуби
  tie: равенство, равен резултат, наравно, реми
  player: играч
  computer: компютърът, компютър
  you guessed it: позна, познахте, отгатна, отгатнахте, уцели, уцелихте
  congratulations: поздравления
  too: твърде, прекалено
  higher: нагоре, повече, увеличи, увеличете, по голямо, по голям, по голяма, по високо
  lower: надолу, намали, намалете, по малко, по малък, по малка, по ниско
  not: не, никой, няма
  rock: камък
  paper: хартия
  scissors: ножица, ножици
  too high: твърде голямо, твърде голям, твърде голяма, твърде високо, твърде висок, прекалено голямо, прекалено голям, прекалено голяма, прекалено високо, прекалено висок, много голямо, много голям, много голяма, много високо, много висок, твърде много, прекалено много
  too low: твърде малко, твърде малък, твърде малка, твърде ниско, твърде нисък, прекалено малко, прекалено малък, прекалено малка, прекалено ниско, прекалено нисък, много малко, много малък, много малка, много ниско, много нисък
  than: отколкото
  your number: твоето число, твоето предположение, вашето число, вашето предположение, въведеното
  my number: моето число, тайното, намисленото, търсеното, скритото
  the number: числото
  try: опитай, опитайте, пробвай, пробвайте, въведи, въведете, избери, изберете
  must be: трябва да е
  correct: правилно, вярно
  well done: браво
  wrong: грешно, неправилно, невярно
  i win: спечелих, печеля
  i lose: загубих
  player one: първи играч, първият играч
  player two: втори играч, вторият играч
  play again: играеш отново, играеш пак, играете отново, играете пак, играй отново, играй пак
  game over: край на играта, играта свърши, играта приключи
  thanks for playing: благодаря за играта
  high: високо, висока, голямо
  low: ниско, ниска, малко

Lithuanian:
  you win: laimejote, laimejai
  you lose: pralaimejote, pralaimejai
  winner: laimejo, laimi, laimetojas, nugaletojas, nugalejo, pergale
  loser: pralaimejo, pralaimi, pralaimetojas
  tie: lygiosios
  player: zaidejas
  computer: kompiuteris
  correct: teisingai
  you guessed it: atspejote, atspejai, pataikei, pataikete
  congratulations: sveikinu, sveikiname
  too: per, pernelyg
  higher: didesnis, daugiau, didesni, didesne, didesnio, aukstesnis, aukstesni, auksciau, padidink, padidinkite
  lower: mazesnis, maziau, mazesni, mazesne, mazesnio, zemesnis, zemesni, zemiau, sumazink, sumazinkite
  high: didelis, daug, dideli, didele, aukstas
  low: mazas, mazai, maza, zemas
  not: ne, niekas
  rock: akmuo
  paper: popierius
  scissors: zirkles
  than: uz, nei, negu
  your number: tavo skaicius, tavo spejimas, tavo skaiciu, tavo spejima, jusu skaicius, jusu spejimas, jusu skaiciu, jusu spejima, spejimas, ivestas, ivesta, ivedete
  my number: mano skaicius, mano skaiciu, slaptas, slaptasis, sugalvotas, sugalvota, pasleptas, paslepta, ieskomas
  the number: skaicius
  try: bandyk, bandykite, pabandyk, pabandykite, spek, spekite, ivesk, iveskite, pasirink, pasirinkite
  must be: turi buti
  well done: puiku, saunuolis
  wrong: neteisingai, neteisingas, neatspejai, neatspejote
  i win: laimejau
  i lose: pralaimejau
  player one: pirmas zaidejas, pirmasis zaidejas
  player two: antras zaidejas, antrasis zaidejas
  x: kryziukai, kryziukas
  o: nuliukai, nuliukas
  play again: zaisti dar, zaisti is naujo
  game over: zaidimas baigtas, zaidimo pabaiga
  thanks for playing: aciu uz zaidima

Greek:
  you win: κερδισες, κερδισατε, νικησες, κερδιζεις, νικησατε
  you lose: εχασες, χασατε, χανεις
  winner: κερδισε, κερδιζει, νικητης, νικησε
  loser: εχασε, χανει, ηττημενος
  tie: ισοπαλια
  player: παικτης, παιχτης
  computer: υπολογιστης
  correct: σωστα, σωστο, σωστη
  you guessed it: το βρηκες, το βρηκατε, βρηκες, βρηκατε, το πετυχες
  congratulations: συγχαρητηρια, μπραβο
  too: πολυ, υπερβολικα
  higher: μεγαλυτερος, μεγαλυτερο, μεγαλυτερη, υψηλοτερος, υψηλοτερο, υψηλοτερα, ψηλοτερος, ψηλοτερο, ψηλοτερα, πιο μεγαλος, πιο μεγαλο, πιο μεγαλη, πιο ψηλα, πιο πανω, πιο υψηλος, πιο υψηλο, πιο υψηλη, παραπανω, ανεβα, αυξησε
  lower: μικροτερος, μικροτερο, μικροτερη, χαμηλοτερος, χαμηλοτερο, χαμηλοτερα, πιο μικρος, πιο μικρο, πιο μικρη, πιο χαμηλα, πιο κατω, πιο χαμηλος, πιο χαμηλο, πιο χαμηλη, παρακατω, κατεβα, μειωσε
  high: μεγαλος, μεγαλο, ψηλα, μεγαλη, υψηλος, υψηλο, υψηλη
  low: μικρος, μικρο, χαμηλα, μικρη, χαμηλος, χαμηλο, χαμηλη
  not: δεν, οχι, κανεις, κανενας
  rock: πετρα
  paper: χαρτι
  scissors: ψαλιδι
  than: απο
  your number: αριθμος σου, αριθμος σας, μαντεψια σου, μαντεψια σας, εδωσες, δωσατε
  my number: αριθμο μου, αριθμος μου, μυστικο, μυστικος, κρυφο, κρυφος, ζητουμενο, ζητουμενος, σωστος αριθμος
  try: δοκιμασε, δοκιμαστε, δωσε, δωστε, μαντεψε, διαλεξε, προσπαθησε, προσπαθηστε
  must be: πρεπει να ειναι
  wrong: λαθος
  i win: κερδισα, νικησα
  i lose: εχασα
  player one: πρωτος παικτης
  player two: δευτερος παικτης
  play again: παιξεις ξανα, παιξετε ξανα
  game over: τελος παιχνιδιου
  thanks for playing: ευχαριστω που επαιξες

Vietnamese:
  you: ban
  winner: thang, chien thang
  loser: thua
  tie: hoa
  player: nguoi choi
  computer: may, may tinh
  correct: chinh xac, dung roi, đung roi
  you guessed it: đoan đung, doan dung, đoan trung, doan trung
  congratulations: chuc mung
  too high: qua lon, qua cao, lon qua, cao qua, lon hon so bi mat, lon hon so can tim, lon hon so can đoan, lon hon so cua toi, lon hon so đung, cao hon so bi mat, cao hon so can tim, cao hon so can đoan, cao hon so cua toi, cao hon so đung, qua to, lon hon so can doan, lon hon so dung, cao hon so can doan, cao hon so dung
  too low: qua nho, qua thap, nho qua, thap qua, nho hon so bi mat, nho hon so can tim, nho hon so can đoan, nho hon so cua toi, nho hon so đung, thap hon so bi mat, thap hon so can tim, thap hon so can đoan, thap hon so cua toi, thap hon so đung, be hon so bi mat, be hon so can tim, be hon so can đoan, be hon so cua toi, be hon so đung, qua be, nho hon so can doan, nho hon so dung, thap hon so can doan, thap hon so dung, be hon so can doan, be hon so dung
  higher: lon hon, cao hon, to hon, tang len
  lower: nho hon, thap hon, be hon, giam xuong
  not: khong, chua
  rock: bua, đam
  paper: bao, giay
  scissors: keo
  my number is higher: lon hon so ban đoan, lon hon so cua ban, lon hon so ban nhap, cao hon so ban đoan, cao hon so cua ban, cao hon so ban nhap, lon hon so ban doan, cao hon so ban doan
  my number is lower: nho hon so ban đoan, nho hon so cua ban, nho hon so ban nhap, thap hon so ban đoan, thap hon so cua ban, thap hon so ban nhap, be hon so ban đoan, be hon so cua ban, be hon so ban nhap, nho hon so ban doan, thap hon so ban doan, be hon so ban doan
  your number: so cua ban, so ban đoan, so ban nhap, so ban vua nhap, so vua nhap, du đoan cua ban, so ban doan, du doan cua ban
  my number: so bi mat, so can tim, so can đoan, so cua toi, so ngau nhien, so bi an, so can doan
  try: hay thu, hay nhap, hay chon, hay đoan, hay doan
  must be: phai la
  well done: gioi lam, lam tot lam, tuyet voi
  wrong: sai roi, đoan sai, doan sai
  you win: ban thang, ban đa thang, ban đa chien thang, ban da thang, ban da chien thang
  you lose: ban thua, ban đa thua, ban da thua
  i win: toi thang, toi đa thang, toi da thang
  i lose: toi thua, toi đa thua, toi da thua
  player one: nguoi choi thu nhat
  player two: nguoi choi thu hai
  play again: choi lai, choi tiep
  game over: tro choi ket thuc, ket thuc tro choi
  thanks for playing: cam on ban đa choi, cam on ban da choi

Uzbek and Azerbaijani:
  you win: siz yutdingiz, yutdingiz, qazandınız, qazandın, siz qalib gəldiniz, yutding, uddunuz, qazandiniz, qazandin, siz qalib geldiniz
  you lose: yutqazdingiz, uduzdunuz, uduzdun, yutqazding, yutqizdingiz
  winner: yutdi, g'olib, qalib, qalib gəldi, qazandı, golib, gʻolib, qalib geldi, qazandi
  loser: yutqazdi, uduzdu, mag'lub, məglub, maglub, magʻlub, meglub
  tie: durang, bərabərə, bərabərlik, berabere, beraberlik
  player: o'yinchi, oyuncu, oyinchi, oʻyinchi
  computer: kompyuter, komputer
  you guessed it: topdingiz, tapdınız, tapdın, tapdiniz, tapdin
  congratulations: tabriklayman, tabriklaymiz, təbriklər, təbrik edirəm, tebrikler, tebrik edirem
  my number: men o'ylagan son, yashirin son, gizli ədəd, men oylagan son, men oʻylagan son, gizli eded
  higher: kattaroq, daha boyuk, yuqoriroq, balandroq, daha yuksək, yuxarı, daha yuksek, yuxari
  lower: kichikroq, daha kicik, pastroq, kichkinaroq, daha asagı, daha asagi
  rock: tosh
  paper: qog'oz, kagız, qogoz, qogʻoz, kagiz
  scissors: qaychi, qaycı, qayci
  too high: juda katta, juda yuqori, juda baland, cox boyuk, cox boyukdur, cox boyukdir, cox yuksək, cox yuksəkdur, cox yuksəkdir, cox yuksek, cox yuksekdur, cox yuksekdir
  too low: juda kichik, juda past, juda kichkina, cox kicik, cox kicikdir, cox kicikdır, cox asagı, cox asagıdir, cox asagıdır, cox asagi, cox asagidir
  my number is higher: bundan katta, bundan kattaroq, daha boyukdur
  my number is lower: bundan kichik, bundan kichikroq, daha kicikdir
  your number: taxminingiz, siz kiritgan son, təxmininiz, texmininiz
  correct: to'g'ri, dogru, duzgun, dogrudur, togri, toʻgʻri
  well done: barakalla, ofarin, afərin, aferin
  wrong: noto'g'ri, xato, topolmadingiz, topmadingiz, to'g'ri emas, səhv, yanlıs, dogru deyil, duzgun deyil, notogri, notoʻgʻri, togri emas, toʻgʻri emas, sehv, yanlis
  i win: yutdim, qazandım, qazandim
  i lose: yutqazdim, uduzdum
  player one: birinchi o'yinchi, birinci oyuncu, birinchi oyinchi, birinchi oʻyinchi
  player two: ikkinchi o'yinchi, ikinci oyuncu, ikkinchi oyinchi, ikkinchi oʻyinchi
  play again: yana o'ynaysizmi, yana o'ynaymizmi, yenidən oynamaq, yana oynaysizmi, yana oʻynaysizmi, yana oynaymizmi, yana oʻynaymizmi, yeniden oynamaq
  game over: o'yin tugadi, oyin tugadi, oʻyin tugadi

Arabic and Persian:
  you win: لقد فزت, فزت, ربحت, شما بردید, أنت الفائز, بردی, بردید, برنده شدی, برنده شدید, شما برديد, بردي, برديد, برنده شدي, برنده شديد
  you lose: لقد خسرت, خسرت, شما باختید, أنت الخاسر, باختی, باختید, شما باختيد, باختي, باختيد
  winner: فاز, الفائز, يفوز, برنده, ربح, فائز
  loser: خسر, بازنده, الخاسر, يخسر, باخت
  tie: تعادل, مساوی, التعادل, تساوی, مساوي, تساوي
  player: اللاعب, بازیکن, لاعب, بازيكن
  computer: الكمبيوتر, الحاسوب, کامپیوتر, الحاسب, كمبيوتر, رایانه, كامپيوتر, رايانه
  correct: صحيح, صحيحة, درست, درسته, صحیح, صحيحه
  congratulations: مبروك, تهانينا, أحسنت, تبریک, آفرین, تبريك, آفرين
  higher: أكبر, أعلى, بزرگتر, بالاتر, بیشتر, بزرگتره, بزرگ تر, ارفع, أعلي, بيشتر
  lower: أصغر, أقل, کوچکتر, أدنى, پایینتر, پایین تر, کمتر, کوچکتره, کوچیکتر, کوچک تر, اخفض, كوچكتر, أدني, پايينتر, پايين تر, كمتر, كوچكتره, كوچيكتر, كوچك تر
  not: لا, ليس, غير, نیست, لم, نيست
  rock: حجر, سنگ, حجرة, صخرة, حجره, صخره
  paper: ورقة, ورق, کاغذ, ورقه, كاغذ
  scissors: مقص, قیچی, قيچي
  too high: كبير جدا, مرتفع جدا, عالي جدا, عال جدا, خیلی بزرگ است, خیلی زیاد است, خیلی بالا است, خیلی بزرگه, خیلی زیاده, خیلی بالاست, خيلي بزرگ است, خيلي زياد است, خيلي بالا است, خيلي بزرگه, خيلي زياده, خيلي بالاست
  too low: صغير جدا, منخفض جدا, خیلی کوچک است, خیلی کم است, خیلی پایین است, خیلی کوچکه, خیلی کوچیکه, خیلی کمه, خیلی پایینه, خيلي كوچك است, خيلي كم است, خيلي پايين است, خيلي كوچكه, خيلي كوچيكه, خيلي كمه, خيلي پايينه
  my number is higher: از حدس شما بزرگتر, از حدس تو بزرگتر, از عدد شما بزرگتر, از عدد تو بزرگتر
  my number is lower: از حدس شما کوچکتر, از حدس تو کوچکتر, از عدد شما کوچکتر, از عدد تو کوچکتر, از حدس شما كوچكتر, از حدس تو كوچكتر, از عدد شما كوچكتر, از عدد تو كوچكتر
  higher than: أكبر من, أعلى من, بزرگتر از, بیشتر از, أعلي من, بيشتر از
  lower than: أصغر من, أقل من, أدنى من, کوچکتر از, کمتر از, أدني من, كوچكتر از, كمتر از
  your number: تخمينك, رقمك, الرقم المدخل, حدس شما, حدس تو, عدد شما, عدد تو
  my number: رقمي, الرقم السري, الرقم الصحيح, الرقم المطلوب, العدد السري, العدد الصحيح, العدد المطلوب, عدد من, عدد مخفی, عدد مورد نظر, عدد مخفي
  try: حاول, جرب, أدخل, اختر, خمن
  must be: يجب أن يكون
  you guessed it: أصبت, درست حدس زدی, درست حدس زدید, درست حدس زدي, درست حدس زديد
  wrong: خطأ, خاطئ, خاطئة, اشتباه, غلط, نادرست, درست نیست, صحیح نیست, خاطئه, درست نيست, صحيح نيست
  i win: أنا فزت, من بردم, برنده شدم
  i lose: أنا خسرت, من باختم
  player one: اللاعب الأول, بازیکن اول, بازيكن اول
  player two: اللاعب الثاني, بازیکن دوم, بازيكن دوم
  play again: اللعب مرة أخرى, دوباره بازی, بازی دوباره, اللعب مره أخرى, اللعب مرة أخري, دوباره بازي, بازي دوباره
  game over: انتهت اللعبة, پایان بازی, بازی تمام شد, انتهت اللعبه, پايان بازي, بازي تمام شد
  thanks for playing: شكرا على اللعب, شكرا للعب, شكرا علي اللعب

Hindi and Urdu in Latin letters:
  higher: aur bada, aur badi, aur bara, aur zyada, aur jyada, aur upar, badhao, barhao, badhaiye, upar jao
  lower: aur chota, aur choti, aur kam, aur niche, aur neeche, ghatao, ghataiye, niche jao, neeche jao
  too high: bahut bada, bahut badi, bahut bara, bahut zyada, bahut jyada, bahut ziada, bohot bada, bohot badi, bohot bara, bohot zyada, bohot jyada, bohot ziada, bohat bada, bohat badi, bohat bara, bohat zyada, bohat jyada, bohat ziada, bahot bada, bahot badi, bahot bara, bahot zyada, bahot jyada, bahot ziada, aapka number bada hai, aapka number bara hai, aapka number zyada hai, aapka number jyada hai, aapka guess bada hai, aapka guess bara hai, aapka guess zyada hai, aapka guess jyada hai, tumhara number bada hai, tumhara number bara hai, tumhara number zyada hai, tumhara number jyada hai, tumhara guess bada hai, tumhara guess bara hai, tumhara guess zyada hai, tumhara guess jyada hai, mere number se bada, mere number se bara
  too low: bahut chota, bahut choti, bahut kam, bohot chota, bohot choti, bohot kam, bohat chota, bohat choti, bohat kam, bahot chota, bahot choti, bahot kam, aapka number chota hai, aapka number kam hai, aapka guess chota hai, aapka guess kam hai, tumhara number chota hai, tumhara number kam hai, tumhara guess chota hai, tumhara guess kam hai, mere number se chota
  my number is higher: mera number bada hai, mera number bara hai, mera number bahut bada hai, mera number bahut bara hai, isse bada, isse bara, isse zyada, isse jyada, isse bahut bada, isse bahut bara, isse bahut zyada, isse bahut jyada, is se bada, is se bara, is se zyada, is se jyada, is se bahut bada, is se bahut bara, is se bahut zyada, is se bahut jyada, aapke number se bada, aapke number se bara, aapke number se bahut bada, aapke number se bahut bara, aapke guess se bada, aapke guess se bara, aapke guess se bahut bada, aapke guess se bahut bara, tumhare number se bada, tumhare number se bara, tumhare number se bahut bada, tumhare number se bahut bara, tumhare guess se bada, tumhare guess se bara, tumhare guess se bahut bada, tumhare guess se bahut bara
  my number is lower: mera number chota hai, mera number bahut chota hai, isse chota, isse kam, isse bahut chota, isse bahut kam, is se chota, is se kam, is se bahut chota, is se bahut kam, aapke number se chota, aapke number se bahut chota, aapke guess se chota, aapke guess se bahut chota, tumhare number se chota, tumhare number se bahut chota, tumhare guess se chota, tumhare guess se bahut chota
  try higher: bada number dalo, bada number daliye, bada number chuno, bada number socho, bada number try karo, bara number dalo, bara number daliye, bara number chuno, bara number socho, bara number try karo
  try lower: chota number dalo, chota number daliye, chota number chuno, chota number socho, chota number try karo
  correct: sahi, durust
  you guessed it: sahi pakde, sahi pehchana, sahi andaza
  congratulations: badhai, mubarak, mubarakbad
  well done: shabash, bahut badhiya, bahut khoob
  wrong: galat, ghalat, sahi nahi, sahi nahin
  not: nahi, nahin
  you win: aap jeet gaye, aap jeet gae, aap jeet gayi, aap jit gaye, aap jit gae, aap jit gayi, tum jeet gaye, tum jeet gae, tum jeet gayi, tum jit gaye, tum jit gae, tum jit gayi, aap jeete, tum jeete
  you lose: aap haar gaye, aap haar gae, aap haar gayi, tum haar gaye, tum haar gae, tum haar gayi, aap haare, tum haare
  i win: main jeet gaya, mai jeet gaya, mein jeet gaya, main jeeta, mai jeeta
  i lose: main haar gaya, mai haar gaya, mein haar gaya
  winner: jeet gaya, jeet gayi, jeet gaye, jeeta, vijeta
  loser: haar gaya, haar gayi, haar gaye
  tie: barabar, barabari
  player: khiladi, khilari
  player one: pehla khiladi, pehla khilari, pahla khiladi, pahla khilari
  player two: dusra khiladi, dusra khilari, doosra khiladi, doosra khilari
  rock: patthar
  paper: kagaz, kaghaz, kagaj
  scissors: kainchi, kenchi, qainchi
  play again: phir se khelna, phir se khelo, phir se khelenge, fir se khelna, fir se khelo, fir se khelenge, dobara khelna, dobara khelo, dobara khelenge
  game over: khel khatam, khel samapt
  thanks for playing: khelne ke liye dhanyavad, khelne ke liye shukriya

Hindi:
  higher: और बड़ा, और ज्यादा, और अधिक, और ऊपर, बढ़ाएं, बढ़ाओ, बढ़ाइए, ऊपर जाएं, ऊपर जाओ
  lower: और छोटा, और नीचे, घटाएं, घटाओ, घटाइए, नीचे जाएं, नीचे जाओ
  too high: बहुत बड़ा, बहुत ज्यादा, बहुत अधिक, बहुत ऊंचा, आपका अनुमान बड़ा है, आपका अनुमान ज्यादा है, आपका अनुमान अधिक है, आपका नंबर बड़ा है, आपका नंबर ज्यादा है, आपका नंबर अधिक है, आपका संख्या बड़ा है, आपका संख्या ज्यादा है, आपका संख्या अधिक है, सही संख्या से बड़ा, सही संख्या से अधिक, गुप्त संख्या से बड़ा, गुप्त संख्या से अधिक, मेरी संख्या से बड़ा, मेरी संख्या से अधिक
  too low: बहुत छोटा, बहुत कम, बहुत नीचे, आपका अनुमान छोटा है, आपका अनुमान कम है, आपका नंबर छोटा है, आपका नंबर कम है, आपका संख्या छोटा है, आपका संख्या कम है, सही संख्या से छोटा, सही संख्या से कम, गुप्त संख्या से छोटा, गुप्त संख्या से कम, मेरी संख्या से छोटा, मेरी संख्या से कम
  my number is higher: मेरा नंबर बड़ा है, मेरा नंबर बहुत बड़ा है, मेरा संख्या बड़ा है, मेरा संख्या बहुत बड़ा है, गुप्त नंबर बड़ा है, गुप्त नंबर बहुत बड़ा है, गुप्त संख्या बड़ा है, गुप्त संख्या बहुत बड़ा है, सही नंबर बड़ा है, सही नंबर बहुत बड़ा है, सही संख्या बड़ा है, सही संख्या बहुत बड़ा है, इससे बड़ा, इससे ज्यादा, इससे अधिक, इससे बहुत बड़ा, इससे बहुत ज्यादा, इससे बहुत अधिक, आपके अनुमान से बड़ा, आपके अनुमान से अधिक, आपके अनुमान से बहुत बड़ा, आपके अनुमान से बहुत अधिक, आपके नंबर से बड़ा, आपके नंबर से अधिक, आपके नंबर से बहुत बड़ा, आपके नंबर से बहुत अधिक, आपके संख्या से बड़ा, आपके संख्या से अधिक, आपके संख्या से बहुत बड़ा, आपके संख्या से बहुत अधिक
  my number is lower: मेरा नंबर छोटा है, मेरा नंबर बहुत छोटा है, मेरा संख्या छोटा है, मेरा संख्या बहुत छोटा है, गुप्त नंबर छोटा है, गुप्त नंबर बहुत छोटा है, गुप्त संख्या छोटा है, गुप्त संख्या बहुत छोटा है, सही नंबर छोटा है, सही नंबर बहुत छोटा है, सही संख्या छोटा है, सही संख्या बहुत छोटा है, इससे छोटा, इससे कम, इससे बहुत छोटा, इससे बहुत कम, आपके अनुमान से छोटा, आपके अनुमान से कम, आपके अनुमान से बहुत छोटा, आपके अनुमान से बहुत कम, आपके नंबर से छोटा, आपके नंबर से कम, आपके नंबर से बहुत छोटा, आपके नंबर से बहुत कम, आपके संख्या से छोटा, आपके संख्या से कम, आपके संख्या से बहुत छोटा, आपके संख्या से बहुत कम
  try higher: बड़ी संख्या चुनें, बड़ी संख्या डालें, बड़ी संख्या आजमाएं, बड़ी नंबर चुनें, बड़ी नंबर डालें, बड़ी नंबर आजमाएं
  try lower: छोटी संख्या चुनें, छोटी संख्या डालें, छोटी संख्या आजमाएं, छोटी नंबर चुनें, छोटी नंबर डालें, छोटी नंबर आजमाएं
  my number: सही संख्या, सही नंबर
  correct: सही
  you guessed it: सही अनुमान लगाया
  congratulations: बधाई, मुबारक
  well done: शाबाश, बहुत बढ़िया
  wrong: गलत, सही नहीं, सही अनुमान नहीं, सही जवाब नहीं, सही संख्या नहीं
  not: नहीं
  you win: आप जीत गए, आप जीत गये, आप जीत गई, तुम जीत गए, तुम जीत गये, तुम जीत गई, आप जीते, तुम जीते
  you lose: आप हार गए, आप हार गये, आप हार गई, तुम हार गए, तुम हार गये, तुम हार गई, आप हारे, तुम हारे
  i win: मैं जीत गया
  i lose: मैं हार गया
  winner: जीत गया, जीत गए, जीत गई, विजेता
  loser: हार गया, हार गए, हार गई
  computer wins: कंप्यूटर जीता, कम्प्यूटर जीता
  tie: बराबरी, टाई
  player: खिलाड़ी
  computer: कंप्यूटर, कम्प्यूटर
  player one: पहला खिलाड़ी
  player two: दूसरा खिलाड़ी
  rock: पत्थर
  paper: कागज
  scissors: कैंची
  play again: फिर से खेलना, फिर से खेलें, दोबारा खेलना, दोबारा खेलें
  game over: खेल खत्म, खेल समाप्त
  thanks for playing: खेलने के लिए धन्यवाद

Hebrew:
  higher: גדול יותר, גבוה יותר, גדולה יותר, יותר גדול, יותר גבוה, יותר גדולה, למעלה, הגדל
  lower: קטן יותר, נמוך יותר, קטנה יותר, יותר קטן, יותר נמוך, יותר קטנה, למטה
  too high: גדול מדי, גדול מידי, גבוה מדי, גבוה מידי, גדולה מדי, גדולה מידי, יותר מדי גדול, יותר מדי גבוה, יותר מידי גדול, יותר מידי גבוה
  too low: קטן מדי, קטן מידי, נמוך מדי, נמוך מידי, קטנה מדי, קטנה מידי, יותר מדי קטן, יותר מדי נמוך, יותר מידי קטן, יותר מידי נמוך
  my number is higher: גדול מהניחוש, גבוה מהניחוש
  my number is lower: קטן מהניחוש, נמוך מהניחוש
  your number: הניחוש, הניחוש שלך, המספר שלך, המספר שהזנת, המספר שניחשת
  my number: המספר שלי, המספר הסודי, המספר הנכון, המספר שבחרתי
  the number: המספר
  try: נסה, נסי, נסו, נחש, נחשי, הזן, הכנס
  must be: צריך להיות
  correct: נכון, נכונה
  you guessed it: צדקת, ניחשת נכון
  congratulations: מזל טוב, ברכות
  well done: כל הכבוד
  wrong: טעות, טעית, שגוי, שגויה
  not: לא, אין
  you win: ניצחת, נצחת, ניצחתם, זכית
  you lose: הפסדת, הפסדתם
  i win: ניצחתי, נצחתי
  i lose: הפסדתי
  winner: ניצח, ניצחה, מנצח, המנצח, מנצחת, ניצחון
  loser: הפסיד, הפסידה, מפסיד, המפסיד
  tie: תיקו, שוויון
  player: שחקן, השחקן
  computer: מחשב, המחשב
  player one: שחקן ראשון, השחקן הראשון
  player two: שחקן שני, השחקן השני
  x: איקס
  o: עיגול
  rock: אבן
  paper: נייר
  scissors: מספריים
  play again: לשחק שוב, משחק נוסף
  game over: המשחק נגמר, המשחק הסתיים, סוף המשחק
  thanks for playing: תודה ששיחקת, תודה ששיחקתם

Tagalog:
  higher: mas mataas, mas malaki, mas malaking, taasan, itaas, lakihan, mataas pa
  lower: mas mababa, mas mababang, mas maliit, babaan, ibaba, liitan, mababa pa
  high: mataas, malaki
  low: mababa, maliit
  too: masyado, masyadong, sobrang
  too high: napakataas, napakalaki, lumampas
  too low: napakababa, napakaliit
  than: kaysa, kesa
  your number: hula mo, iyong hula, iyong numero, numero mo
  my number: numero ko, aking numero, sikretong numero, lihim na numero, tamang numero
  the number: ang numero
  try: subukan, hulaan, pumili, ilagay
  must be: dapat
  correct: tama, tumpak
  you guessed it: nahulaan mo, nakuha mo
  congratulations: binabati kita
  well done: magaling, mahusay
  wrong: mali ang, mali ka, hindi tama, hindi mo nahulaan
  not: walang
  you win: panalo ka, nanalo ka, ikaw ang panalo, ikaw ang nanalo, ikaw ay panalo, ikaw ay nanalo
  you lose: talo ka, natalo ka, ikaw ang talo, ikaw ang natalo, ikaw ay talo, ikaw ay natalo
  i win: panalo ako, nanalo ako
  i lose: talo ako, natalo ako
  winner: panalo, panalo ang, panalo si, nanalo, nanalo ang, nanalo si, nagwagi, nagwagi ang, nagwagi si
  loser: talo ang, talo si, natalo ang, natalo si
  tie: tabla ang, tabla kayo, tabla tayo, patas
  player: manlalaro
  computer: kompyuter
  player one: unang manlalaro
  player two: pangalawang manlalaro, ikalawang manlalaro
  rock: bato
  paper: papel
  scissors: gunting
  play again: maglaro ulit, maglaro muli
  game over: tapos na ang laro
  thanks for playing: salamat sa paglalaro
  not winner: hindi nanalo, hindi panalo, hindi ka nanalo, hindi ka panalo

Catalan:
  higher: mes gran, mes alt, mes alta, mes amunt, puja
  lower: mes petit, mes petita, mes baix, mes baixa, mes avall, avall, disminueix
  high: es gran
  low: es petit, baix
  too high: massa gran, massa alt, massa alta, t'has passat
  too low: massa petit, massa petita, massa baix, massa baixa, t'has quedat curt
  than: que
  your number: el teu numero, el teu nombre, el teu intent, teu numero, teu nombre, teu intent, introduit
  my number: el meu numero, el meu nombre, meu numero, meu nombre, el numero secret, el numero correcte, el nombre secret, el nombre correcte, numero secret, nombre secret, amagat, pensat
  the number: el numero, el nombre
  try: prova, provi, introdueix, introduiu, escull, endevina
  must be: ha de ser
  you guessed it: has encertat, has endevinat, encertat, endevinat
  congratulations: felicitats, enhorabona
  well done: molt be, ben fet
  wrong: incorrecte, has fallat
  not: "no, ningu"
  you win: has guanyat, heu guanyat, guanyes
  you lose: has perdut, heu perdut, perds
  i win: he guanyat, guanyo
  i lose: he perdut
  winner: guanya, ha guanyat, guanyador, guanyadora
  loser: ha perdut, perdedor
  tie: empat, empatat
  player: jugador
  computer: ordinador, l'ordinador, la maquina
  player one: primer jugador
  player two: segon jugador
  rock: pedra
  scissors: tisores, tisora
  play again: tornar a jugar, una altra partida
  game over: fi del joc, fi de la partida
  thanks for playing: gracies per jugar

Latvian:
  higher: lielaks, lielaka, lielaku, augstak, augstaks, augstaku, vairak, palielini
  lower: mazak, mazaks, mazaka, mazaku, zemak, zemaks, zemaku, samazini
  high: liels, liela, lielu, augsts, augsta, augstu
  low: mazs, maza, mazu, zems, zema, zemu
  too: parak
  too high: par lielu, par augstu, par daudz, parak daudz
  too low: par mazu, par zemu, par maz, parak maz
  than: neka
  your number: tavs skaitlis, tavs minejums, jusu skaitlis, jusu minejums, minejums, ievaditais
  my number: mans skaitlis, slepenais, iedomatais, mekletais, pareizais skaitlis
  the number: skaitlis
  try: megini, meginiet, pamegini, ievadi, ievadiet, izvelies, miniet
  must be: jabut
  correct: pareizi
  you guessed it: uzmineji, uzminejat, atmineji
  congratulations: apsveicu, apsveicam
  well done: malacis, lieliski
  wrong: nepareizi, neuzmineji, neuzminejat
  not: nav, neviens
  you win: tu uzvareji, jus uzvarejat, uzvareji, uzvarejat
  you lose: tu zaudeji, jus zaudejat, zaudeji, zaudejat
  i win: uzvareju
  i lose: zaudeju
  winner: uzvar, uzvareja, uzvaretajs, uzvara
  loser: zaude, zaudeja, zaudetajs
  tie: neizskirts
  player: speletajs
  computer: dators
  player one: pirmais speletajs
  player two: otrais speletajs
  x: krustini
  o: nullites
  rock: akmens
  paper: papiritis
  scissors: skeres
  play again: spelet velreiz
  game over: spele beigusies, speles beigas
  thanks for playing: paldies par speli

Kazakh and Kyrgyz:
  higher: үлкенірек, жоғарырақ, көбірек, чоңураак, жогорураак, көбүрөөк
  lower: кішірек, төменірек, азырақ, кичирээк, кичинерээк, төмөнүрөөк, азыраак
  too high: тым үлкен, тым жоғары, тым көп, өте үлкен, өте жоғары, өте көп, өтө чоң, өтө жогору, өтө көп, жасырын саннан үлкен
  too low: тым кіші, тым кішкентай, тым төмен, тым аз, өте кіші, өте кішкентай, өте төмен, өте аз, өтө кичине, өтө кичи, өтө төмөн, өтө аз, жасырын саннан кіші
  my number is higher: жасырын сан үлкен, жасырылған сан үлкен, ойлаған сан үлкен, менің саным үлкен, бұдан үлкен, одан үлкен, мындан чоң, менин саным чоң
  my number is lower: жасырын сан кіші, жасырылған сан кіші, ойлаған сан кіші, менің саным кіші, бұдан кіші, одан кіші, мындан кичине, менин саным кичине
  your number: сіздің саныңыз, сенің саның, сиздин саныңыз
  correct: дұрыс, туура
  you guessed it: таптыңыз, таптың
  congratulations: құттықтаймын, құттықтаймыз, куттуктайм, куттуктайбыз
  well done: жарайсың, жарайсыз, азаматсың
  wrong: қате, дұрыс емес, туура эмес, таппадың, таппадыңыз
  you win: жеңдің, жеңдіңіз, ұттың, ұттыңыз, жеңдиң, жеңдиңиз, уттуң, уттуңуз
  you lose: жеңілдің, жеңілдіңіз, ұтылдың, ұтылдыңыз, жеңилдиң, жеңилдиңиз, утулдуң, утулдуңуз
  i win: жеңдім, ұттым, жеңдим, уттум
  i lose: жеңілдім, ұтылдым, жеңилдим, утулдум
  winner: жеңді, ұтты, жеңімпаз, жеңіс, жеңди, утту, жеңүүчү
  loser: жеңілді, ұтылды, жеңилди, утулду
  tie: тең ойын, тең түсті, тең чыгуу, тең чыкты
  player: ойыншы, оюнчу
  computer: компьютер
  player one: бірінші ойыншы, биринчи оюнчу
  player two: екінші ойыншы, экинчи оюнчу
  rock: тас, таш
  paper: қағаз, кагаз
  scissors: қайшы, кайчы
  play again: қайта ойнау, тағы ойнау, тағы ойнайсыз, кайра ойноо
  game over: ойын аяқталды, оюн бүттү
  thanks for playing: ойнағаныңызға рахмет

Albanian:
  higher: me i madh, me i madhe, me i larte, me e madh, me e madhe, me e larte, me te madh, me te madhe, me te larte, me lart, me larte, me shume
  lower: me i vogel, me i ulet, me e vogel, me e ulet, me te vogel, me te ulet, me poshte, me pak, zvogelo
  high: i madh, i madhe, i larte, e madh, e madhe, e larte
  low: i vogel, i ulet, e vogel, e ulet
  too: shume
  than: sesa
  your number: numri yt, numri juaj, hamendja jote
  my number: numri im, numri sekret, numri i fshehte, numri i sakte, numri i kerkuar
  the number: numri
  try: provoni, zgjidh, zgjidhni, shkruaj, shkruani, vendosni
  must be: duhet te jete
  correct: sakte
  you guessed it: e gjete, e gjetet, ia qellove
  congratulations: urime
  well done: te lumte, shume mire
  wrong: gabim, gabuar, pasakte
  not: nuk, askush
  you win: fitove, fituat, ti fiton, ju fitoni
  you lose: humbet, ti humb, ju humbni, ti humbe
  i win: fitova
  i lose: humba
  winner: fitoi, fiton, fituesi
  loser: humbi, humbesi
  tie: barazim
  player: lojtar, lojtari
  computer: kompjuteri
  player one: lojtari i pare
  player two: lojtari i dyte
  rock: gur, guri
  paper: letra
  scissors: gershere, gersheret
  play again: luaj perseri, luash perseri, luani perseri
  game over: loja mbaroi, loja perfundoi
  thanks for playing: faleminderit qe luajte, faleminderit qe luajtet
  too high: teper i madh, teper i larte
  too low: teper i vogel, teper i ulet

Georgian:
  higher: უფრო დიდი, უფრო დიდია, უფრო მაღალი, უფრო მაღალია, მეტი, მეტია, გაზარდე, გაზარდეთ, ზემოთ
  lower: უფრო პატარა, უფრო დაბალი, უფრო დაბალია, უფრო მცირე, ნაკლები, ნაკლებია, შეამცირე, შეამცირეთ, ქვემოთ
  too high: ძალიან დიდი, ძალიან დიდია, ძალიან მაღალი, ძალიან მაღალია, ზედმეტად დიდი, ზედმეტად დიდია, ზედმეტად მაღალი, ზედმეტად მაღალია, მეტისმეტად დიდი, მეტისმეტად დიდია, მეტისმეტად მაღალი, მეტისმეტად მაღალია, ჩაფიქრებულ რიცხვზე მეტია, ჩემს რიცხვზე მეტია, ჩაფიქრებულზე მეტია
  too low: ძალიან პატარა, ძალიან დაბალი, ძალიან დაბალია, ძალიან მცირე, ძალიან მცირეა, ზედმეტად პატარა, ზედმეტად დაბალი, ზედმეტად დაბალია, ზედმეტად მცირე, ზედმეტად მცირეა, მეტისმეტად პატარა, მეტისმეტად დაბალი, მეტისმეტად დაბალია, მეტისმეტად მცირე, მეტისმეტად მცირეა, ჩაფიქრებულ რიცხვზე ნაკლებია, ჩემს რიცხვზე ნაკლებია, ჩაფიქრებულზე ნაკლებია
  my number is higher: შენს რიცხვზე მეტია, თქვენს რიცხვზე მეტია
  my number is lower: შენს რიცხვზე ნაკლებია, თქვენს რიცხვზე ნაკლებია
  your number: შენი რიცხვი, თქვენი რიცხვი, შეყვანილი რიცხვი
  my number: ჩემი რიცხვი, ჩაფიქრებული რიცხვი, საიდუმლო რიცხვი
  try: სცადე, სცადეთ, შეიყვანე, შეიყვანეთ, აირჩიე, აირჩიეთ
  must be: უნდა იყოს
  correct: სწორი, სწორია, სწორად
  you guessed it: გამოიცანი, გამოიცანით
  congratulations: გილოცავ, გილოცავთ
  well done: ყოჩაღ
  wrong: არასწორი, არასწორია, არასწორად
  not: არ, ვერ, არავინ
  you win: მოიგე, მოიგეთ, გაიმარჯვე, გაიმარჯვეთ
  you lose: წააგე, წააგეთ, დამარცხდი, დამარცხდით
  i win: მოვიგე, გავიმარჯვე
  i lose: წავაგე, დავმარცხდი
  winner: მოიგო, გაიმარჯვა, გამარჯვებული, გამარჯვებულია
  loser: წააგო, დამარცხდა
  tie: ფრე, ფრეა
  player: მოთამაშე, მოთამაშემ
  computer: კომპიუტერი, კომპიუტერმა
  player one: პირველი მოთამაშე, პირველმა მოთამაშემ
  player two: მეორე მოთამაშე, მეორე მოთამაშემ
  rock: ქვა
  paper: ქაღალდი, ფურცელი
  scissors: მაკრატელი
  play again: კიდევ თამაში, თავიდან თამაში
  game over: თამაში დასრულდა, თამაში დამთავრდა
  thanks for playing: მადლობა თამაშისთვის

Swahili:
  higher: kubwa zaidi, juu zaidi, ongeza
  lower: ndogo zaidi, chini zaidi, punguza
  higher than: kubwa kuliko, juu kuliko
  lower than: ndogo kuliko, chini kuliko
  too high: kubwa sana, kubwa mno, juu sana, juu mno, umezidi
  too low: ndogo sana, ndogo mno, chini sana, chini mno
  than: kuliko
  your number: nambari yako, namba yako, kisio lako, jibu lako, makisio yako
  my number: nambari yangu, nambari ya siri, nambari sahihi, namba yangu, namba ya siri, namba sahihi
  try: jaribu, ingiza, chagua, kisia
  must be: lazima iwe, inapaswa kuwa
  correct: sahihi
  you guessed it: umepatia
  congratulations: hongera, pongezi
  well done: vizuri sana, kazi nzuri
  wrong: umekosea, si sahihi, sio sahihi, siyo sahihi
  not: hakuna, sio, siyo
  you win: umeshinda, ulishinda, unashinda
  you lose: umeshindwa, ulishindwa, unashindwa, umepoteza
  i win: nimeshinda
  i lose: nimeshindwa, nimepoteza
  winner: ameshinda, alishinda, anashinda, imeshinda, ilishinda, inashinda, mshindi, mshindi ni
  loser: ameshindwa, alishindwa, anashindwa, imeshindwa, ilishindwa, inashindwa, amepoteza, imepoteza
  tie: ni sare, mchezo sare, suluhu
  player: mchezaji
  computer: kompyuta
  player one: mchezaji wa kwanza
  player two: mchezaji wa pili
  rock: jiwe, mwamba
  paper: karatasi
  scissors: mkasi, makasi
  play again: kucheza tena, cheza tena
  game over: mchezo umeisha, mchezo umekwisha
  thanks for playing: asante kwa kucheza

Mongolian:
  higher: ихэсгэ, ихэсгээрэй, өсгө, дээш
  lower: багасга, багасгаарай, бууруул, доош
  too high: хэт их, хэт том, хэт өндөр, хэтэрхий их, хэтэрхий том, хэтэрхий өндөр, дэндүү их, дэндүү том, дэндүү өндөр, таны тоо их байна, их тоо орууллаа, их тоо оруулсан, том тоо орууллаа, том тоо оруулсан
  too low: хэт бага, хэт жижиг, хэтэрхий бага, хэтэрхий жижиг, дэндүү бага, дэндүү жижиг, таны тоо бага байна, бага тоо орууллаа, бага тоо оруулсан, жижиг тоо орууллаа, жижиг тоо оруулсан
  my number is higher: миний тоо их, миний тоо илүү их, нууц тоо их, нууц тоо илүү их, санасан тоо их, санасан тоо илүү их, үүнээс их, үүнээс илүү их
  my number is lower: миний тоо бага, миний тоо илүү бага, нууц тоо бага, нууц тоо илүү бага, санасан тоо бага, санасан тоо илүү бага, үүнээс бага, үүнээс илүү бага
  try higher: их тоо оруул, их тоо оруулна, их тоо оруулаарай, том тоо оруул, том тоо оруулна, том тоо оруулаарай, илүү их тоо оруул, илүү их тоо оруулна, илүү их тоо оруулаарай, илүү том тоо оруул, илүү том тоо оруулна, илүү том тоо оруулаарай
  try lower: бага тоо оруул, бага тоо оруулна, бага тоо оруулаарай, жижиг тоо оруул, жижиг тоо оруулна, жижиг тоо оруулаарай, илүү бага тоо оруул, илүү бага тоо оруулна, илүү бага тоо оруулаарай, илүү жижиг тоо оруул, илүү жижиг тоо оруулна, илүү жижиг тоо оруулаарай
  correct: зөв
  you guessed it: зөв таалаа, таалаа, таачихлаа
  congratulations: баяр хүргэе
  well done: сайн байна шүү
  wrong: буруу, буруу таалаа, зөв биш
  you win: та хожлоо, та яллаа, чи хожлоо, чи яллаа
  you lose: та хожигдлоо, та ялагдлаа, чи хожигдлоо, чи ялагдлаа
  i win: би хожлоо, би яллаа
  i lose: би хожигдлоо, би ялагдлаа
  winner: хожлоо, яллаа, ялагч, хожсон
  loser: хожигдлоо, ялагдлаа, хожигдсон
  tie: тэнцлээ, тэнцээ, тэнцсэн
  player: тоглогч
  computer: компьютер
  player one: эхний тоглогч, нэгдүгээр тоглогч
  player two: хоёрдугаар тоглогч
  rock: чулуу
  paper: цаас, даавуу
  scissors: хайч
  play again: дахин тоглох
  game over: тоглоом дууслаа
  thanks for playing: тоглосонд баярлалаа
