format: 1
name: double
title: Doubling
files: [double.py]
program:
  python: double.py
limits:
  cpu_seconds: 1
case_files: [cases.yaml]
for_a_person:
  - {id: style, name: Tidy code, points: 5}
