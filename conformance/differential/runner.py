"""Runs a model folder through `ferry-run`, in its own process, so a crash fails only one test."""

import itertools
import json
import os
import shlex
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance.differential.devices import FERRY_RUN, ROOT, launcher, require
from ferry.model import read_model
from ferry.tensor import Tensor, read_tensor

MODELS = ROOT / "models"

# Only a hang takes this long. A GPU's kernels are far slower on a CPU than its own are.
_TIMEOUT_SECONDS = 300
_GPU_TIMEOUT_SECONDS = 1800


@dataclass(frozen=True)
class Config:
    memory: str = "device-local"
    detensor: str = "auto"
    exec: str = "graph"
    threads: int | None = None
    architecture: str | None = None
    device: str = "cpu"
    like: str | None = None
    without: str | None = None

    @property
    def flags(self) -> list[str]:
        modes = ["--memory", self.memory, "--detensor", self.detensor, "--exec", self.exec]
        extras = {"--like": self.like, "--without": self.without}
        modes += [f"{flag}={value}" for flag, value in extras.items() if value]
        return ["--device", self.device, *modes]

    @property
    def environment(self) -> dict[str, str]:
        settings = {"FERRY_THREADS": self.threads, "FERRY_CPU_ARCHITECTURE": self.architecture}
        return {name: str(value) for name, value in settings.items() if value}

    def __str__(self) -> str:
        extras = [self.like and f"like-{self.like}", self.without and f"without-{self.without}"]
        modes = [self.memory, self.detensor, self.exec, *self.environment.values()]
        return "-".join([*modes, *filter(None, extras)])


ALL_CONFIGS = [
    Config(memory, detensor, exec_mode)
    for memory, detensor, exec_mode in itertools.product(
        ("device-local", "host-visible", "host-local"),
        ("off", "all", "loops", "auto"),
        ("graph", "stream"),
    )
]

# Between them, these have every memory, detensoring and execution mode.
COVERING_CONFIGS = [
    Config(),
    Config("host-visible", "off", "stream"),
    Config("host-local", "all", "graph"),
    Config(detensor="loops", exec="stream"),
]


def other_architectures() -> list[Config]:
    """The instruction sets to ask for by name, since a machine's default is only its best."""
    cpuinfo = Path("/proc/cpuinfo")
    features = set(cpuinfo.read_text().split()) if cpuinfo.exists() else set()
    names = ["generic", "x86-64-v3"] if {"avx2", "fma", "f16c"} <= features else ["generic"]
    return [Config(architecture=name) for name in names]


@dataclass(frozen=True, eq=False)
class Run:
    """The results and the JSON report of a warm call."""

    results: list[Tensor]
    report: dict[str, Any]

    @property
    def counters(self) -> dict[str, int]:
        return dict(self.report["counters"])


def run(folder: Path, config: Config, *words: str) -> Run:
    """Raises AssertionError unless the results are right and the ledger keeps its promises."""
    require(config.device, config.memory)
    model = read_model(folder)
    command = [*launcher(config.device), str(FERRY_RUN), str(folder), *config.flags, *words]
    if model.checkpoint:
        command += ["--checkpoint", str(model.checkpoint.download())]
    settings = [f"{name}={value}" for name, value in config.environment.items()]
    repeat = f"to repeat: {shlex.join([*settings, *command])}"

    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "report.json")
        files = [Path(scratch, f"{i}.npy") for i in range(len(model.outputs))]
        outputs = [word for file in files for word in ("--output", f"@{file}")]
        process = subprocess.run(
            [*command, *outputs, "--json", str(report)],
            env=os.environ | config.environment,
            capture_output=True,
            text=True,
            timeout=_TIMEOUT_SECONDS if config.device == "cpu" else _GPU_TIMEOUT_SECONDS,
            check=False,
        )
        failure = f"exit status {process.returncode}: {process.stderr.strip()}"
        if not report.exists():
            raise AssertionError(f"{failure}\n{repeat}")
        elements = [output.expected.type.element for output in model.outputs]
        outcome = Run(list(map(read_tensor, files, elements)), json.loads(report.read_text()))

    # The results are judged here too, so that these tests do not rest on the tool's own check.
    faults = model.mismatches(outcome.results) or ([failure] if process.returncode else [])
    if faults := faults + _ledger_faults(outcome):
        raise AssertionError("\n".join([*faults, repeat]))
    return outcome


def _ledger_faults(outcome: Run) -> list[str]:
    faults = [
        f"a warm call has {outcome.counters[name]} {name}"
        for name in ("device_allocations", "graph_builds")
        if outcome.counters[name]
    ]
    trips = [site["round_trips"] for site in outcome.report["sites"]]
    if sum(trips) != outcome.counters["round_trips"]:
        faults.append(f"the sites {trips} do not add up to {outcome.counters['round_trips']}")
    if trips != sorted(trips, reverse=True):
        faults.append(f"the sites {trips} are not worst first")
    return faults
