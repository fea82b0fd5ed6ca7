"""A made-up history with known changes in it, for the dashboard's tests and its benchmark.

Every file says that it is synthetic, and so then does every page. The noise is meant to be as hard
as a real machine's: heavy tails, a drift that lasts for nights, and nights that are simply slow.
"""

import hashlib
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ferry_cli.judging.policies import POLICIES
from ferry_cli.nightly import record

NOW = datetime(2026, 6, 1, 8, tzinfo=UTC)
MACHINES = ("ampere", "epyc", "hopper", "mi300", "radeon", "xeon")
SILENT, UPGRADED, FAILING = "radeon", "hopper", "mi300"
SILENT_NIGHTS = 5
STEP = 1.10
URL = "https://git.invalid/team/project"

_REPETITIONS = 5
_MODES = list(
    itertools.product(("device-local", "host-visible", "host-local"), ("off", "loops", "auto"))
)


@dataclass(frozen=True)
class Truth:
    steps: dict[tuple[str, str], int]  # the night of each, by machine and benchmark
    upgrade: int  # the night from which UPGRADED has a new driver
    slowed_by_upgrade: set[str]
    more_trips: tuple[str, int]  # a benchmark and a night, on every machine
    steady: int  # series in which nothing was planted


@dataclass(frozen=True)
class Score:
    in_range: int  # steps whose commit range holds the right commit
    exact: int  # and names it as the likeliest
    false_alerts: int  # series


def commit(night: int) -> str:
    return hashlib.sha1(f"synthetic {night}".encode()).hexdigest()


def noise(random: np.random.Generator, nights: int) -> NDArray[np.float64]:
    """Factors for a steady series, whose nights differ by 0.5% to 2% and sometimes far more."""
    scale = random.uniform(0.005, 0.015)
    drift = np.zeros(nights)
    for night, push in enumerate(random.normal(0, 0.35 * scale, nights)):
        drift[night] = 0.8 * drift[night - 1] + push
    outliers = (random.random(nights) < 0.015) * random.uniform(0.05, 0.5, nights)
    return np.asarray(np.exp(scale * random.standard_t(4, nights) + drift) + outliers)


def _names(count: int) -> Iterator[str]:
    for index in range(count):
        memory, detensor = _MODES[index % len(_MODES)]
        yield f"model/net{index // len(_MODES)}/cuda/{memory}/{detensor}/graph"


def _row(name: str, times: list[float], extra_trips: int) -> dict[str, Any]:
    trips = {"off": 101, "loops": 12, "auto": 0}[name.split("/")[4]] + extra_trips
    site = {"location": "net.py:31", "cause": "while predicate", "round_trips": trips}
    return {
        "name": name,
        "check": "passed",
        "program_hash": "0123456789abcdef",
        "inputs_hash": "fedcba9876543210",
        **dict.fromkeys(POLICIES, 0),
        "round_trips": trips,
        "sites": [site] * bool(trips),
        "loops": [],
        "branches": [],
        "config_index": 0,
        "samples": {"iterations": [100] * len(times), "real_time": times, "cpu_time": times},
    }


def night_of(
    machine: str, night: int, nights: int, rows: list[dict[str, Any]], driver: str = "CUDA 12.6"
) -> dict[str, Any]:
    """The file of one of so many nights, of which the last is just before NOW."""
    started = NOW - timedelta(days=nights - 1 - night, hours=5)
    return {
        "schema_version": 1,
        "kind": record.KIND,
        "synthetic": True,
        "id": f"{night:012x}",
        "machine": machine,
        "started": started.isoformat(),
        "selection": [],
        "revision": {
            "commit": commit(night),
            "dirty": False,
            "date": (started - timedelta(hours=6)).isoformat(),
            "depth": 1000 + 7 * night,
            "subject": f"Synthetic commit {night}",
            "url": URL,
        },
        "steps": [{"name": "bench", "ending": "finished", "message": "", "seconds": 60}],
        "context": {"ferry_commit": commit(night), "machine": {"os": "Linux 6.8"}},
        "configs": [{"device_description": "Synthetic GPU", "driver": driver, "compiler": "cc 13"}],
        "benchmarks": rows,
        "conformance": [],
    }


def _sweep(cases: list[str], failing: bool) -> dict[str, Any]:
    failure = {"case": cases[0], "status": "fail", "message": "element 3 is 0.5, not 0.25"}
    name, others = "cuda/device-local/auto/graph", [failure] * failing
    return {"name": name, "config": {}, "passed": cases[failing:], "others": others}


def _plan(random: np.random.Generator, names: list[str], nights: int) -> Truth:
    """One benchmark in ten has a step, on every other machine."""
    last = nights - SILENT_NIGHTS - 5
    starts = {name: int(random.integers(10, last)) for name in names[::10]}
    steps = {(machine, name): night for name, night in starts.items() for machine in MACHINES[1::2]}
    slowed = set(names[1::4])
    steady = len(MACHINES) * len(names) - len(steps) - len(slowed)
    return Truth(steps, nights * 2 // 3, slowed, (names[2], nights - 1), steady)


def write(folder: Path, nights: int, benchmarks: int, cases: int, seed: int = 0) -> Truth:
    random, names = np.random.default_rng(seed), list(_names(benchmarks))
    truth, case_names = _plan(random, names, nights), [f"op/case{i}/f32" for i in range(cases)]
    folder.mkdir(parents=True, exist_ok=True)
    for machine in MACHINES:
        levels = np.array([10 ** random.uniform(4, 8) * noise(random, nights) for _ in names])
        for index, name in enumerate(names):
            levels[index, truth.steps.get((machine, name), nights) :] *= STEP
            if machine == UPGRADED and name in truth.slowed_by_upgrade:
                levels[index, truth.upgrade :] *= 1.2
        for night in range(nights - SILENT_NIGHTS * (machine == SILENT)):
            within = 1 + random.exponential(0.004, (benchmarks, _REPETITIONS))
            rows = [
                _row(name, times, name == truth.more_trips[0] and night >= truth.more_trips[1])
                for name, times in zip(
                    names, (levels[:, [night]] * within).round(2).tolist(), strict=True
                )
            ]
            upgraded = machine == UPGRADED and night >= truth.upgrade
            file = night_of(machine, night, nights, rows, "CUDA 13.0" if upgraded else "CUDA 12.6")
            file["conformance"] = [_sweep(case_names, machine == FAILING and night >= nights - 2)]
            record.add(folder, file)
    return truth


def score(truth: Truth, report: dict[str, Any]) -> Score:
    """Of the times in what `ferry dashboard --json` wrote."""
    nights = {commit(night): night for night in range(report["runs"])}
    in_range, exact, false = set(), set(), set()
    for change in report["regressions"] + report["side_effects"]:
        key = (change["machine"], change["benchmark"])
        old, new, best = (
            nights[change[k]["commit"]] for k in ("last_old", "first_new", "likeliest")
        )
        if change["metric"] != "time" or (key[0] == UPGRADED and key[1] in truth.slowed_by_upgrade):
            continue
        if key not in truth.steps:
            false.add(key)
        elif old < truth.steps[key] <= new and change["cause"] == "commit":
            in_range.add(key)
            if best == truth.steps[key]:
                exact.add(key)
    return Score(len(in_range), len(exact), len(false))
