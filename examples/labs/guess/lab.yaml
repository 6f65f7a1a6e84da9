# The handout is in ../README.md.
format: 1
name: guess
title: Guess the number
files: [guess.py]
program: {python: guess.py}
solution: {folder: solution}
case_files: [cases.yaml]
manners: # A menu gives one reply to one number, whatever the secret is. So the same guess is made twice, where the secret can be set.
  probe: [do: {deal: {wish: 51}}, let: {first: "{{ [low - 1, secret.from] | max }}"}, do: {guess: {guess: "{{ first }}"}},
          do: {deal: {wish: 1}}, do: {guess: {guess: "{{ first if low == high else high }}"}}]
