"""A right program in other words. faults.json plants one fault at a time in it."""


def count_vowels(word: str) -> int:
    return len([letter for letter in word if letter in "aeiouAEIOU"])


print("Welcome to the vowel counter!")
while True:
    entry = input("Give me a word > ")
    if entry:
        break
    print("Oops, I need at least a letter.")
print(f"I found {count_vowels(entry)} of them in {entry.upper()}. Bye!")
