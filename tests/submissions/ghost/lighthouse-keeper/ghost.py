import random


def ask(question, allowed=None):
    print(question)
    while True:
        answer = input("Your reply: ").strip().lower()
        if allowed is None or answer in allowed:
            return answer
        print("The wind took that one.")


def play(words):
    fragment = ask("Open with any letter", list("abcdefghijklmnopqrstuvwxyz"))
    while True:
        live = [word for word in words if word.startswith(fragment)]
        if not live:
            ask("Old Keeper doubts it. Which word was that to be?")
            return "Old Keeper wins."
        fragment += random.choice(live)[len(fragment)]
        print("Old Keeper chalks up", fragment[-1])
        print("Slate:", fragment)
        if fragment in words:
            return "That is a word. Old Keeper loses."
        if ask("1 to chalk a letter, 2 to challenge", ["1", "2"]) == "2":
            print("It was to be", next(word for word in words if word.startswith(fragment)))
            return "Old Keeper wins."
        fragment += ask("Which letter?", list("abcdefghijklmnopqrstuvwxyz"))
        if fragment in words:
            return "That is a word. Old Keeper wins."


def main():
    with open("/usr/share/dict/words") as file:
        words = [word for word in file.read().split() if len(word) > 3 and word.islower() and "'" not in word]
    print(play(words))
    while ask("Again? y/n") == "y":
        print(play(words))


if __name__ == "__main__":
    main()
