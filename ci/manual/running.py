"""Running what the manual shows."""

import os
import subprocess
import sys
from pathlib import Path

FERRY = Path(sys.executable).with_name("ferry")


def run(*command: str | Path, status: int = 0, **environment: str) -> str:
    """Gives what it printed, or raises AssertionError if it ends with another status."""
    done = subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == status, f"{command}\n{done.stdout}{done.stderr}"
    return done.stdout
