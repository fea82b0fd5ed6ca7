"""Tests of usage, help and `ferry devices`."""

import os
import re
import subprocess
import sys

import pytest


def test_the_command_and_the_programs_have_one_version(ferry):
    _, version = ferry("--version").stdout.split()
    assert ferry("--version", program="ferry-run").stdout == f"ferry-run {version}\n"


@pytest.mark.parametrize(
    ("command", "own"), [("run", {"--devices", "--target", "--save"}), ("bench", {"--only"})]
)
def test_help_has_every_option_of_the_c_program(ferry, command, own):
    def flags(text):
        return set(re.findall(r"--[a-z-]+", text))

    native = flags(ferry("--help", program=f"ferry-{command}").stdout)
    assert native - flags(ferry(command, "--help").stdout) == {*own, "--version"}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "commands"),
        (["bnech"], "did you mean bench?"),
        (["run"], "MODEL"),
        (["run", "resnet-18"], "did you mean resnet18?"),
        (["run", "absent/x.mlir"], "'absent/x.mlir' is neither a file"),
        (["run", "cg", "--expected_output=f32=1"], "did you mean --expected-output?"),
        (["run", "cg", "--memory", "shared"], "choose device-local, host-visible or host-local"),
        (
            ["run", "cg", "--detensor", "on"],
            "'on' is not available; choose off, all, loops or auto",
        ),
        (["run", "cg", "--device", "cpux"], "cpux"),
        (["run", "cg", "--rtol", "nan"], "--rtol takes a number"),
        (["bench", "cg", "--exec", "graph,"], "--exec '' is not available"),
        (["bench", "cg", "--filter", "("], "not a regular expression"),
        (["bench", "cg", "--repetitions", "0"], "--repetitions"),
        (["bench", "cg", "--timeout", "0"], "--timeout: '0' is not a number of seconds above 0"),
        (["--device", "cpu", "run", "cg"], "the command comes first: ferry run --device cpu cg"),
        (["conform", "--filter", "add", "--filter=abs"], "--filter can be given only once"),
        (["qualify", "-o", "bundle", "--waivers", "."], "error: .: Is a directory"),
    ],
)
def test_bad_usage_names_the_way_out(ferry, words, message):
    assert message in ferry(*words, status=2).stderr


def test_devices_lists_the_cpu_and_its_memory_modes(ferry, report):
    assert ferry("devices", "--json", "report.json").stdout.startswith("cpu: ")
    cpu = report("devices")["devices"][0]
    assert (cpu["name"], cpu["control_flow"], cpu["loop_kernels"]) == ("cpu", "anywhere", True)
    assert not cpu["memory"]["device-local"]["mappable"]
    assert cpu["memory"]["host-local"]["mappable"]


def test_start_up_imports_no_numerical_library():
    done = subprocess.run(
        [sys.executable, "-c", "from ferry_cli.main import main; main()", "--help"],
        env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "ferry_cli.catalog" in imported
    assert not imported & {"jax", "numpy", "huggingface_hub"}


@pytest.mark.parametrize(
    ("command", "pattern", "complaint"),
    [
        ("qualify", "(", "missing )"),
        ("qualify", "add|f[[:digit:]]+", "cannot have [:digit:] here; write a range"),
        ("qualify", r"add|\<abs", r"cannot have \< here; write \b"),
        ("conform", r"add|f\d+", r"cannot have \d here; write a range"),
        ("bench", r"cg|lstm\Z", r"cannot have \Z here"),
    ],
)
def test_a_filter_that_would_be_misread_says_why(ferry, command, pattern, complaint):
    assert complaint in ferry(command, "--list", "--filter", pattern, status=2).stderr


def test_a_filter_may_have_the_escapes_that_every_command_knows(ferry):
    listing = ferry("conform", "--list", r"--filter=\\d|\biota\W\S32/\w+$").stdout
    assert "op/iota/i32/large" in listing.split()


def test_a_name_that_the_terminal_cannot_show_is_spelt_out(ferry, model, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert ferry("bench", model("zoë"), "--list").stdout.startswith("model/zo\\xeb/cpu")
