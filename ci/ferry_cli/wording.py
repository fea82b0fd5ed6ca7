"""Words and numbers that several commands write alike."""

import math
import re
from collections.abc import Sequence

COUNTS_ONLY = (
    "Counts only: the CPU ran the program as that device would. Round trips, launches and "
    "dispatches are that device's; copies and the rest are the CPU driver's."
)
_LONGEST_CODE = 400


def code(text: str) -> str:
    """Text from a result or a file, as Markdown in which no markup, link or mention is live."""
    plain = " ".join("".join(c if c.isprintable() else " " for c in text).split()) or "?"
    if len(plain) > _LONGEST_CODE:
        plain = plain[:_LONGEST_CODE] + "..."
    fence = "`" * (max(map(len, re.findall("`+", plain)), default=0) + 1)
    return f"{fence} {plain} {fence}" if "`" in plain else f"`{plain}`"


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
