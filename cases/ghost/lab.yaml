format: 1
name: ghost
title: Ghost
files: [ghost.py]
program:
  python: ghost.py
limits:
  cpu_seconds: 3
solution:
  reference: [ghost]

deal:
  game: ghost

fixtures:
  words:
    path: /usr/share/dict/words
    holds: "{{ lines[on_table].long.dictionary }}"
    flag: --words
    in_play: words.txt

manners:
  # How many letters stand on the table at the first menu, which tells who starts.
  learn: {name: on_table, among: [1, 0, 2]}
  probe:
    - for_each:
        item: round
        in: "{{ lines[on_table].long.rounds }}"
        steps:
          - send: [1, "{{ round.letter }}"]
          - asks
          - spelled: {text: "{{ round.fragment }}?", called: the fragment}
          # A program that goes wrong at the computer's move may still show who started.
          - any:
              of:
                - [spelled: {text: "{{ round.fragment }}?", called: the fragment}]
                - [spelled: {text: "{{ round.fragment }}", called: the fragment}]

requirements:
  import-guard: The main guard
  open-once: Opening the word list once
  word-filter: Which words count
  menu-validation: Checking the menu choice
  letter-validation: Checking the letter
  fragment: The fragment
  computer-letter: The computer's letter
  computer-challenge: The computer's challenge
  human-challenge: The player's challenge
  word-ends-game: Completing a word
  no-crash: No crashes

handout:
  the list of requirements:
    [open-once, word-filter, computer-letter, computer-challenge, menu-validation, letter-validation, import-guard]
  the example game: [fragment, word-ends-game]

for_a_person:
  - {id: authors, name: The authors' names are at the top}

case_files: [dialogues.yaml, play.yaml, entries.yaml, endings.yaml, words.yaml]
