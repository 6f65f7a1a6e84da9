def introduce():
    # prints the rules
    return


def get_word():
    # returns the player's entry
    return "t"


def reshuffle(letters):
    # returns the letters in a new order
    return letters


def main():
    introduce()
    letters = "cherub"
    while True:
        word = get_word()
        if word == "q":
            break
        letters = reshuffle(letters)


main()
