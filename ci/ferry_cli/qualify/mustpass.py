"""The must-pass list, and the cases that it asks for at each level."""

import hashlib
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ferry_cli import toml_files
from ferry_cli.qualify.records import Request
from ferry_cli.shards import Shard

LISTS = Path(__file__).with_name("lists")
LEVELS = ("quick", "full", "soak")
_LONGEST_SLICE = 60.0  # seconds of a soak that an interruption can lose


@dataclass(frozen=True)
class Modes:
    memory: str = "device-local"
    detensor: str = "auto"
    exec: str = "graph"

    def __str__(self) -> str:
        return f"{self.memory}/{self.detensor}/{self.exec}"

    @property
    def arguments(self) -> list[str]:
        return [f"--{flag}={mode}" for flag, mode in vars(self).items()]


@dataclass(frozen=True)
class Case:
    subject: str  # a name in the suite, such as op/add/f32, model/cg or micro/launch/graph
    modes: Modes | None  # a microbenchmark's are in its name
    slice: int = 0  # of a soak, from 1
    seconds: float = 0.0  # for which a slice repeats its subject

    @property
    def name(self) -> str:
        stem = f"soak/{self.slice}/{self.subject}" if self.slice else self.subject
        return f"{stem}@{self.modes}" if self.modes else stem

    @property
    def kind(self) -> str:
        """contract, op, model or micro."""
        return self.subject.partition("/")[0]

    @property
    def group(self) -> str:
        return "soak" if self.slice else self.kind


@dataclass(frozen=True)
class Budget:
    """The round trips of a model's warm call."""

    fixed: int
    per_iteration: int  # of its outermost loop

    def at(self, iterations: int) -> int:
        return self.fixed + self.per_iteration * iterations


@dataclass(frozen=True)
class MustPass:
    data: bytes
    version: int
    suite: Sequence[str]
    runs: Sequence[Mapping[str, Any]]
    optional: Mapping[str, re.Pattern[str]]  # for each capability, the cases that need it
    budgets: Mapping[str, Mapping[str, Any]]

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    def _selected(self, level: str, repeated: bool) -> list[Case]:
        cases = [
            Case(subject, Modes(*modes.split("/")) if modes else None)
            for run in self.runs
            if level in run["levels"] and run.get("repeated", False) == repeated
            for modes in run.get("modes", [""])
            for subject in self.suite
            if re.search(run["cases"], subject)
        ]
        return list(dict.fromkeys(cases))

    def required(self, level: str, duration: float = 0.0) -> list[Case]:
        """In the order in which they run. The repeated ones take turns, and share `duration`."""
        cases = self._selected(level, repeated=False)
        if repeated := self._selected(level, repeated=True):
            turns = max(math.ceil(duration / len(repeated) / _LONGEST_SLICE), 1)
            seconds = duration / len(repeated) / turns
            for turn in range(1, turns + 1):
                cases += [Case(case.subject, case.modes, turn, seconds) for case in repeated]
        return cases

    def requested(self, request: Request) -> Sequence[Case]:
        cases = self.required(request.level, request.duration)
        shard = Shard(*map(int, request.shard.split("/")))
        return shard.of([case for case in cases if re.search(request.filter, case.name)])

    def needs(self, case: Case) -> list[str]:
        return [name for name, cases in self.optional.items() if cases.search(case.name)]

    def budget(self, case: Case, capabilities: Sequence[str]) -> Budget | None:
        """Under `auto`, a device that can keep the model's loops to itself is allowed no trip."""
        if case.kind != "model" or not case.modes:
            return None
        budgets = self.budgets.get(case.subject.partition("/")[2], {})
        if case.modes.detensor == "auto" and set(budgets.get("none_with", [])) & set(capabilities):
            return Budget(0, 0)
        return Budget(*budgets.get(case.modes.detensor, (0, 0)))


def parse(data: bytes, origin: str) -> MustPass:
    def build(fields: dict[str, Any]) -> MustPass:
        try:
            return MustPass(
                data,
                fields["version"],
                fields["suite"]["cases"],
                fields["run"],
                {name: re.compile(cases) for name, cases in fields["optional"].items()},
                fields["budgets"],
            )
        except (KeyError, TypeError, AttributeError, re.error) as error:
            raise ValueError(f"it is not a must-pass list ({error!r})") from None

    return toml_files.parse(data, origin, ("version", "run", "optional", "budgets", "suite"), build)


def released() -> dict[int, Path]:
    return {int(path.stem): path for path in LISTS.glob("*.toml")}


def current() -> MustPass:
    path = max(released().items())[1]
    return parse(path.read_bytes(), str(path))
