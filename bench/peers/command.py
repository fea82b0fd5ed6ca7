"""Times Ferry beside XLA:CPU, IREE, BLAS and the machine's limits, and judges it by its targets."""

import argparse
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import ferry
from bench.peers import growth, report, runs
from bench.peers.contests import Json, WrongOutputError
from bench.peers.limits import Limits
from bench.peers.models import built_in_folders, choose_folders
from bench.peers.products import PRODUCTS, time_product
from bench.peers.targets import THREADED, judge
from bench.peers.timing import Schedule
from ferry.model import read_model
from ferry_cli.errors import CommandError
from ferry_cli.files import require_writable, write_json

_SECTIONS = ("models", "products", "threads", "compile", "growth", "call")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.peers", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="MODEL", help="a model's name or folder (default: all built in)"
    )
    parser.add_argument(
        "--only",
        metavar="LIST",
        help=f"some of {', '.join(_SECTIONS)} (default: all, or with a MODEL, models)",
    )
    parser.add_argument("--rounds", type=int, default=Schedule.rounds, help="turns for each side")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the results")
    options = parser.parse_args(argv)
    sections = (
        options.only.split(",") if options.only else _SECTIONS[: 1 if options.names else None]
    )
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    if not set(sections) <= set(_SECTIONS):
        parser.error(f"--only takes some of {', '.join(_SECTIONS)}")
    try:
        folders = choose_folders(options.names) or built_in_folders()
        if options.json:
            require_writable(options.json)
    except (CommandError, OSError, ValueError) as error:
        parser.error(str(error))

    try:
        results = _measure(sections, folders, Schedule(options.rounds))
    except (ferry.Error, OSError, WrongOutputError) as error:
        # A mean over the models that happened to work would flatter, so nothing is reported.
        print(f"error: {error}", file=sys.stderr)
        return 1
    if options.json:
        write_json(options.json, results)
    return 0


def _rows(
    section: str, folders: Mapping[str, Path], device: ferry.Device, schedule: Schedule
) -> Iterator[Json]:
    match section:
        case "models":
            limits = Limits(device.threads)
            for name, folder in folders.items():
                yield runs.time_model(name, folder, device, limits, schedule)
        case "products":
            yield from (time_product(name, device, schedule) for name in PRODUCTS)
        case "threads" if len(os.sched_getaffinity(0)) > 1:
            names = [name for name in THREADED if name in folders] or folders
            yield from (runs.time_threads(name, folders[name], schedule) for name in names)
        case "compile":
            for name, folder in folders.items():
                yield growth.time_compile(name, read_model(folder).program, device, schedule)
        case "growth":
            yield from (growth.time_longer(name, device, schedule) for name in growth.LONGER)
            yield from (growth.time_larger(name, device, schedule) for name in growth.LARGER)
        case "call":
            yield runs.time_trivial_call(device, schedule)


def _measure(sections: Sequence[str], folders: Mapping[str, Path], schedule: Schedule) -> Json:
    """Prints each result as it comes, and returns them all."""
    device = ferry.Device()
    context = report.describe_context(device, schedule)
    print(report.heading_text(context))
    rows: dict[str, list[Json]] = {section: [] for section in sections}
    for section in sections:
        print(f"\n{section}", flush=True)
        for row in _rows(section, folders, device, schedule):
            rows[section].append(row)
            print(report.row_text(row), flush=True)
    targets = judge(rows)
    print("\ntargets", *map(report.target_text, targets), sep="\n")
    return {"context": context, "sections": rows, "targets": targets}
