"""Tests of what ends a run that would not end: --timeout, Ctrl-C and SIGTERM."""

import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

_ENDLESS = """\
func.func @main(%start: tensor<f32>) -> tensor<f32> {
  %r = stablehlo.while(%x = %start) : tensor<f32> cond {
    %same = stablehlo.compare EQ, %x, %x : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %same : tensor<i1>
  } do {
    %next = stablehlo.negate %x : tensor<f32>
    stablehlo.return %next : tensor<f32>
  } loc("spin.py":7:1)
  return %r : tensor<f32>
}
"""


@pytest.fixture
def endless():
    """Ends at once on a NaN, and never on a number."""
    Path("endless.mlir").write_text(_ENDLESS)
    return "endless.mlir"


def start(program, *words):
    command = [Path(sys.executable).parent / program, *words]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return int(fields[11]) / os.sysconf("SC_CLK_TCK")


def is_running(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and ") Z " not in stat.read_text()


@pytest.mark.parametrize(
    ("mode", "strategy"),
    [("--exec=graph", "kernel"), ("--without=kernel", "device"), ("--detensor=off", "readback")],
)
def test_a_time_out_ends_a_loop_and_names_it(ferry, endless, mode, strategy):
    assert f"loop, {strategy}" in ferry("run", endless, mode, "--input=f32=nan").stdout
    done = ferry("run", endless, mode, "--input=f32=1", "--timeout=0.5", "--json=r.json", status=1)
    assert "timed out after 0.5 s; see --timeout" in done.stderr
    assert "the program loops at spin.py:7" in done.stderr
    assert not Path("r.json").exists()


@pytest.mark.full
def test_a_time_out_names_the_loop_in_an_explanation(ferry, endless):
    ferry("explain", endless, "--input=f32=nan", "--min-time=0")
    done = ferry("explain", endless, "--input=f32=1", "--timeout=0.5", status=1)
    assert "the program loops at spin.py:7" in done.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_a_loop_and_names_it(ferry, endless, number):
    ferry("run", endless, "--input=f32=nan")
    process = start("ferry-run", endless, "--input=f32=1", "--timeout=60")
    while cpu_seconds(process.pid) < 0.2:
        time.sleep(0.01)
    process.send_signal(number)
    _, said = process.communicate(timeout=30)
    assert process.returncode == -number
    assert "interrupted\nthe call was cancelled; the program loops at spin.py:7" in said


@pytest.mark.parametrize("words", [["bench", "cg"], ["nightly", "--history=h", "--no-conform"]])
def test_what_a_killed_command_started_dies_with_it(words, monkeypatch):
    """The benchmark program and the export both hold a pipe open for as long as they live."""
    os.mkfifo("alive")
    Path("ferry.toml").write_text('export = "sleep 60 >alive; true"')
    if words[0] == "bench":
        Path("ferry-bench").write_text("#!/bin/sh\nexec sleep 60 >alive\n")
        Path("ferry-bench").chmod(0o700)
        monkeypatch.setenv("FERRY_PROGRAMS", ".")
    monkeypatch.setenv("TMPDIR", str(Path.cwd()))
    with start("ferry", *words) as process, Path("alive").open() as alive:
        process.kill()
        assert select.select([alive], [], [], 30)[0]


def test_an_interruption_is_not_lost_while_a_program_is_started():
    script = """if True:
        import os, signal
        from ferry_cli import processes
        signal.signal(signal.SIGINT, signal.default_int_handler)
        os.register_at_fork(after_in_parent=lambda: signal.raise_signal(signal.SIGINT))
        processes.start(["true"])
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert done.returncode == -signal.SIGINT


def test_a_time_out_leaves_no_compiler_and_no_file(ferry, subtract, monkeypatch):
    Path("cc").write_text("#!/bin/sh\nsleep 60 &\necho $$ $! >pids\nwait\n")
    Path("cc").chmod(0o700)
    Path("scratch").mkdir()
    monkeypatch.setenv("FERRY_CC", str(Path("cc").absolute()))
    monkeypatch.setenv("TMPDIR", "scratch")
    done = ferry("run", subtract, "--timeout=1", status=1)
    assert done.stderr == "ferry: error: timed out after 1 s; see --timeout\n"
    assert [is_running(pid) for pid in Path("pids").read_text().split()] == [False, False]
    assert not any(Path("scratch").iterdir())


def test_a_time_out_ends_what_cannot_be_cancelled(ferry):
    os.mkfifo("silent.mlir")
    assert "timed out" in ferry("run", "silent.mlir", "--timeout=0.1", status=1).stderr


def test_the_benchmark_program_writes_what_it_has_when_interrupted(model, report):
    os.mkfifo("silent.mlir")
    words = [model(), "silent.mlir", model("later"), "--min-time=0.001", "--json=report.json"]
    process = start("ferry-bench", *words)
    assert "model/mine/" in process.stdout.readline()
    process.terminate()
    process.communicate(timeout=30)  # which a child that outlived it would hold up
    assert process.returncode == 130
    document = report("bench")
    assert document["context"]["complete"] is False
    errors = [row.get("error_message") for row in document["benchmarks"]]
    assert errors == [None, *["not measured: the run was interrupted"] * 2]
