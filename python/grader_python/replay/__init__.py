"""Gives a program the input of recorded runs again: with a watcher, or with each of many edits in turn.

Each run is a fork, which costs a small part of a real start, and goes through the runner as any run does.
The student's code shares its process, so a replay only guides: what is claimed of an edit rests on a grading.
"""

from __future__ import annotations

import gc
import importlib.machinery
import io
import marshal
import mmap
import os

from ..runner import calls, channel, program  # noqa: F401 - `calls` is then not imported anew in each fork
from ..runner.code import Code
from ..runner.imports import Replacement
from .playback import Playback
from .snapshot import Snapshot

TYPE_CHECKING = False
if TYPE_CHECKING:
    import ast
    from types import CodeType
    from typing import Mapping

    from .job import Edit, Input, Job, Result, Watcher

LONGEST_RESULT = 4 << 20


def serve(job: Job) -> None:
    texts = {}
    for name in job["files"]:
        with io.FileIO(name) as file:
            texts[name] = file.read()
    import_ahead(texts)
    import_stand_ins()
    scratch = Snapshot(os.path.dirname(os.getcwd()))
    if job["watcher"]:
        watcher: Watcher = __import__("grader_python." + job["watcher"], fromlist=["Watcher"]).Watcher()
        program.stand_ins = compiled(job, {name: watcher.instrument(name, text) for name, text in texts.items()})
        for given in job["inputs"]:
            channel.send({"replayed": run_in_fork(job, scratch, given, watcher)})
    unedited = compiled(job, texts if job["edits"] else {})
    # Compiling takes a quarter as long before the first fork, when no page has to be copied.
    versions = [compiled(job, {edit["file"]: edited(texts[edit["file"]], edit)}) for edit in job["edits"]]
    gc.freeze()
    for version in versions:
        program.stand_ins = {**unedited, **version}
        first = run_in_fork(job, scratch, job["inputs"][0])
        is_hopeless = first["end"] in ("raised", "endless") or first["checksums"] == job["unedited"]
        others = [] if is_hopeless else [run_in_fork(job, scratch, given) for given in job["inputs"][1:]]
        channel.send({"replayed": [first, *others]})
    os._exit(0)


def compiled(job: Job, sources: Mapping[str, bytes | ast.Module]) -> dict[str, Code]:
    task = job["inputs"][0]["task"]
    codes = [Code(source, os.path.abspath(name)) for name, source in sources.items()]
    for code in codes:
        is_loaded = task["kind"] in ("call", "expression") and code.path == os.path.abspath(task["file"])
        try:
            code.statements() if is_loaded else code.whole()
        except Exception:
            continue  # The run will meet the same error, and report it.
    return {code.path: code for code in codes}


def edited(text: bytes, edit: Edit) -> bytes:
    lines, start = text.split(b"\n"), edit["line"] - 1
    lines[start : start + len(edit["old"])] = [line.encode() for line in edit["new"]]
    return b"\n".join(lines)


def run_in_fork(job: Job, scratch: Snapshot, given: Input, watcher: Watcher | None = None) -> Result:
    with mmap.mmap(-1, LONGEST_RESULT) as memory:
        child = os.fork()
        if child == 0:
            try:
                Playback(given, job["seconds"], watcher, memory).play()
            finally:
                os._exit(1)
        status = os.waitpid(child, 0)[1]
        scratch.restore()
        if status != 0 or memory[0] == 0:
            return {"checksums": [], "end": "endless", "raised": None, "gave_none": False, "seen": None}
        result: Result = marshal.loads(memory)
    return result


def import_ahead(texts: dict[str, bytes]) -> None:
    """Import the library modules that the program will, so that each run need not."""
    own = {part.partition(".")[0] for name in texts for part in name.split("/")}
    # `random` would otherwise take a new seed in each fork.
    Replacement(os, "register_at_fork", lambda _, **__: None)
    for line in b"\n".join(texts.values()).decode(errors="replace").splitlines():
        keyword, _, rest = line.partition(" ")
        listed = {"import": rest.split(","), "from": [rest]}.get(keyword, [])
        for name in (words[0] for words in map(str.split, listed) if words):
            try:
                if name.partition(".")[0] not in own:
                    __import__(name)
            except Exception:
                continue  # The run will meet the same error, at the student's line.


def import_stand_ins() -> None:
    """Make `import` run what stands in for the student's other files."""
    get_code = importlib.machinery.SourceFileLoader.get_code

    def own_code(loader: importlib.machinery.SourceFileLoader, name: str) -> CodeType | None:
        code = program.stand_ins.get(os.path.abspath(loader.path))
        return get_code(loader, name) if code is None else code.whole()

    importlib.machinery.SourceFileLoader.get_code = own_code  # type: ignore[method-assign, assignment]
