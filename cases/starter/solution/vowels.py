"""Counts the vowels in a word."""


def count_vowels(word: str) -> int:
    """Return how many letters of the word are vowels."""
    return sum(letter in "aeiou" for letter in word.lower())


def main() -> None:
    """Ask for a word, and print its number of vowels."""
    word = input("Word: ")
    while not word:
        print("That was empty.")
        word = input("Word: ")
    print("Vowels:", count_vowels(word))


if __name__ == "__main__":
    main()
