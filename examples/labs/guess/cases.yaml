format: 1
dialogues:
  deal: # The secret lies from `low` to `high`. They are equal where the grader can set it or find it out.
    [start: {}, draw: {called: the secret, from: 1, to: 100, is: "{{ wish }}", actual: secret, guessed: true}, do: bounds]
  bounds: [let: {low: "{{ secret.value or secret.from }}", high: "{{ secret.value or secret.to }}", tries: 0, won: false, may: []}]
  guess:
    - send: "{{ guess }}"
    - let: {may: "{{ ['too_low'] * (guess < high) + ['too_high'] * (guess > low) + ['right_guess'] * (low <= guess <= high) }}"}
    - says: {among: [too_low, too_high, right_guess], as: hint, by_elimination: true}
    - if: # From the fifth guess on, the game may be over with no hint.
        holds: "{{ tries < 4 or low == high or hint not in ['unsure', 'nothing'] }}"
        then: [says: {among: [too_low, too_high, right_guess], is: "{{ may }}", by_elimination: true}]
    - let: {tries: "{{ tries + 1 }}", won: "{{ hint == 'right_guess' or may == ['right_guess'] }}"}
    - let: {low: "{{ [low, guess + 1] | max if hint == 'too_low' else low }}", high: "{{ [high, guess - 1] | min if hint == 'too_high' else high }}"}
  stopped: # A second guess may have a prompt of its own, so an offer of another game is looked for only after it.
    - any: {of: [[not: {holds: [asks], otherwise: It goes on.}], [that: {holds: "{{ tries > 1 }}", otherwise: It goes on.}, ends: {or_starts_again: true}]]}
  win:
    - for_each: {item: try, in: "{{ range(8) }}", steps: [do: {guess: {guess: "{{ (low + high) // 2 }}"}}], until: [any: {of: [
        [that: {holds: "{{ won or hint in ['unsure', 'nothing'] }}", otherwise: It goes on.}], [do: stopped]]}]}
    - if: {holds: "{{ won }}", then: [any: {of: [[ends: {or_starts_again: true}], [ # A new game may begin at once, with a new secret.
        send: "{{ (low + high) // 2 }}", says: {among: [too_low, too_high, right_guess], as: again, by_elimination: true},
        that: {holds: "{{ again != 'right_guess' }}", otherwise: The game goes on.}, says: {among: [too_low, too_high, right_guess], is: [too_low, too_high]}]]}]}
  win-at-the-last-try: # One game is lost to count the tries.
    - let: {misses: "{{ range(secret.from, [secret.from + 12, secret.to] | min + 1) | reject('eq', secret.value) | list }}"}
    - for_each: {item: last, in: "{{ misses }}", until: [if: {holds: "{{ said != 'computer_wins' or tries < 5 }}", then: [do: stopped]}], steps: [
        send: "{{ last }}", let: {tries: "{{ tries + 1 }}"}, says: {among: [computer_wins], as: said, text_as: lost}]}
    - do: {deal: {wish: 73}}
    - send: "{{ misses | select('lt', last) | list + [secret.value] }}"
    - says: {among: [too_low, too_high, right_guess, computer_wins], is: right_guess, by_elimination: true, text_as: reply}
    - that: {holds: "{{ reply not in lost }}", otherwise: Your program answers the right guess as it does a wrong one.}
  wins-once-shown: [do: deal, that: {holds: "{{ (secret.value or 0) > 20 }}", otherwise: A count of tries might be taken for it.},
      for_each: {item: n, in: "{{ range(12) }}", steps: [send: "{{ secret.from + n }}"], until: [expect: "{{ secret.value }}"]}, expect: "{{ secret.value }}",
      send: "{{ secret.value }}", says: {among: [too_low, too_high, right_guess], as: hint, by_elimination: true},
      that: {holds: "{{ hint == 'right_guess' }}", otherwise: It is over.}]
cases:
  - {id: too-low, name: A low guess is called too low, points: 2, steps: [do: {deal: {wish: 73}}, do: {guess: {guess: "{{ secret.from }}"}}], play: [
      {deal: game, pick: {wish: [37, 2, 50, 99, 10, 73]}, turns: 8, steps: [do: deal]},
      {move: low, after: [game], pick: {guess: "{{ [secret.from, 9, low - 1] | select('ge', secret.from) | select('lt', [low, secret.from + 1] | max) | list }}"}, steps: [do: guess]}]}
  - {id: too-high, name: A high guess is called too high, points: 2, steps: [do: {deal: {wish: 37}}, do: {guess: {guess: "{{ secret.to }}"}}], play: [
      {move: high, after: [game], pick: {guess: "{{ [secret.to, [high + 1, secret.to] | min] | reject('eq', secret.value) | list }}"}, steps: [do: guess]}]}
  - {id: right, name: The right guess wins and ends the game, points: 2, play: [{move: win, after: [game], last: true, steps: [do: win]}], steps: [
      do: {deal: {wish: 73}}, given: {cases: [too-low, too-high], then: [if: {holds: "{{ secret.value is number and secret.from < secret.to }}", then: [do: win-at-the-last-try]}]}]}
  - id: secret-stays
    name: The secret stays hidden, and the same all game
    points: 2
    steps: [draw: {called: the secret, from: 1, to: 100, is: 37, actual: secret, guessed: true, hidden: true}, do: bounds, given: {cases: [right], then: [do: win]},
      not: {holds: [do: {wins-once-shown: {wish: 37}}, do: {wins-once-shown: {wish: 73}}], otherwise: "Your program showed the secret, and went on taking guesses at it."}]
    play:
      - {after: [low, high], when: "{{ 'right_guess' not in may or hint in ['too_low', 'too_high'] }}", steps: [asks]}
      - {move: low, when: "{{ tries < 4 and not won }}", pick: {guess: "{{ range([secret.from, low - 99] | max, low) }}"}, steps: [given: {cases: [too-low], then: [do: guess]}]}
      - {move: high, when: "{{ tries < 4 and not won }}", pick: {guess: "{{ range(high + 1, [secret.to, high + 99] | min + 1) }}"}, steps: [given: {cases: [too-high], then: [do: guess]}]}
      - {move: win, when: "{{ not won }}", last: true, steps: [given: {cases: [right], then: [do: win]}]}
  - id: range
    name: The secret is drawn from 1 to 100
    points: 2
    steps: [for_each: {item: end, in: [1, 100], steps: [
      start: {}, draw: {called: the secret, from: 1, to: 100, is: "{{ end }}", actual: secret, guessed: true, exact: true},
      do: bounds, given: {cases: [right], then: [do: win]}]}]
