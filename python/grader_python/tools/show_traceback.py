"""Runs the file named first as `__main__`. If it raises, prints the calls in the student's own files."""

from __future__ import annotations

import os
import sys

FOLDER = os.getcwd() + os.sep


def show(error: BaseException) -> None:
    # A student's file may have the name of a module that `traceback` needs.
    sys.path[:] = [entry for entry in sys.path if entry + os.sep != FOLDER]
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    frames[:] = [frame for frame in frames if frame.filename.startswith(FOLDER) and frame.filename != __file__]
    lines = ["Traceback (most recent call last):\n", *frames.format()] if frames else []
    lines += traceback.format_exception_only(type(error), error)
    os.write(1, ("\n" + "".join(lines)).replace(FOLDER, "").encode(errors="replace"))


def main() -> None:
    del sys.argv[0]
    path = FOLDER + sys.argv[0]
    sys.path[0] = os.path.dirname(path)
    module = type(sys)("__main__")
    module.__file__ = path
    sys.modules["_grader_traceback"], sys.modules["__main__"] = sys.modules["__main__"], module
    try:
        with open(path, "rb") as file:
            source = file.read()
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except SystemExit:
        raise
    except BaseException as error:
        if sys.__stdout__ and not sys.__stdout__.closed:
            sys.__stdout__.flush()
        show(error)
        raise


main()
