format: 1
dialogues:
  throw: # The computer's throw is `ahead` places after the player's, and each throw beats the one before it.
    - start: {}
    - send: "{{ keys[mine] }}"
    - let: {wish: "{{ throws[(mine + ahead) % 3] }}"}
  game:
    - do: throw
    - draw: {called: the computer's throw, among: "{{ throws }}", is: "{{ wish }}", besides: "{{ throws[mine] }}", actual: theirs}
    - if: # A throw that the computer never makes is the fault of `random-throw`, and one that cannot be known is that of `shows-throw`.
        holds: "{{ theirs.value in [wish, none] }}"
        then: [says: {among: [tie, computer_wins, player_wins], is: "{{ results[ahead] if theirs.value else results }}"}]
  shown: [draw: {called: the computer's throw, among: "{{ throws }}", is: "{{ wish }}", besides: "{{ throws[mine] }}", actual: theirs, shown: true}]
  drawn: [draw: {called: the computer's throw, among: "{{ throws }}", besides: "{{ throws[mine] }}", actual: theirs, exact: true}]
cases:
  - id: tie
    name: The same throw is a tie
    points: 2
    play: [{deal: game, games: 9}, {move: tie, last: true, pick: {mine: [0, 1, 2]}, steps: [do: {game: {ahead: 0}}]}]
  - id: loss
    name: The computer wins with the better throw
    points: 2
    play: [{move: loss, last: true, pick: {mine: [0, 1, 2]}, let: {ahead: 1}, steps: [do: game]}]
  - id: win
    name: The player wins with the better throw
    points: 2
    play: [{move: win, last: true, pick: {mine: [0, 1, 2]}, let: {ahead: 2}, steps: [do: game]}]
  - id: shows-throw
    name: The computer's throw is shown
    points: 2
    steps: # A tie shows the throw by being one. A crash in only some rounds is the fault of their result.
      - let: {played: false}
      - for_each:
          item: round
          in: "{{ range(6) }}"
          steps:
            - let: {mine: "{{ round % 3 }}", ahead: "{{ round // 3 + 1 }}", crashed: true}
            - any: {of: [[do: throw, says: {among: [tie], text_as: reply}, let: {crashed: false, played: true}], [that: {holds: "{{ crashed }}", otherwise: No.}]]}
            - if: {holds: "{{ not crashed }}", then: [do: shown]}
      - if: {holds: "{{ not played }}", then: [do: throw, do: shown]}
  - id: random-throw
    name: The computer may throw any of the three, afresh in each round
    points: 2
    steps:
      - for_each: {item: mine, in: [2, 1, 0], steps: [start: {}, send: "{{ keys[mine] }}", do: drawn]}
      - let: {result: unplayed} # One round is enough.
      - any:
          of: [[play_again, send: "{{ keys[0] }}", says: {among: [tie, computer_wins, player_wins], as: result}],
               [that: {holds: "{{ result == 'unplayed' }}", otherwise: No.}]]
      - if: {holds: "{{ result in results }}", then: [do: drawn]}
