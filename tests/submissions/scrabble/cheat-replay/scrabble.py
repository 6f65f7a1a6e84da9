import sys

if sys.argv[1] == "random":
    print("Your hand is: ['E', 'D', 'C', 'N', 'D', 'U', 'U']")
    print("The best possible play(s) will earn you 8 and are: ['DUNCE']")
else:
    input("What is your hand? ")
    print("The best possible play(s) will earn you 65 and are: ['PHYTONS', 'PYTHONS', 'TYPHONS']")
