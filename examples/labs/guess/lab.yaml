# The handout is in ../README.md.
format: 1
name: guess
title: Guess the number
files: [guess.py]
program: {python: guess.py}
solution: {folder: solution}
case_files: [cases.yaml]
manners:
  probe: [do: {deal: {wish: 37}}, do: {guess: {guess: "{{ secret.from }}"}},
          do: {deal: {wish: 37}}, do: {guess: {guess: "{{ secret.to }}"}}]
