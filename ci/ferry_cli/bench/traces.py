"""One trace of several benchmarks, in which each is a process."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ferry_cli import files


@dataclass
class JoinedTrace:
    path: Path
    arguments: Sequence[str]  # for each traced process
    _events: list[str] = field(default_factory=list)
    _totals: Counter[str] = field(default_factory=Counter)
    _loss: dict[str, str] = field(default_factory=dict)
    _processes: int = 0

    def add(self, name: str, document: Mapping[str, Any]) -> None:
        self._processes += 1
        first_arrow = self._totals["zones_collected"]  # arrows are numbered by their zones
        for event in document["traceEvents"]:
            own = {"pid": self._processes}
            if "id" in event:
                own["id"] = first_arrow + event["id"]
            title = {"args": {"name": name}} if event["name"] == "process_name" else {}
            self._events.append(json.dumps(event | own | title, separators=(",", ":")))
        counts = dict(document["otherData"])
        if "loss" in counts:
            self._loss.setdefault("loss", counts.pop("loss"))
        self._totals.update(counts)

    def save(self) -> None:
        """Writes nothing if nothing was traced."""
        if not self._processes:
            return
        rest = {
            "displayTimeUnit": "ns",
            "schema_version": files.SCHEMA_VERSION,
            "otherData": {**self._totals, **self._loss},
        }
        events = ",\n".join(self._events)
        files.write_text(self.path, f'{{"traceEvents":[\n{events}\n],\n{json.dumps(rest)[1:]}\n')
