format: 1
part: game

cases:
  - id: quit-score
    name: q ends the game and shows the score
    points: 3
    needs: [takes-entries]
    cause: Does not end with the player's score on q
    hint: On q, leave the loop. After the loop, print the points earned so far.
    play:
      - {move: quit, last: true, when: "{{ deal.stop > 0 or found | length < 3 }}", steps: [send: q, ends]}
      - {after: [quit], when: "{{ found }}", steps: [do: shows-final-score]}
      # A player who found nothing may be told so with no number, unless the game takes no words at all.
      - {after: [quit], steps: [given: {cases: [legal-word], else: [do: shows-final-score]}]}

  - id: quit-listing
    name: q lists the words that could have been found
    points: 3
    needs: [legal-word]
    cause: Does not list the possible words on q
    hint: Print the list of possible words itself, from its first word to its last, and no others.
    play:
      - after: [quit]
        steps:
          - lists: {words: "{{ hidden }}", called: the words that were not found, not: ["{{ game.unrelated }}", "{{ game.foreign }}", "{{ game.overused }}"]}

  - id: win
    name: Finding the last word ends the game, and the player is told that all were found
    points: 3
    needs: [every-word-accepted]
    cause: Does not end the game just when the last word is found
    hint: After each new word, compare the number found with the number possible, and congratulate the player when they match.
    play:
      - move: win
        last: true
        when: "{{ deal.stop == 0 and hidden | length == 1 }}"
        let: {found: "{{ found + hidden }}"}
        steps: [send: "{{ hidden }}", do: count-up, if: {holds: [ends]}]
      - {after: [win], steps: [ends]}
      - after: [win]
        when: "{{ games == 1 }}"
        steps: [announces: {that: every word was found, is: all_found, not: some_unfound, unlike: quit-after-six-words}]
      - after: [word]
        steps: [that: {holds: "{{ not over }}", otherwise: "After `{{ word }}`, your program ended the game, with {{ hidden | length }} of the words still to find."}]
      - after: [quit]
        steps:
          - says: {among: [all_found, some_unfound], as: said}
          - not:
              holds:
                - that: {holds: "{{ said == 'all_found' }}", otherwise: It says no such thing.}
                - matches: {regex: '(?i)(^|[.!,:] )\W*you(.ve| have)? (found|got|guessed) (all|every|them all)', means: that all were found}
              otherwise: After `q`, your program said that every word was found, with {{ hidden | length }} still to find.

  - id: win-score
    name: A win shows the final score
    requirement: win
    points: 2
    needs: [every-word-accepted]
    cause: Does not show the right score after a win
    hint: Print the score with your congratulations, after the last word has been added to it.
    play:
      - {after: [win], steps: [do: shows-final-score]}

  - id: puzzle-varies
    name: Each game begins afresh, with a puzzle picked at random
    requirement: random-puzzle
    points: 3
    needs: [letters-shown, legal-word]
    cause: Does not begin each game afresh with one random puzzle
    hint: >-
      Choose once for each game, with random.choice, from the whole list of puzzles, and do not seed the random numbers.
      If you offer another game, set the words, the board, the count and the score afresh for it.
    steps:
      - varies:
          value: "{{ order | list | sort | join }}"
          ways: 2
          tries: 9
          otherwise: In 9 games with 8 puzzles to choose from, your program always chose the same one.
          steps:
            - do: start-with-several
            - spelled: {text: "{{ several.puzzles }}", any_order: true, as: order}
            - do: {accepts: {some: "{{ several.turns[order | list | sort | join] }}"}}
    play:
      - {deal: puzzle, pick: {deal: "{{ deals.several }}"}, steps: [do: begin]}
      # The first game is given up and the second is won. A program need not offer either.
      - move: another-game
        when: "{{ deal.puzzles | length > 2 and games < 3 and found | length >= 3 }}"
        let: {games: "{{ games + 1 }}"}
        steps:
          - given:
              cases: [quit-score, win, reshuffle]
              then:
                - send: "{{ 'q' if games == 2 else hidden }}"
                - play_again
                - if: {holds: [ends], then: [let: {over: true}], else: [send: t, do: new-puzzle]}
              else: [let: {over: true}]

  - id: no-crash
    name: No ordinary input crashes or hangs the game
    points: 3
    needs: [takes-entries]
    cause: Ends on an odd entry
    hint: An empty line, digits and punctuation are wrong entries like any other. Print a message and ask again.
    steps:
      - never_crashes
      - send: ["", "{{ turns[0].word }}", " ", "123", "it's", two words, "?", é, aaaaaaaaaaaaaaaaaaaa, t, "", "{{ turns[1].word }}"]
      - asks
      - start: {luck: highest}
