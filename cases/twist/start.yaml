# The stages of a game that is built from the bottom up. Each says what to do next.
format: 1
part: game

cases:
  - id: game-starts
    name: Running twist.py starts a game
    requirement: random-puzzle
    points: 0
    cause: Does not set up a game
    hint: >-
      Begin by reading the two files, picking a puzzle and printing its letters.
      If twist.py is still your design, check that alone with `grader check . --part design`.
    mistakes:
      - when:
          - source: {file: design_twist.py}
          - not: {holds: [source: {file: twist.py}], otherwise: The game was handed in.}
        hint: >-
          So far there is only the design. Check that alone with `grader check . --part design`.
          When you start on the game, copy design_twist.py to twist.py.
      - when:
          - source:
              file: twist.py
              rules:
                - has: {regex: '^def main\b', means: a main function}
                - lacks: {regex: '^(\s*|[^#]*[:(=;] *)main *\(', means: a call of main}
        cause: Defines main and never calls it
        hint: Your file defines main, but nothing calls it. End the file with main().
    steps:
      - hides: {words: "{{ unrelated }}", called: words that have nothing to do with the puzzle, allow: 2}
      - any:
          of:
            - [do: shows-letters]
            - [opens: {fixture: puzzles, at_least: 1}]
            - [opens: {fixture: words, at_least: 1}]
          otherwise: Your program did not show the puzzle's letters, and it opened neither of the two files.

  - id: puzzle-from-file
    name: The puzzle comes from the puzzle file
    requirement: random-puzzle
    points: 2
    needs: [game-starts]
    cause: Does not play the puzzle that the file holds
    hint: >-
      Print the line that you picked from the puzzle file, and see whether that is the word that the game goes on with.
      If you set a puzzle for testing, take it out again.
    mistakes:
      - when: [opens: {fixture: puzzles, at_most: 0}]
        cause: Never opens the puzzle file
        hint: Your program never opens the puzzle file. Read its lines into a list, and pick one with random.choice.
      - when: [spelled: {text: cherub, any_order: true}]
        cause: Always plays the handout's example
        hint: Your program plays "cherub", which is not in the grader's file. Take out the puzzle that you set for testing.
      - when: [do: keeps-the-line-end]
        cause: Keeps the line end on what it reads from a file
        hint: The letters are right when the puzzle has no line end after it. Use strip() on each line that you read.
    steps:
      - any: {of: [[do: shows-letters], [do: {accepts: {some: "{{ turns[:3] }}"}}]]}

  - id: takes-entries
    name: The game asks for one entry after another
    requirement: prompt
    points: 0
    needs: [game-starts]
    cause: Stops after one entry
    hint: Your program ends after one entry. Next, put the turn in a loop that goes on until q is typed or every word is found.
    mistakes:
      - when: [not: {holds: [asks], otherwise: The program asks.}]
        cause: Ends before it asks for a word
        hint: >-
          Your program ends before it asks for anything. If you have no loop yet, write one next that asks for a word with input().
          If you have, print the values in its condition.
    steps:
      - any: {of: [[send: "{{ turns[0].word }}", asks], [send: t, asks]]}

  - id: legal-word
    name: A legal word is accepted
    requirement: score
    points: 3
    needs: [puzzle-from-file, takes-entries]
    cause: Does not accept a legal word
    hint: >-
      Print your list of possible words. If this word is missing, look at the test for whether a word can be spelled.
      If it is there, look at what you do with a guess that is in the list.
    mistakes:
      - when: [send: "{{ turns[0].word }}", opens: {fixture: words, at_most: 0}]
        cause: Never opens the word file
        hint: >-
          Your program never opens the word file. The player finds many words, and not only the puzzle: every word of that file
          that can be spelled from the letters counts.
      - when: [send: "{{ turns[:2] | map(attribute='word') }}", asks, start: {}, send: "{{ puzzle }}", ends]
        cause: Takes the puzzle for the only answer
        hint: >-
          Your game ends when the puzzle itself is typed. The player finds many words: every word of the word file that can be spelled
          from the letters counts, and the game goes on until all are found.
      - when: [do: changes-the-puzzle]
        cause: Picks a new puzzle for each turn
        hint: Your program shows other letters after each entry. Pick the puzzle once, before the loop, and keep it for the whole game.
      - when: [do: scores-first-word]
        cause: Accepts only some legal words
        hint: >-
          The first word is accepted, and a later one is not. See what a word changes. The letters and the possible words must stay
          the same all game.
      - when:
          - start: {fixtures: {puzzles: "{{ puzzle }}", words: "{{ turns[0].word }}"}}
          - not: {holds: [do: scores-first-word], otherwise: The word is accepted with a line end too.}
          - start: {no_final_newline: true, fixtures: {puzzles: "{{ puzzle }}", words: "{{ turns[0].word }}"}}
          - do: scores-first-word
        cause: Keeps the line end on what it reads from a file
        hint: The word is accepted when it has no line end after it in the file. Use strip() on each line that you read.
      - when:
          - send: "{{ turns[0].word | upper }}"
          - number: {called: the score, changes_by: "{{ turns[0].score }}"}
        cause: Compares small letters with capitals
        hint: The word is accepted when it is typed in capitals. Put the guess and the words in the same case.
      - when:
          - start: {fixtures: {puzzles: "{{ puzzle | upper }}", words: "{{ word_file | map('upper') }}"}}
          - do: scores-first-word
        cause: Compares small letters with capitals
        hint: The word is accepted when the files are in capitals, and they are not. Put the guess, the puzzle and the words in the same case.
      - when:
          - start: {fixtures: {words: ["{{ puzzle[:3] }}", "{{ puzzle[2] }}{{ puzzle[:2] }}", "{{ puzzle }}"]}}
          - send: "{{ puzzle[:3] }}"
          - number: {called: the score, is: 3}
          - send: "{{ puzzle[2] }}{{ puzzle[:2] }}"
          - not: {holds: [number: {called: the score, is: 6}], otherwise: Any order is taken.}
        cause: Takes only letters that stand together in the puzzle
        hint: A word is accepted only if it stands in the puzzle just so. `in` on two strings looks for an unbroken run, so test one letter at a time.
      - when: [blanks: "{{ answers }}"]
        cause: Does not score a legal word
        hint: >-
          Your board has a blank for each possible word, so look next at a guess that is one of them.
          It should take the place of its blank, add its length to the score and add 1 to the count.
    steps:
      - do: {accepts: {some: "{{ turns[:3] }}"}}
