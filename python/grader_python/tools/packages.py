"""Says which of the packages that a lab needs are not installed."""

from __future__ import annotations

from importlib import metadata


def is_installed(requirement: str) -> bool:
    name, _, version = requirement.partition("==")
    # Before Python 3.10, a name must be spelt as the package's folder is.
    for spelling in (name, name.replace("-", "_")):
        try:
            found = metadata.version(spelling)
        except metadata.PackageNotFoundError:
            continue
        return not version or release(found) == release(version)
    return False


def release(version: str) -> str:
    """Pip takes 2, 2.0 and 2.0.0+cpu for one version."""
    version = version.partition("+")[0]
    while version.endswith(".0"):
        version = version[:-2]
    return version


def run(requirements: list[str]) -> list[str]:
    return [requirement for requirement in requirements if not is_installed(requirement)]
