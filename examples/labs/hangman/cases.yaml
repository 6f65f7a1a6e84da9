format: 1
dialogues:
  board: [spelled: {text: "{{ word }}", shown: "{{ found }}"}]
  refused: [send: "{{ entry }}", rejected]
cases:
  - {id: hidden-word, name: "The word starts hidden, with a blank for each letter", requirement: board, points: 2,
     hint: "Print one blank for each letter, and never the word itself.",
     play: [{deal: game, pick: {word: "{{ several }}"}, games: 6, let: {found: [], left: 6, unfound: "{{ word | list | unique | list }}"}},
            {after: [game], steps: [do: board, hides: {words: "{{ word }}", called: the secret word}]}]}
  - {id: right-guess, name: A right guess fills every place of its letter, requirement: board, points: 4,
     hint: "Build the board afresh each turn, from the word and all the guesses so far.",
     play: [{move: hit, when: "{{ unfound | length > 1 }}", pick: {letter: "{{ unfound }}"},
             let: {found: "{{ found + [letter] }}", unfound: "{{ unfound | reject('eq', letter) | list }}"},
             steps: [send: "{{ letter }}", do: board]}]}
  - {id: guesses-left, name: Only a wrong guess uses up one of the six, requirement: lives, points: 3, needs: [right-guess],
     hint: Take one off only when the letter is not in the word.,
     play: [{move: miss, when: "{{ left > 1 }}", let: {left: "{{ left - 1 }}"}, steps: [send: "{{ misses[left] }}"]},
            {after: [hit, miss], steps: [number: {called: the wrong guesses left, is: "{{ left }}"}]}]}
  # With a hit and a miss behind it, `rejected` knows what an accepted guess looks like.
  - {id: repeated-letter, name: "A letter that was tried before is refused, at no cost", requirement: validate, points: 2, needs: [right-guess],
     hint: Remember wrong guesses as well as right ones.,
     play: [{move: again, when: "{{ found and left < 6 }}", pick: {entry: "{{ found + misses[left:] }}"}, steps: [do: refused]}]}
  - {id: not-a-letter, name: "Anything but one letter is refused, at no cost", requirement: validate, points: 2, needs: [right-guess],
     hint: Test both len(guess) == 1 and guess.isalpha().,
     play: [{move: bad, when: "{{ found and left < 6 }}", pick: {entry: ["#", "9", "{{ misses[:2] | join }}", ""]}, steps: [do: refused]}]}
  - {id: capitals, name: A capital counts as its small letter, requirement: any-case, points: 1, needs: [right-guess],
     hint: Lower-case each guess as soon as you read it.,
     play: [{move: hit, when: "{{ unfound | length > 1 }}", let: {found: "{{ found + unfound[:1] }}", unfound: "{{ unfound[1:] }}"},
             steps: [send: "{{ found[-1] | upper }}", do: board]}]}
  - {id: win, name: "The last letter wins the game, even with one wrong guess left", requirement: endings, points: 2, needs: [right-guess],
     play: [{move: win, last: true,
             steps: [send: "{{ unfound }}", announces: {that: the player won, is: player_wins, not: computer_wins}, ends]}]}
  - {id: lose, name: "The sixth wrong guess loses the game, and the word is shown", requirement: endings, points: 2, needs: [right-guess],
     play: [{move: lose, last: true,
             steps: [send: "{{ misses[:left] }}", announces: {that: the player lost, is: computer_wins, not: player_wins}, expect: "{{ word }}", ends]}]}
  - id: random-word
    name: The word differs from game to game
    requirement: random-word
    points: 2
    needs: [lose]
    hint: Pick the word with random.choice.
    steps:
      - varies:
          value: "{{ revealed | list | sort }}"
          ways: 2
          # A right program draws one word of four 12 times running less than once in a million.
          tries: 12
          otherwise: Your program picked the same word in 12 games out of 12.
          steps:
            - start: {fixtures: {words: "{{ several * 5 }}"}}
            - send: "{{ misses }}"
            - any:
                of: [[spelled: {text: "{{ several }}", any_order: true, as: revealed}]]
                otherwise: Your program did not reveal a word of the file.
