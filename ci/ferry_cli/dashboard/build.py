"""The order of a build's steps."""

import gc
import sys
from argparse import Namespace
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from ferry_cli import files
from ferry_cli.dashboard import acknowledgements, alerts, findings, history, pages, site
from ferry_cli.errors import CommandError, Exit
from ferry_cli.wording import counted


def _check_outputs(arguments: Namespace, answers: Sequence[Path]) -> list[Path]:
    outputs = [arguments.json] if arguments.json else []
    site.require_usable(arguments.output, [*arguments.sources, *answers, *outputs])
    for path in outputs:
        if history.is_result(path) or path.resolve() in map(Path.resolve, answers):
            raise CommandError(f"--json would overwrite {path}, which is an input")
        if path.parent.resolve() != arguments.output.resolve():
            files.require_writable(path)
    return outputs


def run(arguments: Namespace, answers: Sequence[Path]) -> Exit:
    """`answers` are the files of acknowledgements."""
    outputs = _check_outputs(arguments, answers)
    answered = acknowledgements.read(answers)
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
    found = findings.gather(read, answered, terms)
    with site.rebuilding(arguments.output) as draft:
        pages.write(found, draft)
    if arguments.json:
        files.write_json(arguments.json, alerts.document(found))
    sizes = f"{counted(len(read.runs), 'run')} on {counted(len(read.machines), 'machine')}"
    print(f"{sizes}. {alerts.headline(found)}.")
    print(f"Wrote {arguments.output / 'index.html'}")
    return Exit.CHECK_FAILED if arguments.strict and not found.all_is_well else Exit.SUCCESS
