"""`ferry verify`: whether a bundle is whole, and what verdict its records give."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ferry_cli.errors import Exit
from ferry_cli.qualify import bundle, display
from ferry_cli.qualify.audit import audit
from ferry_cli.qualify.verdict import Verdict

SUMMARY = "check a qualification's bundle, and recompute its verdict"


def configure(parser: ArgumentParser) -> None:
    parser.description = (
        "Recomputes the verdict from the bundle's records, waivers and profile, and looks for\n"
        "missing, changed and added files. It needs no device and no network.\n"
        "It succeeds only if the bundle is intact and the device is qualified."
    )
    parser.add_argument("bundle", metavar="DIR", type=Path, help="what `ferry qualify` wrote")


def execute(arguments: Namespace) -> Exit:
    found = audit(arguments.bundle)
    if found.problems or not found.document:
        lines = [f"{arguments.bundle} is damaged, and no verdict in it can be trusted:"]
        print(display.plain("\n  - ".join([*lines, *found.problems])))
        return Exit.CHECK_FAILED
    fingerprint = bundle.fingerprint(arguments.bundle)
    print(display.plain(f"{arguments.bundle} is intact. Its fingerprint is {fingerprint}"))
    if found.by_another_release:
        print("Another release wrote its reports: their verdicts were checked, not their wording.")
    print(display.verdict_text(found.document))
    return Exit.CHECK_FAILED if found.document["verdict"] == Verdict.NOT_QUALIFIED else Exit.SUCCESS
