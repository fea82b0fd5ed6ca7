"""An installed copy of Ferry, and the ways to build an example against it."""

import os
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

BUILD = Path(__file__).parents[1] / "build" / "release"


@dataclass(frozen=True)
class Installed:
    prefix: Path

    def run(self, *command, status=0, stdin=None, **environment):
        """Runs a command that finds this copy's libraries and pkg-config files."""
        paths = {
            "LD_LIBRARY_PATH": self.prefix / "lib",
            "PKG_CONFIG_PATH": self.prefix / "lib" / "pkgconfig",
        }
        done = subprocess.run(
            command,
            input=stdin,
            env=os.environ | paths | environment,
            capture_output=True,
            text=True,
            timeout=300,
            check=False,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def build_with_cmake(self, source, build):
        found = f"-DCMAKE_PREFIX_PATH={self.prefix}"
        self.run("cmake", "-GNinja", "-S", source, "-B", build, found)
        self.run("cmake", "--build", build)

    def build_with_pkg_config(self, source, output, package, *flags):
        found = shlex.split(self.run("pkg-config", "--cflags", "--libs", package).stdout)
        self.run("cc", "-Wall", "-Wextra", "-Werror", *flags, source, "-o", output, *found)


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """What ci/setup has built, installed in one place and then moved to another."""
    folder = tmp_path_factory.mktemp("installed")
    copy = Installed(folder / "moved")
    copy.run("cmake", "--install", BUILD, "--prefix", folder / "first")
    (folder / "first").rename(copy.prefix)
    return copy
