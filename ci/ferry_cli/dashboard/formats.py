"""Numbers, dates, commits and names as the pages and the summary write them."""

import functools
import hashlib
import re
from datetime import datetime

from ferry_cli.dashboard.changes import Change
from ferry_cli.dashboard.records import Run
from ferry_cli.judging.policies import TIME
from ferry_cli.wording import counted, three_digits

_UNITS = (("s", 1e9), ("ms", 1e6), ("µs", 1e3), ("ns", 1.0))


def time_unit(nanoseconds: float) -> tuple[str, float]:
    for unit in _UNITS:
        if nanoseconds >= unit[1]:
            return unit
    return _UNITS[-1]


def duration(nanoseconds: float) -> str:
    name, size = time_unit(nanoseconds)
    return f"{three_digits(nanoseconds / size)} {name}"


def levels(change: Change) -> str:
    write = duration if change.metric == TIME else "{:,.0f}".format
    return f"{write(change.before)} → {write(change.after)}"


def size(change: Change) -> str:
    if change.metric == TIME:
        return f"{change.fraction:+.1%}"
    # A loop that took fewer steps can cost more for each.
    worse_for_each = (change.after <= change.before) != (change.state == "improved")
    return "per step" if worse_for_each else f"{change.after - change.before:+,.0f}"


def moment(date: datetime) -> str:
    return f"{date:%Y-%m-%d %H:%M} UTC"


def age(date: datetime, now: datetime) -> str:
    hours = (now - date).total_seconds() / 3600
    if hours < 1:
        return "within the hour" if hours > -1 else "in the future"
    span = counted(int(hours), "hour") if hours < 48 else counted(int(hours / 24), "day")
    return f"{span} ago"


def short_commit(run: Run) -> str:
    return f"{run.commit[:8]}{'+' * run.dirty}" if run.commit else "no commit"


def commit_url(run: Run) -> str | None:
    revision = run.revision
    return f"{revision.url}/commit/{revision.commit}" if revision and revision.url else None


def commits_between(old: Run, new: Run) -> int | None:
    depths = [run.revision.depth for run in (old, new) if run.revision and run.revision.depth]
    return depths[1] - depths[0] if len(depths) == 2 and depths[1] > depths[0] else None


def compare_url(old: Run, new: Run) -> str | None:
    if old.commit and new.revision and new.revision.url and old.commit != new.commit:
        return f"{new.revision.url}/compare/{old.commit}...{new.commit}"
    return None


@functools.cache
def slug(name: str) -> str:
    """A file's name, safe on any system. The hash keeps apart the names that it would merge."""
    digest = hashlib.sha256(name.encode(errors="backslashreplace")).hexdigest()[:8]
    return f"{re.sub(r'[^a-z0-9_]+', '-', name.lower()).strip('-')[:80]}-{digest}"
