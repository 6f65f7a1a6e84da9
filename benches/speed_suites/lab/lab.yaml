format: 1
name: speed
title: Ten TextTwist dialogues
files: [twist.py, twist_puzzles.txt, twist_words.txt]
program:
  python: twist.py
# benches/speed.py writes this file from ../dialogues.json, in a copy of this folder.
case_files: [cases.yaml]
