"""A judgement as JSON, which results/qualification.schema.json describes.

The other reports are made from this alone.
"""

import dataclasses
from collections import Counter
from collections.abc import Iterable

from ferry_cli.fields import Json
from ferry_cli.qualify import capabilities
from ferry_cli.qualify.mustpass import MustPass
from ferry_cli.qualify.records import FORMAT, Log, Outcome
from ferry_cli.qualify.verdict import Judged, Judgement

_FAILURES_IN_BRIEF = 200
_MESSAGE_IN_BRIEF = 240  # characters


def _tally(cases: Iterable[Judged]) -> dict[str, int]:
    counts = Counter(judged.status for judged in cases)
    return {status.value: counts[status] for status in Outcome}


def _row(judged: Judged, log: Log) -> Json:
    row: Json = {"name": judged.case.name, "status": judged.status.value, "message": judged.message}
    if judged.record:
        observed = judged.record.observed
        row |= {key: observed[key] for key in ("round_trips", "rounds") if key in observed}
    if judged.waiver:
        row["waiver"] = judged.waiver.reason
    if triage := log.triages.get(judged.case.name):
        row |= {
            "repeats": triage.repeats,
            "cpu": triage.cpu and triage.cpu.value,
            "blame": triage.blame,
            "reproducer": triage.reproducer,
        }
    return row


def _nature(device: Json) -> str:
    """What a reader must not overlook about the device."""
    if capabilities.is_stand_in(device):
        return "This is a stand-in for a driver. Its results say nothing about any hardware."
    if device["dialect"] != "cpu" and device["threads"]:
        return "This device is a CPU behind a GPU's interface. Nothing here is a GPU's result."
    if device["dialect"] != "cpu" and device["uses_host_memory"]:
        return "This device uses the host's memory. Its figures are not a discrete GPU's."
    return ""


def build(log: Log, must_pass: MustPass, judgement: Judgement) -> Json:
    run, cases = log.run, judgement.cases
    groups = dict.fromkeys(judged.case.group for judged in cases)
    lacks = Counter(judged.message for judged in cases if judged.status == Outcome.NOT_REQUIRED)
    return {
        "schema_version": FORMAT,
        "verdict": judgement.verdict.value,
        "level": run.request.level,
        "reasons": list(judgement.reasons),
        "caveat": _nature(run.facts.device),
        "must_pass": {"version": must_pass.version, "sha256": must_pass.digest},
        "run": {
            "started": run.started,
            "host": run.host,
            "resumed": log.resumed,
            "soak_seconds": run.request.duration,
            "filter": run.request.filter,
            "shard": run.request.shard,
        },
        "summary": _tally(cases),
        "groups": {name: _tally(j for j in cases if j.case.group == name) for name in groups},
        "lacks": dict(lacks.most_common()),
        "facts": dataclasses.asdict(run.facts),
        "measurements": dict(judgement.measurements),
        "limits": [
            {"measurement": c.measurement, "limit": str(c.limit), "value": c.value, "met": c.met}
            for c in judgement.limits
        ],
        "waivers": [
            dataclasses.asdict(waiver) | {"state": state.value}
            for waiver, state in judgement.waivers.items()
        ],
        "cases": [_row(judged, log) for judged in cases],
    }


def level_text(document: Json) -> str:
    """A soak of a second must not pass for one of a day."""
    seconds = document["run"]["soak_seconds"]
    return f"{document['level']} for {seconds:,.10g} s" if seconds else str(document["level"])


def failures(document: Json) -> list[Json]:
    """The cases that a person must look at, those that decide the verdict first."""
    order = [status.value for status in Outcome]
    rows = [row for row in document["cases"] if row["status"] not in ("pass", "not_required")]
    return sorted(rows, key=lambda row: (order.index(row["status"]), row.get("repeats") == "flaky"))


def brief(document: Json) -> Json:
    """Small enough to keep under version control, whatever failed."""
    rows = [
        row | {"message": row["message"][:_MESSAGE_IN_BRIEF]}
        for row in failures(document)[:_FAILURES_IN_BRIEF]
    ]
    return document | {"cases": rows, "cases_left_out": len(document["cases"]) - len(rows)}
