format: 1
dialogues:
  throw: # The computer's throw is `ahead` places after the player's, and each throw beats the one before it.
    - start: {}
    - send: "{{ keys[mine] }}"
    - let: {wish: "{{ throws[(mine + ahead) % 3] }}"}
    - draw: {called: the computer's throw, among: "{{ throws }}", is: "{{ wish }}", besides: "{{ throws[mine] }}", actual: theirs}
  result: [says: {among: [tie, computer_wins, player_wins], as: result, text_as: reply}]
  reply: [do: throw, do: result]
  pictured: # What only a tie with the computer's throw shows is its picture, whatever that looks like.
    - let: {seen: "{{ reply | split | list }}", index: "{{ (mine + ahead) % 3 }}"}
    - do: {reply: {ahead: 0}}
    - let: {mine_only: "{{ reply | split | list }}"}
    - do: {reply: {mine: "{{ index }}", ahead: 0}}
    - let: {picture: "{{ reply | split | reject('in', mine_only) | list }}"}
    - if: {holds: "{{ not picture or picture | reject('in', seen) | list }}", then: [review: {question: Does this say what the computer threw?, quote: "{{ seen | join(' ') }}"}]}
  game: # A throw that the computer can never make is the fault of `random-throw`.
    - do: throw
    - if: {holds: "{{ theirs.value == wish }}", then: [says: {among: [tie, computer_wins, player_wins], is: "{{ results[ahead] }}"}]}
  drawn: [draw: {called: the computer's throw, among: "{{ throws }}", besides: rock, actual: theirs, exact: true}]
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
    steps: # In any words, a loss to paper differs from a loss to scissors by more than the player's own throw.
      - do: {reply: {mine: 0, ahead: 1}}
      - let: {first: "{{ reply | lower | replace('rock', 'paper') }}"}
      - do: {reply: {mine: 1, ahead: 1}}
      - that: {holds: "{{ first != reply | lower | replace('rock', 'paper') or theirs.value != wish }}", otherwise: Your reply does not show what the computer threw.}
    play:
      - after: [loss, win]
        when: "{{ theirs.value == wish }}"
        steps: [do: result, if: {holds: "{{ wish[:7] not in (reply | lower ~ reply | in_english) | replace('stone', 'rock') }}", then: [do: pictured]}]
  - id: random-throw
    name: The computer may throw any of the three, afresh in each round
    points: 2
    steps:
      - send: "{{ keys[0] }}"
      - do: drawn
      - let: {result: unplayed} # One round is enough.
      - any: {of: [[play_again, send: "{{ keys[0] }}", do: result], [that: {holds: "{{ result == 'unplayed' }}", otherwise: No.}]]}
      - if: {holds: "{{ result in results + ['unsure'] }}", then: [do: drawn]}
