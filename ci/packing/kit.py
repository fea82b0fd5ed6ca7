"""Packs a build as the kit. ci/kit runs this, once it has built."""

import os
import platform
import shutil
import sys
import tarfile
import tempfile
from importlib import metadata
from pathlib import Path

from ferry_cli import catalog, files
from ferry_cli.errors import CommandError
from packing import libraries

_HERE = Path(__file__).parent
_ROOT = _HERE.parents[1]
_LIMIT = 40 << 20
_PACKAGES = ("jinja2", "rich")
_NOT_PACKED = shutil.ignore_patterns("__pycache__", "*_test.py", "conftest.py")

_README = """\
Ferry {version}, as a kit. It runs from any folder, and needs no network.

  bin/ferry devices
  bin/ferry qualify --device cuda -o ~/bundle

It needs {machine} Linux with glibc {GLIBC} and libstdc++ with GLIBCXX_{GLIBCXX}, or later ones;
Python 3.11 or later; and the device's driver with its run-time compiler (cc for the CPU).

Start with docs/kit.md. The licences of what others wrote are in share/licenses.
"""


def _add_python(prefix: Path, licences: Path, version: str) -> None:
    site = prefix / "lib" / "python"
    for package in ("ferry_cli", "packing"):
        shutil.copytree(_ROOT / "ci" / package, site / package, ignore=_NOT_PACKED)
    (site / "ferry").mkdir()  # of which the command needs one module
    (site / "ferry" / "__init__.py").touch()
    shutil.copy(_ROOT / "runtime/python/ferry/atomic.py", site / "ferry")
    libraries.add_python_packages(_PACKAGES, site, licences)
    (about := site / f"ferry_bench-{version}.dist-info").mkdir()
    (about / "METADATA").write_text(f"Name: ferry-bench\nVersion: {version}\n")
    for name in ("ferry", "gpu-check"):
        shutil.copyfile(_HERE / "launcher.py", prefix / "bin" / name)
        (prefix / "bin" / name).chmod(0o755)


def _assemble(build: Path, prefix: Path) -> dict[str, str]:
    """Gives the oldest run times that it can use."""
    libraries.output_of("cmake", "--install", build, "--prefix", prefix)
    offline = {folder.name for folder in catalog.default_suite()}
    for manifest in prefix.glob("share/ferry/models/*/manifest.json"):
        if manifest.parent.name not in offline:
            shutil.rmtree(manifest.parent)
    for folder in ("docs", "examples/driver"):
        shutil.copytree(_ROOT / folder, prefix / folder, ignore=_NOT_PACKED)
    (licences := prefix / "share" / "licenses").mkdir()
    libraries.add_shared_libraries(sorted(prefix.glob("bin/*")), prefix / "lib", licences)

    version = metadata.version("ferry-bench")
    _add_python(prefix, licences, version)
    floors = libraries.floors(libraries.binaries(prefix))
    readme = _README.format(version=version, machine=platform.machine(), **floors)
    (prefix / "README.txt").write_text(readme)
    return floors


def _for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry


def pack(build: Path, tarball: Path) -> str:
    files.require_writable(tarball)
    with tempfile.TemporaryDirectory(dir=tarball.parent) as scratch:
        prefix, draft = Path(scratch, "ferry-kit").absolute(), Path(scratch, "ferry-kit.tar.gz")
        floors = _assemble(build, prefix)
        with tarfile.open(draft, "w:gz", compresslevel=3) as archive:
            archive.add(prefix, prefix.name, filter=_for_anyone)
        if (size := draft.stat().st_size) >= _LIMIT:
            raise CommandError(f"it would take {size >> 20} MiB, and must be under {_LIMIT >> 20}")
        draft.replace(tarball)
    return f"Wrote {tarball}: {size / 2**20:.1f} MiB, for glibc {floors['GLIBC']} or later"


if __name__ == "__main__":
    os.environ["LC_ALL"] = "C"  # the tools' output is read
    try:
        print(pack(Path(sys.argv[1]), Path(sys.argv[2])))
    except (CommandError, OSError) as error:
        print(f"kit: error: {error}", file=sys.stderr)
        sys.exit(2)
