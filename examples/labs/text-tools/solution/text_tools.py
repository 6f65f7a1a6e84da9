def word_count(text):
    return len(text.split())


def initials(name):
    return "".join(word[0].upper() for word in name.split())


def longest(words):
    return max(words, key=len)
