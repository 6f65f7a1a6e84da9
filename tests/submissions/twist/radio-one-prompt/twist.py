import random


def ask(question):
    print(question)
    return input("Over: ").strip().lower()


def fits(word, letters):
    return all(word.count(letter) <= letters.count(letter) for letter in word)


def complaint(word, letters, answers, heard):
    if len(word) < 3:
        return "Transmission too short."
    if word in heard:
        return "Already logged."
    if not fits(word, letters):
        return "Those letters are not on our frequency."
    if word not in answers:
        return "Unknown call sign."
    return ""


def play(puzzles, words):
    letters = list(random.choice(puzzles))
    random.shuffle(letters)
    answers = [word for word in words if fits(word, letters)]
    heard = []
    while len(heard) < len(answers):
        print("  ".join(word if word in heard else "~" * len(word) for word in answers))
        print(sum(map(len, heard)), "credits /", len(heard), "logged / band", *letters[:5], "and", letters[5])
        word = ask("Send a word, t to retune or q to sign off")
        if word == "q":
            break
        if word == "t":
            random.shuffle(letters)
        elif complaint(word, letters, answers, heard):
            print(complaint(word, letters, answers, heard))
        else:
            heard.append(word)
    print("Signing off with", sum(map(len, heard)), "credits.")
    if len(heard) == len(answers):
        print("Not one signal remains out there.")
    elif ask("Want to see the words that got away? y/n") == "y":
        print(*answers)


def main():
    with open("/usr/local/doc/twist_puzzles.txt") as file:
        puzzles = file.read().split()
    with open("/usr/local/doc/twist_words.txt") as file:
        words = file.read().split()
    ask("Operator, state your name")
    print("Make words of three letters or more from the band. Each letter earns one credit.")
    play(puzzles, words)
    while ask("Another round? y/n") == "y":
        play(puzzles, words)


main()
