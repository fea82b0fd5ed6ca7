"""What a fleet is to run, and where each part of it goes in its folder."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ferry_cli import fields, files
from ferry_cli.errors import CommandError

NAME = "plan.json"


@dataclass(frozen=True)
class Plan:
    """results/fleet-plan.schema.json describes its file."""

    command: str  # conform or qualify
    cases: Sequence[int]  # how many each task has
    devices: Sequence[str]
    plugins: Sequence[str]  # as options
    nodes: Sequence[str] = ()  # each task's; none if the tasks are shards
    program: str = ""  # `ferry`, by a path that holds on every node
    directory: str = ""  # in which the command was given
    words: Sequence[str] = ()
    sbatch: Sequence[str] = ()
    json: str = ""  # where else the merged results go
    junit: str = ""

    @property
    def tasks(self) -> range:
        return range(1, len(self.cases) + 1)

    def shard(self, task: int) -> str:
        return "1/1" if self.nodes else f"{task}/{len(self.cases)}"


def task_folder(folder: Path, task: int) -> Path:
    return folder / "tasks" / str(task)


def earlier_attempts(folder: Path, task: int) -> list[Path]:
    return sorted(folder.glob(f"attempts/{task}.*"))


def set_aside(folder: Path, task: int) -> None:
    """Each attempt starts afresh, as it may be on another node. An earlier one's files are kept."""
    if (place := task_folder(folder, task)).exists():
        (folder / "attempts").mkdir(exist_ok=True)
        place.rename(folder / "attempts" / f"{task}.{len(earlier_attempts(folder, task)) + 1}")


def write(folder: Path, plan: Plan) -> None:
    files.write_json(folder / NAME, dataclasses.asdict(plan))


def read(folder: Path) -> Plan:
    if not (path := folder / NAME).is_file():
        raise CommandError(f"{folder} has no {NAME}; give the -o folder of a run with --slurm")
    try:
        document = fields.parse_json(path.read_bytes())
        fields.require_version(document)
        values: dict[str, Any] = {"cases": fields.list_of(document, "cases", int)}
        for key in ("command", "program", "directory", "json", "junit"):
            values[key] = fields.get(document, key, str)
        for key in ("devices", "plugins", "nodes", "words", "sbatch"):
            values[key] = fields.list_of(document, key, str)
        plan = Plan(**values)
        if plan.command not in ("conform", "qualify"):
            raise fields.MalformedError(f"no fleet runs '{plan.command}'")
        if not plan.cases or len(plan.nodes) not in (0, len(plan.cases)):
            raise fields.MalformedError("it needs an entry in 'cases' for each task")
    except ValueError as error:
        raise CommandError(f"{path}: error: cannot read it: {error}") from None
    return plan
