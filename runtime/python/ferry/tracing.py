"""Traces of what the process's devices and threads do, which Perfetto opens."""

import os
import threading
import warnings
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ferry import _native
from ferry.errors import InvalidArgumentError

_SLICE_NS = 50_000_000  # of a wait, between chances for Ctrl-C


class Trace:
    """What `ferry.trace` has collected. After its block, unequal counts mean a loss."""

    def __init__(self, handle: _native.Trace) -> None:
        self._handle = handle
        self._lock = threading.RLock()  # a finalizer may make a call while this is held
        self._calls: deque[_native.Call] = deque()

    @property
    def zones_expected(self) -> int:
        return self._handle.summary()[0]

    @property
    def zones_collected(self) -> int:
        return self._handle.summary()[1]

    @property
    def loss(self) -> str | None:
        """The first known cause of a loss."""
        return self._handle.summary()[2]

    def save(self, path: str | os.PathLike[str]) -> None:
        self._handle.write(os.fsencode(path))

    def _follow(self, call: _native.Call) -> None:
        with self._lock:
            self._calls.append(call)
            while self._calls and self._calls[0].wait(0):  # a call holds its results' memory
                self._calls.popleft()

    def _unfinished(self) -> deque[_native.Call]:
        with self._lock:
            calls, self._calls = self._calls, deque()
        return calls


running: Trace | None = None


def _destination(path: str | os.PathLike[str]) -> Path:
    """Refuses what would fail only after the block, which may also change the working folder."""
    file = Path(path).absolute()
    if file.is_dir():
        raise InvalidArgumentError(f"cannot write {path}: it is a folder")
    if not (file.parent.is_dir() and os.access(file.parent, os.W_OK)):
        raise InvalidArgumentError(f"cannot write {path}: its folder is missing or read-only")
    return file


@contextmanager
def trace(
    path: str | os.PathLike[str] | None = None, *, max_zones: int | None = None
) -> Iterator[Trace]:
    """Traces every thread and device, and writes `path` at the end, even after an exception.

    Leaving the block waits for the work that was begun in it, and warns if zones were lost.
    """
    global running  # noqa: PLW0603, as the runtime has one trace at a time
    if max_zones is not None and max_zones < 1:
        raise InvalidArgumentError(f"max_zones must be at least 1, not {max_zones}")
    file = None if path is None else _destination(path)
    started = running = Trace(_native.start_trace(max_zones or 0))
    try:
        try:
            yield started
            for call in started._unfinished():
                call.wait(None)
        finally:
            running = None
            started._handle.stop()
        while not started._handle.wait(_SLICE_NS):  # other threads may have begun more meanwhile
            pass
    finally:
        started._unfinished()
        if file:
            started.save(file)
    expected, collected, loss = started._handle.summary()
    if collected != expected:
        message = f"the trace has {collected} of {expected} zones"
        warnings.warn(f"{message}: {loss}" if loss else message, RuntimeWarning, stacklevel=3)
