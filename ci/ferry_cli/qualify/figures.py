"""The measurements that are taken from each microbenchmark."""

import statistics
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ferry_cli.fields import Json
from ferry_cli.qualify.mustpass import Case


@dataclass(frozen=True)
class _Figure:
    suffix: str
    unit: str
    better: str
    of: Callable[[Json], float]


_RATE = _Figure("", "GB/s", "higher", lambda row: row["bytes_per_second"] / 1e9)
_TIME = _Figure("", "us", "lower", lambda row: row["real_time"] / 1e3)
_EACH = _Figure("", "us", "lower", lambda row: 1e6 / row["items_per_second"])
_RATIO = _Figure("/ratio", "x", "higher", lambda row: row["ratio_to_device_local"])
_FLOP = _Figure("", "GFLOP/s", "higher", lambda row: row["flop_per_second"] / 1e9)


def _figures(subject: str) -> dict[str, _Figure]:
    name = subject.removeprefix("micro/")
    match name.split("/"):
        case ["round_trip" | "launch", *_]:
            figures = [_EACH]
        case ["kernel_bandwidth", memory] if memory != "device-local":
            figures = [_RATE, _RATIO]
        case [family, *_, last] if family.endswith("_bandwidth") and last != "4KiB":
            figures = [_RATE]
        case ["matmul", *_]:
            figures = [_FLOP]
        case _:
            figures = [_TIME]
    return {name + figure.suffix: figure for figure in figures}


def names(cases: Iterable[Case]) -> list[str]:
    return [name for case in cases if case.kind == "micro" for name in _figures(case.subject)]


def measure(subject: str, rows: Sequence[Json]) -> dict[str, dict[str, Any]]:
    """The median of the repetitions, and their range."""
    measured = {}
    for name, figure in _figures(subject).items():
        values = [figure.of(row) for row in rows]
        spread = {"value": statistics.median(values), "low": min(values), "high": max(values)}
        rounded = {key: float(f"{value:.4g}") for key, value in spread.items()}
        measured[name] = rounded | {"unit": figure.unit, "better": figure.better}
    return measured
