#!/usr/bin/env python3
"""Remake the word lists under cases/ from Debian's scowl and wamerican packages (2020.12.07)."""

import codecs
import fnmatch
import itertools
import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_NOTICE = Path("/usr/share/doc/scowl/copyright")
WAMERICAN = Path("/usr/share/dict/american-english")

DICTIONARY_SIZE = 60
EVERYDAY_SIZE = 35
PUZZLE_LENGTH = 6
SHORTEST_TWIST_WORD = 3
WORDS_IN_A_PUZZLE = range(10, 51)

# These three edits make the lists agree with the handouts' sample runs.
NOT_IN_TWIST = {"cuber"}
ALSO_IN_SCRABBLE = {"phytons", "typhons"}

NOTICE = """\
The word lists for TextTwist, Scrabble and Ghost are modified versions of SCOWL 2020.12.07
(Spell Checker Oriented Word Lists), as Debian's scowl and wamerican packages hold it.

  TextTwist words    Size 60, three to six letters, less "cuber".
  TextTwist puzzles  Six-letter words of size 35.
  Scrabble           Size 60, two letters or more, in capitals, with "phytons" and "typhons".
                     It is not the Tournament Word List, whatever its file is called.
  Ghost              wamerican, in byte order.

Words unfit for a classroom were taken out of all four. SCOWL's notices follow.

"""


def scowl_words(size: int) -> set[str]:
    """Return the American words of plain small letters, up to a SCOWL size."""
    return {
        word
        for spelling in ("english", "american")
        for path in SCOWL.glob(f"{spelling}-words.*")
        if int(path.suffix[1:]) <= size
        for word in path.read_text(encoding="utf-8").split()
        if re.fullmatch("[a-z]+", word)
    }


def unfit_pattern() -> re.Pattern[str]:
    """Return a pattern for the words that reference/src/unfit_words.txt names."""
    lines = (ROOT / "reference/src/unfit_words.txt").read_text(encoding="utf-8").splitlines()
    globs = [codecs.decode(line, "rot13") for line in lines if not line.startswith("#")]
    return re.compile("|".join(map(fnmatch.translate, globs)))


def choose_puzzles(words: set[str], unfit: set[str]) -> list[str]:
    """Return the everyday words whose letters fill a board and spell nothing unfit."""
    by_letters: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
    for word in words | unfit:
        by_letters[tuple(sorted(word))].add(word)

    def makes_a_good_board(puzzle: str) -> bool:
        spelled = {
            word
            for length in range(SHORTEST_TWIST_WORD, PUZZLE_LENGTH + 1)
            for letters in itertools.combinations(sorted(puzzle), length)
            for word in by_letters.get(letters, ())
        }
        return len(spelled) in WORDS_IN_A_PUZZLE and spelled.isdisjoint(unfit)

    everyday = scowl_words(EVERYDAY_SIZE) & words
    return sorted(word for word in everyday if len(word) == PUZZLE_LENGTH and makes_a_good_board(word))


def write_list(name: str, words: Iterable[str]) -> None:
    """Write one word a line to a file under cases/."""
    lines = [f"{word}\n" for word in words]
    (ROOT / "cases" / name).write_bytes("".join(lines).encode())
    print(f"cases/{name}: {len(lines)} lines")


def main() -> None:
    """Write the four lists and their notice."""
    for source in (SCOWL, SCOWL_NOTICE, WAMERICAN):
        if not source.exists():
            sys.exit(f"{source} is missing. Install it with: apt-get install scowl wamerican")

    is_unfit = unfit_pattern().match
    dictionary = scowl_words(DICTIONARY_SIZE)
    unfit = set(filter(is_unfit, dictionary))
    fit = dictionary - unfit

    twist = {word for word in fit - NOT_IN_TWIST if SHORTEST_TWIST_WORD <= len(word) <= PUZZLE_LENGTH}
    write_list("twist/words.txt", sorted(twist, key=lambda word: (len(word), word)))
    write_list("twist/puzzles.txt", choose_puzzles(twist, unfit))
    write_list("scrabble/words.txt", sorted(word.upper() for word in fit | ALSO_IN_SCRABBLE if len(word) > 1))
    # The reference searches Ghost's list where it lies, which needs byte order.
    entries = WAMERICAN.read_text(encoding="utf-8").split()
    write_list("ghost/words.txt", sorted(entry for entry in entries if not is_unfit(entry.removesuffix("'s"))))
    (ROOT / "cases/NOTICE.txt").write_bytes(NOTICE.encode() + SCOWL_NOTICE.read_bytes())


if __name__ == "__main__":
    main()
