"""Ferry from Python: compile StableHLO on a `Device`, and call it on `Array`s."""

import importlib
from typing import TYPE_CHECKING

from ferry.errors import (
    CancelledError,
    DeviceError,
    Error,
    InvalidArgumentError,
    NotFoundError,
    OutOfMemoryError,
    SignatureError,
    TimedOutError,
    UnsupportedError,
)
from ferry.recording import Record, record

if TYPE_CHECKING:
    from ferry import jax as jax
    from ferry import model as model
    from ferry import sources as sources
    from ferry.array import Array
    from ferry.device import Device, load_driver
    from ferry.program import Program, cancel_all, load_plugin
    from ferry.tracing import Trace, trace

    __version__: str

__all__ = [
    "Array",
    "CancelledError",
    "Device",
    "DeviceError",
    "Error",
    "InvalidArgumentError",
    "NotFoundError",
    "OutOfMemoryError",
    "Program",
    "Record",
    "SignatureError",
    "TimedOutError",
    "Trace",
    "UnsupportedError",
    "cancel_all",
    "load_driver",
    "load_plugin",
    "record",
    "trace",
]

if not TYPE_CHECKING:
    # NumPy, the extension and above all JAX are slow to load, so each waits for its first use.
    _HOMES = {
        "Array": "ferry.array",
        "Device": "ferry.device",
        "Program": "ferry.program",
        "Trace": "ferry.tracing",
        "cancel_all": "ferry.program",
        "load_driver": "ferry.device",
        "load_plugin": "ferry.program",
        "trace": "ferry.tracing",
    }

    def __getattr__(name: str) -> object:
        if name in ("jax", "model", "sources"):
            return importlib.import_module(f"ferry.{name}")
        if name == "__version__":
            return importlib.import_module("importlib.metadata").version("ferry-bench")
        if name not in _HOMES:
            raise AttributeError(f"module 'ferry' has no attribute {name!r}")
        globals()[name] = getattr(importlib.import_module(_HOMES[name]), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *_HOMES, "__version__"})
