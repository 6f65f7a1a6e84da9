format: 1

dialogues:
  # With a hit and a miss behind it, `rejected` knows what an accepted guess looks like.
  hit-and-miss:
    - send: "{{ hits[0] }}"
    - do: six-left
    - send: "{{ misses[0] }}"
    - do: five-left
  refuse-each:
    - do: hit-and-miss
    - for_each: {item: entry, in: "{{ bad }}", steps: [send: "{{ entry }}", rejected]}
    - send: "{{ hits[1] }}"
    - masked: {word: "{{ word }}", shown: "{{ hits[:2] }}"}
    - do: five-left
  # A wrong count has cost its own points already, so it is followed only where it is right.
  six-left:
    - given: {cases: [guesses-left], then: [number: {called: the wrong guesses left, is: 6}]}
  five-left:
    - given: {cases: [guesses-left], then: [number: {called: the wrong guesses left, is: 5}]}

cases:
  - id: hidden-word
    name: The word starts hidden, with a blank for each letter
    requirement: board
    points: 2
    hint: Print one blank for each letter, and never the word itself.
    steps:
      - masked: {word: "{{ word }}", shown: []}
      - hides: {words: "{{ word }}", called: the secret word}

  - id: right-guess
    name: A right guess fills every place of its letter
    requirement: board
    points: 4
    hint: Build the board afresh each turn, from the word and all the guesses so far.
    steps:
      - for_each:
          item: count
          in: [1, 2]
          steps:
            - send: "{{ hits[count - 1] }}"
            - masked: {word: "{{ word }}", shown: "{{ hits[:count] }}"}

  - id: guesses-left
    name: Only a wrong guess uses up one of the six
    requirement: lives
    points: 3
    needs: [right-guess]
    hint: Take one off only when the letter is not in the word.
    steps:
      - for_each:
          item: turn
          in:
            - {guess: "{{ misses[0] }}", left: 5}
            - {guess: "{{ hits[0] }}", left: 5}
            - {guess: "{{ misses[1] }}", left: 4}
            - {guess: "{{ misses[2] }}", left: 3}
          steps:
            - send: "{{ turn.guess }}"
            - number: {called: the wrong guesses left, is: "{{ turn.left }}"}

  - id: repeated-letter
    name: A letter that was tried before is refused, at no cost
    requirement: validate
    points: 2
    needs: [right-guess]
    hint: Remember wrong guesses as well as right ones.
    steps:
      - let: {bad: ["{{ misses[0] }}", "{{ hits[0] }}"]}
      - do: refuse-each

  - id: not-a-letter
    name: Anything but one letter is refused, at no cost
    requirement: validate
    points: 2
    needs: [right-guess]
    hint: Test both len(guess) == 1 and guess.isalpha().
    steps:
      - let: {bad: ["#", 9, "{{ misses[1] }}{{ misses[2] }}", ""]}
      - do: refuse-each

  - id: capitals
    name: A capital counts as its small letter
    requirement: any-case
    points: 1
    needs: [right-guess]
    hint: Lower-case each guess as soon as you read it.
    steps:
      - send: "{{ hits[0] | upper }}"
      - masked: {word: "{{ word }}", shown: "{{ hits[0] }}"}

  - id: win
    name: The last letter wins the game, even with one wrong guess left
    requirement: endings
    points: 2
    needs: [right-guess]
    steps:
      - send: "{{ misses[:5] }}"
      - send: "{{ hits }}"
      - announces: {that: the player won, is: player_wins, not: computer_wins}
      - ends

  - id: lose
    name: The sixth wrong guess loses the game, and the word is shown
    requirement: endings
    points: 2
    needs: [right-guess]
    steps:
      - send: "{{ misses }}"
      - announces: {that: the player lost, is: computer_wins, not: player_wins}
      - expect: "{{ word }}"
      - ends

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
                of: [[anagram: {of: "{{ several }}", as: revealed}]]
                otherwise: Your program did not reveal a word of the file.
