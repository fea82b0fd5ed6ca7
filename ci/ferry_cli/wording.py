"""Words and numbers that several commands write alike."""

import math
from collections.abc import Sequence

COUNTS_ONLY = (
    "Counts only: the CPU ran the program as that device would. Round trips, launches and "
    "dispatches are that device's; copies and the rest are the CPU driver's."
)


def counted(count: int, noun: str) -> str:
    plural = noun + ("es" if noun.endswith("ch") else "s")
    return f"{count:,} {noun if count == 1 else plural}"


def first_of(lines: Sequence[str], most: int, rest: str) -> list[str]:
    """If there are too many, the line `rest` follows, with how many are left out for its {}."""
    left_out = len(lines) - most
    return [*lines[:most], rest.format(f"{left_out:,}")] if left_out > 0 else list(lines)


def three_digits(value: float) -> str:
    """Three significant digits, and never an exponent."""
    decimals = 2 - math.floor(math.log10(value)) if value > 0 else 0
    return f"{value:,.{max(decimals, 0)}f}"
