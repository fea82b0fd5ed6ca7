"""Where the C programs and the built-in models are installed."""

import os
import sysconfig
from pathlib import Path

from ferry_cli.errors import CommandError, Exit

# The kit is a prefix of its own, with this package in lib/python.
_PACKAGE = Path(__file__).resolve().parent
KIT = _PACKAGE.parents[2] if _PACKAGE.match("lib/python/ferry_cli") else None
if KIT and not (KIT / "bin" / "gpu-check").exists():  # `pip install --home` has that layout too
    KIT = None


def _installed(relative: str) -> Path:
    if KIT:
        return KIT / relative
    # Those that pip installed with this package, even where Python sees several prefixes.
    if _PACKAGE.match("lib*/python3*/*-packages/ferry_cli"):
        return _PACKAGE.parents[3] / relative
    schemes = (sysconfig.get_default_scheme(), sysconfig.get_preferred_scheme("user"))
    paths = [Path(sysconfig.get_path("data", scheme), relative) for scheme in schemes]
    return next((path for path in paths if path.exists()), paths[0])


def program(name: str) -> Path:
    """`FERRY_PROGRAMS` names another build's bin folder, such as one with sanitizers."""
    folder = os.environ.get("FERRY_PROGRAMS")
    path = Path(folder, name).absolute() if folder else _installed(f"bin/{name}")
    if not os.access(path, os.X_OK):
        raise CommandError(f"{path} is missing; run ci/setup, or install Ferry again", Exit.DEVICE)
    return path


def models_folder() -> Path:
    return _installed("share/ferry/models")
