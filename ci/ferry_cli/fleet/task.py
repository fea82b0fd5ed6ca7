"""One task, on its node: it notes where it is and on what, runs, and notes how that ended."""

import dataclasses
import os
import signal
import socket
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ferry_cli import fields, files, processes
from ferry_cli.errors import CommandError, Exit, describe, error_line
from ferry_cli.fleet.plan import Plan, set_aside, task_folder
from ferry_cli.qualify import launch, preflight
from ferry_cli.qualify.launch import Setup

RECEIPT = "task.json"
OUTPUTS = {"conform": ("--json", "conform.json"), "qualify": ("--output", "bundle")}


@dataclass(frozen=True)
class Receipt:
    """results/fleet-task.schema.json describes its file."""

    node: str
    log: str  # in the fleet's folder
    ended: bool = False
    status: int = 0
    message: str = ""  # why it could not run
    facts: Mapping[str, Any] = field(default_factory=dict)


def read_receipt(place: Path) -> Receipt:
    document = fields.parse_json((place / RECEIPT).read_bytes())
    fields.require_version(document)
    kinds = {"node": str, "log": str, "ended": bool, "status": int, "message": str, "facts": dict}
    values: dict[str, Any] = {key: fields.get(document, key, kind) for key, kind in kinds.items()}
    return Receipt(**values)


def _facts(plan: Plan) -> dict[str, object]:
    """With several devices, each name ends in @ and its device."""
    facts: dict[str, object] = {}
    for device in plan.devices:
        suffix = f"@{device}" if len(plan.devices) > 1 else ""
        found = preflight.inspect(Setup(device, 1, 0, plan.plugins)).flat()
        facts |= {name + suffix: value for name, value in found.items()}
    return facts


def _write(place: Path, receipt: Receipt) -> Receipt:
    files.write_json(place / RECEIPT, dataclasses.asdict(receipt))
    return receipt


def _perform(place: Path, plan: Plan, task: int, receipt: Receipt) -> Receipt:
    flag, name = OUTPUTS[plan.command]
    words = [*plan.words, f"--shard={plan.shard(task)}", f"{flag}={place / name}"]
    # Or one node would run what another built, and seem the faster for it.
    with launch.empty_caches():
        try:
            os.chdir(plan.directory)
            facts = _facts(plan)
        except (CommandError, OSError) as error:
            print(error_line(message := describe(error)), file=sys.stderr)
            status = getattr(error, "status", Exit.BAD_INPUT)
            return dataclasses.replace(receipt, ended=True, status=status, message=message)
        receipt = _write(place, dataclasses.replace(receipt, facts=facts))
        status = processes.start([sys.executable, plan.program, plan.command, *words]).wait()
    return dataclasses.replace(receipt, ended=True, status=status)


def run(folder: Path, plan: Plan, task: int) -> Exit:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a task that is stopped has not ended
    set_aside(folder, task)  # as when Slurm has requeued it
    (place := task_folder(folder.absolute(), task)).mkdir(parents=True)
    job = os.environ.get("SLURM_ARRAY_JOB_ID")
    node = os.environ.get("SLURMD_NODENAME") or socket.gethostname()
    receipt = _write(place, Receipt(node, f"logs/{task}-{job}.log" if job else ""))
    receipt = _write(place, _perform(place, plan, task, receipt))
    return Exit(receipt.status) if receipt.status in set(Exit) else Exit.CHECK_FAILED
