"""Times warm calls with and without a trace, in pairs, and gives the cost of one zone."""

import argparse
import statistics
import sys
from collections.abc import Sequence
from dataclasses import dataclass

import ferry
from bench.pairs import Change, paired_change, parse_arguments
from bench.peers.contests import WrongOutputError, check_results
from bench.peers.loaded import LoadedProgram
from bench.peers.timing import Schedule, alternate
from ferry.model import Model
from ferry_cli.wording import three_digits

# The last has so little in each kernel that the cost of its zones stands clear of the noise.
MODELS = ("encoder", "resnet18", "chain")
_TURN_SECONDS = 0.05


@dataclass(frozen=True)
class Row:
    model: str
    zones: int
    seconds: float
    change: Change

    def __str__(self) -> str:
        mean, low, high = self.change.mean, self.change.low, self.change.high
        ns = 1e9 * self.seconds / self.zones
        each = f"{mean * ns:,.0f} ({low * ns:,.0f} to {high * ns:,.0f})"
        return (
            f"| `{self.model}` | {self.zones:,} | {three_digits(1e3 * self.seconds)} "
            f"| {mean:+.1%} ({low:+.1%} to {high:+.1%}) | {each if low > 0 else 'in the noise'} |"
        )


def measure(name: str, model: Model, device: ferry.Device, pairs: int) -> Row:
    program = LoadedProgram(device, model.program, [entry.load() for entry in model.inputs])
    with ferry.trace():
        check_results(name, model, "traced", program.call_and_read()[0])
    with ferry.trace() as trace:
        program.call()
    if trace.zones_collected != trace.zones_expected:
        raise ferry.Error(f"the trace of {name} lost zones, so it would seem to cost too little")
    times = alternate(
        {"traced": program.call, "plain": program.call},
        Schedule(pairs, _TURN_SECONDS, pause_seconds=0, warms=False, fewest_calls=2),
        during={"traced": ferry.trace},
    )
    change = paired_change(times["traced"], times["plain"])
    return Row(name, trace.zones_collected, statistics.median(times["plain"]), change)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.tracing", description=__doc__)
    models, options = parse_arguments(parser, argv, pairs=150, names=MODELS)
    try:
        device = ferry.Device(options.device)
        print(f"One warm call on {device.description}, with 95% intervals\n")
        print("| Model | Zones | Untraced, ms | Traced | One zone, ns |\n|---|---|---|---|---|")
        for name, model in models.items():
            print(measure(name, model, device, options.pairs), flush=True)
    except (ferry.Error, WrongOutputError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
