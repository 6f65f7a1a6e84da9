# The handout: write word_count(text), which counts the words between white space; initials(name), which gives
# the capital first letter of each word; and longest(words), which gives the first of the longest, and raises
# ValueError for an empty list.
format: 1
name: text-tools
title: Text tools
files: [text_tools.py]
program: {python: text_tools.py}
solution: {folder: solution}
case_files: [tests/test_text_tools.py]
