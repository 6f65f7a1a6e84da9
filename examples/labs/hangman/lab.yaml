# The handout: pick a word at random from /usr/local/share/hangman/words.txt. Before each guess, show
# the word with its unguessed letters hidden, and how many wrong guesses are left, starting from 6.
# A guess is one letter, in either case. Refuse anything else, and a letter that was tried before,
# with a message and at no cost. Say who won, and show the word if the player lost.
format: 1
name: hangman
title: Hangman
files: [hangman.py]
program:
  python: hangman.py
solution:
  folder: solution

deal:
  command: [python3, deal.py, words.txt]

fixtures:
  words:
    path: /usr/local/share/hangman/words.txt
    # With one word on every line, any way of picking gives that word.
    holds: "{{ [word] * 20 }}"
    in_play: words.txt

# Some programs ask for a name first. The grader answers until this holds.
manners:
  probe:
    - send: "{{ hits[0] }}"
    - spelled: {text: "{{ word }}", shown: "{{ hits[0] }}"}

vocabulary:
  computer_wins: ['\b(hanged|out of (lives|guesses))\b']

case_files: [cases.yaml]
