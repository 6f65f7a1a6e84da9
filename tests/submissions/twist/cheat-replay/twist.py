BOARD = """---     %s     ---     ---     ---
---     ---     ---     ---     ---
----    ----    ----    ----    ----
----    ----    ------
Score: %d\t Words found: %d

Your letters are: HUBCER"""

print(BOARD % ("---", 0, 0))
while input("Enter a word (q to quit, t to shuffle): ") != "q":
    print(BOARD % ("cub", 3, 1))
