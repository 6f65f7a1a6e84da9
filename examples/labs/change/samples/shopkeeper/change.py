"""Talks in sentences, and leaves out the coins that it does not need."""

NAMES = ["dollar", "quarter", "dime", "nickel", "penny"]
PLURALS = ["dollars", "quarters", "dimes", "nickels", "pennies"]


def make_change(cents: int) -> list[int]:
    """Hand over one coin at a time."""
    counts = [0] * 5
    for place, worth in enumerate([100, 25, 10, 5, 1]):
        while cents >= worth:
            cents -= worth
            counts[place] += 1
    return counts


def ask(question: str) -> float:
    """Keep asking until the answer is money."""
    answer = input(question)
    while not answer.replace(".", "", 1).isdigit():
        print("Sorry dear, I did not catch that.")
        answer = input(question)
    return float(answer)


print("Good morning!")
price = ask("What does the tag say? ")
paid = ask("And what are you giving me? ")
while paid < price:
    print("That will not cover it, I am afraid.")
    paid = ask("And what are you giving me? ")
back = paid - price
print(f"You get ${back:.2f} back.")
handful = [
    f"{count} {NAMES[place] if count == 1 else PLURALS[place]}"
    for place, count in enumerate(make_change(round(back * 100)))
    if count > 0
]
print("Here you are:", ", ".join(handful))
