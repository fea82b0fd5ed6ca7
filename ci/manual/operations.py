"""Writes docs/supported-operations.md from the conformance suite's list of cases."""

import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "supported-operations.md"

_HEAD = """\
# Supported operations

Ferry compiles these for every device, in each element type that the specification allows and the
device has. The second column lists the types in which [`ferry conform`](conformance.md) checks
them; `c64` is `complex<f32>`. Names with no dialect are StableHLO's. `custom_call` has
[its own page](custom-calls.md), and [operations](operations.md) says what is refused.

`python -m ci.manual.operations` writes this page.

| Operation | Checked in |
|---|---|
"""


def _render(cases: Iterable[str]) -> str:
    types: dict[str, dict[str, None]] = {}
    for kind, operation, element, *_ in (case.split("/") for case in cases):
        if kind == "op":
            types.setdefault(operation, {})[element] = None
    names = sorted(types, key=lambda name: ("." in name, name))
    return _HEAD + "".join(f"| `{name}` | {' '.join(types[name])} |\n" for name in names)


def current_text() -> str:
    ferry = Path(sys.executable).with_name("ferry")
    return _render(subprocess.check_output([ferry, "conform", "--list"], text=True).split())


if __name__ == "__main__":
    PAGE.write_text(current_text())
