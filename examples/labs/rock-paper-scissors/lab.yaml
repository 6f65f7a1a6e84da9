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
  probe: [do: {game: {mine: 0, ahead: 0}}, do: {game: {mine: 0, ahead: 1}},
          do: {game: {mine: 0, ahead: 2}}, do: {game: {mine: 1, ahead: 2}}, do: {game: {mine: 2, ahead: 0}}]
