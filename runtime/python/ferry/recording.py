"""Totals, by line of the user's Python, of what a host-side loop asks of the device."""

import linecache
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from types import FrameType


@dataclass
class Line:
    """What one line did."""

    file: str
    line: int
    calls: int = 0
    reads: int = 0  # of an array's values by the host, whether they were copied or mapped
    waits: int = 0  # that were asked for; a read waits too, and is not counted again
    copies: int = 0  # between host and device
    copied_bytes: int = 0

    @property
    def location(self) -> str:
        return f"{os.path.basename(self.file)}:{self.line}"  # noqa: PTH119, for a light import

    @property
    def source(self) -> str:
        return linecache.getline(self.file, self.line).strip()


_COUNTS = ("reads", "waits", "calls", "copies", "copied_bytes")


class Record:
    """What `ferry.record` has seen so far. It prints as a table."""

    def __init__(self) -> None:
        self._lock = threading.RLock()  # a finalizer may use an array while this is held
        self._lines: dict[tuple[str, int], Line] = {}
        self._open = True

    @property
    def lines(self) -> list[Line]:
        """Those that stall the device most come first."""
        with self._lock:
            lines = [replace(line) for line in list(self._lines.values())]
        return sorted(lines, key=lambda line: (-line.reads - line.waits, -line.copies, -line.calls))

    @property
    def calls(self) -> int:
        return sum(line.calls for line in self.lines)

    @property
    def reads(self) -> int:
        return sum(line.reads for line in self.lines)

    @property
    def waits(self) -> int:
        return sum(line.waits for line in self.lines)

    @property
    def copies(self) -> int:
        return sum(line.copies for line in self.lines)

    @property
    def copied_bytes(self) -> int:
        return sum(line.copied_bytes for line in self.lines)

    def __str__(self) -> str:
        def cells(counted: Line | Record) -> list[str]:
            return [f"{getattr(counted, count):,}" for count in _COUNTS]

        rows = [
            ["line", "reads", "waits", "calls", "copies", "bytes", ""],
            *([line.location, *cells(line), line.source] for line in self.lines),
            ["total", *cells(self), ""],
        ]
        first, *widths, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
        return "\n".join(
            "  ".join([place.ljust(first), *map(str.rjust, counts, widths), source]).rstrip()
            for place, *counts, source in rows
        )

    def _add(self, place: tuple[str, int], counts: dict[str, int]) -> None:
        with self._lock:
            if not self._open:  # a task that was started in the block has outlived it
                return
            line = self._lines.setdefault(place, Line(*place))
            for name, count in counts.items():
                setattr(line, name, getattr(line, name) + count)


active: ContextVar[tuple[Record, ...]] = ContextVar("ferry.record", default=())


@contextmanager
def record() -> Iterator[Record]:
    """Totals this thread's calls, copies and host reads by line. Blocks may be nested."""
    started = Record()
    active.set((*active.get(), started))
    try:
        yield started
    finally:
        started._open = False
        active.set(tuple(other for other in active.get() if other._open))


_LIBRARIES = frozenset({"numpy", "ml_dtypes", "jax", "jaxlib"})
_OWN_MODULES = frozenset(
    f"ferry.{name}"
    for name in ("array", "device", "jax", "jax_function", "program", "recording", "transfer")
)


def _is_library(frame: FrameType) -> bool:
    module = str(frame.f_globals.get("__name__"))
    return module in _OWN_MODULES or module.partition(".")[0] in _LIBRARIES


def note(**counts: int) -> None:
    """Adds to the counts of the nearest line that is the user's, in every open record."""
    if not (records := active.get()):
        return
    frame = sys._getframe()
    while frame.f_back and _is_library(frame):
        frame = frame.f_back
    for each in records:
        each._add((frame.f_code.co_filename, frame.f_lineno), counts)


def note_copy(size: int) -> None:
    if size:
        note(copies=1, copied_bytes=size)
