"""The rows of a run's table. A year has over half a million, which a template is too slow for."""

import functools
import html
from urllib.parse import quote

from markupsafe import Markup

from ferry_cli.dashboard import formats
from ferry_cli.dashboard.records import Entry, Run

_escape = functools.cache(html.escape)


def _row(entry: Entry, root: str, machine: str) -> str:
    (result, _, label, _), median, low, high, repetitions = entry
    address = f"{root}benchmarks/{formats.slug(result.name)}.html#machine={machine}"
    if median:
        time = formats.duration(median)
    elif result.error:
        time = '<span class="tag bad">failed</span>'
    else:
        time = "unsupported" if result.skipped else "counts only"
    spread = f"{(high - low) / median:.1%}" if repetitions > 1 else ""
    trips = result.counters.get("round_trips")
    return (
        f'<tr><td><a href="{address}">{_escape(result.name)}</a><td>{time}<td>{spread}'
        f"<td>{'' if trips is None else format(trips, ',')}"
        f"<td>{_escape(result.error or result.skipped or label)}\n"
    )


def of_run(run: Run, root: str) -> Markup:
    machine = quote(run.machine, safe="")
    return Markup("".join([_row(entry, root, machine) for entry in run.entries]))
