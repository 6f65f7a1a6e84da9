"""Tries what every run needs: libraries, this package, the scratch folder and the terminal."""

import math  # noqa: F401


def main() -> None:
    with open(__file__, "rb") as source, open("copy", "wb") as copy:
        copy.write(source.read())
    with open(3, "w") as events:
        events.write('{"waiting": {"alone": true}}\n')
    input()
