import random

NOMI = {"ca": "carta", "fo": "forbici", "sa": "sasso"}
BATTE = {"ca": "sa", "fo": "ca", "sa": "fo"}

if input("Facciamo una partita? ") == "certo":
    tua = input("Forbici, carta o sasso? Bastano due lettere: ")
    mia = random.choice(["forbici", "carta", "sasso"])[:2]
    print("Io scelgo", NOMI[mia])
    if BATTE.get(tua) == mia:
        print("Hai vinto!")
    elif BATTE[mia] == tua:
        print("Hai perso.")
    else:
        print("Pareggio.")
