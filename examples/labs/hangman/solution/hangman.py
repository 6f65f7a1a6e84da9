"""Hangman."""

import random

WORD_FILE = "/usr/local/share/hangman/words.txt"
WRONG_GUESSES = 6


def read_guess(tried: set[str]) -> str:
    """Ask until the player gives a new letter."""
    while True:
        guess = input("Your guess: ").strip().lower()
        if len(guess) != 1 or not guess.isalpha():
            print("Please type one letter.")
        elif guess in tried:
            print("You have tried that already.")
        else:
            return guess


def main() -> None:
    """Play one game."""
    with open(WORD_FILE, encoding="utf-8") as file:
        word = random.choice(file.read().split())
    tried: set[str] = set()
    left = WRONG_GUESSES
    while left > 0 and not tried.issuperset(word):
        print(" ".join(letter if letter in tried else "_" for letter in word))
        print("Wrong guesses left:", left)
        guess = read_guess(tried)
        tried.add(guess)
        if guess not in word:
            left -= 1
    print("You win!" if left > 0 else "You lose.", "The word was", word)


if __name__ == "__main__":
    main()
