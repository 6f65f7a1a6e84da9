"""One replayed run, from inside its fork. It does the grader's part: it types, and takes the runner's events."""

from __future__ import annotations

import _signal as signal  # type: ignore[import-not-found]
import io
import marshal
import os
import sys
import zlib

from ..runner import channel, files, keyboard, loading, origins, program
from ..runner.imports import Replacement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from mmap import mmap
    from typing import Callable, NoReturn

    from _typeshed import ReadableBuffer

    from .job import End, Input, Result, Seconds, Watcher

MOST_PRINTED = 2 << 20
ADDRESS = b" at 0x"

end_process = os._exit


class Screen(io.FileIO):
    """The real terminal to all who ask about it, but what is written to it stays here."""

    def __init__(self, on_flood: Callable[[], None]) -> None:
        super().__init__(1, "w", closefd=False)
        self.printed = bytearray()
        self.on_flood = on_flood

    def write(self, data: ReadableBuffer, /) -> int:
        self.printed += data
        if len(self.printed) > MOST_PRINTED:
            self.printed.clear()
            self.on_flood()
        return len(memoryview(data))


class Playback:
    def __init__(self, given: Input, seconds: Seconds, watcher: Watcher | None, memory: mmap) -> None:
        self.task, self.seconds, self.watcher, self.memory = given["task"], seconds, watcher, memory
        self.typed, self.guesses = list(given["typed"]), list(given["guesses"])
        self.is_guessing = self.gave_none = False
        self.screens = [Screen(self.give_up), Screen(self.give_up)]
        self.file_events: list[object] = []
        self.checksums: list[int] = []

    def play(self) -> NoReturn:
        origins.stop_marking()
        for name, screen in zip(("stdout", "stderr"), self.screens):
            vars(sys)[name] = vars(sys)[f"__{name}__"] = io.TextIOWrapper(io.BufferedWriter(screen), "utf-8")
        channel.listener = self.hear
        Replacement(os, "_exit", lambda *_: self.finish("exited"))
        signal.signal(signal.SIGPROF, lambda *_: self.give_up())
        self.allow(self.seconds["opening"])
        if self.watcher:
            self.watcher.start(self.give_up)
        try:
            program.run_and_report(self.task, shows_traceback=False)
        finally:
            self.finish("exited")

    def allow(self, seconds: float) -> None:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        # The handler cannot run during one long operation, such as a huge power. This signal kills.
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds and 2 * seconds + 0.1)

    def hear(self, event: object) -> None:
        if not isinstance(event, dict):
            return
        if "opened" in event or "closed" in event:
            self.file_events.append(event)
        elif "raised" in event:
            self.finish("raised", event["raised"])
        elif "answer" in event and self.task["kind"] == "call":
            self.take_answer(event["answer"], is_last=len(self.checksums) + 1 == len(self.task["requests"]))
        elif "waiting" in event and self.task["kind"] == "call":
            self.forget_output()
            keyboard.replayed.append(b"\n")
        elif "waiting" in event:
            self.type_next()

    def type_next(self) -> None:
        if self.typed:
            self.end_step(None)
            line = self.typed.pop(0)
        elif self.guesses:
            self.is_guessing = True
            line = self.guesses.pop(0)
        else:
            self.finish("waiting")
        keyboard.replayed.append(b"" if line is None else f"{line}\n".encode())

    def take_answer(self, answer: object, is_last: bool) -> None:
        fields = answer if isinstance(answer, dict) else {}
        returned, raised = fields.get("returned"), fields.get("raised")
        if not is_last:
            # An earlier call went right, which may have meant raising an error. Only its outcome counts.
            self.forget_output()
            self.end_step(returned["value"] if returned else raised and raised["classes"])
        elif raised:
            self.finish("raised", raised["exception"])
        else:
            self.gave_none = returned is not None and returned["value"] is None
            self.end_step(answer)
            self.finish("answered")

    def end_step(self, outcome: object) -> None:
        files.report_closed()
        loading.flush_output()
        happened = repr((self.file_events, outcome)).encode(errors="replace")
        happened += b"".join(screen.printed for screen in self.screens)
        self.checksums.append(zlib.crc32(without_addresses(happened), self.checksums[-1] if self.checksums else 0))
        self.forget_output()
        if self.watcher:
            self.watcher.end_step()
        self.allow(self.seconds["later"])

    def forget_output(self) -> None:
        loading.flush_output()
        self.file_events.clear()
        for screen in self.screens:
            screen.printed.clear()

    def give_up(self) -> NoReturn:
        # The run may have been stopped inside a write, where a flush is an error.
        vars(sys).update(stdout=None, stderr=None)
        self.forget_output()
        self.finish("endless")

    def finish(self, end: End, raised: dict[str, object] | None = None) -> NoReturn:
        if end != "answered":
            self.end_step([end, raised and raised["kind"]])
        self.allow(0)
        if self.is_guessing and end != "endless":
            end, raised = "waiting", None
        seen = self.watcher and self.watcher.report()
        result: Result = {
            "checksums": self.checksums,
            "end": end,
            "raised": raised,
            "gave_none": self.gave_none,
            "seen": seen,
        }
        self.memory.write(marshal.dumps(result))  # type: ignore[arg-type]
        end_process(0)


def without_addresses(text: bytes) -> bytes:
    first, *later = text.split(ADDRESS)
    return first + b"".join(piece.lstrip(b"0123456789abcdef") for piece in later)
