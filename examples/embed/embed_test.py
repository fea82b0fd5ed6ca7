"""The embedding examples, built against an installed copy."""

from pathlib import Path

import pytest

SOURCE = Path(__file__).parent


@pytest.mark.parametrize("tool", ["cmake", "pkg-config"])
def test_one_program_saves_what_another_loads_without_a_compiler(installed, tmp_path, tool):
    embed, load, saved = tmp_path / "embed", tmp_path / "load", tmp_path / "square.ferry"
    if tool == "cmake":
        installed.build_with_cmake(SOURCE, tmp_path)
    else:
        installed.build_with_pkg_config(SOURCE / "embed.c", embed, "ferry")
        installed.build_with_pkg_config(SOURCE / "load.c", load, "ferry-runtime")

    assert installed.run(embed, saved).stdout == "1 4 9 16, in 0 round trips\n"
    bare = {"PATH": "", "FERRY_CACHE_DIR": tmp_path / "cache"}
    assert "C compiler" in installed.run(embed, status=1, **bare).stderr
    assert installed.run(load, saved, **bare).stdout == "25 36 49 64\n"

    libraries = installed.run("ldd", load).stdout
    assert f"libferry-runtime.so.0 => {installed.prefix}" in libraries
    assert "libferry.so" not in libraries
