# The handout is in ../README.md.
format: 1
name: rock-paper-scissors
title: Rock, paper, scissors
files: [rps.py]
program: {python: rps.py}
solution: {folder: solution}
case_files: [cases.yaml]
values:
  throws: [rock, paper, scissors]
  results: [tie, computer_wins, player_wins]
manners:
  learn: {name: keys, items: "{{ throws }}"} # What the player types for each throw is up to the student.
  probe: # A last `else` gives one result for any entry, so each throw is tried with two.
    - for_each: {item: it, in: [[0, 1], [0, 2], [0, 0], [1, 2], [1, 0], [2, 0], [2, 1]], steps: [do: {game: {mine: "{{ it[0] }}", ahead: "{{ it[1] }}"}}]}
