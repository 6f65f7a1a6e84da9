format: 1
part: game

cases:
  - id: intro
    name: The rules are described once
    points: 4
    needs: [takes-entries]
    cause: Does not explain the rules
    hint: Print a few lines that say how to play and how words are scored, before the game loop.
    steps:
      - given:
          cases: [legal-word]
          then: [send: ["{{ turns[0].word }}", "{{ turns[1].word }}"]]
          else: [send: [t, t]]
      - once: {called: the rules, words: 8, about: game_rules}

  - id: prompt
    name: Each turn is asked for in words
    points: 3
    needs: [takes-entries]
    hint: 'Give input() a prompt, such as input("Enter a word: ").'
    play:
      - {after: [puzzle, word], when: "{{ not over }}", steps: [prompted]}

  - id: letters-shown
    name: The puzzle's six letters are shown
    requirement: shuffled-letters
    points: 3
    needs: [puzzle-from-file]
    cause: Does not show the puzzle's six letters
    hint: Turn the puzzle into a list, shuffle the list, and join all of it again.
    mistakes:
      - when: [do: keeps-the-line-end]
        cause: Keeps the line end on what it reads from a file
        hint: The letters are right when the puzzle has no line end after it. Use strip() on each line that you read.
    steps:
      - do: shows-letters

  - id: letters-shuffled
    name: The letters start in random order
    requirement: shuffled-letters
    points: 3
    needs: [letters-shown]
    cause: Starts with the letters in the same order every time
    hint: Shuffle the letters before the first turn, and show the shuffled ones. Do not seed the random numbers.
    steps:
      - varies:
          value: "{{ order }}"
          ways: 2
          tries: 9
          otherwise: In 9 games with the same puzzle, the letters always started as {{ order | upper }}.
          steps:
            - start: {}
            - spelled: {text: "{{ puzzle }}", any_order: true, as: order}

  - id: blanks
    name: Each word still hidden has a blank of its length
    points: 5
    needs: [legal-word]
    hint: Make one blank for each possible word, with one mark for each of its letters, and print them all.
    mistakes:
      - when:
          - not: {holds: [matches: {regex: '(?:[-_*?#.] ?){3}', means: a blank}], otherwise: There are blanks.}
          - send: q
          - hides: {words: "{{ answers }}", called: the answers, allow: 2}
        cause: Never shows the possible words
        hint: >-
          Neither your board nor your list on quitting has the possible words. Before the first turn, make a list of every word in the file
          that the puzzle can spell. The blanks, the win and the list on quitting all come from it.
    play:
      - {deal: puzzle, pick: {deal: "{{ deals.plain }}"}, turns: 90, steps: [do: begin]}
      - after: [puzzle]
        steps: [hides: {words: "{{ hidden }}", called: answers that were not found yet, allow: 5}]
      - {after: [puzzle, word], when: "{{ not over }}", steps: [blanks: "{{ hidden }}"]}

  - id: found-words
    name: The board shows the words found so far
    points: 4
    needs: [legal-word]
    hint: Keep every word that is found, and print them all on each turn.
    play:
      - {after: [word], when: "{{ not over and are_all_ordinary }}", steps: [do: shows-words]}

  - id: found-count
    name: The board shows how many words were found
    points: 4
    needs: [legal-word]
    hint: Start the count at 0, add 1 for each new word, and print it on every turn.
    play:
      - {after: [word], when: "{{ not over and only_words }}", steps: [do: shows-count]}

  - id: running-score
    name: Each word adds its length to the score that is shown
    requirement: score
    points: 5
    needs: [legal-word]
    hint: Start the total at 0 before the loop, add len(word) to it once for each new word, and then print it.
    play:
      - {after: [word], when: "{{ not over and are_all_ordinary }}", steps: [do: shows-score]}

  - id: every-word-accepted
    name: Every possible word is accepted, short or long
    requirement: score
    points: 2
    needs: [legal-word]
    cause: Refuses some legal words
    hint: >-
      See what sets this word apart, or the words before it. Three letters are enough, a letter that the puzzle has twice may be used twice,
      and only q and t themselves are commands.
    play:
      - move: word
        pick: {word: "{{ ordinary }}"}
        let: {found: "{{ found + [word] }}"}
        steps: [send: "{{ word }}", do: word-is-taken]
      - move: word
        pick: {word: "{{ open | reject('in', ordinary) | list }}"}
        let: {found: "{{ found + [word] }}"}
        steps: [send: "{{ word }}", do: word-is-taken]

  - id: every-word-scored
    name: Every possible word earns its length
    requirement: score
    points: 2
    needs: [running-score, every-word-accepted]
    cause: Gives some words the wrong number of points
    hint: A word earns one point for each of its letters, repeated ones too.
    play:
      - {after: [word], when: "{{ not over and not are_all_ordinary }}", steps: [do: shows-score]}

  - id: every-word-shown
    name: Every word reaches the board, whatever the puzzle
    requirement: found-words
    points: 1
    needs: [found-words, letters-shown]
    cause: Goes wrong with some words or some puzzles
    hint: >-
      See what sets this game apart. A puzzle may have very few words, none of some length, or a letter three times.
      Look too at the first and the last index that you use when you store a word and when you print the board.
    play:
      - {after: [word], when: "{{ not over and not are_all_ordinary }}", steps: [do: shows-words]}
      - {deal: puzzle, pick: {deal: "{{ deals.few }}"}, steps: [do: begin]}

  - id: long-word-list
    name: The first and the last word of a long word file count too
    requirement: score
    points: 1
    needs: [every-word-accepted]
    cause: Misses some words of a long word file
    hint: The first and the last line of this word file are both answers. Read the whole file, and try every word of it.
    play:
      - deal: puzzle
        pick: {deal: "{{ deals.long }}"}
        turns: 0
        steps:
          - start: {fixtures: {words: "{{ deal.word_file }}"}, limits: {cpu_seconds: 20}}
          - do: new-game
          - do: only-if-spelling-is-right
