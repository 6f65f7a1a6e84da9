side = int(input("What size of board would you like? "))
cells = ["."] * (side * side)
rows = [range(start, start + side) for start in range(0, side * side, side)]
columns = [range(start, side * side, side) for start in range(side)]
slants = [[n * (side + 1) for n in range(side)], [(n + 1) * (side - 1) for n in range(side)]]


def draw():
    for row in rows:
        print(" ".join(cells[n] for n in row))


draw()
mark = "0"
while True:
    square = int(input("Square: ")) - 1
    if cells[square] != ".":
        print("That one is taken.")
        continue
    cells[square] = mark
    draw()
    if any(all(cells[n] == mark for n in line) for line in rows + columns + slants):
        print(mark, "wins!")
        break
    if "." not in cells:
        print("Nobody wins.")
        break
    mark = "X" if mark == "0" else "0"
