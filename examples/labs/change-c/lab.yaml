# The handout is that of ../change, in C and without make_change.
format: 1
name: change-c
title: Making change, in C
files: [change.c]
program:
  command:
    build: [cc, -Wall, change.c, -o, change]
    run: [./change]
solution:
  folder: solution

# The seed picks one sale. In each, no two coins are needed equally often.
deal:
  variants:
    - {price: 13.52, paid: 20, change: 6.48, dollars: 6, quarters: 1, dimes: 2, pennies: 3}
    - {price: 4.11, paid: 10, change: 5.89, dollars: 5, quarters: 3, dimes: 1, pennies: 4}
    - {price: 42.51, paid: 50, change: 7.49, dollars: 7, quarters: 1, dimes: 2, pennies: 4}

case_files: [../change/sales.yaml]
