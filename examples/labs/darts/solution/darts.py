import math
import turtle

RING = 40
rings = int(input("How many rings? "))
total = 0

screen = turtle.Screen()
screen.setup(500, 500)
pen = turtle.Turtle(visible=False)
writer = turtle.Turtle(visible=False)
pen.penup()
writer.penup()
writer.goto(0, 215)


def show_total():
    writer.clear()
    writer.write(f"Total: {total}", align="center", font=("Arial", 16, "bold"))


def throw(x, y):
    global total
    pen.goto(x, y)
    pen.dot(10, "black")
    total += 10 * max(rings - int(math.hypot(x, y) // RING), 0)
    show_total()


def start_again():
    global total
    total = 0
    show_total()


for ring in range(rings, 0, -1):
    pen.dot(2 * RING * ring, "firebrick" if ring % 2 else "wheat")
show_total()
screen.onclick(throw)
screen.onkey(start_again, "r")
screen.listen()
screen.mainloop()
