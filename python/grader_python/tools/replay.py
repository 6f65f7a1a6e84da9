"""Gives a program the input of a few recorded runs again, with each of many edits in turn.

The grader starts this in the runner, in place of the student's file, so fixtures and chance are as they were.
Each run is a fork with no terminal, which costs a small part of a real start. It only guides the search: what
is claimed of an edit rests on a real grading.
"""

# ruff: noqa: E402
from __future__ import annotations

import sys

# The student's folder comes first on the path, and may hold a file with the name of a module below.
del sys.path[0]

import builtins
import contextlib
import importlib.machinery
import io
import json
import marshal
import mmap
import os
import re
import signal
import warnings
import zlib

from grader_python.runner import calls, channel, crash, files, loading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

LONGEST_RESULT = 4 << 20
ADDRESS = re.compile(rb" at 0x[0-9a-f]+")


class Screen(io.StringIO):
    def isatty(self) -> bool:
        return True

    def reconfigure(self, **_: object) -> None:
        pass


class Run:
    """The child's side of one run. Its result has one checksum for each step, of all that has happened so far."""

    def __init__(self, job: Any, given: Any, result: mmap.mmap, tracer: Any) -> None:
        self.job, self.result, self.tracer = job, result, tracer
        self.typed, self.requests = list(given["typed"]), given["requests"]
        # These are typed after the rest, and all that they lead to counts as a part of the last step.
        self.guesses, self.is_guessing = list(job["guesses"] if given is job["runs"][0] else []), False
        self.screen = Screen()
        self.checksums: list[int] = []
        self.file_events: list[object] = []

    def end_step(self, outcome: object) -> None:
        files.report_closed()
        happened = repr((self.screen.getvalue(), self.file_events, outcome)).encode(errors="replace")
        happened = ADDRESS.sub(b"", happened)
        self.checksums.append(zlib.crc32(happened, self.checksums[-1] if self.checksums else 0))
        self.forget_output()
        if self.tracer:
            self.tracer.end_step()

    def forget_output(self) -> None:
        self.screen.seek(0)
        self.screen.truncate()
        self.file_events.clear()

    def finish(self, end: str, raised: Any = None) -> NoReturn:
        signal.setitimer(signal.ITIMER_PROF, 0)
        if end == "endless":
            self.forget_output()
        if end != "answered":
            self.end_step([end, raised and raised["kind"]])
        if self.is_guessing and end != "endless":
            end, raised = "waiting", None
        seen = self.tracer.report() if self.tracer else {}
        marshal.dump({"checksums": self.checksums, "end": end, "raised": raised, **seen}, self.result)
        os._exit(0)

    def ask(self, prompt: object = "") -> str:
        self.screen.write(str(prompt))
        if self.typed:
            self.end_step(None)
            return str(self.typed.pop(0))
        if not self.guesses:
            self.finish("waiting")
        self.is_guessing = True
        return str(self.guesses.pop(0))

    def readline(self, _size: int = -1) -> str:
        return builtins.input() + "\n"

    def __iter__(self) -> Any:
        return iter(self.readline, None)

    def note_event(self, event: Any) -> None:
        if "opened" in event or "closed" in event:
            self.file_events.append(event)

    def play(self, codes: dict[str, Any]) -> NoReturn:
        signal.signal(signal.SIGPROF, lambda *_: self.finish("endless"))
        signal.setitimer(signal.ITIMER_PROF, self.job["seconds"])
        # The handler cannot run during one long operation, such as a huge power. This signal kills.
        signal.setitimer(signal.ITIMER_VIRTUAL, self.job["seconds"] * 1.5 + 0.1)
        sys.stdout = sys.stderr = self.screen
        vars(sys)["stdin"] = self
        vars(channel)["send"] = self.note_event
        vars(os)["system"] = lambda _command: 0
        load_from(codes)
        try:
            self.run_program(codes[os.path.abspath(self.job["file"])])
        except SystemExit:
            pass
        except BaseException as error:  # noqa: BLE001
            self.finish("raised", describe(error))
        self.finish("exited")

    def run_program(self, code: Any) -> None:
        path, expression = os.path.abspath(self.job["file"]), self.job["expression"]
        name = "__main__" if self.job["is_script"] else os.path.splitext(os.path.basename(path))[0]
        module = sys.modules[name] = type(sys)(name)
        module.__file__ = path
        if self.requests or expression:
            vars(builtins)["input"] = lambda _prompt="": loading.refuse_input()
            calls.supply_given(self.requests or [], vars(module))
            loading.load(code, path, vars(module))
            self.forget_output()
            if self.requests:
                self.answer_requests(vars(module))
            code = compile(expression, "<case>", "exec")
        vars(builtins)["input"] = self.ask
        exec(code, vars(module))

    def answer(self, request: Any, names: dict[str, Any]) -> dict[str, Any]:
        answer = calls.answer(request, names)
        sys.settrace(None)
        return answer if isinstance(answer, dict) else {"stopped": answer}

    def answer_requests(self, names: dict[str, Any]) -> NoReturn:
        vars(crash)["describe"] = describe
        *earlier, last = self.requests
        # An earlier call went right, which may have meant raising an error. Only its outcome counts.
        for request in earlier:
            answer = self.answer(request, names)
            self.forget_output()
            self.end_step(
                answer["returned"]["value"] if "returned" in answer else answer.get("raised", {}).get("classes")
            )
        answer = self.answer(last, names)
        if "raised" in answer:
            self.finish("raised", answer["raised"]["exception"])
        if self.tracer:
            self.tracer.gave_none = "returned" in answer and answer["returned"]["value"] is None
        self.end_step(answer)
        self.finish("answered")


def describe(error: BaseException) -> dict[str, object]:
    places, entry = [], error.__traceback__
    while entry is not None:
        places.append((entry.tb_frame.f_code.co_filename, entry.tb_lineno))
        entry = entry.tb_next
    if isinstance(error, SyntaxError):
        places.append((str(error.filename), error.lineno or 1))
    own = [(path[len(channel.SUBMISSION) :], line or 1) for path, line in places if path.startswith(channel.SUBMISSION)]
    own = [each for each in own if each[0] != OWN_FILE]
    message = str(error)[:300].encode(errors="replace").decode()
    return {
        "kind": type(error).__name__,
        "message": message,
        "place": own[-1] if own else None,
        "frames": own[-20:],
    }


def load_from(codes: dict[str, Any]) -> None:
    """Makes `import` take the student's other files from `codes`."""
    loader: Any = importlib.machinery.SourceFileLoader
    get_code = loader.get_code

    def own_code(self: Any, name: str) -> Any:
        code = codes.get(os.path.abspath(self.path))
        return get_code(self, name) if code is None else compiled(code, self.path)

    loader.get_code = own_code


def compiled(code: Any, path: str) -> Any:
    return code if hasattr(code, "co_code") else compile(code, path, "exec", dont_inherit=True)


def import_ahead(texts: list[bytes]) -> None:
    """Imports the library modules that the program will, so that each run need not."""
    found = re.findall(r"(?m)^(?:from +([\w.]+)|import +([\w., ]+))", b"\n".join(texts).decode(errors="replace"))
    # `random` would otherwise take a new seed in each fork.
    vars(os)["register_at_fork"] = lambda **_: None
    for name in (name.split()[0] for pair in found for name in ",".join(pair).split(",") if name.strip()):
        top = os.path.join(os.path.dirname(JOB["file"]), name.partition(".")[0])
        if not os.path.exists(top) and not os.path.exists(top + ".py"):
            with contextlib.suppress(Exception):
                __import__(name)


def run_in_fork(given: Any, codes: dict[str, Any], tracer: Any = None) -> Any:
    path = os.path.abspath(JOB["file"])
    try:
        # Calls need the text or the tree, since the file is then loaded a statement at a time.
        if not given["requests"] and not JOB["expression"]:
            codes[path] = compiled(codes[path], path)
    except (SyntaxError, ValueError, RecursionError) as error:
        return {"checksums": [], "end": "raised", "raised": describe(error)}
    with mmap.mmap(-1, LONGEST_RESULT) as result:
        child = os.fork()
        if child == 0:
            try:
                run = Run(JOB, given, result, tracer)
                if tracer:
                    tracer.start(lambda: run.finish("endless"))
                for descriptor in range(3):
                    os.dup2(NOWHERE, descriptor)
                run.play(codes)
            finally:
                os._exit(1)
        if os.waitpid(child, 0)[1] != 0 or result[0] == 0:
            return {"checksums": [], "end": "endless", "raised": None}
        return marshal.loads(result)


def report(results: object) -> None:
    data = ("\nreplayed " + json.dumps(results) + "\n").encode()
    while data:
        data = data[os.write(1, data) :]


def main() -> None:
    warnings.simplefilter("ignore")
    texts = {}
    for name in JOB["files"]:
        with io.FileIO(name) as file:
            texts[os.path.abspath(name)] = file.read()
    sys.argv = [JOB["file"], *JOB["args"]]
    sys.path.insert(0, os.path.dirname(os.path.abspath(JOB["file"])))
    import_ahead(list(texts.values()))
    if JOB["tracer"]:
        names: dict[str, Any] = {"__name__": "tracer"}
        exec(compile(JOB["tracer"], "<tracer>", "exec"), names)
        tracer = names["Tracer"]()
        codes = {path: tracer.instrument(path[len(channel.SUBMISSION) :], text) for path, text in texts.items()}
        report([run_in_fork(given, codes, tracer) for given in JOB["runs"]])
    for edit in JOB["edits"]:
        path = os.path.abspath(edit["file"])
        codes = {**texts, path: texts[path][: edit["start"]] + edit["text"].encode() + texts[path][edit["end"] :]}
        first = run_in_fork(JOB["runs"][0], codes)
        is_hopeless = first["end"] in ("raised", "endless") or first["checksums"] == JOB["unedited"]
        report([first, *(run_in_fork(given, codes) for given in JOB["runs"][1:] if not is_hopeless)])


OWN_FILE = sys.argv[0]
JOB = json.loads(sys.argv[1])
NOWHERE = os.open(os.devnull, os.O_RDWR)
main()
