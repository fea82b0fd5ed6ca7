"""Which figures a person sees of each family of microbenchmarks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ferry_cli.fields import Json


@dataclass(frozen=True)
class Figure:
    unit: str
    of: Callable[[Json], float]  # one repetition's row; KeyError if it lacks this figure


@dataclass(frozen=True)
class Family:
    title: str
    case: str  # what follows the device in a name
    figures: Sequence[Figure]


def _scaled(unit: str, key: str, divisor: float) -> Figure:
    return Figure(unit, lambda row: row[key] / divisor)


def _microseconds(unit: str = "us", key: str = "real_time") -> Figure:
    return _scaled(unit, key, 1e3)


_RATE = _scaled("GB/s", "bytes_per_second", 1e9)
_COPY = (_RATE, _microseconds("us a copy"))

FAMILIES = {
    "round_trip": Family(
        "round-trip latency",
        "exec",
        [Figure("us a trip", lambda row: 1e6 / row["items_per_second"])],
    ),
    "h2d_bandwidth": Family("copies from pageable host memory", "memory, size", _COPY),
    "d2h_bandwidth": Family("copies to pageable host memory", "memory, size", _COPY),
    "pinned_h2d_bandwidth": Family("copies from host-local to device-local", "size", _COPY),
    "pinned_d2h_bandwidth": Family("copies from device-local to host-local", "size", _COPY),
    "d2d_bandwidth": Family("copies between buffers", "memory, size", _COPY),
    "kernel_bandwidth": Family(
        "kernel bandwidth",
        "memory",
        [_RATE, _scaled("of device-local", "ratio_to_device_local", 1)],
    ),
    "launch": Family(
        "launch cost",
        "exec",
        [
            _microseconds("us a further kernel", "marginal_time"),
            _microseconds("us for the first", "baseline_time"),
        ],
    ),
    "graph_build": Family(
        "graph build time",
        "kernels",
        [_microseconds("us to build and launch"), _microseconds("us to replay", "baseline_time")],
    ),
    "allocation": Family(
        "allocating 4 MiB (the driver's is also filled)",
        "memory, source",
        [_microseconds(), _microseconds("us for the fill alone", "baseline_time")],
    ),
    "semaphore": Family("semaphore latency", "through", [_microseconds("us there and back")]),
    "matmul": Family(
        "f32 matrix product",
        "size",
        [_scaled("GFLOP/s", "flop_per_second", 1e9), _scaled("ms", "real_time", 1e6)],
    ),
    "compile": Family("from text to a first result", "cache", [_scaled("ms", "real_time", 1e6)]),
}


def family(name: str) -> Family:
    """Another build's programs may have families that this table lacks."""
    return FAMILIES.get(name) or Family(name, "case", [_microseconds()])
