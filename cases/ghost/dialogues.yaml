# A `line` is a line of play, with a dictionary that holds the computer to it. A game follows one for `plan.rounds`
# rounds. `at` counts those played, `table` is the fragment, and `next` is the round to come.
format: 1

dialogues:
  begin:
    - let: {line: "{{ lines[on_table][plan.line] }}"}
    - start: {fixtures: {words: "{{ line.dictionary }}"}}
    - do: new-game
  new-game:
    - let: {at: 0, table: "{{ line.last.fragment[:on_table] }}", games: 1, has_more_choices: false}
    - do: look-ahead
  look-ahead:
    - let:
        next: "{{ line.rounds[at] | default(line.last) }}"
        goes_on: "{{ at < plan.rounds | default(line.rounds | length) }}"
        word_is_near: "{{ not goes_on and plan.rounds is undefined }}"

  # The fragment in a `round`: with the computer's right answer, with any answer, and before the answer.
  shows-round: [spelled: {text: "{{ round.after }}", called: the fragment, as: table}]
  shows-any-answer: [spelled: {text: "{{ round.fragment }}?", called: the fragment, as: table}]
  shows-players-letter: [spelled: {text: "{{ round.fragment }}", called: the fragment, as: table}]

  # Outside the generated games, play follows the `long` line. Every line begins with the same letter.
  first-letter: [let: {round: "{{ lines[on_table].long.rounds[0] }}"}, send: [1, "{{ round.letter }}"]]
  first-round: [do: first-letter, do: shows-round]
  four-rounds: [do: begin, for_each: {item: round, in: "{{ line.rounds }}", steps: [send: [1, "{{ round.letter }}"], asks, do: shows-round]}]
  add-a-dead-letter: [send: [1, "{{ dead_letter }}"], if_asked: "{{ lines[on_table].long.other_word }}"]
  ends-in-a-challenge: [if_asked: "{{ dead_letter }}", ends]

  # The player adds the letter of the round, and the computer answers with a valid one.
  play-round: [send: [1, "{{ next.letter }}"], do: computer-answers]
  computer-answers:
    - let: {round: "{{ next }}", table: "{{ round.after }}"}
    - asks
    - if:
        holds: [do: shows-round]
        # A program that only shows the fragment wrongly is charged for that alone.
        else:
          - not:
              holds: [any: {of: [[do: shows-any-answer], [do: ends-in-a-challenge]]}]
              otherwise: After `{{ round.letter }}`, the computer did not add a valid letter, though some word of the list goes on from the fragment.
    - do: look-ahead

  # The letter typed stands first, before those that were on the table, and so the game ends at once.
  adds-at-the-front:
    - do: first-letter
    - let: {second: "{{ lines[on_table].long.rounds[1].letter }}"}
    - any:
        of:
          - - any: {of: [[spelled: {text: "{{ round.letter }}?", called: it}], [spelled: {text: "{{ round.letter }}?e", called: it}]]}
            - not: {holds: [do: shows-round], otherwise: The round went well.}
            - do: ends-in-a-challenge
          - [do: shows-round, send: [1, "{{ second }}"], spelled: {text: "{{ second }}{{ round.after }}", called: it}]

  # A series may go straight on to its next game, but not with the letters left on the `table`.
  game-over:
    - any:
        of:
          - [ends]
          - [do: first-letter, asks, not: {holds: [do: same-game], otherwise: The same game went on.}]
  same-game:
    - any:
        of:
          - [spelled: {text: "{{ table }}{{ round.letter }}", called: the fragment}]
          - [spelled: {text: "{{ table }}{{ round.letter }}?", called: the fragment}]
          - [spelled: {text: "{{ table }}?{{ round.letter }}", called: the fragment}]
          - [ends]
  computer-wins: [announces: {that: the computer won, is: computer_wins, not: player_wins}, do: game-over]
  player-wins: [announces: {that: the player won, is: player_wins, not: computer_wins}, do: game-over]

  # The player adds a letter with which no word goes on, and claims `claim` if asked for a word.
  lose-by-a-dead-letter:
    - send: [1, "{{ dead_letter }}"]
    - let: {table: "{{ table }}{{ dead_letter }}"}
    - if_asked: "{{ claim }}"
    - if_asked: "{{ table | replace('?', 'a') }}ul"
    - do: computer-wins
  lose-by-a-challenge: [send: 2, do: computer-wins]
  lose-by-a-word: [send: [1, "{{ line.last.letter }}"], let: {table: "{{ line.word }}"}, do: computer-wins]

  plays-without-a-menu:
    - for_each:
        item: round
        in: "{{ lines[on_table].long.rounds[:2] }}"
        steps: [send: "{{ round.letter }}", do: shows-round]

  # The list has one word and no line end, and the player's `moves` complete that word.
  complete-the-only-word:
    - do: first-round
    - let:
        moves: [1, "{{ round.letter }}", 1, "{{ dead_letter }}", 1, "{{ dead_letter }}"]
        table: "{{ table }}{{ dead_letter }}o{{ dead_letter }}"
    - start: {fixtures: {words: "{{ table }}"}, no_final_newline: true}
    - send: "{{ moves }}"

  # The computer's only valid letter completes the word. It may play another, as a bluff.
  corner-the-computer:
    - send: [1, "{{ line.last.letter }}"]
    - if:
        holds:
          - asks
          - spelled: {text: "{{ line.last.fragment }}?", called: the fragment}
          - not:
              holds: [any: {of: [[spelled: {text: "{{ line.word }}", called: the word}], [ends]]}]
              otherwise: The computer completed the word.
        then: [let: {has_bluffed: true, table: "{{ line.last.fragment }}?"}]
        else:
          - not: {holds: [do: challenges-when-cornered], otherwise: "The computer challenged, though it had a valid letter to play."}
          - let: {has_bluffed: false, table: "{{ line.word }}"}
          - do: player-wins
  # Nobody has won until the player names the word.
  challenges-when-cornered:
    - hides: {words: "{{ line.dictionary }}", called: the word}
    - says: {among: [player_wins, computer_wins], as: before}
    - if_asked: "{{ line.word | replace('?', table[0]) }}"
    - says: {among: [player_wins, computer_wins], as: after}
    - that: {holds: "{{ before in ['unsure', 'nothing'] and after not in ['unsure', 'nothing'] }}", otherwise: The word settled nothing.}

  # The words let the player begin a second game only if the computer began the first.
  second-game:
    - any:
        of:
          - [do: {go-on-with: {second: "{{ line.again }}"}}]
          - [that: {holds: "{{ line.swapped is defined }}", otherwise: The sides cannot swap.}, do: {go-on-with: {second: "{{ line.swapped }}"}}]
          - [that: {holds: "{{ line.swapped is undefined }}", otherwise: The sides can swap.}, do: player-opens, let: {over: true}]
          - [that: {holds: "{{ on_table != 1 }}", otherwise: The computer began the first game.}, not: {holds: [do: first-round], otherwise: It opened as before.}, let: {over: true}]
  player-opens: [do: first-letter, spelled: {text: "{{ round.letter }}?", called: the fragment}]
  go-on-with:
    - let: {line: "{{ dict(second, dictionary=line.dictionary, other_word=line.other_word) }}", plan: {line: second}, at: 2}
    - for_each: {item: round, in: "{{ line.rounds[:2] }}", steps: [send: [1, "{{ round.letter }}"], do: shows-round]}
    - do: look-ahead
