"""Submitting, watching and cancelling jobs. Only a task's own files say how it ended."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Collection, Sequence
from pathlib import Path

from ferry_cli import files
from ferry_cli.errors import CommandError, Exit
from ferry_cli.fleet.plan import Plan

JOBS = "jobs.txt"  # those that may still be in the queue: ID or ID;CLUSTER, a line each
_LONGEST_PAUSE = 10.0  # seconds between two questions to the controller
_PATIENCE = 600.0  # seconds for which a controller may be away, as in a restart


class RefusedError(CommandError):
    """By one of Slurm's commands."""


def _ask(program: str, *words: str, script: str = "") -> str:
    if not shutil.which(program):
        raise RefusedError(f"{program} is missing; run this where Slurm's commands are")
    # These variables would hide jobs from squeue and scancel.
    settings = {k: v for k, v in os.environ.items() if not k.startswith(("SQUEUE_", "SCANCEL_"))}
    done = subprocess.run(
        [program, *words], input=script, env=settings, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise RefusedError(f"{program} failed: {done.stderr.strip()}")
    return done.stdout


def host_names(nodes: str) -> list[str]:
    if not (names := nodes and _ask("scontrol", "show", "hostnames", nodes).split()):
        raise CommandError(f"--nodes '{nodes}' names no node; write a list such as gpu[1-4],big7")
    return list(dict.fromkeys(names))


def check_options(words: Sequence[str]) -> None:
    for word in words:
        if re.match(r"--(array|wait|wrap|test-only|output|chdir)(=|$)|-[aWoD]", word):
            raise CommandError(f"--sbatch cannot take {word}, as Ferry must choose that itself")


def _jobs(folder: Path) -> list[str]:
    return (folder / JOBS).read_text().split() if (folder / JOBS).exists() else []


def submit(folder: Path, plan: Plan, tasks: Collection[int]) -> None:
    """An array cannot give each task its own node, so a node gets an array of one."""
    command = shlex.join([plan.program, "fleet", str(folder.absolute())])
    script = f'#!/bin/sh\nexec {command} --task "$SLURM_ARRAY_TASK_ID"\n'
    arrays = [[f"--array={','.join(map(str, tasks))}"]]
    if plan.nodes:
        arrays = [[f"--array={task}", f"--nodelist={plan.nodes[task - 1]}"] for task in tasks]
    (folder / "logs").mkdir(exist_ok=True)
    ours = ["--parsable", "--nodes=1", f"--chdir={folder.absolute()}", "--output=logs/%a-%A.log"]
    for array in arrays:
        words = [f"--job-name=ferry-{plan.command}", *plan.sbatch, *ours, *array]
        said = _ask("sbatch", *words, script=script)
        if not (job := re.search(r"^\d+(;\S+)?$", said, re.MULTILINE)):
            raise RefusedError(f"sbatch gave no job's number: {said.strip()}")
        files.write_text(folder / JOBS, "\n".join([*_jobs(folder), job[0], ""]))
        print(f"Submitted job {job[0]}: {' '.join(array)}", file=sys.stderr)


def _cluster(jobs: Sequence[str]) -> list[str]:
    names = {job.partition(";")[2] for job in jobs} - {""}
    return [f"--clusters={','.join(sorted(names))}"] if names else []


def _in_queue(jobs: Sequence[str]) -> list[str]:
    """A line for each task. Asking by a job's number would fail once Slurm has forgotten it."""
    numbers = {job.partition(";")[0] for job in jobs}
    words = ["--noheader", "--all", "--array", f"--user={os.getuid()}", "--format=%F %K %T %R"]
    rows = (line.split(maxsplit=1) for line in _ask("squeue", *words, *_cluster(jobs)).splitlines())
    return sorted(row[1] for row in rows if len(row) == 2 and row[0] in numbers)


def wait(folder: Path) -> None:
    jobs, pause, answered = _jobs(folder), 0.1, time.monotonic()
    shown: list[str] = []
    while jobs:
        try:
            left, answered = _in_queue(jobs), time.monotonic()
        except CommandError as error:
            if not shutil.which("squeue") or time.monotonic() - answered > _PATIENCE:
                way_out = f"The jobs go on; to wait for them again: ferry fleet {folder}"
                raise CommandError(f"{error}\n{way_out}", Exit.DEVICE) from None
            left = ["unknown, as squeue fails"]
        if not left:
            break
        if left != shown:
            print(f"{len(left)} in the queue: {'; '.join(left[:4])}", file=sys.stderr, flush=True)
        time.sleep(pause)
        shown, pause = left, min(1.3 * pause, _LONGEST_PAUSE)
    if jobs:
        (folder / JOBS).unlink(missing_ok=True)


def cancel(folder: Path) -> None:
    if not (jobs := _jobs(folder)):
        return
    words = [*_cluster(jobs), *(job.partition(";")[0] for job in jobs)]
    try:
        _ask("scancel", *words)
        print(f"\nCancelled: scancel {' '.join(words)}", file=sys.stderr)
    except CommandError as error:
        print(f"\n{error}\nTo cancel the jobs: scancel {' '.join(words)}", file=sys.stderr)
