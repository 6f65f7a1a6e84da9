"""Tells which statements a run reached, for drafting a lab."""

from __future__ import annotations

from . import tracer


class Watcher(tracer.Watcher):
    def report(self) -> dict[str, object]:
        statements = [(path, line, count) for (path, line, place), count in zip(self.probes, self.counts) if not place]
        return {
            "reached": [[path, line] for path, line, count in statements if count],
            "missed": [[path, line] for path, line, count in statements if not count],
        }
