"""Makes change."""

COINS = {"Dollars": 100, "Quarters": 25, "Dimes": 10, "Nickels": 5, "Pennies": 1}


def make_change(cents: int) -> list[int]:
    """Return how many of each coin make the amount, the largest coin first."""
    counts = []
    for worth in COINS.values():
        count, cents = divmod(cents, worth)
        counts.append(count)
    return counts


def read_cents(prompt: str, least: int) -> int:
    """Ask until the user gives an amount of at least `least` cents."""
    while True:
        try:
            cents = round(float(input(prompt)) * 100)
        except (ValueError, OverflowError):
            print("That is not a number.")
            continue
        if cents >= least:
            return cents
        print("That is too little.")


def main() -> None:
    """Serve one sale."""
    price = read_cents("Price: ", 0)
    due = read_cents("Paid: ", price) - price
    print(f"Change: {due / 100:.2f}")
    for name, count in zip(COINS, make_change(due), strict=True):
        print(f"{name}: {count}")


if __name__ == "__main__":
    main()
