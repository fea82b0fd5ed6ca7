"""The command line of `ferry dashboard`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import datetime, timedelta
from pathlib import Path

from ferry_cli import options, outputs
from ferry_cli.dashboard.reading import WEB_ADDRESS, parse_date
from ferry_cli.errors import Exit

SUMMARY = "make a static site of a history, or of one result file, that opens on what changed"

_ANSWERS = "acknowledged.toml"


def _hours(text: str) -> timedelta:
    return timedelta(hours=options.amount(text, "hours", 1e6))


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
    add("sources", metavar="DIR", type=Path, nargs="+", help="a history, or a result file")
    add("-o", "--output", metavar="SITE", type=Path, required=True, help="a new folder, or a site")
    outputs.add(parser, "--json", "list new regressions and the rest, for alerts")
    add("--strict", action="store_true", help="exit with 1 if anything needs attention")
    also = f"read this as well as any {_ANSWERS} in a DIR"
    add("--acknowledged", metavar="FILE", type=Path, action="append", default=[], help=also)
    least = "the smallest step in a time to report (default 5%%)"
    add("--threshold", metavar="PERCENT", type=_percentage, default="5%", help=least)
    silent = "a machine is overdue after this long without a run (default 30)"
    add("--overdue", metavar="HOURS", type=_hours, default="30", help=silent)
    add("--repository", metavar="URL", type=_address, help="link commits here, not to the origin")
    add("--now", metavar="DATE", type=_date, help="judge what is overdue as of this moment")


def execute(arguments: Namespace) -> Exit:
    from ferry_cli.dashboard import build

    at_hand = [path for source in arguments.sources if (path := source / _ANSWERS).is_file()]
    return build.run(arguments, [*at_hand, *arguments.acknowledged])
