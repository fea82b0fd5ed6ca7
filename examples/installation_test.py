"""What `cmake --install` gives."""

import re
from pathlib import Path

import pytest


def declared(installed, pattern="*.h"):
    """The functions in the headers, but not those that a macro declares for a plug-in."""
    text = "".join(path.read_text() for path in installed.prefix.glob(f"include/ferry/{pattern}"))
    return set(re.findall(r"^FERRY_API [^(]*?(\w+)\(", text, re.MULTILINE))


def exported(installed, library):
    listing = installed.run("nm", "-D", "--defined-only", installed.prefix / "lib" / library)
    return {line.split()[-1] for line in listing.stdout.splitlines()}


def test_the_library_exports_exactly_its_headers(installed):
    assert "ferry_compile" in declared(installed)
    assert exported(installed, "libferry.so") == declared(installed)


def test_the_runtime_has_all_but_the_compiler(installed):
    expected = declared(installed) - declared(installed, "compiler.h")
    assert exported(installed, "libferry-runtime.so") == expected

    path = installed.prefix / "lib" / "libferry-runtime.so"
    assert "undefined symbol" not in installed.run("ldd", "-r", path).stdout
    # The debugging information names each file that went into it.
    folders = set(re.findall(rb"runtime/([a-z]+)/[\w/]+\.c\0", path.read_bytes()))
    assert folders == {b"base", b"rtc", b"hal", b"drivers", b"exec"}


@pytest.mark.parametrize("package", ["ferry", "ferry-runtime"])
def test_a_library_is_versioned(installed, package):
    version = installed.run(installed.prefix / "bin" / "ferry-run", "--version").stdout.split()[-1]
    assert installed.run("pkg-config", "--modversion", package).stdout.strip() == version
    library = (installed.prefix / "lib" / f"lib{package}.so").resolve()
    assert library.name == f"lib{package}.so.{version}"
    soname = f"soname: [lib{package}.so.{version.partition('.')[0]}]"
    assert soname in installed.run("readelf", "-d", library, LC_ALL="C").stdout


@pytest.mark.parametrize("language", [("c", "-std=c99"), ("c++", "-std=c++11")], ids=["c", "c++"])
def test_each_header_compiles_alone(installed, language):
    headers = sorted(installed.prefix.glob("include/ferry/*.h"))
    flags = ["-fsyntax-only", "-Wall", "-Wextra", "-Werror", f"-I{installed.prefix}/include"]
    installed.run("cc", "-x", *language, *flags, *headers)


def test_one_header_includes_the_others(installed):
    folder = installed.prefix / "include" / "ferry"
    included = set(re.findall(r'#include "ferry/(.+)"', (folder / "ferry.h").read_text()))
    assert {path.name for path in folder.iterdir()} - included == {"ferry.h", "driver.h"}


def test_the_packages_name_no_folder_of_the_build(installed):
    files = [*installed.prefix.glob("lib/cmake/ferry/*"), *installed.prefix.glob("lib/pkgconfig/*")]
    assert len(files) >= 4
    for path in files:
        text = path.read_text()
        assert str(installed.prefix.parent) not in text
        assert str(Path(__file__).parents[1]) not in text
