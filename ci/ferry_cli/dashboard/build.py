"""The order of a build's steps."""

import gc
import sys
from argparse import Namespace
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from ferry_cli import files, outputs
from ferry_cli.dashboard import acknowledgements, alerts, findings, history, pages, site
from ferry_cli.errors import CommandError, Exit
from ferry_cli.wording import counted


def _check_outputs(arguments: Namespace, answers: Sequence[Path]) -> list[Path]:
    given = outputs.given(arguments, "--json")
    read = [*arguments.sources, *answers]
    site.require_usable(arguments.output, [*read, *given.values()])
    for path in given.values():
        # The site's folder may be yet to be made.
        if path.parent.is_dir() or path.parent.resolve() != arguments.output.resolve():
            is_result = files.descriptor_named(path) is None and history.is_result(path)
            outputs.claim(given, [path] if is_result else read)
    return list(given.values())


def run(arguments: Namespace, answers: Sequence[Path]) -> Exit:
    """`answers` are the files of acknowledgements."""
    written = _check_outputs(arguments, answers)
    answered = acknowledgements.read(answers)
    # A year is millions of objects that all stay alive, which a collector would only walk again.
    gc.disable()
    try:
        read = history.load(arguments.sources, written, arguments.repository)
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
    found = findings.gather(read, answered, terms)
    with site.rebuilding(arguments.output) as draft:
        pages.write(found, draft)
    if arguments.json:
        files.write_json(arguments.json, alerts.document(found))
    sizes = f"{counted(len(read.runs), 'run')} on {counted(len(read.machines), 'machine')}"
    print(f"{sizes}. {alerts.headline(found)}.")
    print(f"Wrote {arguments.output / 'index.html'}")
    return Exit.CHECK_FAILED if arguments.strict and not found.all_is_well else Exit.SUCCESS
