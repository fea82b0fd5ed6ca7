"""The report as a short comment for a pull request, the worst first. It is also printed."""

import json
import math
from collections import Counter
from collections.abc import Iterable, Sequence

from ferry_cli.gate.acceptances import REMOVED, UNCHECKED
from ferry_cli.gate.settings import FILE_NAME, format_threshold
from ferry_cli.gate.verdicts import Outcome, Report, Status, Time
from ferry_cli.judging.counters import Blame
from ferry_cli.judging.policies import METRICS, ROUND_TRIPS, TIME
from ferry_cli.wording import code, counted, first_of, three_digits

_MOST_ITEMS = 15  # of a list; the JSON has them all
_MOST_LINES = 3  # of source, for a counter


def _capped(items: Sequence[str]) -> str:
    return "\n".join(first_of(items, _MOST_ITEMS, "- and {} more, which the JSON has"))


def _section(title: str, items: Sequence[str]) -> list[str]:
    return [f"**{title}**", _capped(items)] if items else []


def _blame(line: Blame, metric: str) -> str:
    cause = f"{code(line.cause)}, {line.base:,} -> {line.head:,} round trips"
    source = f": {code(line.place.text)}" if line.place.text else ""
    return f"{code(str(line.place))}, {cause if metric == ROUND_TRIPS else line.cause}{source}"


def _times(time: Time) -> str:
    old, new = (three_digits(ns / 1e6) for ns in (time.base_ns, time.head_ns))
    return f"{old} -> {new} ms" + (f", {code(time.caveat)}" if time.caveat else "")


def _details(outcome: Outcome) -> Iterable[str]:
    """A counter's message and a time's are Ferry's own words; any other may quote a result."""
    blamed = {change.metric: change.lines for change in outcome.changes if change.lines}
    brief: dict[Status, list[str]] = {}
    for finding in outcome.findings:
        if finding.subject in blamed:
            yield f"  - {finding.message}"
            for line in blamed[finding.subject][:_MOST_LINES]:
                yield f"    - {_blame(line, finding.subject)}"
        elif finding.subject == TIME:
            yield f"  - {finding.message}" + (f": {_times(outcome.time)}" if outcome.time else "")
        elif finding.subject in METRICS:
            brief.setdefault(finding.status, []).append(finding.message)
        else:
            yield f"  - {code(finding.message)}"
    for messages in brief.values():
        yield f"  - {'; '.join(messages)}"
    accepted = [f for f in outcome.findings if f.acceptance and f.status == Status.ACCEPTED]
    for reason in dict.fromkeys(f.acceptance.reason for f in accepted if f.acceptance):
        subjects = [f.subject for f in accepted if f.acceptance and f.acceptance.reason == reason]
        yield f"  - {', '.join(subjects)} accepted: {code(reason)}"
    if outcome.notes:
        yield f"  - {code('; '.join(outcome.notes))}"


def _item(outcome: Outcome) -> str:
    return "\n".join([f"- **{outcome.status}** {code(outcome.name)}", *_details(outcome)])


def _remarks(outcome: Outcome, threshold: float) -> list[str]:
    """What is worth knowing of a benchmark that passed."""
    remarks = [code(note) for note in outcome.notes]
    remarks += [f"{c.metric} {c.base:,} -> {c.head:,}" for c in outcome.changes[:_MOST_LINES]]
    if (time := outcome.time) and abs(time.slowdown) > threshold:
        advisory = "" if time.judgement else ", advisory"
        remarks.append(f"time {time.slowdown:+.1%}{advisory}: {_times(time)}")
    return remarks


def _sensitivity(report: Report) -> str:
    if report.advisory:
        return f"Times are advisory, as {report.advisory}: this run could detect no slowdown."
    starved = any(f.subject == TIME for outcome in report.outcomes for f in outcome.findings)
    if not report.judgements and not starved:
        return "Nothing was timed, so this run could detect no slowdown."
    threshold = format_threshold(report.terms.time_threshold)
    if report.detectable_slowdown is None:
        return "Some benchmarks had too few pairs to detect any slowdown; raise `--budget`."
    size = math.ceil(round(100 * report.detectable_slowdown, 6))
    return (
        f"The smallest slowdown that this run could have detected in every timed benchmark is "
        f"{size}% ({counted(len(report.judgements), 'benchmark')}, threshold {threshold})."
    )


def _bounds(outcome: Outcome) -> dict[str, str]:
    failing = {finding.subject for finding in outcome.findings if finding.status.fails}
    bounds = {f"at_most.{c.metric}": str(c.head) for c in outcome.changes if c.metric in failing}
    if TIME in failing and outcome.time and outcome.time.judgement:
        high = outcome.time.judgement.high or outcome.time.slowdown
        bounds[f"at_most.{TIME}"] = f'"{10 * math.ceil(10 * high + 0.5)}%"'
    return bounds | {loss: "true" for loss in (REMOVED, UNCHECKED) if loss in failing}


def _entry(name: str, bounds: dict[str, str]) -> str:
    quoted = json.dumps(name, ensure_ascii=not name.isprintable())
    fields = {"benchmark": quoted, "reason": '""', **bounds}
    return "\n".join(["[[accept]]", *(f"{key} = {value}" for key, value in fields.items())])


def _how_to_accept(outcomes: Sequence[Outcome]) -> list[str]:
    entries = [_entry(outcome.name, bounds) for outcome in outcomes if (bounds := _bounds(outcome))]
    if not entries:
        return []
    # A name is one quoted line of the block, so it cannot end the fence.
    block = "\n\n".join(entries[:_MOST_LINES])
    which = "this" if len(entries) <= _MOST_LINES else "entries like these"
    return [
        f"If it is intended, add {which} to {FILE_NAME}, with a reason:",
        f"```toml\n{block}\n```",
    ]


def _title(report: Report) -> str:
    title = f"## Ferry gate: {report.verdict}"
    if report.verdict != "inconclusive":
        return title
    return f"{title}, which fails {'under' if report.terms.strict else 'only with'} `--strict`"


def render(report: Report) -> str:
    statuses = Counter(outcome.status for outcome in report.outcomes)
    tally = ", ".join(f"{count:,} {status}" for status, count in statuses.items())
    quiet = (Status.PASS, Status.SKIPPED)
    passes = [
        f"- {code(outcome.name)}: {'; '.join(remarks)}"
        for outcome in report.outcomes
        if outcome.status == Status.PASS
        if (remarks := _remarks(outcome, report.terms.time_threshold))
    ]
    blocks = [
        _title(report),
        *_section("The gate's own rules change", [f"- {code(c)}" for c in report.rule_changes]),
        *_section("The run is not valid", [f"- {code(problem)}" for problem in report.problems]),
        f"BASE {code(report.base.label)}, HEAD {code(report.head.label)}: {tally or 'nothing'}.",
        _capped([_item(outcome) for outcome in report.outcomes if outcome.status not in quiet]),
        *_section("Passed, with changes", passes),
        *_section(
            f"Stale acceptances, to delete from {FILE_NAME}",
            [f"- {code(entry.benchmark)}: {code(entry.reason)}" for entry in report.stale],
        ),
        _sensitivity(report),
        # What a HEAD that is incomplete lacks was not removed.
        *_how_to_accept(() if report.head.incomplete else report.outcomes),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"
