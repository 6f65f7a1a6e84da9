"""Says as little as it can."""

import re


def make_change(cents: int) -> list[int]:
    """Greedy."""
    left = [cents]
    for worth in (100, 25, 10, 5):
        left[-1:] = divmod(left[-1], worth)
    return left


def cents_from(least: int) -> int:
    """Read and validate."""
    while True:
        found = re.fullmatch(r"(\d+)(?:\.(\d\d?))?", input("> "))
        if found and (cents := int(found[1] + (found[2] or "").ljust(2, "0"))) >= least:
            return cents
        print("no")


if __name__ == "__main__":
    print("price, then payment")
    price = cents_from(0)
    due = cents_from(price) - price
    print(f"{due // 100}.{due % 100:02}")
    for place, coin in enumerate(["dollar", "quarter", "dime", "nickel", "penny"]):
        print(f"{coin}\tx{make_change(due)[place]}")
