"""The example plug-in, built against an installed copy, and each command that takes one."""

import json
import sys
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent
PROGRAM = SOURCE / "program.mlir"
FERRY = Path(sys.executable).with_name("ferry")
DATA = ("--input=4xf32=1,2,3,4", "--expected-output=4xf32=2,4,6,4")

# From JAX, with a loop that the host handler's result steers.
SETTLE = """\
import sys, jax, jax.numpy as jnp, numpy as np
def settle(x):
    smooth = lambda y: jax.ffi.ffi_call("smooth", y)(y, decay=np.float32(0.5))
    return jax.lax.while_loop(lambda y: y[3] < 10, smooth, x)
print(jax.jit(settle).lower(jnp.ones(4)).as_text(debug_info=True))
"""

CHECKED = """\
func.func @main() {
  %x = stablehlo.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %y = stablehlo.custom_call @rotate(%x) : (tensor<2xf32>) -> tensor<2xf32>
  check.expect_eq_const %y, dense<[2.0, 1.0]> : tensor<2xf32>
  return
}
"""


@pytest.fixture(scope="module")
def plugin(installed, tmp_path_factory):
    build = tmp_path_factory.mktemp("plugin")
    installed.build_with_cmake(SOURCE, build)
    return f"--plugin={build / 'libplugin.so'}"


def test_only_the_host_handler_makes_a_round_trip(installed, plugin, tmp_path):
    report = tmp_path / "report.json"
    installed.run(installed.prefix / "bin" / "ferry-run", PROGRAM, plugin, *DATA, "--json", report)
    site = {"location": f"{PROGRAM}:3", "cause": "custom call", "round_trips": 1}
    assert json.loads(report.read_text())["sites"] == [site]


def test_a_file_is_compiled_without_handlers_but_not_loaded(installed, plugin, tmp_path):
    saved = tmp_path / "program.ferry"
    installed.run(FERRY, "compile", PROGRAM, "-o", saved)
    refusal = installed.run(FERRY, "run", saved, *DATA, status=2).stderr
    assert "program.mlir:2: error: the custom call 'rotate' has no handler for cpu" in refusal
    installed.run(FERRY, "run", saved, plugin, plugin, *DATA)


def test_bench_and_conform_take_a_plugin(installed, plugin, tmp_path):
    report = tmp_path / "bench.json"
    installed.run(FERRY, "bench", PROGRAM, plugin, *DATA, "--min-time=0.001", "--json", report)
    assert json.loads(report.read_text())["benchmarks"][0]["round_trips"] == 1
    (tmp_path / "checked.mlir").write_text(CHECKED)
    installed.run(FERRY, "conform", "--corpus", tmp_path / "checked.mlir", plugin)


def test_the_gate_takes_a_plugin_from_its_settings_or_a_flag(installed, plugin, tmp_path):
    model = tmp_path / "rotate.mlir"
    model.write_text(CHECKED.replace("check.", "// "))
    (tmp_path / "mine.so").symlink_to(plugin.partition("=")[2])
    settings = tmp_path / "ferry.toml"
    settings.write_text('models = "*.mlir"\nplugins = "mine.so"')
    words = (FERRY, "gate", tmp_path / "counts.json", installed.prefix, "--config", settings)
    installed.run(*words, "--update")
    (tmp_path / "mine.so").unlink()
    assert "names the plug-in mine.so" in installed.run(*words, status=1).stdout
    settings.write_text('models = "*.mlir"')
    installed.run(*words, plugin)


def test_explain_names_the_call_that_keeps_a_loop_on_the_host(installed, plugin, tmp_path):
    pytest.importorskip("jax")
    source, program, report = (tmp_path / name for name in ("settle.py", "p.mlir", "report.json"))
    source.write_text(SETTLE)
    program.write_text(installed.run(sys.executable, source).stdout)
    words = ("--input=4xf32=1", "--like=cuda", "--exec=stream", "--json", report)
    installed.run(FERRY, "explain", program, plugin, *words)
    explained = json.loads(report.read_text())
    (loop,) = explained["controls"]
    assert loop["explanation"] == (
        f"The host waits for each decision. The custom call 'smooth' at {source}:3 keeps it on "
        "the host, since it has no device handler."
    )
    trips = {site["cause"]: site["round_trips"] for site in explained["sites"]}
    assert trips == {"custom call": 5, "while predicate": 6}  # y[3] is 8 after four, and then 11.6


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("int nothing;", "no entry point ferry_plugin_v1"),
        ("void absent(void); FERRY_PLUGIN { absent(); return 0; }", "undefined symbol: absent"),
        ('FERRY_PLUGIN { return ferry_fail(FERRY_NOT_FOUND, "no licence"); }', "no licence"),
    ],
)
def test_a_faulty_plugin_is_refused(installed, tmp_path, text, cause):
    source, library = tmp_path / "faulty.c", tmp_path / "faulty.so"
    source.write_text(f"#include <ferry/custom_call.h>\n{text}\n")
    installed.build_with_pkg_config(source, library, "ferry", "-shared", "-fPIC")
    run = installed.prefix / "bin" / "ferry-run"
    refusal = installed.run(run, PROGRAM, "--plugin", library, status=2).stderr
    assert f"the plug-in {library}: " in refusal
    assert cause in refusal


def test_what_is_no_library_is_refused(installed, tmp_path):
    run = installed.prefix / "bin" / "ferry-run"
    for path in (tmp_path / "missing.so", tmp_path, PROGRAM):
        refusal = installed.run(run, PROGRAM, "--plugin", path, status=2).stderr
        assert f"the plug-in {path}: " in refusal
