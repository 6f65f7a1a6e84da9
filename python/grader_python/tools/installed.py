"""Lists the packages that a submission can import, since installing one can change a mark."""

import os
import sys

for folder in sys.path:
    if folder.endswith("-packages") and os.path.isdir(folder):
        print(*sorted(set(os.listdir(folder)) - {"__pycache__"}))
print("end")
