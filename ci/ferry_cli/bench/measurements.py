"""What came of each benchmark, and the merged file of a whole run."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from ferry_cli.errors import Exit
from ferry_cli.fields import Json

# As bench/suite.c writes a row that has no time.
_UNTIMED = {"iterations": 0, "real_time": 0, "cpu_time": 0, "time_unit": "s"}


@dataclass(frozen=True)
class Measurement:
    name: str
    status: Exit
    rows: Sequence[Json]  # in Google Benchmark's format, one for each repetition
    context: Json | None = None

    @classmethod
    def failure(cls, name: str, status: Exit, message: str) -> Self:
        row = {"name": name, "run_name": name, "run_type": "iteration", **_UNTIMED}
        return cls(name, status, [row | {"error_occurred": True, "error_message": message}])

    @property
    def error(self) -> str | None:
        return self.rows[0].get("error_message")

    @property
    def skipped(self) -> str | None:
        """Why, if the device lacks what the benchmark needs."""
        return self.rows[0].get("skip_message")

    @property
    def label(self) -> str | None:
        return self.rows[0].get("label")

    @property
    def family(self) -> str | None:
        """Of a microbenchmark."""
        kind, subject, *_ = self.name.split("/")
        return subject if kind == "micro" else None

    @property
    def caveat(self) -> str | None:
        """What a reader of any of its device's figures must be told."""
        config = self.rows[0].get("config", {})
        if "caveat" in config:
            return str(config["caveat"])
        return "on host memory" if config.get("uses_host_memory") else None

    @property
    def note(self) -> str:
        """What the label says beyond that."""
        return (self.label or "").removesuffix(self.caveat or "").removesuffix("; ")

    @property
    def unchecked(self) -> bool:
        return self.rows[0].get("check") == "unchecked"

    @property
    def counts_only(self) -> bool:
        """It ran on the CPU like another device, and so has no time."""
        return self.name.split("/")[2].startswith("like-")

    @property
    def device(self) -> str | None:
        """The hardware that it ran on, with whatever a reader of its time must be told."""
        if self.counts_only or not (config := self.rows[0].get("config")):
            return None
        return ": ".join(filter(None, [config["device_description"], self.caveat]))

    def median(self, key: str) -> float:
        """Of the repetitions."""
        return statistics.median(float(row[key]) for row in self.rows)

    @property
    def milliseconds(self) -> float:
        return self.median("real_time") / 1e6

    @property
    def round_trips(self) -> int:
        return int(self.rows[0]["round_trips"])


def worth_reporting(measurements: Sequence[Measurement]) -> bool:
    """False if bad input or a missing device stopped them all, which leaves nothing to report."""
    return any(m.status <= Exit.CHECK_FAILED or m.skipped for m in measurements)


def merge(measurements: Sequence[Measurement], complete: bool = True) -> Json:
    """The context is the first process's that wrote one."""
    return {
        "context": next((m.context for m in measurements if m.context), {})
        | {"complete": complete},
        "benchmarks": [
            row | {"family_index": family}
            for family, measurement in enumerate(measurements)
            for row in measurement.rows
        ],
    }
