"""What a person sees of a conformance run: progress, failures as they come, and a summary."""

import shutil
import sys
import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence

from ferry_cli.conform.records import Result, Status, by_config, by_element, by_operation, tally
from ferry_cli.wording import first_of

_LINES_IN_A_LOG = 10
_REASONS_SHOWN = 12
_FAILURES_NAMED = 20
_WORDS = {
    Status.PASS: "passed",
    Status.FAIL: "failed",
    Status.UNSUPPORTED: "unsupported",
    Status.CRASH: "crashed",
    Status.TIMEOUT: "timed out",
}


def counts_text(counts: Mapping[Status, int]) -> str:
    shown = (status for status in Status if counts.get(status) or status == Status.PASS)
    return ", ".join(f"{counts.get(status, 0):,} {_WORDS[status]}" for status in shown)


def failure_text(result: Result) -> str:
    detail = "\n".join([result.message, f"reproduce: {result.reproduce}"])
    return f"{result.status.upper()} {result.case.name}\n{textwrap.indent(detail, '  ')}"


class Progress:
    """One line that is rewritten in a terminal, and a line for each tenth of the run in a log."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._counts: Counter[Status] = Counter()
        self._live = sys.stderr.isatty()

    def clear(self) -> None:
        if self._live:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    def show(self, result: Result) -> None:
        self._counts[result.status] += 1
        done = min(self._counts.total(), self._total)
        self.clear()
        if result.status.is_failure:
            print(failure_text(result), flush=True)
        line = f"[{done:{len(str(self._total))}}/{self._total}] {counts_text(self._counts)}"
        if self._live:
            print(line, end="", file=sys.stderr, flush=True)
        elif done * _LINES_IN_A_LOG % self._total < _LINES_IN_A_LOG:
            print(line, file=sys.stderr, flush=True)


def _scores(groups: Mapping[str, Sequence[Result]]) -> list[str]:
    """A line for each group that needs a look, after a paragraph of the rest with their sizes."""
    counts = {name: tally(group) for name, group in groups.items()}
    mixed = [name for name in groups if counts[name][Status.PASS] < len(groups[name])]
    clean = ", ".join(
        f"{name}({len(group)})" for name, group in groups.items() if name not in mixed
    )
    columns = shutil.get_terminal_size((100, 0)).columns
    lines = textwrap.wrap(clean and f"all passed: {clean}", max(columns - 3, 20))
    width = max(map(len, mixed), default=0)
    lines += [f"{name:{width}}  {counts_text(counts[name])}" for name in mixed]
    return [f"  {line}" for line in lines]


def _reasons(results: Sequence[Result]) -> list[str]:
    reasons = Counter(
        result.message.split(": error: ")[-1]
        for result in results
        if result.status == Status.UNSUPPORTED
    )
    lines = [f"{count:7,}  {reason}" for reason, count in reasons.most_common(_REASONS_SHOWN)]
    if (rest := len(reasons) - len(lines)) > 0:
        lines.append(f"{'':7}  and {rest} more reasons; --json has each case's")
    return lines


def _failures(results: Sequence[Result]) -> list[str]:
    lines = [f"  {r.status:8}{r.case.name}" for r in results if r.status.is_failure]
    return first_of(lines, _FAILURES_NAMED, "  and {} more")


def summary_text(results: Sequence[Result]) -> str:
    parts = []
    for config, group in by_config(results).items():
        parts.append(f"{config}: {group[0].config.facts['device_description']}")
        sections = {
            "By operation": _scores(by_operation(group)),
            "By element type": _scores(by_element(group)),
            "Unsupported": _reasons(group),
            "Failures": _failures(group),
        }
        parts += ["\n".join([title, *lines]) for title, lines in sections.items() if lines]
    return "\n\n".join([*parts, counts_text(tally(results))])
