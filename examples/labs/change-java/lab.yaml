# The handout is that of ../change, in Java and without make_change.
format: 1
name: change-java
title: Making change, in Java
files: [Change.java]
program:
  command:
    build: [javac, Change.java]
    run: [java, Change]
limits:
  cpu_seconds: 10
solution:
  folder: solution

# The seed picks one sale. In each, no two coins are needed equally often.
deal:
  variants:
    - {price: 13.52, paid: 20, change: 6.48, dollars: 6, quarters: 1, dimes: 2, pennies: 3}
    - {price: 4.11, paid: 10, change: 5.89, dollars: 5, quarters: 3, dimes: 1, pennies: 4}
    - {price: 42.51, paid: 50, change: 7.49, dollars: 7, quarters: 1, dimes: 2, pennies: 4}

case_files: [../change/sales.yaml]
