"""Puts the scratch folder back after each run, since an edit may make the program write over its own data."""

from __future__ import annotations

import io
import os


class Snapshot:
    def __init__(self, root: str) -> None:
        self.root = root
        self.stamps = stamps(root)
        self.contents = {}
        for path in (path for path, stamp in self.stamps.items() if stamp):
            with io.FileIO(path) as file:
                self.contents[path] = file.read()

    def restore(self) -> None:
        now = stamps(self.root)
        if now == self.stamps:
            return
        changed = sorted(path for path in {*now, *self.stamps} if now.get(path, ()) != self.stamps.get(path, ()))
        # A folder sorts before what it holds.
        for path in (path for path in reversed(changed) if path in now):
            (os.remove if now[path] else os.rmdir)(path)
        for path in (path for path in changed if path in self.stamps):
            if path in self.contents:
                with io.BufferedWriter(io.FileIO(path, "w")) as file:
                    file.write(self.contents[path])
            else:
                os.mkdir(path)
        self.stamps = stamps(self.root)


def stamps(folder: str) -> dict[str, tuple[int, int] | None]:
    """The size and time of each file under the folder, and None for each folder."""
    found: dict[str, tuple[int, int] | None] = {}
    for entry in list(os.scandir(folder)):
        if entry.is_dir(follow_symlinks=False):
            found.update({entry.path: None, **stamps(entry.path)})
        else:
            about = entry.stat(follow_symlinks=False)
            found[entry.path] = (about.st_size, about.st_ctime_ns)
    return found
