"""A program of one kernel, which tells a fault of the machine's from one of a model's."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from ferry_cli import processes
from ferry_cli.errors import CommandError, Exit

PATIENCE = 120.0  # seconds to open a device and build a kernel

_PROGRAM = """\
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.add %x, %x : tensor<4xf32>
  return %0 : tensor<4xf32>
}
"""


def write(folder: Path) -> Path:
    (program := folder / "probe.mlir").write_text(_PROGRAM)
    return program


def run(words: Sequence[str]) -> processes.Ended:
    """With these options of ferry-run."""
    with tempfile.TemporaryDirectory(prefix="ferry-") as scratch:
        return processes.run_isolated("ferry-run", [*words, str(write(Path(scratch)))], PATIENCE)


def build(words: Sequence[str]) -> processes.Ended:
    """Only compiles, for the device or the target that the options name."""
    with tempfile.TemporaryDirectory(prefix="ferry-") as scratch:
        return run([*words, f"--save={Path(scratch, 'probe.ferry')}"])


def require_device(device: str, plugins: Sequence[str]) -> None:
    """Raises what would stop every program: a bad name or setting, or a device or a toolchain that
    is missing. A crash or a hang is left for the command to find, and to record."""
    try:
        ended = build([f"--device={device}", *plugins])
    except CommandError:  # FERRY_PROGRAMS names a build that has no ferry-run
        return
    if ended.status in (Exit.BAD_INPUT, Exit.DEVICE):
        raise CommandError(ended.message, ended.status)
