format: 1
dialogues:
  deal: # The computer's throw is `ahead` places after the player's, and each throw beats the one before it.
    - start: {}
    - let: {wish: "{{ throws[(mine + ahead) % 3] }}"}
  throw: [do: deal, send: "{{ keys[mine] }}", draw: {called: the computer's throw, among: "{{ throws }}", is: "{{ wish }}", besides: "{{ throws[mine] }}", actual: theirs}]
  game:
    - do: throw
    - if: # A throw that the computer never makes is the fault of `random-throw`, and one that cannot be known is that of `shows-throw`.
        holds: "{{ theirs.value in [wish, none] }}"
        then: [if: {holds: "{{ theirs.value == throws[mine] }}", then: [says: {among: [tie, computer_wins, player_wins], is: tie, by_elimination: true}],
          else: [says: {among: [tie, computer_wins, player_wins], is: "{{ results[ahead] if theirs.value else results }}"}]}]
  shown: [do: deal, send: "{{ keys[mine] }}",
      draw: {called: the computer's throw, among: "{{ throws }}", is: "{{ wish }}", besides: "{{ throws[mine] }}", actual: theirs, shown: true}]
  any-of-three: [draw: {called: the computer's throw, among: "{{ throws }}", besides: "{{ throws[mine] }}", actual: theirs, exact: true}]
  drawn: [start: {}, send: "{{ keys[mine] }}", do: any-of-three]
  next-round: [play_again, send: "{{ keys[mine] }}", says: {among: [tie, computer_wins, player_wins], as: result}]
  won-back: # A lost round must not spoil the next, if there is one.
    [do: next-round, that: {holds: "{{ result in results }}", otherwise: No round follows.}, let: {wish: "{{ throws[mine - 1] }}"},
      draw: {called: the computer's throw, among: "{{ throws }}", is: "{{ wish }}", besides: "{{ throws[mine] }}", actual: theirs, shown: true},
      says: {among: [tie, computer_wins, player_wins], as: result}]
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
    play:
      - {move: win, last: true, pick: {mine: [0, 1, 2]}, let: {ahead: 2}, steps: [do: game]}
      - {after: [loss], let: {result: unplayed}, steps: [any: {of: [[do: won-back], [that: {holds: "{{ result not in results }}", otherwise: No.}]]},
          if: {holds: "{{ result in results[:2] and theirs.value == wish }}", then: [says: {among: [tie, computer_wins, player_wins], is: player_wins}]}]}
  - id: shows-throw
    name: The computer's throw is shown
    points: 2
    steps: # A tie shows the throw by being one. A crash in only some rounds is the fault of their result.
      - let: {played: false}
      - for_each: {item: round, in: "{{ range(6) }}", steps: [let: {mine: "{{ round % 3 }}", ahead: "{{ round // 3 + 1 }}"},
          any: {of: [[do: shown, let: {played: true}], [not: {holds: [do: throw], otherwise: The round can be played.}]]}]}
      - if: {holds: "{{ not played }}", then: [do: shown]}
  - id: random-throw
    name: The computer may throw any of the three, afresh in each round
    points: 2
    steps:
      - any: {of: [[do: {drawn: {mine: 0}}], [do: {drawn: {mine: 1}}]]} # One of the rounds may crash.
      - let: {result: unplayed} # A program need not offer a second round.
      - for_each: {item: mine, in: [0, 1, 2], until: "{{ result in results }}", steps: [any: {of: [
          [do: {throw: {ahead: 1}}, do: next-round], [that: {holds: "{{ result not in results }}", otherwise: No.}]]}]}
      - if: {holds: "{{ result in results }}", then: [do: any-of-three]}
