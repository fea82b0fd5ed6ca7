"""The options of `ferry explain`, and a run in each mode, each in a process of its own."""

import dataclasses
import json
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from ferry_cli import catalog, files, inputs, options, outputs, processes
from ferry_cli.errors import CommandError, Exit, error_line
from ferry_cli.explain.display import print_explanation
from ferry_cli.explain.findings import MODES, Run, as_json, find_controls
from ferry_cli.options import Forwarded

SUMMARY = "say what each loop and branch costs, and what Ferry did about it"

_TIME_TO_STOP = 5.0  # for a program that has timed out to say where it was
_MIN_TIME = Forwarded("--min-time", "SECONDS", "of timing in each mode (default 0.25)")
_CONFIG = (options.DEVICE, options.MEMORY, options.EXEC, options.LIKE, *options.PLUGINS)


def configure(parser: ArgumentParser) -> None:
    parser.description = (
        "Lists MODEL's loops and branches, worst first: where each is in your source, what it\n"
        "costs when the host drives it, and how --detensor auto runs it. Then compares the four\n"
        "detensoring modes' counts and times. A .ferry file has only the mode of its compilation."
    )
    parser.epilog = options.VALUES_HELP
    parser.add_argument("model", metavar="MODEL", help=options.MODEL_HELP)
    outputs.add(parser, "--json", options.JSON.help)
    options.add_timeout(parser, "mode")
    options.add(parser, "data", options.DATA)
    options.add(parser, "configuration", (*_CONFIG, options.WITHOUT))
    options.add(parser, "timing", [_MIN_TIME])


def _run(mode: str, words: Sequence[str], model: Path, timeout: float) -> Run:
    with tempfile.TemporaryDirectory(prefix="ferry-") as scratch:
        path = Path(scratch, "report.json")
        arguments = [*words, f"--timeout={timeout}", f"--json={path}", "--", str(model)]
        ended = processes.run_isolated("ferry-run", arguments, timeout + _TIME_TO_STOP)
        report = json.loads(path.read_bytes()) if path.exists() else None
    # Even a whole report is void if its process then crashed.
    sound = report and (ended.status == Exit.SUCCESS or report["check"] == "failed")
    return Run(mode, ended.status, ended.message, report if sound else None)


def _run_saved(words: Sequence[str], model: Path, timeout: float) -> dict[str, Run]:
    """A .ferry file has one mode, which its report names."""
    run = _run("", words, model, timeout)
    if run.report is None:
        raise CommandError(run.message, run.status)
    mode = run.report["config"]["detensor"]
    return {mode: dataclasses.replace(run, mode=mode)}


def _run_modes(arguments: Namespace, model: Path) -> dict[str, Run]:
    words = ["--min-time=0.25", *options.forward(arguments, (*options.DATA, *_CONFIG, _MIN_TIME))]
    words += catalog.data_arguments(arguments, model)
    without = options.forward_lists(arguments, [options.WITHOUT])
    if catalog.is_saved(model):
        return _run_saved([*words, *without], model, arguments.timeout)

    runs: dict[str, Run] = {}
    for mode in reversed(MODES):
        if sys.stderr.isatty():
            print(f"running with --detensor {mode}...", end="\r", file=sys.stderr, flush=True)
        own = [f"--detensor={mode}", *(without if mode == "auto" else [])]
        runs[mode] = run = _run(mode, [*words, *own], model, arguments.timeout)
        if sys.stderr.isatty():
            print("\x1b[K", end="", file=sys.stderr, flush=True)
        if mode == "auto" and run.status == Exit.BAD_INPUT:
            raise CommandError(run.message)
    if not any(run.report for run in runs.values()):
        raise CommandError(runs["auto"].message, max(run.status for run in runs.values()))
    return {mode: runs[mode] for mode in MODES}


def execute(arguments: Namespace) -> Exit:
    model = catalog.resolve(arguments.model)
    read = [model, *inputs.named(arguments)]
    inputs.require_rereadable(read)
    outputs.claim(outputs.given(arguments, "--json"), inputs.with_contents(read))
    runs = _run_modes(arguments, model)
    controls = find_controls(runs)
    if arguments.json:
        files.write_json(arguments.json, as_json(runs, controls))

    for note in dict.fromkeys(run.message for run in runs.values() if run.status == Exit.SUCCESS):
        if note:
            print(note, file=sys.stderr)
    print_explanation(runs, controls)
    failures = [run for run in runs.values() if run.status != Exit.SUCCESS]
    for message in dict.fromkeys(run.message for run in failures):
        modes = ", ".join(run.mode for run in failures if run.message == message)
        print(error_line(f"with --detensor {modes}: {message}"), file=sys.stderr)
    return max(run.status for run in runs.values())
