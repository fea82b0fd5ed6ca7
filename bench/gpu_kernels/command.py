"""Reports what each model's CUDA kernels are like. It needs no GPU, and times nothing.

Exits with 1 if a kernel has local memory, if a model's loads are scattered, or if it has more
kernels than on the CPU.
"""

import argparse
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from bench.gpu_kernels.plans import Dispatch, compile_program
from bench.gpu_kernels.ptxas import Report, report_on
from bench.gpu_kernels.sectors import Traffic, build_watched, first_warp
from bench.peers.models import built_in_folders, choose_models
from ferry_cli.errors import CommandError, Exit

LEAST_COALESCING = 0.9

_COLUMNS = (
    "Model",
    "Kernels, GPU / CPU",
    "Dispatches, GPU / CPU",
    "Registers",
    "Spilled / local bytes",
    "Loads of 128 / 64 / fewer bits",
    "Read-only / global / generic",
    "Bytes in 128-bit loads",
    "Coalescing",
)


def count_kernels(dispatches: Sequence[Dispatch]) -> int:
    return len({dispatch.symbol for dispatch in dispatches})


@dataclass(frozen=True)
class Facts:
    gpu: Sequence[Dispatch]
    cpu: Sequence[Dispatch]
    report: Report
    traffic: Traffic  # of each dispatch's first warp, times its workgroups

    @property
    def wide_share(self) -> float:
        return self.traffic.wide_bytes / max(self.traffic.loaded_bytes, 1)

    @property
    def coalescing(self) -> float:
        return self.traffic.fewest_sectors / self.traffic.sectors if self.traffic.sectors else 1

    def faults(self) -> list[str]:
        checks = {
            "spills registers": self.report.spilled_bytes,
            "has local memory": self.report.frame_bytes,
            "has loads that are not coalesced": self.coalescing < LEAST_COALESCING,
            "has more kernels than on the CPU": count_kernels(self.gpu) > count_kernels(self.cpu),
            "has more dispatches than on the CPU": len(self.gpu) > len(self.cpu),
        }
        return [fault for fault, found in checks.items() if found]

    def cells(self) -> list[str]:
        widths: Counter[int] = Counter()
        kinds: Counter[str] = Counter()
        for (kind, bits), count in self.report.loads.items():
            widths[max(bits, 32)] += count
            kinds[kind] += count
        return [
            f"{count_kernels(self.gpu)} / {count_kernels(self.cpu)}",
            f"{len(self.gpu)} / {len(self.cpu)}",
            f"{self.report.registers}",
            f"{self.report.spilled_bytes} / {self.report.frame_bytes}",
            " / ".join(str(widths[bits]) for bits in (128, 64, 32)),
            " / ".join(str(kinds[kind]) for kind in ("read-only", "global", "generic")),
            f"{self.wide_share:.0%}",
            f"{self.coalescing:.0%}",
        ]


def _traffic(source: Path, dispatches: Sequence[Dispatch]) -> Traffic:
    library = build_watched(source)
    examples = {dispatch.symbol: dispatch for dispatch in dispatches}
    warps = {symbol: first_warp(library, dispatch) for symbol, dispatch in examples.items()}
    total = Traffic()
    for dispatch in dispatches:
        total = total.plus(warps[dispatch.symbol], dispatch.workgroups)
    return total


def examine(program: str, architecture: str = "sm_90") -> Facts:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        gpu = compile_program(program, f"cuda:{architecture}", folder)
        sources = list(folder.glob("*.cu"))
        if len(sources) != 1:
            raise CommandError("the program has no kernels, or custom calls with their own")
        cpu = compile_program(program, "cpu", folder)
        report = report_on(sources[0].read_text(), architecture)
        return Facts(gpu, cpu, report, _traffic(sources[0], gpu))


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.gpu_kernels", description=__doc__)
    parser.add_argument(
        "names",
        nargs="*",
        metavar="MODEL",
        default=list(built_in_folders()),
        help="a built-in model or a model folder (default: the built-in ones; none is downloaded)",
    )
    parser.add_argument("--architecture", default="sm_90", help="default: %(default)s")
    options = parser.parse_args(argv)
    try:
        models = choose_models(options.names)
    except (OSError, ValueError) as error:
        parser.error(str(error))

    print(f"| {' | '.join(_COLUMNS)} |", "|---" * len(_COLUMNS) + "|", sep="\n", flush=True)
    faults = []
    try:
        for name, model in models.items():
            facts = examine(model.program, options.architecture)
            print(f"| `{name}` | {' | '.join(facts.cells())} |", flush=True)
            faults += [f"{name} {fault}" for fault in facts.faults()]
    except CommandError as error:
        print(f"error: {error}", file=sys.stderr)
        return error.status
    for fault in faults:
        print(f"error: {fault}", file=sys.stderr)
    return Exit.CHECK_FAILED if faults else 0
