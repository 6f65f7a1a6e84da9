"""Checks a results.json against Gradescope's "Autograder Specifications", and our own stricter rules.

usage: results_format.py FILE [CONDITION]
CONDITION is a Python expression over `score`, `graded`, `tests` and `text`, which must be true.
"""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

# Gradescope documents no limit on size. This is the one that the grader keeps for every report.
MOST_BYTES = 1_000_000

NUMBER = (int, float)
VISIBILITIES = ["visible", "hidden", "after_due_date", "after_published"]
# Gradescope has other formats, but they would render what a student's program printed.
INERT = ["text"]

# Each field has the types, or the list of values, that it may take.
SHARED: dict[str, Any] = {
    "score": NUMBER,
    "output": (str,),
    "output_format": INERT,
    "visibility": VISIBILITIES,
    "extra_data": (dict,),
}
TOP = {
    **SHARED,
    "execution_time": NUMBER,
    "test_output_format": INERT,
    "test_name_format": INERT,
    "stdout_visibility": ["hidden"],
    "tests": (list,),
}
TEST = {
    **SHARED,
    "max_score": NUMBER,
    "status": ["passed", "failed"],
    "name": (str,),
    "name_format": INERT,
    "number": (str,),
    "tags": (list,),
}


def check_fields(record: dict[str, Any], fields: dict[str, Any], required: set[str]) -> None:
    assert required <= set(record) <= set(fields), f"wrong fields: {list(record)}"
    for name, value in record.items():
        allowed = fields[name]
        assert (value if isinstance(allowed, list) else type(value)) in allowed, f"{name} is {value!r}"
    assert all(c >= " " or c in "\n\t" for c in record.get("output", "")), "a control character in the output"


def main(path: str, condition: str = "True") -> None:
    raw = Path(path).read_bytes()
    assert len(raw) < MOST_BYTES, f"{len(raw)} bytes"
    text = raw.decode()
    results = json.loads(text)
    check_fields(results, TOP, {"score", "output", "output_format", "tests", "extra_data"})
    tests, score, graded = results["tests"], results["score"], results["extra_data"]["graded"]
    for test in tests:
        check_fields(test, TEST, {"name", "status", "visibility"})
        assert 0 <= test.get("score", 0) <= test.get("max_score", 0), test
        assert all(isinstance(tag, str) for tag in test.get("tags", [])), test
    assert abs(score - sum(test.get("score", 0) for test in tests)) < 0.01, "the tests do not add up to the score"
    assert graded or results["output"].startswith("NOT GRADED"), "a zero that is no mark must say so"
    assert eval(condition, {"score": score, "graded": graded, "tests": tests, "text": text}), f"{condition}\n{text}"
    print(f"score {score:g}, {len(tests)} tests, {len(raw)} bytes")


if __name__ == "__main__":
    main(*sys.argv[1:])
