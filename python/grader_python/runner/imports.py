"""Adjusts standard modules when, and only if, the program imports them."""

from __future__ import annotations

import os
import sys

from .channel import SUBMISSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

adjustments: dict[str, list[Callable[[Any], None]]] = {}


def adjust(**by_module: Callable[[Any], None]) -> None:
    for name, adjustment in by_module.items():
        adjustments.setdefault(name, []).append(adjustment)


class Adjuster:
    """An import finder that wraps the loader which the other finders choose."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name not in adjustments:
            return None
        others = (finder for finder in sys.meta_path if finder is not self)
        spec: Any = next(filter(None, (finder.find_spec(name, path) for finder in others)), None)
        if spec is None or (spec.origin or SUBMISSION).startswith(SUBMISSION):
            return None
        spec.loader = AdjustingLoader(spec.loader)
        return spec


class AdjustingLoader:
    def __init__(self, loader: Any) -> None:
        self.loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self.loader, name)

    def exec_module(self, module: Any) -> None:
        self.loader.exec_module(module)
        for adjustment in adjustments[module.__name__]:
            adjustment(module)


def install() -> None:
    sys.meta_path.insert(0, Adjuster())


class Replacement:
    """Stands in for a built-in function. A plain function would turn into a method in a class."""

    def __init__(self, module: Any, name: str, behaviour: Callable[..., Any]) -> None:
        self.original = getattr(module, name)
        self.behaviour = behaviour
        self.__name__ = self.__qualname__ = name
        setattr(module, name, self)
        # Libraries look a function up in these sets before they pass it an option.
        for supported in (
            os.supports_dir_fd,
            os.supports_fd,
            os.supports_follow_symlinks,
            os.supports_effective_ids,
        ):
            if self.original in supported:
                supported.add(self)

    def __call__(self, /, *args: Any, **options: Any) -> Any:
        return self.behaviour(self.original, *args, **options)

    def __repr__(self) -> str:
        return repr(self.original)
