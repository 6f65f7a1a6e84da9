"""Loads modules of `grader_edits` from their text, calls the last one's `find`, and prints the result as JSON."""

import json
import sys
import warnings

warnings.simplefilter("ignore")
# A long chain of `elif` or of `+` makes a deep tree.
sys.setrecursionlimit(10_000)
modules, argument = json.loads(sys.argv[1])
sys.modules["grader_edits"] = type(sys)("grader_edits")
vars(sys.modules["grader_edits"])["__path__"] = []
for name, text in modules:
    module = sys.modules[name] = type(sys)(name)
    module.__package__ = "grader_edits"
    exec(compile(text, name, "exec"), vars(module))
print(json.dumps(module.find(argument)))
