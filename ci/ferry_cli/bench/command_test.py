"""Tests of `ferry bench`: names, rows, and that one benchmark's failure loses no other."""

import itertools
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

QUICK = ["--min-time", "0.001", "--json", "report.json"]
DEFAULT = "cpu/device-local/auto/graph"

both_programs = pytest.mark.parametrize(
    ("program", "words"), [("ferry", ["bench"]), ("ferry-bench", [])], ids=["command", "program"]
)


@pytest.fixture
def saboteur(tmp_path, monkeypatch):
    """Makes the process that measures the model `doomed` run a shell command instead."""

    def install(command):
        real = shlex.quote(str(Path(sys.executable).with_name("ferry-bench")))
        script = tmp_path / "ferry-bench"
        script.write_text(
            f'#!/bin/sh\ncase "$*" in *--only=model/doomed/*) {command};; esac\nexec {real} "$@"\n'
        )
        script.chmod(0o755)
        monkeypatch.setenv("FERRY_PROGRAMS", str(tmp_path))

    return install


def test_the_default_suite_is_the_built_in_models_that_need_no_download(ferry):
    names = {name.split("/")[1] for name in ferry("bench", "--list").stdout.split()}
    assert {"counted_loop", "cg", "resnet18"} <= names
    assert not {"all-MiniLM-L6-v2", "distilgpt2", "resnet18.a1_in1k"} & names


def test_modes_are_compared_in_a_table_with_progress(ferry, report):
    done = ferry("bench", "counted_loop", "--detensor", "off,all", "--detensor=loops", *QUICK)
    assert "[2/3] model/counted_loop/cpu/device-local/all/graph" in done.stderr
    row = next(line.split() for line in done.stdout.splitlines() if "counted_loop" in line)
    assert row[2::2] == ["1,001", "0", "0"]
    assert [row["round_trips"] for row in report("bench")["benchmarks"]] == [1001, 0, 0]


@both_programs
def test_lists_multiply_and_repetitions_are_rows(ferry, model, report, program, words):
    lists = ["--memory=device-local,host-local", "--exec=stream,graph", "--repetitions=2"]
    ferry(*words, model(), *lists, *QUICK, program=program)
    rows = report("bench")["benchmarks"]
    expected = itertools.product(["device-local", "host-local"], ["stream", "graph"], [0, 1])
    assert [(row["name"], row["repetition_index"]) for row in rows] == [
        (f"model/mine/cpu/{memory}/auto/{mode}", index) for memory, mode, index in expected
    ]
    assert [row["family_index"] for row in rows] == [0, 0, 1, 1, 2, 2, 3, 3]
    assert {(r["check"], r["graph_builds"], r["device_allocations"]) for r in rows} == {
        ("passed", 0, 0)
    }


def test_a_model_with_nothing_to_check_is_labelled(ferry, subtract, report):
    done = ferry("bench", subtract, "--input=2xf32=1", "--input=2xf32=2", *QUICK)
    assert "subtract (unchecked)" in done.stdout
    assert report("bench")["benchmarks"][0]["label"] == "unchecked"


@both_programs
def test_a_wrong_answer_gets_no_time_and_fails_the_run(ferry, model, report, program, words):
    ferry(*words, model("wrong", result=(4, 9)), model(), *QUICK, program=program, status=1)
    wrong, right = report("bench")["benchmarks"]
    assert "expected 9, got 3" in wrong["error_message"]
    assert right["check"] == "passed"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("kill -KILL $$", "crashed (Killed)"),
        ("exit 99", "crashed (exit status 99)"),
    ],
)
def test_a_crash_costs_one_benchmark(ferry, model, report, saboteur, command, message):
    saboteur(command)
    assert "FAILED" in ferry("bench", model("doomed"), model(), *QUICK, status=1).stdout
    doomed, other = report("bench")["benchmarks"]
    assert doomed["error_message"] == message
    assert other["name"] == f"model/mine/{DEFAULT}"
    assert other["check"] == "passed"


def test_a_hang_is_ended_and_recorded(ferry, model, report, saboteur):
    saboteur("exec sleep 600")
    ferry("bench", model("doomed"), "--timeout=0.2", *QUICK, status=1)
    assert "timed out" in report("bench")["benchmarks"][0]["error_message"]


@both_programs
def test_a_missing_device_exits_with_3_and_keeps_the_rest(ferry, model, report, program, words):
    ferry(*words, model(), "--device=cuda:99", *QUICK, program=program, status=3)
    assert not Path("report.json").exists()
    ferry(*words, "mine", "--device=cuda:99,cpu", *QUICK, program=program, status=3)
    assert [row["real_time"] > 0 for row in report("bench")["benchmarks"]] == [False, True]


@both_programs
def test_a_run_in_which_nothing_ran_fails(ferry, model, subtract, program, words):
    Path("other").mkdir()
    for case, message in [
        ([model(), "--filter=absent"], "no benchmark matches"),
        ([subtract], "has 2 arguments"),
        (["mine", model("other/mine")], "rename one"),
    ]:
        assert message in ferry(*words, *case, *QUICK, program=program, status=2).stderr
        assert not Path("report.json").exists()


def test_a_filter_selects_and_any_name_is_safe(ferry, model, report):
    done = ferry("bench", model("[red] (é)+"), model(), "--filter=red.*graph$", *QUICK)
    assert "[red] (é)+" in done.stdout
    assert [row["name"] for row in report("bench")["benchmarks"]] == [f"model/[red] (é)+/{DEFAULT}"]


def test_an_unwritable_report_is_refused_before_the_run(ferry, model):
    done = ferry("bench", model(), "--json=absent/report.json", status=2)
    assert done.stderr.startswith("ferry: error: cannot write absent/report.json")


@pytest.fixture
def stuck(model):
    """A model whose program can never be read."""
    program = model("stuck") / "program.mlir"
    program.unlink()
    os.mkfifo(program)
    return "stuck"


def test_the_program_alone_outlives_a_hang(ferry, stuck, report):
    ferry(stuck, "--exec=graph,stream", "--timeout=0.1", *QUICK, program="ferry-bench", status=1)
    messages = [row["error_message"] for row in report("bench")["benchmarks"]]
    assert messages == ["timed out after 0.1 s; see --timeout"] * 2


def test_the_program_alone_outlives_a_crash(ferry, report, tmp_path, monkeypatch):
    compiler = tmp_path / "cc"
    compiler.write_text('#!/bin/sh\n[ "$1" = --version ] || kill -KILL "$PPID"\n')
    compiler.chmod(0o755)
    monkeypatch.setenv("FERRY_CC", str(compiler))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    ferry("--filter=launch/cpu/graph|thread", *QUICK, program="ferry-bench", status=1)
    launch, semaphore = report("bench")["benchmarks"]
    assert launch["error_message"] == "crashed (Killed)"
    assert semaphore["check"] == "passed"


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_is_kept_and_cannot_pass_for_whole(model, stuck, report, interruption):
    command = [Path(sys.executable).with_name("ferry"), "bench", model(), stuck, *QUICK]
    process = subprocess.Popen(command, stderr=subprocess.PIPE)
    with Path(stuck, "program.mlir").open("w"):  # returns once it is being read
        process.send_signal(interruption)
        assert b"incomplete" in process.communicate()[1]
    assert process.returncode == 130
    document = report("bench")
    measured, unreached = document["benchmarks"]
    assert document["context"]["complete"] is False
    assert measured["real_time"] > 0
    assert "interrupted" in unreached["error_message"]
