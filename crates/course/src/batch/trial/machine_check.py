# A right program that does what students' programs do.
"""Shows that the machine can grade them."""

import random
from pathlib import Path


def double(number: int) -> int:
    """Return twice the number."""
    return number * 2


def main() -> None:
    """Draw at random, write a file, and read each file that is named at the prompt."""
    Path("saved.txt").write_text(random.choice(["a", "b"]))
    while (name := input("File? ")) != "q":
        print(Path(name).read_text())


if __name__ == "__main__":
    main()
