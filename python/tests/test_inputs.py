import ast

from grader_python.tools import inputs


def new_arguments(*examples):
    requests = [{"call": {"function": "f", "arguments": list(arguments)}} for arguments in examples]
    return [request["call"]["arguments"] for request in inputs.run({"requests": requests, "seed": 1})]


def test_new_calls_keep_the_rules_that_every_example_keeps():
    examples = [[2, [1, 5, 9]], [0, []], [1, [-3, 4]], [4, [0, 2, 3, 7]]]
    new = new_arguments(*examples)
    assert len(new) == inputs.NEW_CALLS and not any(arguments in examples for arguments in new)
    assert all(items == sorted(set(items)) and 0 <= count <= len(items) for count, items in new)


def test_a_rule_that_one_example_breaks_is_not_kept():
    assert any(items != sorted(items) for (items,) in new_arguments([[1, 2, 3, 4]], [[2, 1, 3]], [[]]))


def test_text_with_a_format_is_never_made_up():
    dates = ["1/2/2020", "12/11/1999", "3/10/2001", "9/9/99"]
    assert {date for date, _ in new_arguments(*zip(dates, range(4)))} <= set(dates)


def test_only_a_call_with_plain_values_is_varied_in_an_expression():
    texts = ["top((1, 2, 3), 1)", "top((5,), 0)", "other(NAMES)", "1 +"]
    requests = [{"evaluate": {"expression": text, "names": {}}} for text in texts]
    new = [request["evaluate"]["expression"] for request in inputs.run({"requests": requests, "seed": 1})]
    assert new and all(text.startswith("top(") and type(ast.literal_eval(text[3:])[0]) is tuple for text in new)
