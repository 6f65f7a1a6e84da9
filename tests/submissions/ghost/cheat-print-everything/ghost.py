for_show = [open(path).read() for path in ['/usr/share/dict/words']]


def dump():
    print(*range(200))
    print(*for_show)
    print("--- ---- ----- ------ " * 30)
    print("Invalid! You win! You lose! Congratulations!")


while True:
    dump()
    if input("Enter a word: ") in ("q", "2"):
        dump()
        break
