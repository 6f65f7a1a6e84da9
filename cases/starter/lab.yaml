# The handout: ask for a word, and print how many vowels it has. Refuse an empty line, and ask again.
# Do the counting in a function, count_vowels(word).
format: 1
name: vowels
title: Counting vowels
files: [vowels.py]
program:
  python: vowels.py
solution:
  folder: solution

# The seed picks one of these, so the answers cannot be hard-coded.
deal:
  variants:
    - {word: education, vowels: 5}
    - {word: questionnaire, vowels: 7}
    - {word: revolutionary, vowels: 6}

case_files: [cases.yaml]
