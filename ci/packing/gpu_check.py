"""Qualifies one GPU of each kind, and checks and times every model in every configuration."""

import json
import math
import subprocess
import sys
import tarfile
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ferry import atomic
from ferry_cli import files

_FERRY = [sys.executable, str(Path(__file__).parents[3] / "bin" / "ferry")]  # in the kit
_SUMMARY = "summary.json"
_GRACE = 10  # seconds in which a step that is told to stop writes what it has
_MEMORY = "--memory=device-local,host-visible,host-local"
_EVERY_MODE = [_MEMORY, "--detensor=auto,loops,off,all", "--exec=graph,stream"]

_PASSED, _FAILED, _BAD_INPUT, _NO_DEVICE = range(4)
_OUTCOMES = ("passed", "failed", "bad_input", "device_failed")  # by exit status
_UNFINISHED = "unfinished"


def _seconds(text: str) -> float:
    if not 0 <= (value := float(text)) < math.inf:
        raise ValueError(text)
    return value


def _parser() -> ArgumentParser:
    parser = ArgumentParser("gpu-check", description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("-o", "--output", metavar="DIR", type=Path, default=Path("out/gpu-check"), help="a new one")
    add("--resume", action="store_true", help="go on with the steps that DIR has not finished")
    add("--device", metavar="LIST", help="these, instead of one GPU of each kind")
    add("--driver-plugin", metavar="LIB.so", action="append", default=[], help="load a driver")
    add("--model", action="append", default=[], help="time this one, not all; may be repeated")
    add("--checkpoint", metavar="FILE", help="the weights of such a model")
    add("--budget", metavar="SECONDS", type=_seconds, default=450, help="in all (default 450)")
    add("--timeout", metavar="SECONDS", type=_seconds, default=90, help="of a check (default 90)")
    return parser


def _one_of_each_kind(survey: Path) -> list[str]:
    """The time would not stretch to a machine's worth of equal ones."""
    kinds: dict[tuple[str, str], str] = {}
    for device in json.loads(survey.read_bytes())["devices"]:
        if not device["threads"]:
            kind = (device["name"].partition(":")[0], device["description"])
            kinds.setdefault(kind, device["name"])
    return list(kinds.values())


def _steps(arguments: Namespace, devices: list[str]) -> dict[str, tuple[float, list[str]]]:
    """By its output's name, each one's share of the time then left, and its words up to that name.

    The most needed come first, on every device.
    """
    models = arguments.model or ["--filter=^model/"]
    weights = [f"--checkpoint={arguments.checkpoint}"] if arguments.checkpoint else []
    timing = ["bench", "--min-time=0.05", *models, *weights]
    kinds = [
        ("bandwidth.json", 0.2, ["bench", "--filter=^micro/kernel_bandwidth/", _MEMORY, "--json"]),
        ("models.json", 0.4, [*timing, "--json"]),
        ("qualification", 0.8, ["qualify", "--level=quick", "-o"]),
        ("modes.json", 1.0, [*timing, *_EVERY_MODE, "--json"]),
    ]
    return {
        f"{device.replace(':', '')}-{name}": (
            share / (len(devices) - index),
            [words[0], f"--device={device}", f"--timeout={arguments.timeout:g}", *words[1:]],
        )
        for name, share, words in kinds
        for index, device in enumerate(devices)
    }


def _run(words: list[str], seconds: float) -> str:
    if seconds < 1:
        return _UNFINISHED
    with subprocess.Popen([*_FERRY, *words]) as process:
        try:
            status = process.wait(seconds)
        except subprocess.TimeoutExpired:
            process.terminate()
            try:
                process.wait(_GRACE)
            except subprocess.TimeoutExpired:
                process.kill()
            return _UNFINISHED
    return _OUTCOMES[status if status in range(len(_OUTCOMES)) else _FAILED]


def _save(folder: Path, outcomes: dict[str, str]) -> Path:
    """After each step, so that a kill loses only that one. Gives the folder as one file."""
    passed = set(outcomes.values()) == {_OUTCOMES[_PASSED]}
    draft, archive = Path(f"{folder}.tmp"), Path(f"{folder}.tar.gz")
    files.write_json(folder / _SUMMARY, {"passed": passed, "steps": outcomes})
    with tarfile.open(draft, "w:gz") as tar:
        tar.add(folder, folder.name)
    atomic.sync(draft)
    return draft.replace(archive)


def _earlier(folder: Path) -> dict[str, str]:
    steps = json.loads((folder / _SUMMARY).read_bytes())["steps"]
    return {name: steps[name] for name in steps if steps[name] in _OUTCOMES[:_BAD_INPUT]}


def _refuse(message: str, status: int) -> int:
    print(f"gpu-check: error: {message}", file=sys.stderr)
    return status


def _check(arguments: Namespace) -> int:
    deadline, folder = time.monotonic() + arguments.budget, arguments.output.resolve()
    try:
        finished = _earlier(folder) if arguments.resume else {}
    except (OSError, ValueError, KeyError, TypeError) as error:
        return _refuse(f"{folder} has no run to resume: {error}", _BAD_INPUT)
    if not arguments.resume and folder.exists() and any(folder.iterdir()):
        return _refuse(f"{folder} holds files; give a new folder with -o, or --resume", _BAD_INPUT)
    folder.mkdir(parents=True, exist_ok=True)
    plugins = [f"--driver-plugin={path}" for path in arguments.driver_plugin]
    survey = folder / "devices.json"
    if status := subprocess.call([*_FERRY, "devices", f"--json={survey}", *plugins]):
        return status
    devices = arguments.device.split(",") if arguments.device else _one_of_each_kind(survey)
    if not devices:
        survey.unlink()
        return _refuse("this machine has no GPU; name another device with --device", _NO_DEVICE)

    steps = _steps(arguments, devices)
    outcomes = dict.fromkeys(steps, _UNFINISHED) | finished
    archive = _save(folder, outcomes)
    for name, (share, words) in steps.items():
        if name not in finished:
            seconds = share * (deadline - time.monotonic())
            outcomes[name] = _run([*words, str(folder / name), *plugins], seconds)
            _save(folder, outcomes)
    print(f"\nIn {folder}, and in {archive}:")
    print(*(f"  {name}: {outcome}" for name, outcome in outcomes.items()), sep="\n")
    if _UNFINISHED in outcomes.values():
        print("The time ran out. To go on, give the same command with --resume")
    return max(_OUTCOMES.index(o) if o in _OUTCOMES else _FAILED for o in outcomes.values())


def main() -> int:
    try:
        return _check(_parser().parse_args())
    except OSError as error:
        return _refuse(str(error), _BAD_INPUT)
    except KeyboardInterrupt:
        return 130
