"""The command line of `ferry dashboard`."""

import gc
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from ferry_cli import files
from ferry_cli.dashboard import acknowledgements, alerts, findings, history, pages, site
from ferry_cli.dashboard.acknowledgements import FILE_NAME
from ferry_cli.dashboard.reading import WEB_ADDRESS, parse_date
from ferry_cli.display import counted
from ferry_cli.errors import CommandError, Exit

SUMMARY = "make a static site of a history, or of one result file, that opens on what changed"


def hours(text: str) -> timedelta:
    if not 0 < float(text) < 1e6:
        raise ValueError(text)
    return timedelta(hours=float(text))


def _percentage(text: str) -> float:
    """A bare 10 or 0.1 could mean either."""
    number = text.removesuffix("%")
    if number == text or not number.replace(".", "", 1).isdecimal() or float(number) == 0:
        raise ArgumentTypeError(f"'{text}' is not a percentage above 0, such as 5%")
    return float(number) / 100


def _address(text: str) -> str:
    if not WEB_ADDRESS.fullmatch(text):
        raise ArgumentTypeError(f"'{text}' is not an address that starts with https://")
    return text.rstrip("/").removesuffix(".git")


def _date(text: str) -> datetime:
    try:
        return parse_date(text)
    except ValueError:
        raise ArgumentTypeError(f"'{text}' is not a date such as 2026-03-01T08:00Z") from None


def configure(parser: ArgumentParser) -> None:
    parser.description = (
        "Reads the files of ferry nightly, bench and conform in each DIR and its folders.\n"
        "A DIR may also be one file. The site works offline, from index.html."
    )
    add = parser.add_argument
    add("sources", metavar="DIR", type=Path, nargs="+")
    add("-o", "--output", metavar="SITE", type=Path, required=True, help="a new folder, or a site")
    add("--json", metavar="FILE", type=Path, help="list new regressions and the rest, for alerts")
    add("--strict", action="store_true", help="exit with 1 if anything needs attention")
    also = f"read this as well as any {FILE_NAME} in a DIR"
    add("--acknowledged", metavar="FILE", type=Path, action="append", default=[], help=also)
    least = "the smallest step in a time to report (default 5%%)"
    add("--threshold", metavar="PERCENT", type=_percentage, default="5%", help=least)
    silent = "a machine is overdue after this long without a run (default 30)"
    add("--overdue", metavar="HOURS", type=hours, default="30", help=silent)
    add("--repository", metavar="URL", type=_address, help="link commits here, not to the origin")
    add("--now", metavar="DATE", type=_date, help="judge what is overdue as of this moment")


def _check_outputs(arguments: Namespace) -> list[Path]:
    outputs = [arguments.json] if arguments.json else []
    site.require_usable(arguments.output, [*arguments.sources, *arguments.acknowledged, *outputs])
    for path in outputs:
        if history.is_result(path) or path.resolve() in map(Path.resolve, arguments.acknowledged):
            raise CommandError(f"--json would overwrite {path}, which is an input")
        if path.parent.resolve() != arguments.output.resolve():
            files.require_writable(path)
    return outputs


def execute(arguments: Namespace) -> Exit:
    outputs = _check_outputs(arguments)
    at_hand = [path for source in arguments.sources if (path := source / FILE_NAME).is_file()]
    answers = acknowledgements.read([*at_hand, *arguments.acknowledged])
    # A year is millions of objects that all stay alive, which a collector would only walk again.
    gc.disable()
    try:
        read = history.load(arguments.sources, outputs, arguments.repository)
        gc.freeze()
    finally:
        gc.enable()
    for skipped in read.skipped:
        print(f"ferry: skipped {skipped.file}: {skipped.reason}", file=sys.stderr)
    if not read.runs:
        raise CommandError("there are no results to show; make some with ferry nightly or bench")
    terms = findings.Terms(
        arguments.now or datetime.now(UTC), arguments.overdue, arguments.threshold
    )
    found = findings.gather(read, answers, terms)
    with site.rebuilding(arguments.output) as draft:
        pages.write(found, draft)
    if arguments.json:
        files.write_json(arguments.json, alerts.document(found))
    sizes = f"{counted(len(read.runs), 'run')} on {counted(len(read.machines), 'machine')}"
    print(f"{sizes}. {alerts.headline(found)}.")
    print(f"Wrote {arguments.output / 'index.html'}")
    return Exit.CHECK_FAILED if arguments.strict and not found.all_is_well else Exit.SUCCESS
