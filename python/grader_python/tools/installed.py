"""Lists the packages that a submission can import, since installing one can change a mark."""

import os
import sys


def run(_: None) -> str:
    folders = [path for path in sys.path if path.endswith("-packages") and os.path.isdir(path)]
    listings = [" ".join(sorted(set(os.listdir(path)) - {"__pycache__"})) for path in folders]
    # Records keep a digest of this text, so its form must not change.
    return "\n".join([*listings, "end\n"])
