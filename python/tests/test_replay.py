import pytest


def lines_run(run):
    return [[line for _, line in step] for step in run["seen"]["steps"]]


def edit(line, old, new, file="game.py"):
    return {"file": file, "line": line, "old": [old], "new": [new]}


def test_each_step_has_the_lines_that_it_ran(replay):
    run = replay("a = input()\nif a == 'x':\n    print(1)\nelse:\n    input()\n", ["y"])
    assert (run["end"], lines_run(run)) == ("waiting", [[1], [1, 2, 5]])


def test_the_end_of_the_input_is_no_text(replay):
    run = replay("import sys\nassert sys.stdin.read() == 'a\\nb\\n'\ninput()\n", ["a", "b", None])
    assert (run["raised"]["kind"], run["raised"]["frames"]) == ("EOFError", [["game.py", 3]])


def test_the_program_has_a_terminal(replay):
    source = """\
import os, select, sys, termios
assert sys.stdin.isatty() and sys.stdout.isatty()
os.get_terminal_size(), termios.tcgetattr(sys.stdin), sys.stdout.buffer.write(b"?")
assert select.select([sys.stdin], [], [], 9)[0] and sys.stdin.readline() == "a\\n"
"""
    assert replay(source, ["a"])["end"] == "exited"


@pytest.mark.parametrize("ending", ["os._exit(0)", "sys.stdout.close()", "os.close(1)", "exit()"])
def test_a_run_reports_however_it_ends(replay, ending):
    run = replay(f"import os, sys\nprint(input())\n{ending}\n", ["a"])
    assert (run["end"], lines_run(run)) == ("exited", [[1, 2], [2, 3]])


def test_checksums_part_at_the_first_step_that_differs(replay):
    old = "print(input() * 2, object())"
    news = [old, "print(2 * input(), object())", "print(input() * 3, object())"]
    runs = replay(f"print(input())\n{old}\n", ["a", "b"], edits=[edit(2, old, new) for new in news])
    same, alike, other = (run["checksums"] for run in runs)
    assert same == alike and same[:2] == other[:2] and same[2] != other[2]


def test_every_fork_draws_the_same_numbers(replay):
    source = "import random\nprint(random.random())\npass\n"
    first, second = replay(source, edits=[edit(3, "pass", "pass")] * 2)
    assert first["checksums"] == second["checksums"]


def test_an_edit_reaches_a_file_that_is_imported(replay, submission):
    (submission / "helper.py").write_text("1 / 0\n")
    edits = [edit(1, "1 / 0", new, "helper.py") for new in ("1 / 1", "1 +")]
    mended, broken = replay("import helper\n", edits=edits)
    assert (mended["end"], broken["raised"]["kind"]) == ("exited", "SyntaxError")


def test_a_loop_or_a_flood_ends_only_its_own_run(replay):
    news = ["while True: pass", "while True: print('x' * 999)", "pass"]
    runs = replay("input()\npass\n", ["a"], edits=[edit(2, "pass", new) for new in news], seconds=0.05)
    assert [run["end"] for run in runs] == ["endless", "endless", "exited"]


def test_each_call_is_a_step(replay):
    requests = [{"call": {"function": "half", "arguments": [number]}} for number in (2, 3)]
    run = replay("def half(n):\n    if n % 2 == 0:\n        return n // 2\ninput()\n", requests=requests)
    assert (run["end"], run["gave_none"], lines_run(run)[1]) == ("answered", True, [2])


def test_what_one_run_writes_is_gone_for_the_next(replay, submission):
    (submission / "words.txt").write_text("cub")
    news = ["open('words.txt', 'w')", "os.remove('words.txt')", "os.makedirs('a/b'); open('a/b/c', 'w')", "pass"]
    source = "import os\nassert open('words.txt').read() == 'cub' and not os.path.exists('a')\npass\n"
    runs = replay(source, edits=[edit(3, "pass", new) for new in news])
    assert [run["end"] for run in runs] == ["exited"] * 4
