"""What a person sees in the terminal."""

import re
import sys
import textwrap
from collections.abc import Callable

from ferry_cli.fields import Json
from ferry_cli.qualify.document import level_text
from ferry_cli.qualify.records import Record, Triage
from ferry_cli.qualify.verdict import Judged

_LINES_IN_A_LOG = 20


def plain(text: str) -> str:
    """A driver's words, or a stranger's bundle, must not steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "?", text)


def say(text: str) -> None:
    print(plain(text), file=sys.stderr, flush=True)


def _show_failure(status: str, name: str, message: str) -> None:
    say(f"{status.upper()} {name}\n{textwrap.indent(message, '  ')}")


def progress(done: int, total: int) -> Callable[[Record], None]:
    def show(record: Record) -> None:
        nonlocal done
        done = min(done + 1, total)
        if record.status.went_wrong:
            _show_failure(record.status, record.name, record.message)
        is_slow = not record.name.startswith(("contract/", "op/"))
        if is_slow or done * _LINES_IN_A_LOG % total < _LINES_IN_A_LOG:
            say(f"[{done:{len(str(total))}}/{total}] {record.name}")

    return show


def show_triage(failure: Judged, triage: Triage) -> None:
    if failure.record and not failure.record.status.went_wrong:  # so progress did not show it
        _show_failure(failure.status, triage.name, failure.message)
    say(f"{triage.name}: {triage.repeats}; {triage.blame}")


def verdict_text(whole: Json) -> str:
    device = whole["facts"]["device"]
    counts = (f"{n:,} {status.replace('_', ' ')}" for status, n in whole["summary"].items() if n)
    scope = f"level {level_text(whole)}, must-pass list {whole['must_pass']['version']}"
    lines = [
        f"{device['name']}: {device['description']}",
        whole["caveat"],
        ", ".join(counts),
        *(f"not required: {n:,} that need {lack}" for lack, n in whole["lacks"].items()),
        *(f"waiver {w['cases']}: {w['state']}" for w in whole["waivers"]),
        f"Verdict: {whole['verdict']} ({scope})",
        *(f"  - {reason}" for reason in whole["reasons"]),
    ]
    return plain("\n".join(filter(None, lines)))
