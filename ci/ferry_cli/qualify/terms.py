"""What a vendor adds to the must-pass list: waivers, and a profile's limits on measurements."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ferry_cli import toml_files
from ferry_cli.toml_files import as_table, as_tables, as_text, as_texts, matches


@dataclass(frozen=True)
class Waiver:
    cases: str  # one pattern: a waiver with several is kept as several, so each can go stale
    device: str
    driver: str
    reason: str

    def is_for(self, device: Mapping[str, Any]) -> bool:
        def fits(key: str, pattern: str) -> bool:
            """Drivers pad their names, and text from a web page has spaces of other kinds."""
            return matches(" ".join(device[key].split()), " ".join(pattern.split()))

        named = fits("name", self.device) or fits("description", self.device)
        return named and fits("driver", self.driver)

    def names(self, case: str) -> bool:
        """A pattern with no modes names a case in all of them, and never matches the modes."""
        return matches(case if "@" in self.cases else case.partition("@")[0], self.cases)


@dataclass(frozen=True)
class Limit:
    measurement: str  # a pattern
    at_least: float | None
    at_most: float | None

    def __str__(self) -> str:
        bounds = {"at least": self.at_least, "at most": self.at_most}
        return " and ".join(f"{word} {x:g}" for word, x in bounds.items() if x is not None)

    def admits(self, value: float) -> bool:
        low = -math.inf if self.at_least is None else self.at_least
        return low <= value <= (math.inf if self.at_most is None else self.at_most)


@dataclass(frozen=True)
class Terms:
    waivers: Sequence[Waiver] = ()
    limits: Sequence[Limit] = ()


def _waivers(entry: object, where: str) -> list[Waiver]:
    table = as_table(entry, where, ("cases", "device", "driver", "reason"))
    device, reason = (as_text(table.get(key), f"{where}: {key}") for key in ("device", "reason"))
    driver = as_text(table.get("driver", "*"), f"{where}: driver")
    patterns = as_texts(table.get("cases") or None, f"{where}: cases")
    return [Waiver(pattern, device, driver, reason) for pattern in dict.fromkeys(patterns)]


def parse_waivers(data: bytes, origin: str) -> list[Waiver]:
    def build(fields: dict[str, Any]) -> list[Waiver]:
        entries = as_tables(fields.get("waiver", []), "waiver")
        return [waiver for entry in entries for waiver in _waivers(*entry)]

    return toml_files.parse(data, origin, ["waiver"], build)


def _bound(table: Mapping[str, Any], key: str, where: str) -> float | None:
    if key not in table:
        return None
    if type(table[key]) not in (int, float) or not 0 <= table[key] < 2**64:
        raise ValueError(f"{where}: {key} must be a number from 0, with no quotes and no unit")
    return float(table[key])


def _limit(entry: object, where: str) -> Limit:
    table = as_table(entry, where, ("measurement", "at_least", "at_most"))
    low, high = _bound(table, "at_least", where), _bound(table, "at_most", where)
    if low is None and high is None:
        raise ValueError(f"{where} needs at_least or at_most")
    if low is not None and high is not None and low > high:
        raise ValueError(f"{where}: at_least is above at_most")
    return Limit(as_text(table.get("measurement"), f"{where}: measurement"), low, high)


def parse_profile(data: bytes, origin: str) -> list[Limit]:
    def build(fields: dict[str, Any]) -> list[Limit]:
        if not (entries := as_tables(fields.get("limit", []), "limit")):
            raise ValueError("it has no [[limit]]")
        return [_limit(*entry) for entry in entries]

    return toml_files.parse(data, origin, ["limit"], build)
