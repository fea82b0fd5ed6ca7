"""From a run in each mode to what `ferry explain` knows of each loop and branch."""

import dataclasses
import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ferry_cli.catalog import SOURCE_SUFFIXES
from ferry_cli.errors import Exit
from ferry_cli.fields import Json
from ferry_cli.wording import counted

MODES = ("off", "all", "loops", "auto")

_LONGEST_SOURCE = 200

_HOST_HANDLER = "it has no device handler."  # how the compiler's reason ends

_VENDORS = {"cuda": "CUDA", "hip": "HIP", "opencl": "OpenCL"}


@dataclass(frozen=True)
class Run:
    mode: str
    status: Exit
    message: str
    report: Json | None  # as `ferry run` writes it; a run with wrong outputs has one too

    @property
    def check(self) -> str:
        return str(self.report["check"]) if self.report else "error"

    @property
    def times(self) -> Json | None:
        """A wrong answer gets none."""
        return self.report.get("times_ms") if self.report and self.status == Exit.SUCCESS else None


@dataclass(frozen=True)
class Control:
    """A loop or a branch under `auto`. These are its keys in the JSON."""

    kind: str
    location: str
    in_program_text: bool  # the location is only a line of the .mlir file
    source: str | None
    iterations: int
    data_dependent: bool
    strategy: str
    wasted_iterations: int
    round_trips: int
    host_round_trips: int | None  # under `loops`, if that ran
    explanation: str


def _places_to_look(file: str, program: Path) -> list[Path]:
    if file == str(program):
        return [program]
    if Path(file).suffix not in SOURCE_SUFFIXES:
        return []
    folder = program.absolute().parent
    return [root / file for root in (folder, folder.parent, folder.parent / "source", Path())]


def source_line(location: str, program: Path) -> str | None:
    """The text at FILE:LINE, if that file is beside the program or in the current folder."""
    file, _, number = location.rpartition(":")
    if not number.isdecimal() or int(number) == 0:
        return None
    try:
        path = next((path for path in _places_to_look(file, program) if path.is_file()), None)
        if path is None:
            return None
        with path.open(encoding="utf-8", errors="replace") as lines:
            line = next(itertools.islice(lines, int(number) - 1, None), "")
    except (OSError, ValueError):
        return None
    line = line.strip()
    return (line if len(line) <= _LONGEST_SOURCE else line[:_LONGEST_SOURCE] + "...") or None


def _why_not_on_the_device(config: Json) -> str:
    kind = config.get("like") or config["device"].partition(":")[0]
    vendor = _VENDORS.get(kind, "This device")
    if config["control_flow"] == "nowhere":
        if kind == "cuda":
            return "This CUDA device has no conditional nodes, which need CUDA and NVRTC 12.4."
        return f"{vendor} cannot loop or branch without the host."
    if config["control_flow"] == "in_graphs" and config["exec"] == "stream":
        return f"{vendor} can loop and branch only in a graph, so try --exec graph."
    if "device" in config.get("without", []):
        return "The device's own control flow is ruled out by --without."
    return "It cannot run as the device's own control flow."


def _explain_host(kind: str, entry: Json) -> str:
    if not entry["data_dependent"]:
        return f"The host can work out this {kind}'s decisions by itself, so it never waits."
    if entry["round_trips"]:
        return "The host reads back the data that decides it, and steers from its own copy."
    return "The host steers it from data that it has already read back for another decision."


def _why_no_better(entry: Json, config: Json) -> str:
    if config.get("detensor", "auto") != "auto":
        return "Only --detensor auto moves control flow to the device."
    if entry.get("reason", "").endswith(_HOST_HANDLER):
        return str(entry["reason"])  # no device or option would help
    reasons = [_why_not_on_the_device(config), entry.get("reason")]
    if entry["strategy"] == "readback" and "guarded" in config.get("without", []):
        reasons.append("Issuing work ahead is ruled out by --without.")
    return " ".join(filter(None, reasons))


def _explain_guarded(kind: str, entry: Json, config: Json) -> str:
    if kind == "branch":
        return (
            "Ferry issues every arm, and a flag on the device lets only the chosen one take "
            "effect. That costs idle launches, but no wait."
        )
    wasted = entry["wasted_iterations"]
    waste = f"; {counted(wasted, 'iteration')} issued past the end did nothing" if wasted else ""
    return (
        "Ferry issues iterations in batches, and waits once a batch to see whether the loop has "
        f"ended{waste}. {_why_no_better(entry, config)}"
    )


def explain(kind: str, entry: Json, config: Json) -> str:
    """What Ferry did about a loop or a branch, and why any round trips remain."""
    match entry["strategy"]:
        case "host":
            return " ".join(filter(None, [_explain_host(kind, entry), entry.get("reason")]))
        case "kernel":
            return f"Ferry put the whole {kind} inside one kernel, which decides as it goes."
        case "device":
            return f"The device runs this {kind} by its own control flow, with no word to the host."
        case "guarded":
            return _explain_guarded(kind, entry, config)
    if entry["iterations"] and not entry["round_trips"]:
        return _explain_host(kind, entry)
    return f"The host waits for each decision. {_why_no_better(entry, config)}"


def _is_in_program_text(location: str, report: Json) -> bool:
    file = location.rpartition(":")[0]
    return file.endswith(".mlir") if "saved_for" in report["config"] else file == report["program"]


def subject(runs: Mapping[str, Run]) -> Run:
    """The run that is explained: that of `auto`, or the only one of a .ferry file."""
    return list(runs.values())[-1]


def find_controls(runs: Mapping[str, Run]) -> list[Control]:
    """Worst first. Every mode has the same loops and branches, in the same order."""
    auto = subject(runs).report
    hosted = runs["loops"].report if len(runs) > 1 else None
    if auto is None:
        return []
    program = Path(auto["program"])
    controls = [
        Control(
            kind=kind,
            location=entry["location"],
            in_program_text=_is_in_program_text(entry["location"], auto),
            source=source_line(entry["location"], program),
            iterations=entry["iterations"],
            data_dependent=entry["data_dependent"],
            strategy=entry["strategy"],
            wasted_iterations=entry["wasted_iterations"],
            round_trips=entry["round_trips"],
            host_round_trips=hosted[key][index]["round_trips"] if hosted else None,
            explanation=explain(kind, entry, auto["config"]),
        )
        for kind, key in (("loop", "loops"), ("branch", "branches"))
        for index, entry in enumerate(auto[key])
    ]
    return sorted(
        controls, key=lambda c: (-(c.host_round_trips or 0), -c.round_trips, -c.iterations)
    )


def any_report(runs: Mapping[str, Run]) -> Json:
    """That of `auto` if there is one, for what all modes have in common."""
    return next(run.report for run in reversed(list(runs.values())) if run.report)


def _mode_json(run: Run) -> Json:
    fields: Json = {"check": run.check}
    if run.status != Exit.SUCCESS:
        fields["message"] = run.message
    if run.report:
        fields |= {key: run.report[key] for key in ("counters", "sites")}
    return fields | ({"times_ms": run.times} if run.times else {})


def as_json(runs: Mapping[str, Run], controls: Sequence[Control]) -> Json:
    auto = subject(runs).report or {}
    return {
        **{key: any_report(runs)[key] for key in ("ferry_version", "model")},
        **{key: auto[key] for key in ("config", "counters", "sites") if key in auto},
        "controls": [dataclasses.asdict(control) for control in controls],
        "modes": {mode: _mode_json(run) for mode, run in runs.items()},
    }
