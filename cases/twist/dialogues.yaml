# A game in play has its puzzle in `game`, the words `found` and `hidden`, and the `score`.
# `open` has the words that may come next, or none when it is time to end. No common slip refuses the `ordinary` ones.
format: 1

dialogues:
  begin:
    - start: {fixtures: {puzzles: "{{ deal.puzzle_file }}", words: "{{ deal.word_file }}"}}
    - do: new-game
  new-game:
    - let: {games: 1, messages: [], only_words: true}
    - do: new-puzzle
  new-puzzle:
    - let: {order: "{{ deal.puzzles | first }}"}
    - if:
        holds: "{{ deal.puzzles | length > 1 }}"
        then: [spelled: {text: "{{ deal.puzzles | list }}", any_order: true, as: order}, do: only-if-spelling-is-right]
    - let: {game: "{{ deal.puzzles[order | list | sort | join] }}", found: [], refused: []}
    - do: count-up
  # The word file has words that the puzzle nearly spells, and taking those is charged elsewhere.
  only-if-spelling-is-right: [given: {cases: [foreign-letter, overused-letter], else: [let: {over: true}]}]
  count-up:
    - let:
        hidden: "{{ game.answers | reject('in', found) | list }}"
        score: "{{ found | join | length }}"
        are_all_ordinary: "{{ not found | reject('in', game.ordinary) | list }}"
        open: "{{ hidden if hidden | length > [deal.stop, 1] | max else [] }}"
        ordinary: "{{ open | select('in', game.ordinary) | list }}"

  shows-score: [number: {called: the score, is: "{{ score }}"}]
  shows-count: [number: {called: the number of words found, is: "{{ found | length }}"}]
  shows-words: [lists: {words: "{{ found }}", called: the words found so far}]
  # A wrong score has cost its own points already, so then any number will do.
  shows-final-score:
    - given:
        cases: [running-score, every-word-scored]
        then: [number: {called: the final score, is: "{{ score }}", out_of: "{{ game.answers | join | length }}"}]
        else: [matches: {regex: '\d', means: a final score}]

  # Any one sign that the word was taken will do. A game that ends too soon is charged to `win`.
  word-is-taken:
    - do: count-up
    - if:
        holds: [ends]
        then: [let: {over: true}]
        else:
          - any:
              of: [[do: shows-score], [do: shows-count], [blanks: "{{ hidden }}"]]
              otherwise: After `{{ word }}`, which is a legal word, your score, your count and your blanks did not show it as found.
  refuse:
    - send: "{{ entry }}"
    - rejected
    - let: {refused: "{{ refused + [entry] }}", messages: "{{ messages + [message] }}", only_words: false}

  # These play the dealer's fixed game, whose words are in `turns`.
  shows-letters: [spelled: {text: "{{ puzzle }}", any_order: true}]
  scores-first-word: [send: "{{ turns[0].word }}", number: {called: the score, changes_by: "{{ turns[0].score }}"}]
  accepts:
    - any:
        of:
          - [for_each: {item: turn, in: "{{ some }}", steps: [send: "{{ turn.word }}", do: {shows-score: {score: "{{ turn.score }}"}}]}]
          - [for_each: {item: turn, in: "{{ some }}", steps: [send: "{{ turn.word }}", do: {shows-count: {found: "{{ turn.found }}"}}]}]
          - [for_each: {item: turn, in: "{{ some }}", steps: [send: "{{ turn.word }}", blanks: "{{ turn.hidden }}"]}]
        otherwise: Your program was given legal words, but its score, its count and its blanks did not follow them.
  keeps-the-line-end:
    - start: {fixtures: {puzzles: "{{ puzzle }}"}}
    - not: {holds: [do: shows-letters], otherwise: The letters are right with a line end too.}
    - start: {no_final_newline: true, fixtures: {puzzles: "{{ puzzle }}"}}
    - do: shows-letters
  start-with-several: [start: {fixtures: {puzzles: "{{ several.puzzle_file }}", words: "{{ several.word_file }}"}}]
  changes-the-puzzle:
    - do: start-with-several
    - varies:
        value: "{{ order | list | sort }}"
        ways: 2
        tries: 5
        otherwise: The letters stay.
        steps: [send: zzz, spelled: {text: "{{ several.puzzles }}", any_order: true, as: order}]
  quit-after-six-words: [send: ["{{ turns[5].found }}", q], ends]
  new-orders:
    - varies:
        value: "{{ order }}"
        ways: 3
        tries: 12
        otherwise: After t was typed 12 times, the letters had been in no more than two orders.
        steps: [send: t, spelled: {text: "{{ letters }}", any_order: true, as: order}]
