#!/usr/bin/env python3
"""Fills .fuzz/corpus with the project's own labs, and its sample submissions' output and archives."""

import io
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TWIST = sorted(path.parent for path in ROOT.glob("tests/submissions/twist/*/twist.py"))
LINES_OF_A_LIST = 150


def labs() -> Iterator[bytes]:
    for lab_file in sorted([*ROOT.glob("cases/*/lab.yaml"), *ROOT.glob("examples/labs/*/lab.yaml")]):
        files = {path.name: path.read_bytes() for path in sorted(lab_file.parent.glob("*.yaml"))}
        for path in sorted(lab_file.parent.glob("*.txt")):
            lines = path.read_bytes().splitlines(keepends=True)
            files[path.name] = b"".join(lines[:: max(1, len(lines) // LINES_OF_A_LIST)])
        yield b"\f".join(name.encode() + b"\n" + content for name, content in files.items())


def outputs() -> Iterator[bytes]:
    for folder in TWIST:
        source = (folder / "twist.py").read_text(encoding="utf-8")
        source = source.replace("/usr/local/doc/twist_", f"{ROOT}/cases/twist/")
        command = [sys.executable, "-c", source]
        printed = subprocess.run(command, input=b"t\nzzz\nq\nn\n", capture_output=True, cwd=folder).stdout
        yield printed.replace(b"\n", b"\r\n")


def zipped(files: dict[str, bytes], compression: int) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def tarred(files: dict[str, bytes], layout: int, is_gzipped: bool) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz" if is_gzipped else "w", format=layout) as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


def archives() -> Iterator[bytes]:
    source = (TWIST[0] / "twist.py").read_text(encoding="utf-8")[:300]
    plain = {"twist.py": source.encode(), "design_twist.py": b"def main(): pass\r\n"}
    for files in [
        plain,
        {"lab 7/Twist (1).py.txt": source.encode("utf-16"), "__MACOSX/._twist.py": b"\0", "lab 7/helper.py": b"\xe9"},
        {"a/twist.py": b"1", "b/twist.py": b"2", "venv/pyvenv.cfg": b"", "é" * 60 + "/.git/HEAD": b""},
        {"work.zip": zipped(plain, zipfile.ZIP_STORED), "old.tgz": tarred(plain, tarfile.GNU_FORMAT, True)},
    ]:
        yield zipped(files, zipfile.ZIP_STORED)
        yield zipped(files, zipfile.ZIP_DEFLATED)
        yield tarred(files, tarfile.GNU_FORMAT, False)
        yield tarred(files, tarfile.PAX_FORMAT, False)
        yield tarred(files, tarfile.PAX_FORMAT, True)


def main() -> None:
    for target, seeds in [("lab", labs()), ("output", outputs()), ("archive", archives())]:
        folder = ROOT / ".fuzz" / "corpus" / target
        folder.mkdir(parents=True, exist_ok=True)
        for number, seed in enumerate(seeds):
            (folder / f"seed-{number}").write_bytes(seed)


if __name__ == "__main__":
    main()
