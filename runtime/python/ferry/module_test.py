"""The package as a whole: what importing it costs, and whether its stubs are true."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import ferry


def test_importing_ferry_or_its_command_loads_nothing_heavy(python):
    script = """
        import sys, ferry
        print(*{"numpy", "jax", "ferry._native"} & set(sys.modules))
        import ferry_cli.main
        print(*{"ferry._native"} & set(sys.modules))
    """
    assert python(script) == ""


def test_every_public_name_exists():
    assert all(getattr(ferry, name) for name in ferry.__all__)
    assert set(ferry.__all__) <= set(dir(ferry))


def test_the_public_modules_need_no_import_of_their_own(python):
    script = """
        import ferry
        print(ferry.sources.Constant(ferry.sources.TensorType((2,), "i32"), 7).load())
        print(ferry.model.read_model.__name__)
    """
    assert python(script).split("\n") == ["[7 7]", "read_model"]


def test_the_manual_names_all_that_is_public():
    manual = (Path(__file__).parents[3] / "docs" / "python.md").read_text()
    code = set(re.findall(r"\w+", " ".join(re.findall(r"`[^`\n]+`", manual))))
    classes = (ferry.Array, ferry.Device, ferry.Program, ferry.Record, ferry.Trace)
    members = {name for kind in classes for name in dir(kind) if not name.startswith("_")}
    assert {*ferry.__all__, *members} - code == set()


def test_the_stubs_match_the_extension(tmp_path):
    # Apart from its package, which would have mypy read all of NumPy and JAX.
    stubs = tmp_path / "stubs" / "ferry"
    stubs.mkdir(parents=True)
    (stubs / "__init__.pyi").touch()
    shutil.copy(Path(__file__).with_name("_native.pyi"), stubs)
    (tmp_path / "mypy.ini").write_text("[mypy]\nmypy_path = stubs\n")
    # Before 3.12, the buffer protocol has no method in Python.
    absent = "ferry._native.Mapping.__buffer__" if sys.version_info < (3, 12) else ""
    (tmp_path / "allowed.txt").write_text(absent)
    command = [sys.executable, "-m", "mypy.stubtest", "ferry._native"]
    command += ["--allowlist", "allowed.txt", "--mypy-config-file", "mypy.ini"]
    subprocess.run(command, cwd=tmp_path, check=True)


def test_the_version_is_the_programs():
    program = Path(sys.executable).with_name("ferry-run")
    assert (
        subprocess.check_output([program, "--version"], text=True).split()[1] == ferry.__version__
    )
