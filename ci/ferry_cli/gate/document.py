"""The report as JSON, which results/gate.schema.json describes."""

from collections import Counter

from ferry_cli.fields import Json
from ferry_cli.gate import timing
from ferry_cli.gate.verdicts import Finding, Outcome, Report, Status, Time
from ferry_cli.judging.counters import Change
from ferry_cli.judging.results import Run


def _side(run: Run) -> Json:
    return {"label": run.label, "commit": run.commit, "machine": run.machine}


def _finding(finding: Finding) -> Json:
    return {
        "subject": finding.subject,
        "status": finding.status,
        "message": finding.message,
        "reason": finding.acceptance.reason if finding.acceptance else None,
    }


def _change(change: Change) -> Json:
    return {
        "metric": change.metric,
        "base": change.base,
        "head": change.head,
        "budget": change.budget,
        "lines": [
            {
                "location": str(line.place),
                "source": line.place.text or None,
                "cause": line.cause,
                "base": line.base,
                "head": line.head,
            }
            for line in change.lines
        ],
    }


def _time(time: Time) -> Json:
    judgement = time.judgement
    return {
        "verdict": judgement.verdict if judgement else "advisory",
        "base_ns": time.base_ns,
        "head_ns": time.head_ns,
        "slowdown": time.slowdown,
        "low": judgement.low if judgement else None,
        "high": judgement.high if judgement else None,
        "detectable_slowdown": judgement.detectable if judgement else None,
        "caveat": time.caveat,
        "pairs_ns": [list(pair) for pair in time.pairs],
    }


def _benchmark(outcome: Outcome) -> Json:
    return {
        "name": outcome.name,
        "status": outcome.status,
        "findings": [_finding(finding) for finding in outcome.findings],
        "notes": list(outcome.notes),
        "counters": [_change(change) for change in outcome.changes],
        "time": _time(outcome.time) if outcome.time else None,
    }


def as_json(report: Report) -> Json:
    statuses = Counter(outcome.status for outcome in report.outcomes)
    return {
        "verdict": report.verdict,
        "passed": report.passed,
        "base": _side(report.base),
        "head": _side(report.head),
        "rule_changes": list(report.rule_changes),
        "problems": list(report.problems),
        "summary": {status: statuses[status] for status in Status},
        "compared": sum(outcome.compared for outcome in report.outcomes),
        "detectable_slowdown": report.detectable_slowdown,
        "rule": {
            "counters_only": report.terms.counters_only,
            "strict": report.terms.strict,
            "thresholds": dict(report.terms.thresholds),
            "false_alarm_rate": timing.FALSE_ALARM_RATE,
            "false_pass_rate": timing.FALSE_PASS_RATE,
        },
        "stale_acceptances": [{"benchmark": a.benchmark, "reason": a.reason} for a in report.stale],
        "benchmarks": [_benchmark(outcome) for outcome in report.outcomes],
    }
