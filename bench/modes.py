"""Times the detensoring modes on each model, and `auto` against the best other in pairs."""

import argparse
import statistics
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from bench.pairs import Change, paired_change, parse_arguments
from bench.peers.contests import WrongOutputError, check_results
from bench.peers.loaded import LoadedProgram
from bench.peers.timing import Schedule, alternate
from ferry import Device, Error
from ferry.device import Detensor
from ferry.model import Model
from ferry_cli.wording import three_digits

DETENSOR_MODES = get_args(Detensor)
_SURVEY_ROUNDS = 4
_TURN_SECONDS = 0.02


@dataclass(frozen=True)
class Row:
    model: str
    round_trips: Mapping[str, int]
    seconds: Mapping[str, float]
    best_other: str
    change: Change

    def __str__(self) -> str:
        cells = [
            f"{self.round_trips[mode]:,} / {three_digits(1e3 * self.seconds[mode])}"
            for mode in DETENSOR_MODES
        ]
        return _table_row([f"`{self.model}`", *cells, f"`{self.best_other}`: {self.change}"])


def _table_row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _schedule(rounds: int) -> Schedule:
    return Schedule(rounds, _TURN_SECONDS, pause_seconds=0, warms=False, fewest_calls=1)


def measure(name: str, model: Model, device: Device, pairs: int) -> Row:
    """The pairs are timed afresh, so that choosing the best other mode does not bias them."""
    arguments = [entry.load() for entry in model.inputs]
    calls, round_trips = {}, {}
    for mode in DETENSOR_MODES:
        program = LoadedProgram(device, model.program, arguments, mode)
        results, counters = program.call_and_read()
        check_results(name, model, mode, results)
        calls[mode], round_trips[mode] = program.call, counters["round_trips"]
    survey = alternate(calls, _schedule(_SURVEY_ROUNDS))
    seconds = {mode: statistics.median(times) for mode, times in survey.items()}
    best = min((mode for mode in seconds if mode != "auto"), key=seconds.__getitem__)
    paired = alternate({mode: calls[mode] for mode in ("auto", best)}, _schedule(pairs))
    return Row(name, round_trips, seconds, best, paired_change(paired["auto"], paired[best]))


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.modes", description=__doc__)
    models, options = parse_arguments(parser, argv, pairs=40)
    try:
        device = Device(options.device)
        print(f"Round trips / milliseconds of one warm call on {device.description}\n")
        columns = [
            "Model",
            *(f"`{m}`" for m in DETENSOR_MODES),
            "`auto` against the best other",
        ]
        print(_table_row(columns), "|---" * len(columns) + "|", sep="\n", flush=True)
        for name, model in models.items():
            print(measure(name, model, device, options.pairs), flush=True)
    except (Error, WrongOutputError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
