"""Renders the findings through the templates. Whatever comes from a result is escaped there."""

import json
import shutil
from collections.abc import Iterator, Mapping, Sequence
from importlib import resources
from pathlib import Path

import jinja2

from ferry_cli.dashboard import acknowledgements, alerts, charts, formats, machines, modes, rows
from ferry_cli.dashboard.changes import State
from ferry_cli.dashboard.findings import Findings, alike, events, grouped
from ferry_cli.dashboard.records import Series
from ferry_cli.dashboard.steps import FEWEST_POINTS
from ferry_cli.wording import counted

_Page = tuple[str, str, Mapping[str, object]]  # its path, its template, and the values for that

_HERE = Path(__file__).parent


def _environment(findings: Findings) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters |= {
        "age": lambda date: formats.age(date, findings.terms.now),
        "commit_url": formats.commit_url,
        "counted": counted,
        "duration": formats.duration,
        "events": events,
        "alike": alike,
        "facets": modes.facets,
        "levels": formats.levels,
        "moment": formats.moment,
        "nights": lambda machine: machines.nights(machine, findings.terms.now),
        "problems": machines.problems_of,
        "rows": rows.of_run,
        "short_commit": formats.short_commit,
        "size": formats.size,
        "slug": formats.slug,
        "sparkline": charts.sparkline,
        "suggestion": acknowledgements.suggest,
        "thousands": "{:,}".format,
    }
    environment.globals |= {
        "commits_between": formats.commits_between,
        "compare_url": formats.compare_url,
        "findings": findings,
        "synthetic": any(run.synthetic for run in findings.history.runs),
    }
    return environment


def _write(path: Path, text: str) -> None:
    # JSON can hold half of a surrogate pair, and a file's name any bytes.
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8", errors="replace")


def _write_assets(findings: Findings, folder: Path) -> None:
    """Data comes as a script, since a page that is opened from a file may fetch nothing."""
    folder.mkdir()
    for path in (_HERE / "static").iterdir():
        shutil.copyfile(path, folder / path.name)
    plotly = resources.files("plotly") / "package_data" / "plotly.min.js"
    (folder / plotly.name).write_bytes(plotly.read_bytes())
    runs = json.dumps(charts.of_runs(findings.history.runs), separators=(",", ":"))
    _write(folder / "runs.js", f"const RUNS = {runs};\n")


def _choices(series: Sequence[Series]) -> dict[str, list[str]]:
    """Of the filters that have more than one."""
    values: dict[str, set[str]] = {}
    for name in dict.fromkeys(one.name for one in series):
        for key, value in modes.facets(name).items():
            values.setdefault(key, set()).add(value)
    return {key: sorted(found) for key, found in values.items() if len(found) > 1}


def _overviews(findings: Findings) -> Iterator[_Page]:
    series, current = findings.history.series, findings.current_series
    tables = {"detensoring": modes.by_detensoring(current), "memory": modes.by_memory(current)}
    today = {
        "headline": alerts.headline(findings),
        "tallies": alerts.tallies(findings),
        "unconfirmed": findings.in_state(State.UNCONFIRMED),
        "improved": [c for c in findings.in_state(State.IMPROVED) if findings.is_recent(c.new_run)],
        "cases": grouped(
            findings.cases, lambda c: (c.config, c.worse, id(c.old_run), c.new_run.id)
        ),
        "longest": max((len(one.runs) for one in series), default=0),
        "fewest": FEWEST_POINTS + 1,
        "recent_days": machines.RECENT.days,
    }
    yield "index.html", "index.html", today | tables
    yield "benchmarks/index.html", "benchmarks.html", {"facets": _choices(series)}
    yield "benchmarks/changes.html", "changes.html", {}
    yield "benchmarks/modes.html", "modes.html", tables


def _benchmarks(findings: Findings) -> Iterator[_Page]:
    changes = {g[0].series.name: g for g in grouped(findings.changes, lambda c: c.series.name)}
    groups = {g[0].name: g for g in grouped(findings.history.series, lambda one: one.name)}
    for siblings in grouped(groups, lambda name: tuple(name.split("/")[:2])):
        for name in siblings:
            own = changes.get(name, [])
            values = {"name": name, "group": groups[name], "siblings": siblings, "changes": own}
            data = {"data": charts.of_benchmark(groups[name], own)}
            yield f"benchmarks/{formats.slug(name)}.html", "benchmark.html", values | data


def _machines_and_runs(findings: Findings) -> Iterator[_Page]:
    for machine in findings.machines:
        yield f"machines/{formats.slug(machine.name)}.html", "machine.html", {"machine": machine}
        runs = findings.history.machines[machine.name]
        for before, run, after in zip([None, *runs[:-1]], runs, [*runs[1:], None], strict=True):
            yield f"runs/{run.id}.html", "run.html", {"run": run, "before": before, "after": after}


def write(findings: Findings, folder: Path) -> None:
    environment = _environment(findings)
    _write_assets(findings, folder / "assets")
    for pages in (_overviews, _benchmarks, _machines_and_runs):
        for path, template, values in pages(findings):
            root = "../" * path.count("/")
            _write(folder / path, environment.get_template(template).render(values, root=root))
