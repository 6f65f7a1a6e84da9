format: 1
part: code

cases:
  - id: make-change
    name: make_change returns the five counts
    requirement: function
    points: 3
    partial_credit: true
    hint: Use // for the number of coins, and % for what is left.
    steps:
      - call: {function: make_change, with: [[0], [4], [5], [10], [25], [41], [99], [100], [1267]]}

  - id: style
    name: Every function has a docstring, and eval is not used
    requirement: style
    points: 1
    needs: [change-due]
    steps:
      - source:
          file: change.py
          rules:
            - docstrings
            - lacks: {regex: '\beval\(', means: a call of eval}
