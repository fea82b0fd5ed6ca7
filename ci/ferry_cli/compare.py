"""`ferry compare`: what differs between two qualifications."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from pathlib import Path

from ferry_cli import files, outputs
from ferry_cli.errors import CommandError, Exit
from ferry_cli.fields import Json
from ferry_cli.qualify import differences, display
from ferry_cli.qualify.audit import trusted
from ferry_cli.wording import first_of, three_digits

SUMMARY = "show the cases, facts and measurements that differ between two bundles"

_ROWS_SHOWN = 40
_TITLES = {
    "regressed": "Cases that regressed",
    "fixed": "Cases that were fixed",
    "changed": "Other cases that changed",
    "removed": "Cases only in OLD",
    "added": "Cases only in NEW",
}


def configure(parser: ArgumentParser) -> None:
    parser.description = (
        "Verifies two bundles and shows what differs, as after a driver upgrade.\n"
        "It fails if a case that passed no longer does, or the device is no longer qualified."
    )
    parser.add_argument("old", metavar="OLD", type=Path, help="a bundle")
    parser.add_argument("new", metavar="NEW", type=Path, help="another")
    outputs.add(parser, "--json", "write every difference as JSON")


def _case_line(row: Json) -> str:
    statuses = " -> ".join(filter(None, [row["old"], row["new"]]))
    headline = row["message"].partition("\n")[0]
    return f"{row['name']}: {statuses}" + f" ({headline})" * bool(headline)


def _measurement_line(row: Json) -> str:
    old, new = ("none" if row[side] is None else three_digits(row[side]) for side in ("old", "new"))
    change = f" ({row['ratio'] - 1:+.0%}, {row['change']})" if row["ratio"] else ""
    return f"{row['name']}: {old} -> {new} {row['unit']}{change}"


def _section(title: str, lines: Iterable[str]) -> list[str]:
    if not (rows := list(lines)):
        return []
    shown = first_of(rows, _ROWS_SHOWN, "and {} more; --json has them all")
    return ["\n  ".join([f"{title} ({len(rows):,})", *shown])]


def _text(found: Json) -> str:
    parts = _section("Facts", (f"{f['name']}: {f['old']} -> {f['new']}" for f in found["facts"]))
    for change, title in _TITLES.items():
        parts += _section(title, (_case_line(c) for c in found["cases"] if c["change"] == change))
    moved = [row for row in found["measurements"] if row["change"] != "same"]
    parts += _section("Measurements, from one run on each side", map(_measurement_line, moved))
    sides = [
        f"{side.upper()}: {found[side]['verdict']} at level {found[side]['level']}, "
        f"{found[side]['device']}. {found[side]['caveat']}".strip()
        for side in ("old", "new")
    ]
    same = "No case or fact differs, and no measurement by more than its noise."
    return "\n\n".join(["\n".join(sides), *(parts or [same])])


def execute(arguments: Namespace) -> Exit:
    for folder in (arguments.old, arguments.new):
        if arguments.json and arguments.json.resolve().is_relative_to(folder.resolve()):
            raise CommandError(f"--json would damage the bundle {folder}; name a file outside it")
    outputs.claim(outputs.given(arguments, "--json"))
    found = differences.between(trusted(arguments.old), trusted(arguments.new))
    if arguments.json:
        files.write_json(arguments.json, found)
    print(display.plain(_text(found)))
    return Exit.CHECK_FAILED if found["regressed"] else Exit.SUCCESS
