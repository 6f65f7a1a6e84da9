format: 1
part: game

cases:
  - id: game-starts
    name: Running the file starts a game
    requirement: import-guard
    points: 0
    cause: Ends before the player's first move
    hint: Your program ends before it asks for anything. Once it has read the words, have it show the menu and ask for a choice.
    mistakes:
      - when:
          - source:
              file: ghost.py
              rules:
                - has: {regex: '^def main\b', means: a main function}
                - lacks: {regex: '^(\s*|[^#]*[:(=;] *)main *\(', means: a call of main}
        cause: Defines main and never calls it
        hint: "Your file defines main, but nothing calls it. End the file with `if __name__ == '__main__':` and main() under it."
      - when:
          - source:
              file: ghost.py
              rules:
                - has: {regex: '^if .*_name_', means: a main guard}
                - lacks: {regex: '__name__.*["'']__main__["'']|["'']__main__["''].*__name__', means: the right guard}
        cause: Misspells the main guard
        hint: "Write the guard exactly as `if __name__ == '__main__':`, with two underscores on each side of both words."
    steps:
      - asks

  - id: reads-words
    name: The game reads the word list
    requirement: open-once
    points: 0
    needs: [game-starts]
    cause: Does not read the word list, or prints it
    hint: Read /usr/share/dict/words into a list at the start of main, and take out any line that prints the list.
    steps:
      - hides: {words: "{{ lines[on_table].long.dictionary }}", called: the dictionary's words, allow: 3}
      - any:
          of:
            - [do: first-letter, opens: {fixture: words, at_least: 1}]
            - [opens: {fixture: words, at_least: 1}]

  - id: takes-a-letter
    name: The game takes a letter
    requirement: fragment
    points: 0
    needs: [reads-words]
    cause: Does not add the player's letter to the fragment
    hint: At the menu, 1 must ask for a letter, accept a good one and add it to the fragment.
    steps:
      - any:
          of:
            - [do: first-letter, do: shows-any-answer]
            - [do: add-a-dead-letter, ends]
            # A computer that challenges here is the fault of another case.
            - [do: first-letter, do: shows-players-letter, do: ends-in-a-challenge]

  - id: import-guard
    name: Importing the file starts nothing
    points: 8
    needs: [reads-words]
    cause: Starts the game when it is imported
    hint: "Put every call, test calls too, under `if __name__ == '__main__':`."
    steps:
      - start: {import: true}
      - not:
          holds: [asks]
          otherwise: Importing your file made it ask for input.
      - if:
          holds: [matches: {regex: '\S', means: anything}]
          then: [review: {question: "Importing the file prints this. Is that harmless?"}]

  - id: fragment
    name: The fragment is shown, and grows by the letters played
    points: 7
    needs: [takes-a-letter]
    cause: Does not show the fragment with each letter added to its end
    hint: Add each letter once, to the end of the fragment, and print the whole fragment before the player moves.
    mistakes:
      - when: [do: adds-at-the-front]
        cause: Adds letters at the front of the fragment
        hint: Your program puts the new letter before the fragment. It belongs at the end, as in fragment = fragment + letter.
    steps:
      - not: {holds: [do: adds-at-the-front], otherwise: "Your program put the letter that was typed at the front of the fragment."}
      - do: first-letter
      - let: {others: "{{ 'abcdefghijklmnopqrstuvwxyz' | replace(round.letter, '') }}"}
      - any:
          of:
            - [do: shows-round]
            # A computer that plays a wrong letter here, or challenges, is the fault of another case.
            - [spelled: {text: "{{ round.fragment }}[{{ others }}]", called: the fragment}, asks]
            - [do: shows-players-letter, do: ends-in-a-challenge]
    play:
      # The whole alphabet may not fit the program's layout.
      - {after: [letter], when: "{{ plan.line != 'alphabet' }}", steps: [do: shows-round]}

  - id: computer-letter
    name: The computer plays a valid letter when there is one
    points: 8
    needs: [takes-a-letter]
    cause: The computer does not play a valid letter
    hint: Find the words that start with the fragment, and play the next letter of one of them. The grader's words are invented.
    mistakes:
      - when: [do: adds-at-the-front]
        cause: Adds letters at the front of the fragment
        hint: Your program puts the new letter before the fragment. It belongs at the end, as in fragment = fragment + letter.
      - when:
          - start: {fixtures: {words: "{{ lines[on_table].long.dictionary | map('upper') }}"}}
          - do: first-round
          - start: {}
          - not: {holds: [do: first-round], otherwise: The first round goes well in small letters too.}
        cause: Compares small letters with capitals
        hint: The computer plays when the words are in capitals, and they are not. Keep the fragment and the words in the same case.
      - when:
          - do: first-round
          - hides: {words: "{{ lines[on_table].long.dictionary }}", called: a word}
          - says: {among: [computer_wins, player_wins], as: said}
          - that: {holds: "{{ said not in ['computer_wins', 'player_wins'] }}", otherwise: Somebody has won.}
          - not: {holds: [asks], otherwise: The game goes on.}
        cause: Ends after one round
        hint: The first round goes well, and then your program ends. Put the turns in a loop that goes on until somebody has won.
      - when:
          - do: first-letter
          - do: shows-players-letter
          - not: {holds: [spelled: {text: "{{ table }}?", called: the fragment}], otherwise: The computer plays.}
          - send: [1, "{{ round.after[-1] }}"]
          - do: shows-round
          - asks
        cause: The computer never adds a letter
        hint: Only the letters that are typed reach the fragment. After each of them, the computer must add one of its own.
      - when:
          - do: first-letter
          - do: shows-any-answer
          - start: {fixtures: {words: "{{ table[:-1] }}{{ dead_letter * 6 }}"}}
          - send: [1, "{{ round.letter }}"]
          - spelled: {text: "{{ table[:-1] }}?", called: the fragment}
          - not:
              holds: [spelled: {text: "{{ table[:-1] }}[{{ table[:-1] }}{{ dead_letter }}]", called: the fragment}]
              otherwise: The letter is in the word.
        cause: The computer's letter does not come from the word list
        hint: >-
          With only one word in the list, the computer played a letter that is nowhere in it. It cannot pick just any letter:
          find the words that start with the fragment, and play the next letter of one of them.
    play:
      - {deal: line, pick: {plan: [{line: long}, {line: long, rounds: 1}, {line: long, rounds: 1}, {line: long, rounds: 3}]}, games: 10, steps: [do: begin]}
      - {move: letter, when: "{{ goes_on }}", let: {at: "{{ at + 1 }}"}, steps: [do: play-round]}

  - id: last-word-left
    name: The computer plays on when only one word is left
    requirement: computer-letter
    points: 2
    needs: [computer-letter]
    cause: The computer does not play on with one word left
    hint: Challenge only when no word at all starts with the fragment.
    play:
      - {deal: line, pick: {plan: [{line: one_word}, {line: one_word, rounds: 3}]}, steps: [do: begin]}

  - id: several-letters
    name: The computer plays a valid letter when there are several
    requirement: computer-letter
    points: 2
    needs: [computer-letter]
    cause: The computer goes wrong when it has a choice of letters
    hint: Choose only among the letters with which some word goes on. A word must start with the fragment, and not just hold it.
    mistakes:
      - when:
          - start: {fixtures: {words: "{{ lines[on_table].choice.dictionary }}"}}
          - do: first-letter
          - do: ends-in-a-challenge
        cause: Ends the game though words go on from the fragment
        hint: >-
          Your game ended after a letter with which several words go on. The computer has no secret word of its own:
          on every turn, look through the whole list for the words that start with the fragment.
    play:
      - {deal: line, pick: {plan: [{line: choice, rounds: 2}]}, steps: [do: begin]}

  - id: double-letter
    name: The same letter can be played twice running
    requirement: fragment
    points: 2
    needs: [computer-letter]
    cause: Goes wrong when a letter is played twice running
    hint: Add the letter whatever came before it.
    play:
      - {deal: line, pick: {plan: [{line: doubled}]}, steps: [do: begin]}
