"""From the JSON of `ferry nightly`, `ferry bench` or `ferry conform` to a run."""

import contextlib
import hashlib
import json
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ferry_cli.conform.records import Status
from ferry_cli.dashboard.records import Entry, Facts, Outcome, Revision, Run, Sweep, Tools
from ferry_cli.fields import (
    Json,
    MalformedError,
    choice,
    count,
    get,
    list_of,
    number,
    parse_json,
    require_version,
)
from ferry_cli.judging import results
from ferry_cli.nightly.record import KIND, Ending, Step
from ferry_cli.wording import counted

UNNAMED = "unnamed machine"
WEB_ADDRESS = re.compile(r"https?://\S+")

_SHORTEST = 1e-6  # nanoseconds
_COMMIT = re.compile(r"[0-9a-f]{7,64}")


class OtherKindError(MalformedError):
    """The file is sound, and was never meant for a dashboard."""


def parse_date(text: str) -> datetime:
    date = datetime.fromisoformat(text)
    if not 1970 <= date.year <= 9000:
        raise MalformedError(f"the date {text} is out of range")
    return date.astimezone(UTC) if date.tzinfo else date.replace(tzinfo=UTC)


def _digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:12]


def _name(fields: object, key: str, default: str | None = None) -> str:
    """It goes into addresses, which cannot hold the half of a surrogate pair that JSON can."""
    return get(fields, key, str, default).encode(errors="replace").decode()


def _revision(fields: Json) -> Revision:
    if not _COMMIT.fullmatch(commit := get(fields, "commit", str)):
        raise MalformedError(f"'{commit}' is not a commit")
    url = get(fields, "url", str, "")
    return Revision(
        commit,
        get(fields, "dirty", bool, False),
        parse_date(get(fields, "date", str)) if "date" in fields else None,
        count(fields, "depth") if "depth" in fields else None,
        get(fields, "subject", str, ""),
        url if WEB_ADDRESS.fullmatch(url) else None,
    )


def _facts(result: results.Result, row: Json, config: object) -> Facts:
    hardware = get(config, "device_description", str, "")
    if threads := get(config, "threads", int, 0):
        hardware += f", {counted(threads, 'thread')}"
    tools = Tools(hardware, get(config, "driver", str, ""), get(config, "compiler", str, ""))
    size = count(row, "bytes_per_call") if "bytes_per_call" in row else 0
    return Facts(result, tools, get(row, "label", str, ""), size)


def _entry(facts: Facts, times: Sequence[float]) -> Entry:
    if not times or not facts.result.ran:
        return Entry(facts)
    try:
        ordered = sorted(times)
        valid = ordered[0] >= _SHORTEST and sum(ordered) < 2**64
    except TypeError:
        valid = False
    if not valid:
        raise MalformedError(f"in {facts.result.name}, a time is not a number above 0")
    middle = len(ordered) // 2
    median = (ordered[middle] + ordered[~middle]) / 2
    return Entry(facts, median, ordered[0], ordered[-1], len(ordered))


def _outcome(fields: object) -> Outcome:
    texts = (get(fields, key, str, "") for key in ("message", "reproduce"))
    return Outcome(choice(fields, "status", Status), *texts)


def _step(fields: object) -> Step:
    name, ending = get(fields, "name", str), choice(fields, "ending", Ending)
    return Step(name, ending, get(fields, "message", str), number(fields, "seconds"))


def _describe_context(run: Run, context: Json) -> Run:
    machine = get(context, "machine", dict, {})
    run.system, run.machine_id = get(machine, "os", str, ""), get(machine, "id", str, "")
    commit = get(context, "ferry_commit", str, "")
    if commit != run.commit:
        run.ferry = f"{get(context, 'ferry_version', str, '')} {commit[:10]}".strip()
    return run


def _date(fields: Json, path: Path) -> datetime:
    """A file's own is a last resort, as a copy or a checkout changes it."""
    if "date" in fields:
        return parse_date(get(fields, "date", str))
    return datetime.fromtimestamp(path.stat().st_mtime, UTC)


def _bench(document: Json, path: Path) -> Run:
    context, rows = get(document, "context", dict), results.rows_by_name(document)
    entries = []
    for name, repetitions in rows.items():
        result, first = results.from_rows(name, repetitions), repetitions[0]
        facts = _facts(result, first, get(first, "config", dict, {}))
        entries.append(_entry(facts, result.nanoseconds))
    sources = [(first, "model") for first, *_ in rows.values()] + [(context, "ferry")]
    revisions = (
        _revision({"commit": fields[key], "dirty": fields.get(f"{owner}_dirty", False)})
        for fields, owner in sources
        if (key := f"{owner}_commit") in fields
    )
    cut = [Step("bench", Ending.INTERRUPTED, "the run was interrupted", 0)]
    run = Run(
        _digest(document),
        _name(context, "host_name", "") or UNNAMED,
        _date(context, path),
        str(path),
        selection=["bench"],
        revision=next(revisions, None),
        steps=[] if get(context, "complete", bool, True) else cut,
        entries=entries,
    )
    return _describe_context(run, context)


def _conform(document: Json, path: Path) -> Run:
    configs: dict[str, dict[str, Outcome]] = {}
    for row in get(document, "cases", list):
        case = get(row, "case", str, "") or get(row, "name", str)
        configs.setdefault(get(row, "config", str, "default"), {})[case] = _outcome(row)
    sweeps = []
    for name, cases in configs.items():
        others = {case: how for case, how in cases.items() if how.status != Status.PASS}
        sweeps.append(Sweep(name, frozenset(cases.keys() - others.keys()), others))
    left = count(document, "not_run") if "not_run" in document else 0
    steps = [Step("conform", Ending.INTERRUPTED, f"{left:,} did not run", 0)] if left else []
    identity = (_digest(document), UNNAMED, _date(document, path), str(path))
    return Run(*identity, selection=["conform"], steps=steps, sweeps=sweeps)


def _parse(data: bytes) -> Any:
    """orjson is far faster. json also takes other encodings, a BOM, and half a surrogate pair."""
    import orjson  # here, as every command imports this file

    with contextlib.suppress(ValueError):
        return orjson.loads(data)
    return parse_json(data)


class Reader:
    """Remembers what it last read of each benchmark, since most nights repeat it but for times."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[Json, object, Facts]] = {}
        self._passed: dict[frozenset[str], frozenset[str]] = {}

    def _benchmark(self, row: Json, configs: Sequence[object]) -> Entry:
        name = get(row, "name", str)
        times = get(row.pop("samples", {}), "real_time", list, [])
        row.pop("model_commit", None)
        index = get(row, "config_index", int) if "config_index" in row else None
        row.pop("config_index", None)
        if index is not None and not 0 <= index < len(configs):
            raise MalformedError(f"in {name}, 'config_index' is not that of a config")
        config = {} if index is None else configs[index]
        last = self._last.get(name)
        if last is None or last[0] != row or last[1] != config:
            facts = _facts(results.from_rows(name, [row]), row, config)
            last = self._last[name] = (row, config, facts)
        return _entry(last[2], times)

    def _sweep(self, fields: object) -> Sweep:
        passed = frozenset(list_of(fields, "passed", str))
        others = {get(row, "case", str): _outcome(row) for row in get(fields, "others", list)}
        return Sweep(get(fields, "name", str), self._passed.setdefault(passed, passed), others)

    def _nightly(self, document: Json, path: Path) -> Run:
        machine, started = _name(document, "machine"), parse_date(get(document, "started", str))
        configs = get(document, "configs", list)
        run = Run(
            _digest(machine, started.isoformat(), get(document, "id", str)),
            machine,
            started,
            str(path),
            scheduled=True,
            selection=list_of(document, "selection", str),
            revision=_revision(document["revision"]) if "revision" in document else None,
            synthetic=get(document, "synthetic", bool, False),
            steps=[_step(step) for step in get(document, "steps", list)],
            entries=[self._benchmark(row, configs) for row in get(document, "benchmarks", list)],
            sweeps=[self._sweep(sweep) for sweep in get(document, "conformance", list)],
        )
        return _describe_context(run, get(document, "context", dict))

    def read(self, path: Path) -> Run:
        """Raises ValueError, with the reason, for a file that cannot be used."""
        document = _parse(path.read_bytes())
        if isinstance(document, dict) and type(document.get("schema_version")) in (int, float):
            require_version(document)  # a later format may have other keys
        match document:
            case {"kind": kind} if kind == KIND:
                read = self._nightly
            case {"schema_version": _, "context": _, "benchmarks": [_, *_]}:
                read = _bench
            case {"schema_version": _, "summary": _, "cases": [_, *_]}:
                read = _conform
            case _:
                raise OtherKindError("it is not a result of ferry nightly, bench or conform")
        require_version(document)
        return read(document, path)
