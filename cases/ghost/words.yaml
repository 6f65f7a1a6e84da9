format: 1
part: game

cases:
  - id: open-once
    name: The word list is opened once
    points: 8
    needs: [takes-a-letter]
    cause: Opens the word list more than once
    hint: Read the file into a list once, at the start of main, and pass that list to the functions that need it.
    steps:
      # The game may end at any of these points, which is for other cases to judge.
      - if: {holds: [do: first-letter]}
      - if: {holds: [send: 2]}
      - if: {holds: [play_again, do: first-letter]}
      - opens: {fixture: words, at_most: 1}
      - start: {}
      - if: {holds: [do: add-a-dead-letter]}
      - opens: {fixture: words, at_most: 1}

  - id: short-words
    name: Words under four letters do not count
    requirement: word-filter
    points: 2
    needs: [computer-letter]
    cause: Counts words of under four letters
    hint: Keep only words of four letters or more. Measure a word after its line end is stripped.
    play:
      - {deal: line, pick: {plan: [{line: short_words}]}, steps: [do: begin]}

  - id: four-letter-words
    name: Words of four letters count
    requirement: word-filter
    points: 2
    needs: [computer-letter]
    cause: Does not end the game on a word of four letters
    hint: A word of exactly four letters counts, and completing it loses. See whether such words are in your list, and whether you notice them.
    play:
      - {deal: line, pick: {plan: [{line: four_letters}]}, steps: [do: begin]}

  - id: long-word-list
    name: Words far down a long list count
    requirement: word-filter
    points: 1
    needs: [computer-letter]
    cause: Misses the words far down a long list
    hint: The words of this game come after 20,000 others. Read the whole file, and search the whole list.
    play:
      - deal: line
        pick: {plan: [{line: long, rounds: 1}]}
        turns: 0
        steps:
          - let: {line: "{{ lines[on_table].long }}"}
          - start: {fixtures: {words: ["{{ padding }}", "{{ line.dictionary }}"]}, limits: {cpu_seconds: 20}}
          - do: new-game

  - id: proper-nouns
    name: Proper nouns do not count
    requirement: word-filter
    points: 3
    needs: [last-word-left]
    cause: Counts proper nouns as words
    hint: Leave out every word that starts with a capital. Test for that before you change its case.
    play:
      # Only a name goes on with the dead letter, and the player claims it.
      - {deal: line, pick: {plan: [{line: names}, {line: names, rounds: 1, claim: FRAGMENTol}]}, steps: [do: begin]}

  - id: apostrophes
    name: Words with an apostrophe do not count
    requirement: word-filter
    points: 3
    needs: [computer-letter]
    cause: Counts words that have an apostrophe
    hint: Leave out a word if "'" is anywhere in it.
    play:
      - {deal: line, pick: {plan: [{line: apostrophes}, {line: apostrophes, rounds: 1, claim: "FRAGMENTol's"}]}, steps: [do: begin]}

  - id: no-crash
    name: No ordinary input crashes or hangs the game
    points: 4
    needs: [takes-a-letter]
    steps:
      - never_crashes
      # Only one opening letter has words here, which no real list would do, so a crash is a question and no failure.
      - given:
          cases: [fragment, last-word-left]
          then:
            - do: first-round
            - any:
                of:
                  - - start: {fixtures: {words: "{{ lines[on_table].long.word | replace('?', table[0]) }}"}}
                    - send: [1, "{{ round.letter }}", 1, z]
                    - if_asked: "{{ table }}zol"
                    - matches: {regex: '\S', means: an answer}
                  - - review:
                        question: The game broke off with a word list of one word. Is it safe when a fragment sorts after the last word?
                        quote: "{{ table }}z"
      - start: {luck: highest}
