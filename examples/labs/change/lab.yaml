# The handout: ask for a price and then for the amount paid, both in dollars. Refuse an amount that is
# no number or is below zero, and a payment below the price, with a message, and ask again. Print the
# change with two decimals, and how many dollars, quarters, dimes, nickels and pennies make it with
# the fewest coins. Coins that are not needed may be left out.
# Write make_change(cents), which returns those five counts as a list. Give every function a docstring.
format: 1
name: change
title: Making change
files: [change.py]
program:
  python: change.py
solution:
  folder: solution

# The seed picks one sale. In each, no two coins are needed equally often.
deal:
  variants:
    - {price: 13.52, paid: 20, change: 6.48, dollars: 6, quarters: 1, dimes: 2, pennies: 3}
    - {price: 4.11, paid: 10, change: 5.89, dollars: 5, quarters: 3, dimes: 1, pennies: 4}
    - {price: 42.51, paid: 50, change: 7.49, dollars: 7, quarters: 1, dimes: 2, pennies: 4}

for_a_person:
  - {id: readable, name: The output is easy to read}

case_files: [sales.yaml, code.yaml]
