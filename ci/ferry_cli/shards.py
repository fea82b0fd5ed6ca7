"""A part of a list of cases."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

_T = TypeVar("_T")


@dataclass(frozen=True)
class Shard:
    """The `number`th of `count` parts, from 1. Items are dealt in turn, so parts cost alike."""

    number: int = 1
    count: int = 1

    def of(self, items: Sequence[_T]) -> Sequence[_T]:
        return items[self.number - 1 :: self.count]
