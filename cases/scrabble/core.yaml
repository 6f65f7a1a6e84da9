format: 1
part: core

dialogues:
  ignores-the-command-line:
    - source: {file: scrabble.py, rules: [lacks: {regex: 'argv|argparse', means: a command-line argument}]}

  prints-best-plays:
    - compute: {by: solution, function: all_playable, with: ["{{ hand }}", "{{ dictionary }}"], as: others}
    - compute: {by: solution, function: best_playable, with: ["{{ hand }}", "{{ others }}"], as: best}
    # Faults in the functions have cost their own points, so a mode may then print what those functions give.
    - given:
        cases: [score-word, bonus, playable, hand-unchanged, all-playable, best-playable]
        then: [if: {holds: "{{ best }}", then: [do: lists-best-words, do: shows-best-score]}]
        else: [any: {of: [[do: lists-best-words], [do: lists-its-own-words]]}]
  lists-best-words: [lists: {words: "{{ best }}", called: the best words, not: "{{ others }}"}]
  shows-best-score:
    - compute: {by: solution, function: score_word, with: ["{{ best[0] }}"], as: points}
    - any:
        of: [[expect: "{{ points }}"]]
        otherwise: Your program did not show the best score for {{ hand }}, which is {{ points }}.
  lists-its-own-words:
    - compute: {by: student, function: "{{ best_playable }}", with: ["{{ hand }}", "{{ dictionary }}"], as: best}
    - that: {holds: "{{ best }}", otherwise: There are no words to print.}
    - lists: {words: "{{ best }}", called: the words that your own function gives}

cases:
  - id: started
    name: scrabble.py has work in it
    requirement: score-word
    points: 0
    hint: Start with score_word, and try it in the Python shell.
    steps:
      - source:
          file: scrabble.py
          rules: [work_in: ["{{ score_word }}", "{{ playable }}", "{{ all_playable }}", "{{ best_playable }}"]]

  - id: loads
    name: Python can load scrabble.py
    requirement: no-crash
    points: 0
    needs: [started]
    steps:
      - loads

  - id: score-word
    name: score_word adds up the tiles
    points: 12
    needs: [loads]
    cause: Adds up the tiles wrongly
    hint: Add the value of every letter, repeated ones too, and return the total.
    mistakes:
      - when: [call: {function: "{{ score_word }}", with: [[QUIZ], [AT]], returns: [4, 2]}]
        cause: Counts the letters
        hint: It gives QUIZ 4 points, one for each letter. Each tile has its own value, which score_tile returns.
    steps:
      - call: {function: "{{ score_word }}", solved_by: score_word, with: "{{ plain_words }}"}

  - id: bonus
    name: Exactly seven letters earn 50 more
    points: 8
    needs: [loads]
    cause: Gets the seven-letter bonus wrong
    hint: Add 50 to the tiles' total once, and only when the word has exactly seven letters.
    steps:
      - call:
          function: "{{ score_word }}"
          solved_by: score_word
          with: "{{ bonus_words + awkward.long_words }}"
          builds_on:
            cases: [score-word]
            expression: sum({{ score_word }}(tile) for tile in args[0]) + 50 * (len(args[0]) == 7)

  - id: playable
    name: playable tells whether a hand has the tiles for a word
    points: 11
    needs: [loads]
    cause: Misjudges whether a hand can play a word
    hint: Each tile can be used once. Check every letter of the word before you return True.
    mistakes:
      - when: [call: {function: "{{ playable }}", with: [[AT, ATZZZZZ], [TA, ATZZZZZ]], returns: [true, false]}]
        cause: Takes the tiles only in their order
        hint: A hand that starts AT plays `AT`, but not `TA`. Tiles can be rearranged, so look for each letter anywhere in the hand.
      - when: [call: {function: "{{ playable }}", with: [[BA, ABEZZZZ], [AE, ABEZZZZ]], returns: [true, false]}]
        cause: Takes only tiles that stand together
        hint: A hand with A, B and E plays `BA`, but not `AE`. `in` on two strings looks for an unbroken run, so test one letter at a time.
      - when: [call: {function: "{{ playable }}", with: [[AT, ATZZZZZ], [AT, AATZZZZ]], returns: [true, false]}]
        cause: Wants every tile of a letter to be used
        hint: A hand with one A plays `AT`, but a hand with two does not. Tiles may be left over.
      - when: [call: {function: "{{ playable }}", with: [[AT, AATZZZZ], [AA, AATZZZZ]], returns: [true, false]}]
        cause: Never takes a letter twice
        hint: A hand with two A tiles does not play `AA`. Using one tile must leave the other in the hand.
      - when: [call: {function: "{{ playable }}", with: [[AA, ATZZZZZ], [AE, ATZZZZZ], [EA, ATZZZZZ]], returns: [true, false, false]}]
        cause: Uses one tile more than once
        hint: A hand with one A plays `AA`. It is not enough that each letter is in the hand, since a tile is used up when it is played.
      - when: [call: {function: "{{ playable }}", with: [[ZQ, ZQ], ["{{ dictionary[0] }}", "{{ dictionary[0] }}"]], returns: [false, true]}]
        cause: Looks the word up in the dictionary
        hint: It refuses `ZQ` with those very tiles, and takes a real word. The handout says not to check the dictionary in playable.
      - when: [call: {function: "{{ playable }}", with: [[AT, TA], [AT, TAZZZZZ]], returns: [true, false]}]
        cause: Wants every tile to be used
        hint: It plays `AT` from just those two tiles, but not from a hand that has others too. Tiles may be left over.
    steps:
      - any:
          of:
            - [call: {function: "{{ playable }}", solved_by: playable, with: "{{ word_and_hand + awkward.word_and_hand }}"}]
            - [call: {function: "{{ playable }}", solved_by: playable, with: "{{ word_and_tiles + awkward.word_and_tiles }}"}]

  - id: hand-unchanged
    name: playable leaves the hand as it was
    requirement: playable
    points: 3
    needs: [loads]
    cause: Takes tiles out of the caller's hand
    hint: Take tiles out of a copy, such as list(hand), and not out of the hand itself.
    steps:
      - keeps_arguments: {function: "{{ playable }}", with: "{{ word_and_tiles }}"}

  - id: all-playable
    name: all_playable returns every playable word
    points: 10
    needs: [loads]
    cause: Returns the wrong list of playable words
    hint: Go through the whole list, add each playable word, and return only after the loop.
    steps:
      - call:
          function: "{{ all_playable }}"
          solved_by: all_playable
          with: "{{ hand_and_words + awkward.hand_and_words + awkward.no_play }}"
          any_order: true
          builds_on:
            cases: [playable]
            expression:
              - "[word for word in args[1] if {{ playable }}(word, args[0])]"
              - "[word for word in args[1] if {{ playable }}(word, list(args[0]))]"

  - id: best-playable
    name: best_playable returns the best words, ties included
    points: 12
    needs: [loads]
    cause: Returns the wrong list of best words
    hint: Start a new list when a word beats the best score, and add to the list when it ties.
    mistakes:
      - when: [call: {function: "{{ best_playable }}", with: [[QATONES, [QAT, TONES]], [QATONES, [TONES, QAT]]], returns: [[TONES], [TONES]]}]
        cause: Does not choose by score
        hint: It chose TONES, which scores 5, over QAT, which scores 12. The best word has the highest score, and need not be the longest.
      - when: [call: {function: "{{ best_playable }}", with: [[QATONES, [QAT, TONES]], [QATONES, [TONES, QAT]]], returns: [[QAT], [TONES]]}]
        cause: Does not choose by score
        hint: It returns whichever playable word comes first. Work out each word's score, and compare them.
      - when:
          - call: {function: "{{ best_playable }}", with: [[QATONES, [QAT, TONES]], [QATONES, [TONES, QAT]]], returns: [[QAT], [QAT]]}
          - any:
              of:
                - [call: {function: "{{ best_playable }}", with: [[QATONES, [NOTES, TONES]]], returns: [[NOTES]]}]
                - [call: {function: "{{ best_playable }}", with: [[QATONES, [NOTES, TONES]]], returns: [[TONES]]}]
        cause: Keeps only one of the words that tie
        hint: NOTES and TONES both score 5, and it returns only one of them. A word that equals the best score joins the list.
      - when: [call: {function: "{{ best_playable }}", with: [[TONESAA, [QUIZ, TONES]]], returns: [[QUIZ]]}]
        cause: Does not keep to the playable words
        hint: It chose QUIZ for a hand with no Q. Choose only among the words that all_playable gives.
    steps:
      - call:
          function: "{{ best_playable }}"
          solved_by: best_playable
          with: "{{ hand_and_words + awkward.hand_and_words }}"
          any_order: true
          builds_on:
            cases: [score-word, bonus, playable, hand-unchanged, all-playable]
            expression: >-
              [word for word in {{ all_playable }}(*args)
               if {{ score_word }}(word) == max(map({{ score_word }}, {{ all_playable }}(*args)))]

  - id: provide
    name: provide prints the best score and words for the hand typed
    points: 8
    needs: [loads]
    cause: Does not print the best plays for the hand typed
    hint: Ask for the hand, give it to best_playable in capitals, and print the score and every word.
    mistakes:
      - when: [do: ignores-the-command-line]
        cause: Never reads the command line
        hint: Your program never looks at sys.argv. The mode is the word typed after scrabble.py, in sys.argv[1], and is not asked for with input().
    play:
      - deal: hand
        pick: {table: "{{ [{'hand': typed_hands[0], 'words': dictionary}] + awkward.tables }}"}
        let: {hand: "{{ table.hand }}", dictionary: "{{ table.words }}"}
        steps: [start: {args: provide}]
      - {move: provide, last: true, steps: [send: "{{ hand }}", do: prints-best-plays]}

  - id: random-hand
    name: random shows seven tiles, and the best score and words for them
    points: 8
    needs: [loads]
    cause: Does not deal a random hand and print its best plays
    hint: Draw one hand of seven tiles, print it, and give that same hand to best_playable as a string.
    mistakes:
      - when: [do: ignores-the-command-line]
        cause: Never reads the command line
        hint: Your program never looks at sys.argv. The mode is the word typed after scrabble.py, in sys.argv[1], and is not asked for with input().
    steps:
      - varies:
          value: "{{ hand | list | sort }}"
          ways: 8
          tries: 12
          otherwise: In 12 runs, your program dealt fewer than 8 different hands.
          steps:
            - start: {args: random}
            - if_asked: ""
            - tiles: {count: 7, called: a hand of seven tiles, not: "{{ seven_letter_words }}", as: hand}
            - for_each:
                item: tile
                in: "{{ hand | list }}"
                steps:
                  - that:
                      holds: "{{ hand | split(tile) | list | length <= bag | split(tile) | list | length }}"
                      otherwise: Your program dealt {{ hand }}, but the bag does not hold so many of {{ tile }}.
            - do: prints-best-plays
      - not:
          holds:
            - start: {args: random, luck: highest}
            - if_asked: ""
            - tiles: {count: 7, called: a hand of seven tiles, not: "{{ seven_letter_words }}", as: hand}
            - that: {holds: "{{ hand == hand[0] * 7 and hand not in bag }}", otherwise: The bag can give it.}
          otherwise: Your program can deal one tile seven times. A tile that has been drawn must leave the bag.

  - id: no-crash
    name: No legal hand crashes the program
    points: 4
    needs: [loads]
    hint: A hand may have no word at all. Check for an empty list before you use its first item or its max.
    steps:
      - never_crashes
      - start: {args: provide}
      - send: VVWWQXZ

  - id: header
    name: 'The file starts with five # lines'
    points: 4
    needs: [started]
    cause: Has too short a header
    hint: 'Above the imports, say in lines that start with # what the file is, who wrote it and how to run it.'
    steps:
      - source: {file: scrabble.py, rules: [header_lines: 5]}

  - id: collaboration
    name: The header has a collaboration statement
    points: 4
    needs: [started]
    cause: Has no collaboration statement
    hint: Say at the top whom you worked or talked with, or that you worked alone.
    steps:
      - source:
          file: scrabble.py
          rules: [header_states: {about: collaboration, called: a collaboration statement}]

  - id: style
    name: The basic style is sound
    points: 4
    needs: [started]
    cause: Leaves a TODO, a long line or mixed indentation
    hint: Remove the starter's TODO notes, break up long lines, and indent in one way only.
    steps:
      - source:
          file: scrabble.py
          rules:
            - lacks: {regex: '\bTODO\b', means: a TODO left in it}
            - longest_line: 120
            - one_indentation

  - id: readme
    name: readme.txt has a reflection
    points: 4
    needs: [started]
    cause: Has no reflection
    hint: Write a sentence or two on what was hard and how long it took.
    steps:
      - source:
          file: readme.txt
          rules:
            - words: 1
            - lacks: {regex: '^\W*TODO\b', means: a TODO left in it}
            - discusses: {about: reflects_on_work, called: a reflection}
