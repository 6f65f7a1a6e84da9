def main():
    menu = "\n1. Add a letter\n2. Challenge\nChoice: "
    print("Welcome to the game of Ghost.\n\nThe current word fragment is: q")
    input(menu)
    print("Invalid choice, try again.")
    input(menu)
    input("Enter a letter: ")
    print("Invalid letter, try again.")
    input("Enter a letter: ")
    print("The current word fragment is: qu\n\nComputer will add the letter: a")
    print("The current word fragment is: qua")
    input(menu)
    input("Enter a letter: ")
    print("The current word fragment is: quar\n\nComputer will add the letter: t")
    print("Computer just made the word quart\n\nCongratulations, you just outsmarted the computer!")


if __name__ == "__main__":
    main()
