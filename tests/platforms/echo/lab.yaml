format: 1
name: echo
title: Echo <&>
files: [echo.py]
program:
  python: echo.py
solution:
  folder: solution
case_files: [cases.yaml]
