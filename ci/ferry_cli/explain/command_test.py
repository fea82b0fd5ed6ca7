"""Tests of `ferry explain`."""

import json
import shlex
import sys
from pathlib import Path

import pytest

from conformance.differential.devices import ROOT
from ferry_cli.errors import Exit
from ferry_cli.explain.display import faster_mode
from ferry_cli.explain.findings import Run, explain, source_line

QUICK = ["--min-time=0.001", "--json=report.json"]

STEPS = 267  # of `steered`'s second loop: from 800 down by 3, to -1


def flowed(text):
    return " ".join(text.split())


def row(text, title):
    line = next(line.strip() for line in text.splitlines() if line.strip().startswith(title))
    return line.removeprefix(title).split()


def test_it_opens_with_each_loop_and_branch_worst_first(ferry, steered, report):
    text = ferry("explain", *steered, "--expected-output=i32=1", *QUICK).stdout
    document = report("explain")
    keys = ["kind", "location", "iterations", "data_dependent", "host_round_trips", "round_trips"]
    assert [[control[key] for key in keys] for control in document["controls"]] == [
        ["loop", "mine.py:3", STEPS, True, STEPS + 1, 0],
        ["branch", "mine.mlir:26", 1, True, 1, 0],
        ["loop", "mine.py:2", 3, False, 0, 0],
    ]
    assert text.splitlines()[:6] == [
        "mine has 2 loops and 1 branch, worst first:",
        "",
        "1.  loop at mine.py:3",
        "    | x =  [31mdescend(x)  # [red]",
        "    267 iterations, steered by device data",
        "    268 round trips when the host drives it, 0 under auto",
    ]
    assert [control["in_program_text"] for control in document["controls"]] == [False, True, False]
    assert "export with locations" in text

    assert (document["config"]["detensor"], document["sites"]) == ("auto", [])
    modes = document["modes"]
    assert row(text, "round trips") == [str(m["counters"]["round_trips"]) for m in modes.values()]
    assert modes["off"]["counters"]["round_trips"] == 4 + STEPS + 1 + 1
    assert all(mode["times_ms"]["warm_call_samples"] >= 3 for mode in modes.values())
    assert all(float(time) > 0 for time in row(text, "median time, ms"))
    assert row(text, "outputs") == ["passed"] * 4


def test_a_built_in_model_shows_its_source(ferry, report):
    text = ferry("explain", "counted_loop", *QUICK).stdout
    (loop,) = report("explain")["controls"]
    file, line = loop["location"].split(":")
    assert (ROOT / "models/source" / file).read_text().splitlines()[int(line) - 1].strip() in text
    assert "export with locations" not in text


def test_with_no_control_flow_it_points_at_the_caller(ferry, model, report):
    assert "A loop in the caller is not in this file" in ferry("explain", model(), *QUICK).stdout
    assert report("explain")["controls"] == []


def test_like_gives_counts_and_says_why_trips_remain(ferry, steered, report):
    words = ["explain", *steered, "--like=hip", "--without=kernel", "--without=host", *QUICK]
    text = ferry(*words).stdout
    document = report("explain")
    assert (document["config"]["like"], document["config"]["without"]) == (
        "hip",
        ["host", "kernel"],
    )
    loop = document["controls"][0]
    assert loop["strategy"] == "guarded"
    assert 0 < loop["round_trips"] < STEPS / 5
    assert f"{loop['wasted_iterations']} iterations issued past the end" in flowed(text)
    assert "HIP cannot loop or branch without the host" in flowed(text)
    assert f"{loop['round_trips']}  mine.py:3: while predicate" in text
    assert sum(s["round_trips"] for s in document["sites"]) == document["counters"]["round_trips"]
    assert "copies and the rest are the CPU driver's" in flowed(text)
    assert ", ms" not in text
    assert "times_ms" not in Path("report.json").read_text()


@pytest.mark.parametrize(
    ("config", "reason"),
    [
        ({"device": "cuda:1", "control_flow": "in_graphs", "exec": "stream"}, "try --exec graph"),
        ({"device": "cuda", "control_flow": "nowhere"}, "need CUDA and NVRTC 12.4"),
        ({"device": "opencl:0", "control_flow": "nowhere"}, "OpenCL cannot"),
        ({"device": "cpu", "control_flow": "anywhere", "without": ["device"]}, "by --without"),
    ],
)
def test_a_wait_is_put_down_to_its_own_cause(config, reason):
    counts = {"iterations": 3, "wasted_iterations": 1, "round_trips": 2}
    for strategy in ("guarded", "readback"):
        assert reason in explain("loop", {"strategy": strategy, **counts}, config)


def test_a_wrong_output_is_reported_and_gets_no_time(ferry, steered, report):
    done = ferry("explain", *steered, "--expected-output=i32=2", *QUICK, status=1)
    assert "loop at mine.py:3" in done.stdout
    assert row(done.stdout, "outputs") == ["WRONG"] * 4
    assert "with --detensor off, all, loops, auto: result 0" in done.stderr
    assert {mode["check"] for mode in report("explain")["modes"].values()} == {"failed"}


@pytest.mark.parametrize("mode", ["loops", "auto"])
def test_a_crash_costs_one_mode(ferry, steered, report, tmp_path, monkeypatch, mode):
    real = shlex.quote(str(Path(sys.executable).with_name("ferry-run")))
    script = tmp_path / "ferry-run"
    script.write_text(f'#!/bin/sh\n{real} "$@"\ncase "$*" in *={mode}*) kill -KILL $$;; esac\n')
    script.chmod(0o755)
    monkeypatch.setenv("FERRY_PROGRAMS", str(tmp_path))
    done = ferry("explain", *steered, *QUICK, status=1)
    assert f"with --detensor {mode}: crashed (Killed)" in done.stderr
    assert row(done.stdout, "outputs").count("FAILED") == 1
    document = report("explain")
    assert document["modes"][mode] == {"check": "error", "message": "crashed (Killed)"}
    assert [c["host_round_trips"] for c in document["controls"]] == [None] * 3 * (mode != "auto")


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["--input=2xi32=1"], 2, "but 2 values are given"),
        (["--detensor=off"], 2, "does not take '--detensor'"),
        (["--min-time=soon"], 2, "--min-time takes a number"),
        (["--json=absent/report.json"], 2, "cannot write absent/report.json"),
        (["--device=cuda:99"], 3, "cuda"),
    ],
)
def test_what_stops_every_mode_is_said_once(ferry, steered, words, status, message):
    done = ferry("explain", *steered, *QUICK, *words, status=status)
    assert message in done.stderr
    assert (done.stdout, done.stderr.count("error:")) == ("", 1)
    assert not Path("report.json").exists()


def test_only_source_files_are_quoted_and_the_program_s_own_come_first():
    Path("model").mkdir()
    for name in ("model/f.py", "f.py", "g.py", "notes.txt"):
        Path(name).write_text(f"\n  {name}\n")
    program = Path("model/program.mlir")
    assert source_line("f.py:2", program) == "model/f.py"
    assert source_line(f"{Path('g.py').absolute()}:2", program) == "g.py"
    for location in (
        "notes.txt:2",
        "f.py:0",
        "f.py:9",
        "f.py",
        "h.py:1",
        "\0.py:1",
        f"f.py:{9**99}",
    ):
        assert source_line(location, program) is None


def test_another_mode_is_recommended_only_beyond_the_noise():
    def runs(**ranges):
        keys = ("warm_call_low", "warm_call_high")
        reports = {m: {"times_ms": dict(zip(keys, r, strict=True))} for m, r in ranges.items()}
        return {mode: Run(mode, Exit.SUCCESS, "", report) for mode, report in reports.items()}

    assert faster_mode(runs(off=(5, 6), loops=(1, 2), auto=(3, 4))) == "loops"
    assert faster_mode(runs(off=(5, 6), loops=(1, 2.9), auto=(3, 4))) is None


def test_the_schemas_agree_on_what_they_share():
    paths = [ROOT / "results" / f"{name}.schema.json" for name in ("run", "bench", "explain")]
    run, *others = (json.loads(path.read_text())["$defs"] for path in paths)
    for other in others:
        shared = run.keys() & other.keys()
        assert "config" in shared
        assert {key: other[key] for key in shared} == {key: run[key] for key in shared}
