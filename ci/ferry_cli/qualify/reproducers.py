"""A folder for each failure, which a driver's team can take away and run."""

import hashlib
import os
import re
import shlex
import shutil
from pathlib import Path

from ferry import atomic
from ferry_cli import installation, invocation
from ferry_cli.qualify import launch, templating, trials
from ferry_cli.qualify.launch import Setup
from ferry_cli.qualify.mustpass import Case
from ferry_cli.qualify.records import Outcome, Record, Triage
from ferry_cli.qualify.verdict import Judged

FOLDER = "failures"
SCRIPT = "reproduce.sh"
_LOG_ENDS = 48 << 10  # bytes that are kept from each end of a long log
_LAUNCHES_KEPT = 500
_FLAKY_ROUNDS = 20


def prepare(bundle: Path, case: Case) -> Path:
    """An empty folder, whose name no other case has in any shard."""
    readable = re.sub(r"[^\w.]+", "-", case.name.partition("@")[0], flags=re.ASCII)[:100]
    place = bundle / FOLDER / f"{readable}-{hashlib.sha256(case.name.encode()).hexdigest()[:8]}"
    shutil.rmtree(place, ignore_errors=True)
    place.mkdir(parents=True)
    return place


def _keep_ends(log: Path, copy: Path) -> None:
    left_out = log.stat().st_size - 2 * _LOG_ENDS
    with log.open("rb") as file:
        if left_out <= 0:
            copy.write_bytes(file.read())
            return
        head = file.read(_LOG_ENDS).rpartition(b"\n")[0]
        file.seek(left_out, 1)
        tail = file.read().partition(b"\n")[2]
    copy.write_bytes(b"%s\n... about %d bytes are left out ...\n%s" % (head, left_out, tail))


def _launches(log: Path, kernels: Path) -> list[str]:
    """Each distinct one in the whole log, with the file that defines its kernel."""
    with log.open(errors="replace") as lines:
        found = (re.search(r": dispatch (\S+) (.*?)(?: after [\d,]+)?$", line) for line in lines)
        launches = dict.fromkeys(match.groups() for match in found if match)
    sources = {path.name: path.read_text(errors="replace") for path in sorted(kernels.glob("*"))}
    rows = []
    for symbol, parameters in list(launches)[:_LAUNCHES_KEPT]:
        homes = [f"{kernels.name}/{name}" for name, text in sources.items() if symbol in text]
        rows.append(
            f"{symbol} {parameters}\n  in {', '.join(homes) or 'a file that was not kept'}\n"
        )
    left_out = len(launches) - len(rows)
    return rows + [f"... and {left_out} more\n"] * (left_out > 0)


def gather_evidence(case: Case, setup: Setup, place: Path) -> Record:
    """Runs the case once, keeping its kernels, their launches and its calls to the driver."""
    with launch.scratch() as folder:
        log, kernels = folder / "driver.log", folder / "kernels"
        settings = {"FERRY_DRIVER_LOG": str(log), "FERRY_KERNEL_LOG": str(kernels)}
        record = trials.once(case, setup, settings)
        if log.exists():
            _keep_ends(log, place / log.name)
            if launches := _launches(log, kernels):
                (place / "launches.txt").write_text("".join(launches), encoding="utf-8")
        for source in kernels.glob("*"):
            (place / kernels.name).mkdir(exist_ok=True)
            shutil.copyfile(source, place / kernels.name / source.name)
    return record


def _settings() -> dict[str, str]:
    """The script runs in another folder, so the paths among them are made absolute."""
    settings = invocation.settings()
    settings.pop("FERRY_PROGRAMS", None)
    if libraries := os.environ.get("LD_LIBRARY_PATH"):
        settings["LD_LIBRARY_PATH"] = libraries

    def absolute(word: re.Match[str]) -> str:
        is_path = "/" in word[0] and Path(word[0]).exists()
        return str(Path(word[0]).absolute()) if is_path else word[0]

    return {name: re.sub(r"[^:]+", absolute, value) for name, value in settings.items()}


def write(place: Path, failure: Judged, triage: Triage, setup: Setup, budget: int | None) -> None:
    case, model = failure.case, None
    if case.kind == "model":
        model = Path(shutil.copytree(trials.model_folder(case), place / "model").name)
    program = trials.PROGRAMS[case.kind]
    words = trials.arguments(case, setup, model)
    ran_through = failure.record is not None and failure.record.status == Outcome.PASS
    if budget is not None and ran_through:
        words.append(f"--max-round-trips={budget}")
    script = templating.render(
        SCRIPT,
        name=case.name,
        settings={name: shlex.quote(value) for name, value in _settings().items()},
        launcher=shlex.join(invocation.launcher()),
        programs=shlex.quote(str(installation.program(program).parent)),
        program=program,
        words=shlex.join(words),
        timeout=f"{setup.timeout:g}",
        caches=launch.CACHES,
        rounds=_FLAKY_ROUNDS if case.slice or triage.repeats != "consistent" else 1,
        compares=bool(case.slice and model),
    )
    (place / SCRIPT).write_text(script, encoding="utf-8", errors="surrogateescape")
    (place / SCRIPT).chmod(0o755)
    files = {path.name for path in place.iterdir()}
    note = templating.render("README.txt", failure=failure, triage=triage, files=files)
    (place / "README.txt").write_text(note, encoding="utf-8", errors="replace")
    atomic.sync_tree(place)  # before the journal says that it is there
