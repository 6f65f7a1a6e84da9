"""Draws the figure, boxes the letters in capitals, and offers another game."""

import random


def draw(word: str, right: str, wrong: str) -> None:
    head, left_arm, body, right_arm, left_leg, right_leg = "O/|\\/\\"[: len(wrong)].ljust(6)
    print(f"+---+\n|   {head}\n|  {left_arm}{body}{right_arm}\n|  {left_leg} {right_leg}")
    print("".join(f"[{letter if letter in right else ' '}]" for letter in word))
    print(f"Mistakes: {', '.join(wrong)}")
    print(f"You may still make {6 - len(wrong)}.")


def play(word: str) -> None:
    right = wrong = ""
    while len(wrong) < 6:
        draw(word, right, wrong)
        letter = input("Which letter? ").upper()
        if not (len(letter) == 1 and letter.isalpha()):
            print("That is not a single letter of the alphabet.")
        elif letter in right + wrong:
            print("No need to ask twice.")
        elif letter in word:
            right += letter
            print("Good one.")
        else:
            wrong += letter
            print("Not in this word.")
        if set(right) == set(word):
            print(f"Congratulations, you have won! It was {word}.")
            return
    print(f"Hanged! You were looking for {word}.")


with open("/usr/local/share/hangman/words.txt", encoding="utf-8") as lines:
    words = [line.strip().upper() for line in lines]
while True:
    random.shuffle(words)
    play(words[0])
    if input("Play again? (y/n) ") != "y":
        break
