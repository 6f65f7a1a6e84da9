# The handout is in ../README.md.
format: 1
name: tic-tac-toe
title: Tic-tac-toe
files: [tictactoe.py]
program: {python: tictactoe.py}
solution: {folder: solution}
case_files: [cases.yaml]
manners:
  learn: {name: keys, squares: [3, 3]} # What is typed for each square is up to the student.
  probe: [do: {game: {moves: [1, 6, 4]}}, grid: {rows: [.X., .X., O..], called: the board},
          do: {game: {moves: [1, 6, 4, 8, 7]}}, ends: {or_starts_again: true}]
values: # How games end, by rows. The small letter is the last move, and each square of each line is that once.
  wins: [XxXOO...., O.OxXX..., .O.O..XXx, xO.X.OX.., OX..x..XO, O.X..X.Ox, XO.Ox...X, .OxOX.X.., XOXOXOOXx, OOoX.X.X., X..OoOX.X, XX...XoOO, OX.o.XO.X,
         XoX.O..OX, .XOX.OX.o, oX.XOX..O, X.OXoXO.., XOXOOXXo., xXXOO...., .OOXXx..., ...OO.XxX, X..XOOx.., ..xOOX..X, .OXO.x..X, ..XOXOx.., XOXOxOXOX]
  draws: [XOXXOOOXx, OXXXxOOOX, xXOOOXXXO]
