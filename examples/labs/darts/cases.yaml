format: 1
cases:
  - id: total
    name: Each dart adds its ring's points to the total
    points: 3
    steps:
      - send: [4, click: [5, -10]]
      - expect: 40
      - send: {click: [-90, 110]}
      - expect: 50
  - id: miss
    name: A dart beside the board scores nothing
    points: 2
    steps:
      - send: [2, click: [0, 30], click: [150, 0], click: [60, 0]]
      - expect: 30
  - id: again
    name: The key r starts the total again
    points: 1
    steps:
      - send: [3, click: [0, 0], press: r, click: [0, 100]]
      - expect: 10
