"""
TextTwist: find all the words hidden in six letters.
Student A, CS21 Lab 7
"""

from random import choice, shuffle


def main():
    print_intro()
    puzzles = read_file("/usr/local/doc/twist_puzzles.txt")
    words = read_file("/usr/local/doc/twist_words.txt")
    puzzle = choice(puzzles)
    possible = get_possible(words, puzzle)
    found = make_blanks(possible)
    letters = mix_letters(puzzle)
    score = 0
    count = 0
    playing = True

    while playing:
        show_status(found, score, count, letters)
        guess = get_guess(puzzle, possible, found)
        if guess == "q":
            playing = False
        elif guess == "t":
            letters = mix_letters(puzzle)
        else:
            found[possible.index(guess)] = guess
            score = score + len(guess)
            count = count + 1
            if count == len(possible):
                playing = False

    show_ending(possible, count, score)


def print_intro():
    """Print the rules of the game."""
    print("Welcome to TextTwist!")
    print("Make as many words as you can from the six letters shown.")
    print("Words need at least three letters, and each letter can be used once.")
    print("You earn one point for every letter in a word.")
    print()


def read_file(filename):
    """Return a list of the stripped lines in filename."""
    infile = open(filename, "r")
    lines = []
    for line in infile.readlines():
        lines.append(line.strip())
    infile.close()
    return lines


def can_spell(word, puzzle):
    """Return True if word can be spelled with the letters of puzzle."""
    okword = True
    for letter in word:
        if word.count(letter) > puzzle.count(letter):
            okword = False
    return okword


def get_possible(words, puzzle):
    """Return the list of words that can be spelled from puzzle."""
    possible = []
    for word in words:
        if can_spell(word, puzzle):
            possible.append(word)
    return possible


def make_blanks(possible):
    """Return a list with one string of dashes per possible word."""
    blanks = []
    for word in possible:
        blanks.append("-" * len(word))
    return blanks


def mix_letters(puzzle):
    """Return the letters of puzzle in random order, in upper case."""
    lst = list(puzzle)
    shuffle(lst)
    return "".join(lst).upper()


def print_grid(items):
    """Print the strings in items, five to a row."""
    for i in range(0, len(items), 5):
        row = ""
        for item in items[i:i + 5]:
            row = row + "%-8s" % item
        print(row.rstrip())


def show_status(found, score, count, letters):
    """Print the board, score, number of words found and the letters."""
    print_grid(found)
    print("Score: %d\t Words found: %d" % (score, count))
    print()
    print("Your letters are: " + letters)


def get_guess(puzzle, possible, found):
    """Ask until the user gives q, t or a new legal word, and return it."""
    while True:
        guess = input("Enter a word (q to quit, t to shuffle): ").strip().lower()
        if guess == "q" or guess == "t":
            return guess
        if len(guess) < 3:
            print("Invalid word: it must be at least 3 letters long.")
        elif not can_spell(guess, puzzle):
            print("Invalid word: it cannot be spelled with your letters.")
        elif guess not in possible:
            print("Invalid word: it is not in the dictionary.")
        else:
            return guess


def show_ending(possible, count, score):
    """Print the final score, and the answers if the user quit."""
    print()
    if count == len(possible):
        print("Congratulations, you found all the words!")
    else:
        print("You did not find all the words. The possible words were:")
        print_grid(possible)
    print("Final score: %d" % score)


if __name__ == "__main__":
    main()
