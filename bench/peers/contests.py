"""What every comparison has: contenders that are checked, and then their times in each round."""

import statistics
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from bench.peers.timing import Ratio
from ferry.model import Model
from ferry.tensor import Tensor

Json = dict[str, Any]


class WrongOutputError(Exception):
    """A contender's results are wrong, so its time would mean nothing."""


def check_results(name: str, model: Model, contender: str, results: Sequence[Tensor]) -> None:
    if mismatches := model.mismatches(results):
        raise WrongOutputError(f"{name}: {contender} is wrong: {mismatches[0]}")


@dataclass(frozen=True)
class Contest:
    name: str
    seconds: Mapping[str, Sequence[float]]  # by contender, then by round

    def ratio(self, slower: str, faster: str = "ferry", scale: float = 1) -> Json:
        """The time of `slower`, times `scale`, over that of `faster`."""
        theirs = [scale * seconds for seconds in self.seconds[slower]]
        return asdict(Ratio.of(self.seconds[faster], theirs))

    def describe(self, **ratios: Json | None) -> Json:
        return {
            "name": self.name,
            "median_seconds": {name: statistics.median(s) for name, s in self.seconds.items()},
            "ratios": {name: ratio for name, ratio in ratios.items() if ratio},
            "rounds": dict(self.seconds),
        }
