def word_count(text):
    count = 0
    for word in text.split():
        count += 1
    return count


def initials(name):
    letters = ""
    for word in name.split():
        letters += word[0]
    return letters.upper()


def longest(words):
    if not words:
        raise ValueError("no words")
    best = words[0]
    for word in words:
        if len(word) > len(best):
            best = word
    return best


if __name__ == "__main__":
    print(initials(input("Name: ")))
