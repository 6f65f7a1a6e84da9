from turtle import *

n = int(numinput("Darts", "Rings on the board", minval=1, maxval=6))
score = [0]
bgcolor("light blue")
speed(0)


def ring(radius, colour):
    penup()
    goto(0, -radius)
    pendown()
    fillcolor(colour)
    begin_fill()
    circle(radius)
    end_fill()
    penup()


def scoreboard():
    goto(-100, 260)
    color("light blue")
    begin_fill()
    for side in [300, 40, 300, 40]:
        forward(side)
        left(90)
    end_fill()
    color("navy")
    write("You have " + str(score[0]) + " points", font=("Courier", 18, "normal"))


def dart(x, y):
    goto(x, y)
    stamp()
    for i in range(1, n + 1):
        if distance(0, 0) < 40 * i:
            score[0] = score[0] + 10
    scoreboard()


def restart():
    score[0] = 0
    scoreboard()


for i in range(n):
    ring(40 * (n - i), ["green", "white"][i % 2])
hideturtle()
scoreboard()
onscreenclick(dart)
onkeypress(restart, "r")
listen()
done()
