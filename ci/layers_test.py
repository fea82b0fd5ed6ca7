"""Dependencies point one way. docs/architecture.md draws the layers, and this holds them to it."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

# What each C layer may include, besides itself and the public headers.
C_LAYERS = {
    "runtime/include": set(),
    "runtime/base": set(),
    "runtime/ir": {"base"},
    "runtime/rtc": {"base"},
    "runtime/hal": {"base"},
    "runtime/exec": {"base", "hal"},
    "runtime/compiler": {"base", "hal", "exec", "ir", "rtc"},
    "runtime/drivers": {"base", "hal", "rtc"},
    # A built-in driver has only the interface that a vendor's has.
    "runtime/drivers/cpu": {"base", "drivers"},
    "runtime/drivers/gpu": {"base", "drivers", "rtc"},
    "runtime/drivers/opencl": {"base", "drivers", "rtc"},
    # These reach the runtime through its public headers. They share its utilities.
    "runtime/tools": {"base"},
    "bench": {"base", "tools"},
    "conformance": {"base", "tools"},
    "conformance/mutants": {"base", "drivers"},  # each wraps the CPU driver
    "runtime/python": set(),
    "examples": set(),
}
# Each of these may import itself and the `ferry` module alone.
PYTHON_LAYERS = {"runtime/python": set(), "ci/ferry_cli": set(), "models": set()}
INCLUDE = re.compile(r'^\s*#\s*include\s*["<](\.\.|\w+)/', re.MULTILINE)
IMPORT = re.compile(r"^\s*(?:from|import) (\w+)", re.MULTILINE)
FOLDERS = {path.name for path in (ROOT / "runtime").iterdir()} | {".."}
PACKAGES = {"ferry_cli", "bench", "conformance", "models"}


def is_for_tests(path):
    return bool(re.search(r"_test\.|/testing[/.]|/tests/|conftest", path))


def trespasses(path, text):
    """What a file names that its layer may not."""
    layers, pattern, ours = (
        (PYTHON_LAYERS, IMPORT, PACKAGES) if path.endswith(".py") else (C_LAYERS, INCLUDE, FOLDERS)
    )
    layer = max((name for name in layers if path.startswith(f"{name}/")), key=len)
    return set(pattern.findall(text)) & ours - layers[layer] - {Path(layer).name}


def test_every_file_keeps_to_its_layer():
    c_roots = ("runtime", "bench", "conformance", "examples")
    paths = [path for root in c_roots for path in (ROOT / root).rglob("*.[ch]")]
    paths += [path for root in PYTHON_LAYERS for path in (ROOT / root).rglob("*.py")]
    files = {str(path.relative_to(ROOT)): path for path in paths}
    assert "runtime/hal/stream.c" in files
    found = {
        name: trespasses(name, path.read_text())
        for name, path in files.items()
        if not is_for_tests(name)
    }
    assert {name: layers for name, layers in found.items() if layers} == {}


@pytest.mark.parametrize(
    ("path", "text", "layer"),
    [
        ("runtime/exec/a.c", '#include "hal/stream.h"\n#include "compiler/graph.h"', "compiler"),
        ("runtime/hal/a.c", '#include "../exec/plan.h"', ".."),
        ("runtime/drivers/cpu/a.c", "#include <hal/device.h>", "hal"),
        ("bench/a.c", '#include "ferry/ferry.h"\n#include "exec/plan.h"', "exec"),
        ("runtime/python/ferry/a.py", "def f():\n    from ferry_cli import main", "ferry_cli"),
    ],
)
def test_a_trespass_is_found(path, text, layer):
    assert trespasses(path, text) == {layer}
