"""Says as little as it can."""

from pathlib import Path
from random import random

words = Path("/usr/local/share/hangman/words.txt").read_text(encoding="utf-8").split()
word = words[int(random() * len(words))]
seen: set[str] = set()
while (lives := 6 - len(seen - set(word))) and set(word) - seen:
    entry = input("".join(c if c in seen else "-" for c in word) + f" ({lives}) > ").lower()
    if len(entry) == 1 and entry.isalpha() and entry not in seen:
        seen.add(entry)
    else:
        print("invalid")
print("you won" if lives else f"out of lives: {word}")
