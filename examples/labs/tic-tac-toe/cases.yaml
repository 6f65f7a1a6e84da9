format: 1
dialogues:
  game: [start: {}, for_each: {item: at, in: "{{ moves }}", steps: [send: "{{ keys[at] }}"]}] # Squares count from 0, by rows.
  mark: # X is whoever moved first.
    - send: "{{ keys[at] }}"
    - let: {board: "{{ board[:at] ~ next ~ board[at + 1:] }}", next: "{{ 'O' if next == 'X' else 'X' }}"}
    - do: open-squares
  open-squares: # The squares that the next player has on the final board, and has yet to take.
    - let: {open: []}
    - for_each: {item: n, in: "{{ range(9) }}", steps: [let: {open: "{{ open + [n] * (final[n] == next and board[n] == '.') }}"}]}
  two-marks: [do: {game: {moves: [1, 6]}}, grid: {rows: [.X., ..., O..], called: the board}]
  won: [do: {game: {moves: [1, 6, 4, 8, 7]}}]
  drawn: [announces: {that: it is a draw, is: tie, unlike: won}]
  last-move: [do: {mark: {at: "{{ final | split(next | lower) | first | length }}"}}, ends: {or_starts_again: true}]
cases:
  - id: alternate
    name: The players take turns
    points: 1
    steps: [any: {of: [[do: {game: {moves: [0, 1, 2]}}, not: {holds: [ends], otherwise: "The game ended, as if one player had made all three moves."}], [do: two-marks]]}]
    play:
      - {deal: game, pick: {final: "{{ wins + draws }}"}, let: {board: ........., next: X, played: []}, steps: [do: open-squares]}
      - {move: mark, pick: {at: "{{ open }}"}, let: {played: "{{ played + [at] }}"}, steps: [do: mark]}
  - id: line
    name: Three in any row, column or diagonal end the game
    points: 3
    needs: [alternate]
    play:
      - {after: [mark], steps: [not: {holds: [ends], otherwise: "The game ended, but no player has three in a line."}]}
      - {move: win, last: true, when: "{{ not open and final in wins }}", steps: [do: last-move]}
  - id: draw
    name: A full board ends the game as a draw
    points: 1
    needs: [alternate]
    play: [{move: draw, last: true, when: "{{ not open and final in draws }}", steps: [do: last-move, do: drawn]}]
  - id: winner
    name: The winner is announced
    points: 1
    needs: [alternate]
    steps: # Whatever the words, a win differs from the other player's, and a win on the last square from a draw.
      - given: {cases: [line], then: [do: won, player: {won: first}, do: {game: {moves: [0, 1, 2, 4, 3, 7]}}, player: {won: second}]}
      - given: {cases: [draw], then: [do: {game: {moves: [0, 1, 2, 4, 3, 5, 7, 6, 8]}}, do: drawn, any: {of: [
          [do: {game: {moves: [0, 1, 2, 3, 4, 5, 7, 6, 8]}}, player: {won: first}], [do: {game: {moves: [0, 3, 2, 4, 5, 7, 6, 8, 1]}}, player: {won: first}]]}]}
    play: [{after: [win], steps: [player: {won: "{{ 'first' if next == 'O' else 'second' }}"}]}]
  - id: board
    name: The board is shown after each move
    points: 2
    needs: [alternate]
    play: [{after: [mark, win, draw], steps: [grid: {rows: "{{ [board[:3], board[3:6], board[6:]] }}", called: the board}]}]
  - id: taken-square
    name: A taken square is refused, and the same player tries again
    points: 2
    needs: [alternate]
    play: [{move: taken, after: [mark], pick: {at: "{{ played }}"}, steps: [send: "{{ keys[at] }}", asks]}]
