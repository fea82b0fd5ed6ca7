"""Tables that set a machine's latest results in several modes side by side."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ferry_cli.dashboard.records import Entry, Series

_DETENSORING = ("off", "all", "loops", "auto")
_MEMORY = ("device-local", "host-visible", "host-local")
_FACETS = {"memory": _MEMORY, "detensor": _DETENSORING, "exec": ("graph", "stream")}
_DETENSOR_PART, _MEMORY_PART = 4, 3  # of a name


@dataclass
class Row:
    label: str
    cells: dict[str, Series] = field(default_factory=dict)  # by mode

    @property
    def most_trips(self) -> int:
        results = (series.entries[-1].facts.result for series in self.cells.values())
        return max(result.counters.get("round_trips", 0) for result in results)

    @property
    def longest(self) -> float:
        return max(series.entries[-1].median for series in self.cells.values())

    @property
    def device_local(self) -> Entry | None:
        series = self.cells.get(_MEMORY[0])
        return series.entries[-1] if series else None


@dataclass(frozen=True)
class Table:
    machine: str
    device: str
    modes: Sequence[str]
    rows: Sequence[Row]

    @property
    def _usual_caveat(self) -> str:
        return "on host memory" if self.device == "cpu" else ""

    @property
    def caveat(self) -> str:
        """What a reader of these times must be told."""
        results = (s.entries[-1].facts.result for row in self.rows for s in row.cells.values())
        return next((result.caveat for result in results if result.caveat), self._usual_caveat)


def facets(name: str) -> dict[str, str]:
    """The parts of a name that a reader can filter by."""
    kind, _, device, *rest = [*name.split("/"), "", ""]
    found = {"kind": kind, "device": device}
    for key, values in _FACETS.items():
        found[key] = next((part for part in rest if part in values), "")
    return {key: value for key, value in found.items() if value}


def _label(parts: Sequence[str]) -> str:
    """A mode that is the default goes without saying."""
    plain = (_MEMORY[0], "auto", "graph")
    return ", ".join([parts[1], *(part for part in parts[3:] if part not in plain)])


def _tables(found: Iterable[Series], part: int, order: Sequence[str]) -> list[Table]:
    tables: dict[tuple[str, str], dict[tuple[str, ...], Row]] = {}
    for series in found:
        parts = series.name.split("/")
        mode = parts.pop(part)
        rows = tables.setdefault((series.machine, parts[2]), {})
        rows.setdefault(tuple(parts), Row(_label(parts))).cells[mode] = series
    result = []
    for (machine, device), every in sorted(tables.items()):
        if shown := [row for row in every.values() if len(row.cells) > 1]:
            present = {mode for row in shown for mode in row.cells}
            modes = [mode for mode in order if mode in present] + sorted(present - set(order))
            result.append(Table(machine, device, modes, shown))
    return result


def by_detensoring(series: Iterable[Series]) -> list[Table]:
    models = (s for s in series if s.name.startswith("model/") and s.name.count("/") == 5)
    return _tables(models, _DETENSOR_PART, _DETENSORING)


def by_memory(series: Iterable[Series]) -> list[Table]:
    def has_mode(name: str) -> bool:
        return "".join(name.split("/")[_MEMORY_PART:][:1]) in _MEMORY and "/like-" not in name

    return _tables((s for s in series if has_mode(s.name)), _MEMORY_PART, _MEMORY)
