format: 1
name: scrabble
title: Scrabble
files: [scrabble.py, readme.txt]
program:
  python: scrabble.py
solution:
  reference: [scrabble]

lists:
  words: words.txt
deal:
  game: scrabble

values:
  score_word: score_word
  playable: playable
  all_playable: all_playable
  best_playable: best_playable
  bag: AAAAAAAAABBCCDDDDEEEEEEEEEEEEFFGGGHHIIIIIIIIIJKLLLLMMNNNNNNOOOOOOOOPPQRRRRRRSSSSTTTTTTUUUUVVWWXYYZ

fixtures:
  words:
    path: twl98.txt
    holds: "{{ dictionary }}"
    flag: --words
    in_play: words.txt

manners:
  probe:
    - start: {args: provide}
    - send: "{{ typed_hands[0] }}"
    - compute: {by: solution, function: best_playable, with: ["{{ typed_hands[0] }}", "{{ dictionary }}"], as: best}
    - expect: "{{ best[0] }}"

requirements:
  score-word: Scoring a word
  bonus: The seven-letter bonus
  playable: Whether a word is playable
  all-playable: All playable words
  best-playable: The best playable words
  provide: The provide mode
  random-hand: The random mode
  header: The header
  collaboration: The collaboration statement
  readme: The reflection
  style: Basic style
  docstrings: Docstrings
  naming: Names
  no-crash: No crashes

handout:
  Your Task, score_word: [score-word, bonus]
  Your Task, playable: [playable]
  Your Task, all_playable: [all-playable]
  Your Task, best_playable: [best-playable]
  Your Task, main: [provide, random-hand]
  Assessment: [header, collaboration, style, docstrings, naming]
  Reflection: [readme]

for_a_person:
  - {id: descriptive, name: "The header, docstrings and names are descriptive"}
  - {id: useful-comments, name: The comments are useful}
  - {id: grouping, name: Lines are well grouped and spaced}
  - {id: no-extra-work, name: No code is repeated and no work is done twice}

results:
  - {name: advanced, parts: [core, advanced]}
  - {name: core, parts: [core]}
  - {name: not yet}

case_files: [core.yaml, advanced.yaml]
