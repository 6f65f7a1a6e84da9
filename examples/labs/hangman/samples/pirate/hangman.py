"""Asks for a name first, and talks like a pirate."""

import random

with open("/usr/local/share/hangman/words.txt", encoding="utf-8") as chest:
    words = chest.read().split()
secret = words[random.randrange(len(words))]
sailor = input("Ahoy! What be yer name? ")
print(f"Name me word, {sailor}, or walk the plank.")
board = ["*"] * len(secret)
called: list[str] = []
steps = 6

while "*" in board and steps > 0:
    print(board, f"and {steps} steps o' plank")
    call = input("Call a letter, matey: ").lower()
    if len(call) != 1 or not call.isalpha():
        print("Arr, that be no letter!")
        continue
    if call in called:
        print("Ye parrot, ye said that afore!")
        continue
    called.append(call)
    if call not in secret:
        steps -= 1
    for place, letter in enumerate(secret):
        if letter == call:
            board[place] = letter

if steps > 0:
    print("Blast, ye win!")
else:
    print(f"Splash! Ye lost. 'Twas {secret}.")
