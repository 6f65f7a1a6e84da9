# scrabble.py
# Finds the best first move in Scrabble.
# Author: TODO
# Collaboration statement: TODO
# Run with: python3 scrabble.py random|provide

import random

VALUES = dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3,
                                                 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10]))


def score_tile(letter):
    """Return the points for one capital letter."""
    if letter not in VALUES:
        raise ValueError("not a tile: " + letter)
    return VALUES[letter]


def random_hand(pool):
    """Return a list of seven tiles from the pool."""
    return random.sample(pool, 7)


def load_dictionary():
    """Return the list of legal words."""
    with open("twl98.txt") as file:
        return file.read().split()


def score_word(word):
    """Return the score of word."""
    # TODO
    return 0


def playable(word, hand):
    """Return True if word can be made from the list of tiles in hand."""
    # TODO
    return False


def main():
    """Print the best plays for a hand."""
    # TODO
    pass


if __name__ == "__main__":
    main()
