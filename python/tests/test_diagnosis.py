"""Each misconception is sighted with its values, and its what-if does what the student expected."""

import builtins
import importlib
import sys
from textwrap import dedent

import pytest

# The program, the words for it, and its `result` under the what-if.
MISCONCEPTIONS = {
    "shared list": (
        """
        words = ["cub"]
        found = words
        found[0] = "---"
        result = words
        """,
        "`found` and `words` are the same list, so line 4 changed both. Each then held ['---'].",
        ["cub"],
    ),
    "shared rows": (
        """
        result = [[0] * 2] * 2
        result[0][1] = 7
        """,
        "The rows that line 2 made are one list, so line 3 changed them all: [[0, 7], [0, 7]].",
        [[0, 7], [0, 0]],
    ),
    "changed parameter": (
        """
        def update(score):
            score = score + 4
        def play():
            score = 0
            update(score)
            return score
        result = play()
        """,
        "`score` became 4 inside `update`, and is still 0 in `play`.",
        4,
    ),
    "hidden global": (
        """
        result = False
        def finish():
            result = True
        def play():
            finish()
        play()
        """,
        "`result` became True inside `finish`, and is still False in `play`.",
        True,
    ),
    "loop variable": (
        """
        result = [1, 2]
        for number in result:
            number *= 10
        """,
        "`number` became 10, but `result` still holds 1.",
        [10, 20],
    ),
    "result thrown away": (
        """
        result = "CUB"
        result.strip().lower()
        """,
        "`result.strip().lower()` gave 'cub', but nothing kept it, so `result` is still 'CUB'.",
        "cub",
    ),
    "None kept": (
        """
        result = [2, 1]
        result = result.sort()
        """,
        "`result.sort()` gave None, so `result` became None.",
        [1, 2],
    ),
    "no return": (
        """
        def double(number):
            print(number * 2)
        twice = double(4)
        result = [twice]
        """,
        "`double` has no `return` with a value, so its call on line 4 gave None, and `twice` became None.",
        [8],
    ),
    "walked list": (
        """
        result = [1, 3, 4]
        for number in result:
            if number % 2: result.remove(number)
        """,
        "came to 1, an item was taken out of `result`. The rest moved up, so the loop skipped 3.",
        [4],
    ),
    "used up list": (
        """
        def has(hand):
            hand.remove("A")
        result = ["A", "B"]
        has(result)
        """,
        "`result` was ['A', 'B'] before the call of `has` on line 5, and ['B'] after it, because line 3 changed it.",
        ["A", "B"],
    ),
    "text and number": (
        """
        choice = "2"
        result = choice not in [1, 2]
        """,
        "`choice not in [1, 2]` compared the text '2' with the number 2, and those are not equal.",
        False,
    ),
    "ordered as text": (
        """
        result = "9" < "10"
        """,
        "compared two texts, and as text '10' comes before '9'",
        True,
    ),
    "line end": (
        """
        with open("words.txt") as file:
            words = file.readlines()
        result = "cub" in words
        """,
        "On line 4, `words` held 'cub\\n', with the line end that line 3 read from the file.",
        True,
    ),
    "file read twice": (
        """
        with open("words.txt") as file:
            first = file.read()
            result = file.read()
        """,
        "`file` had already been read, so line 4 did not get its lines from the start.",
        "cub\nherb\n",
    ),
    "in for startswith": (
        """
        word = "cherub"
        result = "her" in word
        """,
        "found 'her' inside 'cherub', which does not start with it",
        False,
    ),
    "in an alphabet": (
        """
        result = "st" in "abcdefghijklmnopqrstuvwxyz"
        """,
        "found 'st', which is not one letter.",
        False,
    ),
    "bare or": (
        """
        key = "x"
        result = key == "q" or "Q"
        """,
        'is true whatever `key` is, because `"Q"` alone is true',
        False,
    ),
    "return in a loop": (
        """
        def has_even(numbers):
            for number in numbers:
                if number % 2 == 0:
                    return True
                else:
                    return False
        result = has_even([1, 2])
        """,
        "Every way through the loop on line 3 ends in `return`, so it looked at only 1, the first of 2 items.",
        True,
    ),
    "last item decides": (
        """
        for number in [2, 1]:
            if number == 2:
                result = True
            else:
                result = False
        """,
        "`result` was True, until the pass for 1 made it False.",
        False,
    ),
    "fresh start": (
        """
        for number in [2, 3]:
            result = 0
            result += number
        """,
        "`result` had become 2, and on the next pass line 3 set it to 0.",
        5,
    ),
    "unused parameter": (
        """
        ALL = ["a", "b"]
        def shout(words):
            return [word.upper() for word in ALL]
        result = shout(["c"])
        """,
        "`shout` was given ['c'] as `words`, but no line of it uses that.",
        ["C"],
    ),
    "replaced parameter": (
        """
        def double(number):
            number = 1
            return 2 * number
        result = double(4)
        """,
        "`double` was given 4 as `number`, but line 3 replaces that before anything has used it.",
        8,
    ),
    "quoted truth": (
        """
        def is_even(number):
            if number % 2:
                return "False"
            return "True"
        result = bool(is_even(3))
        """,
        "`is_even` returned the text 'False', which is not the value False.",
        False,
    ),
    "type of text": (
        """
        entry = "7"
        result = type(entry) != str
        """,
        "`entry` was '7', and its type was still `str`.",
        True,
    ),
    "not called": (
        """
        result = not "7".isalpha
        """,
        '`"7".isalpha` is the function itself, and not its answer, so it never ran.',
        True,
    ),
    "compared and dropped": (
        """
        result = False
        result == True
        """,
        "`result == True` changed nothing, so `result` is still False.",
        True,
    ),
    "earlier call": (
        """
        def collect(item, found=[]):
            found.append(item)
            return found
        collect(1)
        result = collect(2)
        """,
        "`found` starts as [], but it still held [1] from an earlier call when `collect` was called again.",
        [2],
    ),
    "earlier game": (
        """
        result = 0
        games = [[1], [2]]
        while games:
            moves = games.pop(0)
            while moves:
                result += moves.pop()
        """,
        "`result` starts as 0, but it still held 1 when the loop on line 4 came round again.",
        2,
    ),
}

CRASHES = {
    "import random\nword = 'cub'\nrandom.shuffle(word)": "`word` is the string 'cub', so `shuffle` cannot change it.",
    "age = '7'\nage < 18": "Python cannot compare `age`, the text '7', with the number 18.",
    "score = 3\n'Score' + score": "Python cannot calculate with the text 'Score' and `score`, the number 3.",
    "words = ['a']\nfor i in words:\n    words[i]": "`i` is 'a', not a position in `words`.",
    "def load():\n    words = []\nload()\nwords": "`words` is set inside `load`, so line 4 cannot see it.",
    "n = 0\ndef add():\n    n += 1\nadd()": "`n` is 0 outside `add`, but the `n` inside it has no value yet.",
}

RIGHT = """
import random
def first(items):
    "The first item."
    for item in items:
        return item
def find(word, words):
    word = word.lower()
    for other in words:
        other = other.strip()
        if other == word:
            return other
def mark(board, place):
    row = board[place]
    row[0] = "X"
    return board
board = [[" "] * 2 for _ in range(2)]
mark(board, 0)
cards = [3, 1, 2]
cards.sort()
try:
    int(" 7")
except ValueError:
    pass
result = (first(cards), find("CUB", ["cub "]), find("x", []) or "none", first.__doc__, board[1])
"""


@pytest.fixture
def watch(tmp_path, monkeypatch):
    """Runs a program under a fresh watcher, and gives its names and the report."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(builtins, "_grader_see", None, raising=False)
    (tmp_path / "words.txt").write_text("cub\nherb\n")
    for name in [name for name in sys.modules if name.startswith("grader_python.diagnosis")]:
        del sys.modules[name]
    watcher = importlib.import_module("grader_python.diagnosis").Watcher()

    def run(program):
        tree, names = watcher.instrument("main.py", dedent(program).encode()), {"step": watcher.end_step}
        watcher.start(pytest.fail)
        try:
            exec(compile(tree, str(tmp_path / "main.py"), "exec"), names)
        except (TypeError, NameError):
            return names, watcher.report()
        return names, watcher.report()

    return run


def told(sighting):
    return sighting["message"].replace("⟦", "").replace("⟧", "")


@pytest.mark.parametrize("name", MISCONCEPTIONS)
def test_a_misconception_is_told_with_its_values_and_can_be_undone(watch, name):
    program, words, result = MISCONCEPTIONS[name]
    sightings = watch(program)[1]["sightings"]
    assert words in "\n".join(map(told, sightings))
    sighting = next(sighting for sighting in sightings if words in told(sighting))
    names = {}
    exec(sighting["what_ifs"][0], names)
    assert names["result"] == result


@pytest.mark.parametrize("program", CRASHES)
def test_a_crash_is_told_with_its_values(watch, program):
    first = watch(program)[1]["sightings"][0]
    assert (first["needs"], told(first)) == ("crash", CRASHES[program])


def test_right_code_runs_as_ever_and_is_suspected_only_pending_a_gain(watch):
    names, report = watch(RIGHT)
    assert names["result"] == (1, "cub", "none", "The first item.", [" ", " "])
    assert {sighting["needs"] for sighting in report["sightings"]} <= {"gain"}


def test_a_change_deep_in_a_list_shows_in_its_value(watch):
    report = watch("found = [0] * 20\nstep()\nfound[18] = 1\nstep()\nstep()")[1]
    (column,) = report["variables"]["turns"]
    assert column["values"] == ["[0, 0, 0, 0, 0, 0, 0, ...]", "[..., 0, 1, 0]", "[..., 0, 1, 0]"]
