# The handout is in ../README.md.
format: 1
name: hangman
title: Hangman
files: [hangman.py]
program: {python: hangman.py}
solution: {folder: solution}
case_files: [cases.yaml]
deal: {command: [python3, deal.py, words.txt]}
fixtures: # With one word on every line, any way of picking gives that word.
  words: {path: /usr/local/share/hangman/words.txt, holds: "{{ [word] * 20 }}", in_play: words.txt}
manners: # Some programs ask for a name first. The grader answers until this holds.
  probe: [send: "{{ hits[0] }}", spelled: {text: "{{ word }}", shown: "{{ hits[0] }}"}]
vocabulary:
  computer_wins: ['\b(hanged|out of (lives|guesses))\b']
