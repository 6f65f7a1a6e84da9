#!/usr/bin/env python3
"""Gathers the licence notices of all that is linked into a package, by default the two programs.

Usage: scripts/collect_licences.py TARGET FOLDER [PACKAGE]
"""

import json
import platform
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

NOTICE_NAME = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
RULE = "=" * 100
# Debian and Fedora keep the C library's notice and licence in these places.
GLIBC_FILES = [
    ["/usr/share/doc/libc6/copyright", "/usr/share/common-licenses/LGPL-2.1"],
    ["/usr/share/licenses/glibc/LICENSES", "/usr/share/licenses/glibc/COPYING.LIB"],
]
GLIBC_PREFACE = """\
These programs are statically linked with the GNU C Library, version {version}, as packaged by
{system}. It is under the GNU Lesser General Public License, which follows its notice below.
Its source is that system's glibc source package. To link the programs with another build of the
library, build them from their source package, the .crate file, which whoever gave you this has.
"""


def output(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_crates(target: str, package: str) -> list[dict[str, Any]]:
    choice = ("--edges=normal,no-proc-macro", "--target", target, "--package", package)
    tree = output("cargo", "tree", "--locked", "--prefix=none", *choice)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", target))
    return [crate for crate in metadata["packages"] if crate["source"] and tuple(title(crate).split()) in linked]


def title(crate: dict[str, Any]) -> str:
    return f"{crate['name']} v{crate['version']}"


def crate_notices(crates: list[dict[str, Any]]) -> str:
    """List the crates, and then give each distinct notice once, with the crates that carry it."""
    summary = ["These Rust crates are linked into the programs.", ""]
    carriers = defaultdict(list)
    for crate in crates:
        files = Path(crate["manifest_path"]).parent.rglob("*")
        notices = sorted(file for file in files if file.is_file() and is_notice(file))
        line = f"{title(crate)}: {crate['license'] or 'see its notice'}"
        if not notices:
            line += f" (it ships no notice; by {', '.join(crate['authors']) or crate['repository']})"
        summary.append(line)
        for notice in notices:
            carriers[notice.read_text("utf-8", "replace").strip()].append(title(crate))
    sections = [f"{RULE}\n{', '.join(names)}\n{RULE}\n\n{text}" for text, names in carriers.items()]
    return "\n\n".join(["\n".join(summary), *sections]) + "\n"


def is_notice(file: Path) -> bool:
    return file.suffix != ".rs" and bool(NOTICE_NAME.match(file.name) or NOTICE_NAME.match(file.parent.name))


def glibc_notice() -> str:
    for files in GLIBC_FILES:
        if all(Path(file).exists() for file in files):
            system = platform.freedesktop_os_release()["PRETTY_NAME"]
            preface = GLIBC_PREFACE.format(version=platform.libc_ver()[1], system=system)
            return f"\n{RULE}\n\n".join([preface, *(Path(file).read_text(errors="replace") for file in files)])
    sys.exit(f"error: the C library's notice is in none of these places: {GLIBC_FILES}")


def main() -> None:
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    target, folder = sys.argv[1], Path(sys.argv[2])
    package = sys.argv[3] if len(sys.argv) == 4 else "grader"
    standard_library = Path(output("rustc", "--print", "sysroot").strip(), "share/doc/rust/COPYRIGHT-library.html")
    if not standard_library.exists():
        sys.exit(f"error: this Rust toolchain has no {standard_library}; use one from rustup")
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(standard_library, folder / "rust-standard-library.html")
    if "linux" in target:
        (folder / "glibc.txt").write_text(glibc_notice())
    (folder / "rust-crates.txt").write_text(crate_notices(linked_crates(target, package)), encoding="utf-8")


if __name__ == "__main__":
    main()
