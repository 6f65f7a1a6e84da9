"""Runs a command within Gradescope's defaults: half a CPU, 768 MB and 10 minutes. Needs root.

Memory is sampled, and passing the limit fails the run. The share of CPU is a quota of the kernel's
where one can be set; elsewhere the run's CPU time counts twice.
"""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

CPU_SHARE = 0.5
MEGABYTES = 768
SECONDS = 600
CPU_GROUPS = Path("/sys/fs/cgroup/cpu")


@contextlib.contextmanager
def cpu_quota() -> Iterator[Path | None]:
    """A new control group, unless we are in someone else's, which is neither ours to change nor to leave."""
    memberships = [line.split(":", 2) for line in Path("/proc/self/cgroup").read_text().splitlines()]
    is_unmanaged = any("cpu" in kinds.split(",") and path == "/" for _, kinds, path in memberships)
    if not (is_unmanaged and os.access(CPU_GROUPS / "cpu.cfs_quota_us", os.W_OK)):
        yield None
        return
    group = CPU_GROUPS / f"grader-test-{os.getpid()}"
    group.mkdir()
    try:
        period = int((group / "cpu.cfs_period_us").read_text())
        (group / "cpu.cfs_quota_us").write_text(str(int(period * CPU_SHARE)))
        yield group
    finally:
        for _ in range(100):
            if not (group / "cgroup.procs").read_text():
                break
            time.sleep(0.1)
        group.rmdir()


def megabytes(pid: str) -> float:
    """Resident in a process and its descendants. Shared pages count once for each."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = [
            child
            for thread in os.listdir(f"/proc/{pid}/task")
            for child in Path(f"/proc/{pid}/task/{thread}/children").read_text().split()
        ]
    except (FileNotFoundError, ProcessLookupError):
        return 0
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20 + sum(map(megabytes, children))


def main(command: list[str]) -> None:
    assert Path("/proc/thread-self/children").exists(), "this kernel does not list a process's children"
    started, peak = time.monotonic(), 0.0
    with cpu_quota() as group:
        join = ["sh", "-c", 'echo $$ >"$0/cgroup.procs" && exec "$@"', str(group)] if group else []
        with subprocess.Popen(join + command) as process:
            while process.poll() is None:
                peak = max(peak, megabytes(str(process.pid)))
                if peak > MEGABYTES or time.monotonic() - started > SECONDS:
                    process.kill()
                time.sleep(0.05)
    used = os.times()
    seconds = max(time.monotonic() - started, (used.children_user + used.children_system) / CPU_SHARE)
    how = "on half a CPU" if group else "reckoned for half a CPU (NO QUOTA could be set)"
    print(f"{seconds:.1f} s {how}, {peak:.0f} MB")
    if process.returncode != 0 or seconds > SECONDS:
        sys.exit(f"failed, or passed a limit (exit status {process.returncode})")


if __name__ == "__main__":
    main(sys.argv[1:])
