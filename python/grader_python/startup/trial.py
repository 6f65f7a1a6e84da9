"""Tries what every run needs: libraries, the runner, the scratch folder and the terminal."""

import math  # noqa: F401
import sys

source = sys.argv[1] + "/grader_python/runner/__init__.py"
with open(source, "rb") as runner, open("copy", "wb") as copy:
    copy.write(runner.read())
with open(3, "w") as events:
    events.write('{"waiting": {"alone": true}}\n')
input()
