format: 1

cases:
  - id: counts
    name: The program shows how many vowels the word has
    requirement: count
    points: 5
    hint: Print the number that count_vowels returns.
    steps:
      - send: "{{ word }}"
      - expect: "{{ vowels }}"
      - ends

  - id: empty-line
    name: An empty line is refused
    requirement: validate
    points: 2
    needs: [counts]
    hint: While the entry is empty, print a message and ask again.
    steps:
      - send: ""
      - rejected
      - send: "{{ word }}"
      - expect: "{{ vowels }}"

  - id: function
    name: count_vowels returns the number of vowels
    requirement: count
    points: 3
    partial_credit: true
    hint: Count a, e, i, o and u, capitals too.
    steps:
      # The right values come from the solution.
      - call: {function: count_vowels, with: [[cat], [rhythm], [Aeiou]]}
