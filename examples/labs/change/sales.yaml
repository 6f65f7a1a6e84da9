# These cases only talk to the program, so the C and Java labs use them too.
format: 1
part: sales

cases:
  - id: change-due
    name: The change is the payment less the price
    requirement: change
    points: 4
    hint: Read the price first and the payment second, and print the difference.
    steps:
      - send: ["{{ price }}", "{{ paid }}"]
      - expect: "{{ change }}"
      - ends

  - id: coins
    name: The change is made with the fewest coins
    requirement: coins
    points: 4
    needs: [change-due]
    partial_credit: true
    hint: Take as many of the largest coin as fit, and go on with what is left.
    steps:
      - send: ["{{ price }}", "{{ paid }}"]
      - labelled: {by: dollar, is: "{{ dollars }}"}
      - labelled: {by: quarter, is: "{{ quarters }}"}
      - labelled: {by: dime, is: "{{ dimes }}"}
      - labelled: {by: [pennies, penny], is: "{{ pennies }}"}

  - id: two-decimals
    name: The change has two decimals
    requirement: change
    points: 1
    needs: [change-due]
    hint: Print the amount with a format that gives two decimals.
    steps:
      - send: [1.50, 10]
      - matches: {regex: '\b8\.(\d+)', means: the change of 8.50, as: decimals}
      - that:
          holds: "{{ decimals == '50' }}"
          otherwise: Your program showed the change as 8.{{ decimals }}, not as 8.50.

  - id: bad-amount
    name: An amount that is no number, or is below zero, is refused
    requirement: validate
    points: 3
    needs: [change-due]
    hint: Ask in a loop, and leave it only with a number that is not negative.
    steps:
      - for_each: {item: entry, in: [lots, "", -3], steps: [send: "{{ entry }}", rejected]}
      - send: ["{{ price }}", plenty]
      - rejected
      - send: "{{ paid }}"
      - expect: "{{ change }}"

  - id: short-payment
    name: A payment below the price is refused
    requirement: validate
    points: 2
    needs: [change-due]
    hint: Compare the payment with the price before you work out the change.
    steps:
      - send: ["{{ price }}", 2]
      - rejected
      # The handout does not say whether the price is then asked for again.
      - any:
          of:
            - [send: "{{ paid }}", expect: "{{ change }}"]
            - [send: ["{{ price }}", "{{ paid }}"], expect: "{{ change }}"]

  - id: rounding
    name: No penny is lost to rounding
    requirement: coins
    points: 2
    needs: [coins]
    visibility: hidden
    steps:
      # In floating point, 4.35 * 100 is just under 435, and (5 - 4.36) * 100 just under 64.
      - for_each:
          item: sale
          in: [{price: 4.35, paid: 4.44}, {price: 4.36, paid: 5}]
          steps:
            - start: {}
            - send: ["{{ sale.price }}", "{{ sale.paid }}"]
            - labelled: {by: [pennies, penny], is: 4}
