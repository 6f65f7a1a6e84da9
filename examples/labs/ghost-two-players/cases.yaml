format: 1
dialogues:
  lose:
    - send: "{{ letter }}"
    - ends: {or_starts_again: true}
    - player: {won: "{{ 'first' if fragment | length is odd else 'second' }}"}
cases:
  - id: turns
    name: The players are called on in turn
    points: 2
    play:
      - deal: game # The players spell `word`. One goes astray after `stop` letters, if it has so many.
        pick: {word: [plumb, quiz, unit, hemlock], stop: [9, 1, 2]}
        let: {fragment: ""}
      - move: letter
        when: "{{ fragment | length < [stop, word | length - 1] | min and word[:fragment | length + 1] != 'hem' }}"
        let: {fragment: "{{ word[:fragment | length + 1] }}"}
        steps: [send: "{{ fragment[-1] }}"]
      - after: [letter]
        steps: [player: {turn: "{{ 'second' if fragment | length is odd else 'first' }}"}]
  - id: fragment
    name: The fragment is shown as it grows
    points: 2
    play:
      - after: [letter]
        when: "{{ fragment | length > 1 }}"
        steps: [spelled: {text: "{{ fragment }}", called: the fragment}]
  - id: word-loses
    name: Whoever completes a word loses
    points: 2
    play:
      - move: word
        last: true
        when: "{{ fragment == word[:-1] }}"
        let: {letter: "{{ word[-1] }}"}
        steps: [do: lose]
  - id: short-word-goes-on
    name: A word of three letters does not count
    points: 2
    play:
      - move: letter
        when: "{{ fragment == 'he' and stop > 2 }}"
        let: {fragment: hem}
        steps: [send: m, not: {holds: [ends], otherwise: The game ended at a word of three letters.}]
  - id: dead-fragment-loses
    name: Whoever makes a fragment that starts no word loses
    points: 2
    play:
      - move: astray
        last: true
        when: "{{ fragment | length == stop }}"
        let: {letter: "{{ 'i' if stop == 1 else 'z' }}"} # `ui` is inside a word, but starts none.
        steps: [do: lose]
