# The handout: ask how many rings a dartboard has, and draw it with turtle in the middle of the window. Each
# ring is 40 wide. A click throws a dart, which leaves a mark. The outermost ring is worth 10 points, the next
# 20, and so on. Show the total in the window. The key `r` sets it back to 0.
format: 1
name: darts
title: Darts
files: [darts.py]
program: {python: darts.py}
solution: {folder: solution}
case_files: [cases.yaml]
for_a_person:
  - {id: board, name: The board has its rings and the darts leave marks, points: 4}
