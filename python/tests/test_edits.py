import pytest
from grader_python.edits import faults, fixes, kinds, waste, weights
from grader_python.edits.source import Splice, Text


def suggestions(traces, most=5000):
    return fixes.run({"files": ["game.py"], "traces": traces, "fixtures": [], "blamed": [], "most": most})


@pytest.mark.parametrize(
    ("source", "mended", "kind"),
    [
        ("word = input()\nword.lower()\nprint(word)\n", "word = word.lower()", kinds.THROWN_AWAY),
        ("a = input()\nif a == 'y' or 'yes':\n    pass\n", "if a == 'y' or a == 'yes':", kinds.LOGIC),
        ("total = 1\nprint(totl)\n", "print(total)", kinds.MISSPELT),
        ("print('Score: ' + len(input()))\n", "print('Score: ' + str(len(input())))", kinds.CONVERSION),
        ("items = [2, 1]\nitems = items.sort()\n", "items.sort()", kinds.NONE_KEPT),
        ("a = input()\nif a != 1 and a != 2:\n    pass\n", 'if a != "1" and a != "2":', kinds.CONVERSION),
        ("a = input()\nn = int(a)\n", "n = int(a) if a.isdigit() else -1", kinds.UNCHECKED),
    ],
)
def test_a_plain_slip_comes_among_the_first(replay, source, mended, kind):
    first = suggestions([replay(source, ["Ab"])], most=3)
    (found,) = (each for each in first if each["edit"]["new"] == [mended])
    assert found["kind"] == kind and found["prior"] >= weights.LIKELY


@pytest.mark.parametrize(
    ("source", "mended"),
    [
        ("a = input()\nif not a.isalpha():\n    pass\n", ["if not (len(a) == 1 and a.isalpha()):"]),
        ("seen = {}\nprint(seen['a'])\n", ["print(seen.get('a', 0))"]),
        ("scores = []\nbest = max(scores)\n", ["best = max(scores, default=0)"]),
        ("def deal():\n    return 1\nhand = deal()\nprint(deal())\n", ["print(hand)"]),
        ("def f(words):\n    words = [1]\n    return words\nf([2])\n", []),
    ],
)
def test_a_common_slip_is_no_long_shot(replay, source, mended):
    found = [each for each in suggestions([replay(source, ["Ab"])], most=12) if each["edit"]["new"] == mended]
    assert found and found[0]["prior"] >= weights.COMMON


@pytest.mark.parametrize(
    ("source", "false_fix"),
    [
        ("a = input().lower()\nb = input()\nif b in ['ab']:\n    pass\n", "b = input().upper()"),
        ("def say(who):\n    return who == 'me'\nsay('me')\n", "say('ME')"),
        ("seen = []\nfor w in 'ab':\n    if w not in seen:\n        seen.append(w)\n", "        seen = []"),
        ("a = input()\nif a.startswith('t'):\n    pass\n", "if 't'.startswith(a):"),
        ("def f(stem):\n    a = input()\n    if a:\n        pass\nf('b')\n", "    if a in stem and a:"),
        ("words = []\nwords.close()\n", "words.clear()"),
        ("def f(a):\n    for w in a:\n        pass\n'' + f(['x'])\n", "    return w"),
    ],
)
def test_an_edit_that_only_silences_the_fault_is_not_made(replay, source, false_fix):
    edits = [each["edit"]["new"] for each in suggestions([replay(source, ["ab", "ab"])])]
    assert edits and not any(false_fix in lines for lines in edits)


def test_a_word_is_exchanged_only_for_one_that_its_variable_meets(replay):
    source = "side = 'left'\nif side == 'right' or __name__ == '__main__':\n    colour = 'red'\n"
    lines = {line for each in suggestions([replay(source, [])]) for line in each["edit"]["new"]}
    given = {line for line in lines if line.startswith(("side = '", "side = None", "side = True"))}
    assert given - {"side = 'left'"} == {"side = 'right'", "side = 'LEFT'"}


@pytest.mark.parametrize(
    ("code", "old", "new"),
    [
        ("for w in words:\n    if w:\n        break\n    pass\n", "    pass", "    break"),
        ("for w in words:\n    n = len(w)\n    if n: ok = 1\n", "    if n", "if n"),
        ("if a:\n    won = 1\nelse:\n    say()\n    won = 2\n", "    won = 2", "won = 2"),
        ("def f(words):\n    best = []\n    best.append(1)\n    return best\n", "return best", "return words"),
        ("if len(words) > 0:\n    say()\n", "> 0", "< 0"),
        ("if a:\n    ok = True\n    say()\nelse:\n    ok = False\n", "False", "True"),
        ("def f(a):\n    if a:\n        return True\n    return False\n", "False", "True"),
        ("ok = can_spell(word, letters)\n", "(word", "(letters"),
        ("ok = set(word) <= set(letters)\n", "(word", "(letters"),
        ("ok = n >= 3 and n < 6\n", "and", "or"),
        ("ok = a != '1' and a != '2'\n", "and", "or"),
        ("def f(a):\n    for w in a:\n        say(w)\n", "say(w)", "a = []\n        say(w)"),
    ],
)
def test_an_edit_that_leaves_code_running_for_nothing_is_no_fix(code, old, new):
    edited = code.replace(old, new)
    assert waste.run([code, edited]) and not waste.run([edited, code])


def test_a_file_that_does_not_parse_needs_no_trace(submission):
    (submission / "game.py").write_text("é = 1\nif é\n    pass\n", "utf-8")
    assert suggestions([])[0]["edit"] == {"file": "game.py", "line": 2, "old": ["if é"], "new": ["if é:"]}


def test_the_number_of_edits_does_not_grow_with_the_square_of_the_functions(replay):
    def count(functions):
        defined = "".join(f"def f{n}(a):\n    print(a)\n" for n in range(functions))
        called = "".join(f"f{n}(x)\n" for n in range(functions))
        return len(suggestions([replay(f"{defined}x = 1\n{called}")], most=10**6))

    assert count(60) < 2.5 * count(30)


def test_an_edit_holds_whole_lines_from_the_first_that_differs():
    file = Text("a.py", "a\nb\nc\n")
    changes = [Splice(2, 4, ""), Splice(3, 3, "\nx"), Splice(0, 5, "a\nB\nc")]
    edits = [(edit["line"], edit["old"], edit["new"]) for edit in map(file.as_edit, changes)]
    assert edits == [(2, ["b"], []), (2, ["b"], ["b", "x"]), (2, ["b"], ["B"])]


def test_faults_are_planted_in_imported_files_and_not_on_exempt_lines(submission):
    (submission / "game.py").write_text("import rules\nx = 1  # no mutate\n")
    (submission / "rules.py").write_text("LIMIT = True\n")
    planted = [(edit["file"], *edit["new"]) for edit in faults.run("game.py")]
    assert planted == [("rules.py", "pass"), ("rules.py", "LIMIT = False")]
