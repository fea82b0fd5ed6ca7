"""What the benchmarks that time models in pairs share: the interval, and the command line."""

import math
import statistics
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import dataclass

from scipy import stats

from bench.peers.models import choose_models
from ferry.model import Model


@dataclass(frozen=True)
class Change:
    """By what fraction one time exceeds another: the estimate, and its 95% interval."""

    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.mean:+.0%} ({self.low:+.0%} to {self.high:+.0%})"


def paired_change(times: Sequence[float], baseline: Sequence[float]) -> Change:
    """Student's interval on the logarithms of the pairs' ratios."""
    logs = [math.log(time / base) for time, base in zip(times, baseline, strict=True)]
    mean, error = statistics.fmean(logs), statistics.stdev(logs) / math.sqrt(len(logs))
    reach = float(stats.t.ppf(0.975, len(logs) - 1)) * error
    return Change(math.expm1(mean), math.expm1(mean - reach), math.expm1(mean + reach))


def parse_arguments(
    parser: ArgumentParser, argv: Sequence[str] | None, pairs: int, names: Sequence[str] = ()
) -> tuple[dict[str, Model], Namespace]:
    """Gives the models, and the options `device` and `pairs`. The last two are defaults."""
    default = ", ".join(names) or "the built-in ones with no download"
    parser.add_argument(
        "names",
        nargs="*",
        metavar="MODEL",
        help=f"a built-in model or a model folder (default: {default})",
    )
    parser.add_argument("--device", default="cpu", help="as for ferry run (default: cpu)")
    parser.add_argument("--pairs", type=int, default=pairs, help="default: %(default)s")
    options = parser.parse_args(argv)
    if options.pairs < 2:
        parser.error("--pairs must be at least 2")
    try:
        return choose_models(options.names or names), options
    except (OSError, ValueError) as error:
        parser.error(str(error))
