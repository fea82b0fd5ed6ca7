#!/usr/bin/env python3
"""The kit's bin/ferry and bin/gpu-check. Python 3.6 must parse this, to be refused in words."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_OLDEST = (3, 11)
_KIT = Path(__file__).resolve().parents[1]
_LACKING = 3  # the exit status


def _refuse(message: str) -> int:
    print(f"ferry: error: {message}", file=sys.stderr)
    return _LACKING


def _why_no_start() -> str:
    """As on another processor, or with an older run time. This program needs the most."""
    try:
        command = [str(_KIT / "bin" / "ferry-bench"), "--version"]
        subprocess.check_output(command, stderr=subprocess.STDOUT)
    except OSError as error:
        return str(error)
    except subprocess.CalledProcessError as error:
        return str(error.output.decode(errors="replace").strip() or error)
    return ""


def main() -> int:
    if sys.version_info < _OLDEST:
        # A cluster's `python3` is often older than one beside it.
        for python in filter(None, (shutil.which(f"python3.{n}") for n in range(20, 10, -1))):
            os.execv(python, [python, *sys.argv])
        return _refuse(f"the kit needs Python 3.11 or later, and this is {sys.version.split()[0]}")
    reason = "" if sys.argv[1:2] in (["verify"], ["compare"]) else _why_no_start()
    if reason:
        return _refuse(f"the kit cannot run on this machine; see {_KIT / 'README.txt'}\n{reason}")

    sys.dont_write_bytecode = True  # the kit stays as it was unpacked
    sys.path.insert(0, str(_KIT / "lib" / "python"))
    from ferry_cli.main import main as ferry
    from packing.gpu_check import main as gpu_check

    try:
        return gpu_check() if Path(__file__).resolve().name == "gpu-check" else ferry()
    except ModuleNotFoundError as error:
        return _refuse(f"this command needs {error.name}, which is not in the kit; install Ferry")


if __name__ == "__main__":
    sys.exit(main())
