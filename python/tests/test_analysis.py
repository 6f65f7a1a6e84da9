from grader_python import analysis


def analyse(submission, source):
    (submission / "game.py").write_text(source, "utf-8")
    return analysis.run("game.py")


def test_one_analysis_gives_the_functions_and_what_they_use(submission):
    source = '\ufeff# Me\nfrom math import sqrt as root\ndef f(n):\n    """Half."""\n    return root(f(n))\n'
    found = analyse(submission, source)
    assert (found["error"], found["header_lines"]) == (None, 1)
    assert [(function["name"], function["docstring"]) for function in found["functions"]] == [("f", True)]
    inside = {(use["name"], use["owner"]) for use in found["uses"] if use["inside"] == ("f",)}
    assert {("math.sqrt", "python"), ("recursion", "python"), ("f", "student")} <= inside


def test_a_file_that_python_would_not_run_has_an_error_and_nothing_in_it(submission):
    for source, line in (("import os\nreturn 1\n", 2), ("x = 1\0", 1)):
        found = analyse(submission, source)
        assert (found["error"]["kind"], found["error"]["place"]["line"], found["uses"]) == ("SyntaxError", line, [])


def test_a_tool_reads_the_submission_and_cannot_import_it(submission, events_of):
    (submission / "ast.py").write_text("import json")
    ready, answer = events_of({"kind": "tool", "module": "analysis", "argument": "ast.py"})
    assert (ready, answer["result"]["uses"][0]["name"]) == ("ready", "json")
