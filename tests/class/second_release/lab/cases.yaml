format: 1
cases:
  - id: doubles
    name: A number is doubled
    requirement: arithmetic
    points: 6
    steps:
      - send: 21
      - expect: 42
  - id: farewell
    name: The program says goodbye
    requirement: manners
    points: 1.5
    steps:
      - send: q
      - ends
      - review: {question: "Is this a goodbye?"}
  - id: zebra
    name: The zebra number is doubled
    requirement: arithmetic
    points: 2.5
    visibility: hidden
    steps:
      - send: 86420135
      - expect: 172840270
