format: 1
name: twist
title: TextTwist
files: [twist.py, design_twist.py]
program:
  python: twist.py
limits:
  cpu_seconds: 3
solution:
  reference: [twist]

lists:
  words: words.txt
  puzzles: puzzles.txt
deal:
  game: twist

fixtures:
  puzzles:
    path: /usr/local/doc/twist_puzzles.txt
    holds: "{{ puzzle_file }}"
    flag: --puzzles
    in_play: puzzles.txt
  words:
    path: /usr/local/doc/twist_words.txt
    holds: "{{ word_file }}"
    flag: --words
    in_play: words.txt

manners:
  probe:
    - any:
        of:
          - [spelled: {text: "{{ puzzle }}", any_order: true}]
          - [blanks: "{{ answers }}"]
    - send: ["{{ turns[0].word }}", "{{ turns[1].word }}", "{{ turns[2].word }}"]
    - any:
        of:
          - [expect: "{{ turns[2].found }}", hides: {words: "{{ turns[2].hidden }}", called: hidden words, allow: 5}]
          - [number: {called: the score, is: "{{ turns[2].score }}"}]
    # Plays on, since the cases can then use this run's recording.
    - send: "{{ turns[3:6] | map(attribute='word') }}"

requirements:
  intro: The introduction
  random-puzzle: A random puzzle
  shuffled-letters: Shuffled letters
  blanks: Blanks for hidden words
  found-words: The words found
  found-count: The number of words found
  score: Scoring legal words
  prompt: The prompt
  any-case: Capitals
  reshuffle: Shuffling again
  reject-short: Refusing short words
  reject-repeat: Refusing repeated words
  reject-letters: Refusing other letters
  reject-overuse: Refusing overused letters
  reject-nonword: Refusing unknown words
  win: Winning
  quit-score: The score on quitting
  quit-listing: The words on quitting
  no-crash: No crashes
  design: The top-down design

handout:
  section 1, TextTwist: [random-puzzle]
  section 1.1, Shuffling the initial set of letters: [shuffled-letters]
  section 1.3, Keeping track of words found: [blanks, found-words, found-count]
  section 1.4, Keeping score: [score]
  section 1.5, Checking for valid input:
    [reshuffle, reject-short, reject-repeat, reject-letters, reject-overuse, reject-nonword]
  section 1.6, Ending the game: [win, quit-score, quit-listing]
  section 3, Requirements: [intro, prompt, any-case]
  section 3.1, Top-Down Design Requirements: [design]

for_a_person:
  - {id: clean-output, name: The output is clean and easy to read}
  - {id: good-functions, name: The functions are well chosen}

case_files: [dialogues.yaml, start.yaml, board.yaml, entries.yaml, endings.yaml, design.yaml]
