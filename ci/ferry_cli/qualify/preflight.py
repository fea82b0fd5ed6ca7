"""Whether this machine has all that a run needs, and the facts of what would be qualified."""

import hashlib
import mmap
import os
import select
import subprocess
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from ferry_cli import installation, invocation, probe, processes
from ferry_cli.errors import CommandError, Exit
from ferry_cli.qualify import launch
from ferry_cli.qualify.launch import Setup
from ferry_cli.qualify.records import Facts, Outcome

_PROGRAMS = ("ferry-run", "ferry-conform", "ferry-bench")
_PAUSES = (0.5, 2.0, 5.0)  # seconds that a device gets to come back, as after a reset
_STAND_IN_SYMBOL = b"standin_failed_call\0"  # see conformance/standin/standin.h

# For a device that would not open, and so could not say whether it has its compiler.
_TARGETS = {"cuda": "cuda:sm_80", "hip": "hip:gfx90a"}


def _probe(setup: Setup, timeout: float) -> launch.Finished:
    """Builds and runs one kernel. A wrong answer is for the cases to find."""
    with launch.scratch() as folder:
        words = [str(probe.write(folder)), "--input=4xf32=1", *setup.arguments]
        return launch.run("ferry-run", words, timeout)


def _survey(setup: Setup) -> launch.Finished:
    return launch.run(
        "ferry-run", ["--devices", *setup.arguments], max(setup.timeout, probe.PATIENCE)
    )


def working_device(setup: Setup) -> dict[str, Any] | None:
    """Its facts, if it runs a kernel."""
    if _probe(setup, max(setup.timeout, probe.PATIENCE)).outcome != Outcome.PASS:
        return None
    return next(iter(_survey(setup).report.get("devices", [])), None)


def why_lost(setup: Setup) -> str:
    """Empty if the device still runs a kernel, or soon does again."""
    for pause in (0.0, *_PAUSES):
        time.sleep(pause)
        if (trial := _probe(setup, max(setup.timeout, 10))).outcome == Outcome.PASS:
            return ""
        if trial.outcome == Outcome.TIMEOUT and pause:
            break
    return f"the device was lost, and did not come back: {trial.message}"


def _why_no_compiler(device: str) -> str:
    if not (target := _TARGETS.get(device.partition(":")[0])):
        return ""
    ended = probe.build([f"--target={target}"])
    return "" if ended.status == Exit.SUCCESS else ended.message


def _digest(paths: Iterable[Path]) -> str:
    total = hashlib.sha256()
    for path in paths:
        with path.open("rb") as file:
            total.update(hashlib.file_digest(file, "sha256").digest())
    return total.hexdigest()[:16]


def _libraries(setup: Setup) -> list[Path]:
    """Those that a process has once the device is open."""
    program = installation.program("ferry-conform")
    with processes.start(
        [program, *setup.arguments, "--serve"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        process_group=0,
    ) as worker:
        assert worker.stdout
        try:
            select.select(
                [worker.stdout], [], [], probe.PATIENCE
            )  # it speaks once the device is open
            maps = Path(f"/proc/{worker.pid}/maps").read_text(errors="replace")
        finally:
            processes.kill(worker)
    rows = [line.split(maxsplit=5) for line in maps.splitlines()]
    paths = {Path(row[5]) for row in rows if len(row) == 6 and "x" in row[1]} - {program.resolve()}
    return sorted(path for path in paths if path.is_file() and os.access(path, os.R_OK))


def _digests(libraries: Sequence[Path]) -> dict[str, str]:
    """A driver that was only built again has the same version, but not the same bytes."""
    names = sorted({path.name for path in libraries})
    return {name: _digest(path for path in libraries if path.name == name) for name in names}


def _is_stand_in(library: Path) -> bool:
    with library.open("rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as data:
        return data.find(_STAND_IN_SYMBOL) >= 0


def _build(context: dict[str, Any]) -> dict[str, Any]:
    programs = [installation.program(name) for name in _PROGRAMS]
    folders = [programs[1].resolve().parents[1] / "share/ferry/cases", installation.models_folder()]
    data = [path for folder in folders for path in sorted(folder.rglob("*"))]
    return {
        "version": context["ferry_version"],
        "commit": context.get("ferry_commit", "unknown"),
        "dirty": context.get("ferry_dirty", False),
        "programs": _digest(programs),
        "cases": _digest(p for p in data if p.suffix in (".mlir", ".gz", ".json", ".npy")),
    }


def _refusal(setup: Setup, lacks: Iterable[str]) -> CommandError:
    lines = [f"{setup.device} cannot be qualified on this machine, so there is no verdict:"]
    lines += [f"  - {lack}" for lack in lacks if lack]
    return CommandError("\n".join(lines), Exit.DEVICE)


def inspect(setup: Setup) -> Facts:
    """Raises a CommandError that names everything that is missing."""
    patience = max(setup.timeout, probe.PATIENCE)
    survey = _survey(setup)
    if survey.status == Exit.BAD_INPUT:
        raise CommandError(survey.message)
    if survey.outcome != Outcome.PASS:
        lacks = {
            "the device and its driver": survey.message,
            "the run-time compiler": _why_no_compiler(setup.device),
        }
        raise _refusal(setup, (f"{what}: {why}" for what, why in lacks.items() if why))
    if (trial := _probe(setup, patience)).outcome != Outcome.PASS:
        raise _refusal(setup, [f"building and running one kernel: {trial.message}"])
    # Any benchmark's report describes the machine, and this one needs no kernel.
    words = ["--only=micro/semaphore/cpu/thread", "--min-time=0.001"]
    if not (host := launch.run("ferry-bench", words, patience)).report:
        raise _refusal(setup, [f"ferry-bench does not run: {host.message}"])
    context = host.report["context"]
    machine = {key: value for key, value in context["machine"].items() if key != "boot"}
    environment = invocation.settings()
    environment.pop("FERRY_PROGRAMS", None)  # the programs' digest says more than their path
    device, libraries = survey.report["devices"][0], _libraries(setup)
    if any(map(_is_stand_in, libraries)):  # a plug-in over one describes the device as it likes
        device["caveat"] = "a stand-in, not GPU performance"
    return Facts(device, machine, _build(context), _digests(libraries), environment)
