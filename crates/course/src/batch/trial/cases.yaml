format: 1
cases:
  - id: plays
    name: A program reads the lab's files and answers at a prompt
    requirement: machine
    points: 1
    steps:
      - for_each:
          item: path
          in: "{{ paths }}"
          steps:
            - send: "{{ path }}"
            - expect: marmalade
      - send: q
      - ends

  - id: called
    name: A function is called
    requirement: machine
    points: 1
    steps:
      - call: {function: double, with: [[21]], returns: [42]}

  - id: read
    name: The source is read
    requirement: machine
    points: 1
    steps:
      - source: {file: machine_check.py, rules: [header_lines: 1]}
