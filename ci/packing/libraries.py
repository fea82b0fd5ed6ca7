"""The shared libraries and Python packages that a bare machine lacks, with their licences."""

import re
import shutil
import subprocess
from collections.abc import Iterable, Sequence
from importlib import metadata
from pathlib import Path

from ferry_cli.errors import CommandError

# These are left to the other machine, whose GPU driver may need newer ones.
_RUN_TIMES = re.compile(r"lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)\.so|ld-linux")
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")


def output_of(*command: str | Path) -> str:
    if not shutil.which(command[0]):
        raise CommandError(f"{command[0]} is missing; ci/setup installs it")
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise CommandError(f"{command[0]} failed: {done.stderr.strip()}")
    return done.stdout


def _copy_licence(library: Path, licences: Path) -> None:
    """Debian's notice of the library's package, and the texts to which that refers."""
    pattern = f"*/{library.resolve().name}"
    package = output_of("dpkg-query", "--search", pattern).partition(":")[0]
    notice = Path("/usr/share/doc", package, "copyright")
    (licences / package).mkdir(exist_ok=True)
    for path in [notice, *map(Path, _COMMON_LICENCE.findall(notice.read_text()))]:
        if path.is_file():
            shutil.copyfile(path, licences / package / path.name)


def add_shared_libraries(programs: Sequence[Path], lib: Path, licences: Path) -> None:
    """Each finds the others by its own run path. A variable would reach the vendor's tools too."""
    found = dict(re.findall(r"^\t(\S+) => (/.*) \(0x", output_of("ldd", *programs), re.MULTILINE))
    for name, path in found.items():
        if not (_RUN_TIMES.match(name) or name.startswith("libferry")):
            shutil.copyfile(path, lib / name)
            _copy_licence(Path(path), licences)
    for path in binaries(lib.parent):
        output_of("strip", "--strip-debug", path)
        output_of("patchelf", "--set-rpath", "$ORIGIN/../lib", path)


def binaries(prefix: Path) -> list[Path]:
    paths = [*prefix.glob("bin/ferry-*"), *prefix.glob("lib/*.so*")]
    return [path for path in paths if not path.is_symlink()]


def floors(paths: Iterable[Path]) -> dict[str, str]:
    """The newest version of the C and of the C++ run time's symbols that any of these needs."""
    needs = output_of("objdump", "--private-headers", *paths)
    return {
        family: max(
            re.findall(rf" {family}_([\d.]+)$", needs, re.MULTILINE),
            key=lambda version: [*map(int, version.split("."))],
        )
        for family in ("GLIBC", "GLIBCXX")
    }


def add_python_packages(names: Iterable[str], site: Path, licences: Path) -> None:
    """With all that they require. Extensions are left out, so that any Python can load them."""
    for package in map(metadata.distribution, names):
        folder = licences / package.name
        if folder.exists():
            continue
        folder.mkdir()
        for file in package.files or ():
            if re.match(r"LICEN[CS]E|COPYING|NOTICE", file.name):
                shutil.copyfile(str(file.locate()), folder / file.name)
            elif file.suffix == ".py" and ".." not in file.parts:
                (site / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(str(file.locate()), site / file)
        required = (line for line in package.requires or () if ";" not in line)
        add_python_packages((re.split(r"[^\w.-]", line)[0] for line in required), site, licences)
