format: 1
part: game

cases:
  - id: player-completes-word
    name: A player who completes a word loses
    requirement: word-ends-game
    points: 5
    needs: [computer-letter]
    cause: Plays on after the player completes a word
    hint: After the player's letter, see whether the fragment is in the word list, even if a longer word goes on from it. If so, say that the computer won.
    mistakes:
      - when: [do: complete-the-only-word, announces: {that: the player won, is: player_wins, not: computer_wins}]
        cause: Lets whoever completes a word win
        hint: Your program sees that a word was made, and says that its maker won. In Ghost, whoever completes a word loses.
      - when:
          - do: complete-the-only-word
          - do: computer-wins
          - start: {fixtures: {words: "{{ table }}"}}
          - send: "{{ moves }}"
          - not: {holds: [do: computer-wins], otherwise: The word ends the game with a line end too.}
        cause: Keeps the line end on the words that it reads
        hint: The game ends as it should when the word has no line end after it in the file. Use strip() on each line that you read.
      - when:
          - not: {holds: [do: {four-rounds: {plan: {line: inner_words}}}], otherwise: The game goes on.}
          - do: {four-rounds: {plan: {line: long}}}
        cause: Ends the game when the fragment only holds a word
        hint: A word that stands inside the fragment does not count. See whether the whole fragment is in the word list.
    play:
      - {deal: line, pick: {plan: [{line: inner_words}]}, steps: [do: begin]}
      - {move: word, last: true, when: "{{ word_is_near and line.finisher == 'human' }}", steps: [do: lose-by-a-word]}

  - id: computer-completes-word
    name: A computer that completes a word loses
    requirement: word-ends-game
    points: 5
    needs: [computer-letter]
    cause: Does not end the game when the computer completes a word
    hint: After the computer's letter too, see whether the fragment is in the word list. If so, end the game at once and say that the player won.
    mistakes:
      - when:
          - do: {begin: {plan: {line: computer_loses_later}}}
          - for_each: {item: round, in: "{{ line.rounds + [line.last] }}", steps: [send: [1, "{{ round.letter }}"]]}
          - do: challenges-when-cornered
        cause: The computer challenges when it should complete a word
        hint: A letter that completes a word is a valid letter too. Challenge only when no word at all starts with the fragment.
    play:
      - {deal: line, pick: {plan: [{line: computer_loses}, {line: computer_loses_later}]}, steps: [do: begin]}
      - {move: corner, last: true, when: "{{ word_is_near and line.finisher == 'computer' }}", steps: [do: corner-the-computer]}

  - id: challenge-a-bluff
    name: A cornered computer loses, by its word or by a challenge to its bluff
    requirement: human-challenge
    points: 3
    needs: [computer-letter]
    cause: Does not let the player win by challenging a bluff
    hint: If no word starts with the fragment, the player who challenges wins.
    play:
      - after: [corner]
        steps: [if: {holds: "{{ has_bluffed }}", then: [send: 2, do: player-wins]}]

  - id: computer-challenge
    name: The computer challenges a fragment that starts no word, and wins
    points: 5
    needs: [computer-letter]
    cause: The computer does not challenge a dead fragment
    hint: When no word starts with the fragment, challenge. A word that the player names must start with the fragment.
    play:
      - move: dead-letter
        last: true
        when: "{{ at < 2 and not word_is_near and plan.claim is undefined }}"
        steps: [do: {lose-by-a-dead-letter: {claim: "{{ line.other_word }}"}}]

  - id: challenge-invented-word
    name: A late challenge is not won with an invented word
    requirement: computer-challenge
    points: 4
    needs: [computer-letter]
    cause: Settles a challenge later in the game wrongly
    hint: Use startswith, not `in`, to find words. A word that the player names must be in the word list.
    play:
      - deal: line
        pick:
          plan:
            - {line: long, rounds: 2, claim: "FRAGMENTul"}
            - {line: long, rounds: 3, claim: ""}
            - {line: long, rounds: 4, claim: FRAGMENT}
        steps: [do: begin]
      - move: dead-letter
        last: true
        when: "{{ plan.claim is defined and at > 0 }}"
        steps:
          - let: {claim: "{{ plan.claim | replace('FRAGMENT', table ~ dead_letter) | replace('?', 'a') }}"}
          - given: {cases: [computer-challenge], then: [do: lose-by-a-dead-letter], else: [send: [1, "{{ dead_letter }}"]]}

  - id: human-challenge
    name: A player who challenges a good fragment loses
    points: 4
    needs: [computer-letter]
    cause: Does not end the game on the player's challenge
    hint: If any word starts with the fragment, the computer names it and wins. Either way, the game is over.
    mistakes:
      - when: [do: plays-without-a-menu]
        cause: Has no menu
        hint: Your program asks straight for a letter. Each turn starts with the handout's menu, where 1 adds a letter and 2 challenges.
    play:
      - move: challenge
        last: true
        after: [line, letter]
        when: "{{ not word_is_near and plan.claim is undefined }}"
        steps:
          # A program may refuse a challenge before the player has added a letter.
          - if:
              holds: "{{ at > 0 }}"
              then: [do: lose-by-a-challenge]
              else: [any: {of: [[do: lose-by-a-challenge], [send: 2, do: play-round], [send: 2, that: {holds: "{{ not table }}", otherwise: The fragment is good.}]]}]

  - id: computer-names-word
    name: A challenged computer names a word that starts with the fragment
    requirement: human-challenge
    points: 2
    needs: [computer-letter]
    cause: The computer names a word that does not start with the fragment
    hint: Take the word from those that start with the whole fragment, as it stands now.
    play:
      - after: [challenge]
        when: "{{ at > 0 and '?' not in table }}"
        steps:
          - let: {others: "{{ line.dictionary | reject('startingwith', table) | list }}"}
          - hides: {words: "{{ others }}", called: "a word that does not start with the fragment"}
          - any:
              of:
                - [not: {holds: [hides: {words: "{{ line.dictionary | select('startingwith', table) | list }}", called: a word}], otherwise: It names none.}]
                - [review: {question: "The computer names no word when it is challenged. Is the challenge settled well enough?"}]

  - id: choice-after-bad-choice
    name: The choice made after a bad one is the one that counts
    requirement: menu-validation
    points: 3
    needs: [bad-choice, computer-letter]
    cause: Loses the choice that is made after a bad one
    hint: Return the new entry. If your function calls itself to ask again, return what that call returns.
    play:
      - move: challenge
        last: true
        after: [bad-choice]
        when: "{{ at > 0 and not word_is_near and plan.claim is undefined }}"
        steps: [given: {cases: [human-challenge], then: [do: lose-by-a-challenge], else: [send: 2]}]

  - id: opening-shown
    name: Each game opens with a fresh fragment, which is shown
    requirement: fragment
    points: 1
    needs: [fragment, computer-letter]
    cause: Does not open a game with a fresh fragment in view
    hint: Print the fragment before the player's first move too. If you offer another game, set the fragment, the words and whose turn it is afresh for it.
    steps:
      - do: first-round
      - start: {}
      - if:
          holds: "{{ on_table > 0 }}"
          then: [spelled: {text: "{{ table[:on_table] }}", called: the fragment}]
      # With other luck, the other side may open.
      - if:
          holds: "{{ on_table == 1 }}"
          then: [start: {luck: highest}, any: {of: [[do: first-round], [do: player-opens]], otherwise: The game did not open with a letter from a to z.}]
    play:
      - {deal: line, pick: {plan: [{line: series, rounds: 3, again: true}, {line: rematch, rounds: 2, again: true}]}, steps: [do: begin]}
      # A program need not offer another game, and the other side may open it.
      - move: another-game
        after: [letter]
        when: "{{ plan.again is defined and games == 1 and at >= 2 }}"
        let: {games: 2}
        steps:
          - given:
              cases: [human-challenge]
              then: [send: 2, play_again, if: {holds: [ends], then: [let: {over: true}], else: [do: second-game]}]
              else: [let: {over: true}]
