format: 1
cases:
  - id: echoes
    name: 'It says: "cat", | *100%* <b>'
    requirement: echo
    points: 3
    steps:
      - send: cat
      - expect: cat
  - id: ends
    name: It ends after one word
    requirement: end
    points: 1
    needs: [echoes]
    steps:
      - send: dog
      - ends
  - id: secret
    name: It says zebra
    requirement: echo
    points: 6
    visibility: after_published
    steps:
      - send: zebra
      - expect: zebra
