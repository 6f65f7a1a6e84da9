"""Prints a receipt, and starts over after a short payment."""

from decimal import Decimal, InvalidOperation


def make_change(cents: int) -> list[int]:
    """Count out the coins."""
    return [cents // 100, cents % 100 // 25, cents % 25 // 10, cents % 25 % 10 // 5, cents % 5]


def amount(label: str) -> Decimal:
    """Read one amount."""
    while True:
        print(f"Enter the {label}.")
        try:
            value = Decimal(input("$"))
            if value >= 0:
                return value
        except InvalidOperation:
            pass
        print("ERROR: expected an amount of money")


while (cost := amount("total")) > (cash := amount("cash tendered")):
    print("ERROR: insufficient funds, sale cancelled")
print("=" * 30)
print(f"TOTAL  ${cost:.2f}\nCASH   ${cash:.2f}\nCHANGE ${cash - cost:.2f}")
print("=" * 30)
print("DOLLAR QUARTER DIME NICKEL PENNY")
print(*(f"{count:5}" for count in make_change(int((cash - cost) * 100))))
