# The handout is in ../README.md.
format: 1
name: guess
title: Guess the number
files: [guess.py]
program: {python: guess.py}
solution: {folder: solution}
case_files: [cases.yaml]
manners: # A menu gives one reply to one number, whatever the secret is. So the same guess is made twice, where the secret can be set.
  probe: [do: {deal: {wish: 51}}, do: {guess: {guess: "{{ (secret.from + secret.to) // 2 if low == high else low }}"}},
          do: {deal: {wish: 1}}, do: {guess: {guess: "{{ (secret.from + secret.to) // 2 if low == high else high }}"}}]
