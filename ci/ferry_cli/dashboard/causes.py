"""What differed between two runs besides the commit, which then takes no blame."""

from dataclasses import dataclass
from enum import StrEnum

from ferry_cli.dashboard.records import Facts, Run, Tools


class Cause(StrEnum):
    COMMIT = "commit"
    UNCOMMITTED = "uncommitted"  # changes in a working tree
    UNKNOWN = "unknown"  # the runs recorded no commit
    HARDWARE = "hardware"
    DRIVER = "driver"
    COMPILER = "compiler"
    MODEL = "model"
    FERRY = "ferry"  # where the commits are another project's
    SYSTEM = "system"
    MACHINE = "machine"  # nothing that is recorded changed, not even the commit


@dataclass(frozen=True)
class Difference:
    what: Cause
    before: str
    after: str


def _differences(*candidates: tuple[Cause, str, str]) -> list[Difference]:
    return [
        Difference(what, old, new) for what, old, new in candidates if old and new != old and new
    ]


def of_tools(old: Tools, new: Tools) -> list[Difference]:
    return _differences(
        (Cause.HARDWARE, old.hardware, new.hardware),
        (Cause.DRIVER, old.driver, new.driver),
        (Cause.COMPILER, old.compiler, new.compiler),
    )


def of_model(old: Facts, new: Facts) -> list[Difference]:
    for part, before, after in (
        ("program", old.result.program_hash, new.result.program_hash),
        ("inputs", old.result.inputs_hash, new.result.inputs_hash),
    ):
        if before and after and before != after:
            return [Difference(Cause.MODEL, f"{part} {before[:8]}", f"{part} {after[:8]}")]
    return []


def of_ferry(old: Run, new: Run) -> list[Difference]:
    return _differences((Cause.FERRY, old.ferry, new.ferry))


def of_system(old: Run, new: Run) -> list[Difference]:
    return _differences((Cause.SYSTEM, old.system, new.system))


def blame(old: Run, new: Run, differences: list[Difference]) -> Cause:
    if differences:
        return differences[0].what
    if old.dirty or new.dirty:
        return Cause.UNCOMMITTED
    if not (old.commit and new.commit):
        return Cause.UNKNOWN
    return Cause.MACHINE if old.commit == new.commit else Cause.COMMIT
