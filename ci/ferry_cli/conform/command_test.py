"""Tests of `ferry conform`: verdicts, reports, and that a crash or a hang costs one case."""

import os
import shlex
import signal
import subprocess
import sys
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest

from conformance.differential.devices import LackingError, launcher, require

REPORT = ["--json", "report.json"]
CORPUS = ["--corpus", "my corpus"]

both_programs = pytest.mark.parametrize(
    ("program", "words"),
    [("ferry", ["conform"]), ("ferry-conform", [])],
    ids=["command", "program"],
)


def doubling(expected):
    return f"""func.func @main() {{
  %0 = stablehlo.constant dense<3> : tensor<2xi32>
  %1 = stablehlo.add %0, %0 : tensor<2xi32>
  check.expect_eq_const %1, dense<{expected}> : tensor<2xi32>
  return
}}
"""


RIGHT, WRONG = doubling("6"), doubling("[6, 7]")
REFUSED = RIGHT.replace("stablehlo.add", "stablehlo.all_reduce")
ENDLESS = """func.func @main() {
  %true = stablehlo.constant dense<true> : tensor<i1>
  %0 = stablehlo.while(%go = %true) : tensor<i1>
    cond { stablehlo.return %go : tensor<i1> } do { stablehlo.return %go : tensor<i1> }
  check.expect_eq_const %0, dense<false> : tensor<i1>
  return
}
"""


def write_corpus(**texts):
    for name, text in texts.items():
        path = Path(CORPUS[1], f"{name}.mlir")
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)


def statuses(document):
    return {case["name"]: case["status"] for case in document["cases"]}


@pytest.fixture
def wrapped(tmp_path, monkeypatch):
    """Makes each worker a shell command, in which `real` runs the C program."""

    def install(command):
        real = shlex.quote(str(Path(sys.executable).with_name("ferry-conform")))
        script = tmp_path / "ferry-conform"
        script.write_text(
            f'#!/bin/sh\nreal() {{ {real} "$@"; }}\n'
            f'case "$*" in *--serve*) {command};; *) real "$@";; esac\n'
        )
        script.chmod(0o755)
        monkeypatch.setenv("FERRY_PROGRAMS", str(tmp_path))

    return install


@both_programs
def test_each_case_gets_a_verdict_and_a_failure_shows_its_elements(ferry, report, program, words):
    write_corpus(add_int32=RIGHT, add_int32_2=WRONG, all_reduce=REFUSED, broken="func.func @")
    done = ferry(*words, *CORPUS, *REPORT, status=1, program=program)
    document = report("conform")
    assert document["summary"] == {"pass": 1, "fail": 2, "unsupported": 1, "crash": 0, "timeout": 0}
    _, wrong, refused, broken = document["cases"]
    assert (wrong["name"], wrong["operation"], wrong["element"]) == (
        "add_int32_2.mlir",
        "add",
        "i32",
    )
    assert "my corpus/add_int32_2.mlir:4: " in wrong["message"]
    assert "at [1]: expected 7, got 6" in done.stdout
    assert "stablehlo.all_reduce is not supported" in refused["message"]
    assert "broken.mlir:1:" in broken["message"]


def test_the_command_that_a_failure_gives_runs_that_case_alone(ferry, report, monkeypatch):
    monkeypatch.setenv("FERRY_THREADS", "1")
    monkeypatch.setenv("FERRY_UPLOAD_TOKEN", "secret")
    write_corpus(right=RIGHT, wrong=f"{RIGHT}// -----\n{WRONG}")
    done = ferry("conform", *CORPUS, "--exec=stream", *REPORT, status=1)
    command = report("conform")["cases"][2]["reproduce"]
    assert command in done.stdout
    assert "FERRY_THREADS=1 " in command
    assert "secret" not in command
    again = subprocess.run(
        f"{command} --json again.json", shell=True, capture_output=True, check=False
    )
    assert again.returncode == 1
    document = report("conform", "again.json")
    assert statuses(document) == {"wrong.mlir/main~2": "fail"}
    assert document["configs"][0]["exec"] == "stream"


def test_under_a_stand_in_the_command_starts_it_again(report):
    try:
        require("cuda", "device-local")
    except LackingError as lack:
        pytest.skip(str(lack))
    write_corpus(wrong=WRONG)
    command = [*launcher("cuda"), Path(sys.executable).with_name("ferry"), "conform", *CORPUS]
    subprocess.run([*command, "--device=cuda", *REPORT], capture_output=True, check=False)
    again = subprocess.run(
        report("conform")["cases"][0]["reproduce"], shell=True, capture_output=True, check=False
    )
    assert (again.returncode, b"expected 7, got 6" in again.stdout) == (1, True), again.stderr


@both_programs
def test_unsupported_is_neither_a_pass_nor_a_failure(ferry, report, program, words):
    write_corpus(disabled=f"// RUN-DISABLED(inaccurate)\n{WRONG}", refused=REFUSED)
    done = ferry(*words, *CORPUS, *REPORT, status=2, program=program)
    assert "every case was unsupported" in done.stderr
    assert report("conform")["summary"]["unsupported"] == 2
    write_corpus(right=RIGHT)
    ferry(*words, *CORPUS, program=program)
    ferry(*words, *CORPUS, "--disabled", status=1, program=program)


def test_the_device_computes_even_from_splats_and_other_commands_refuse_checks(ferry):
    write_corpus(right=RIGHT)
    ferry(*CORPUS, "--dump-ir", ".", program="ferry-conform")
    assert "add(" in Path("5-planned.txt").read_text()
    assert "ferry conform --corpus" in ferry("run", "my corpus/right.mlir", status=2).stderr


def test_a_dump_gets_its_folder_and_replaces_no_test_file(ferry):
    write_corpus(right=RIGHT)
    ferry(*CORPUS, "--dump-ir", "new/ir", program="ferry-conform")
    dump = Path("new/ir/0-parsed.mlir")
    dump.write_text(RIGHT)
    done = ferry("--corpus", "new", "--dump-ir", "new/ir", status=2, program="ferry-conform")
    assert "would overwrite a test file" in done.stderr
    assert dump.read_text() == RIGHT


def test_a_hang_costs_one_case(ferry, report):
    write_corpus(a=RIGHT, b=ENDLESS, c=RIGHT)
    ferry("conform", *CORPUS, "--only=a.mlir")  # so that the others find their kernel built
    ferry("conform", *CORPUS, "--timeout=3", "--jobs=1", *REPORT, status=1)
    assert statuses(report("conform")) == {"a.mlir": "pass", "b.mlir": "timeout", "c.mlir": "pass"}


def test_a_crash_costs_one_case(ferry, report, wrapped):
    write_corpus(a=RIGHT, b=RIGHT, c=RIGHT)
    crash = "echo last words >&2; kill -SEGV $$; exit"
    wrapped(f'while read n; do [ $n != 1 ] || {{ {crash}; }}; echo $n; done | real "$@"')
    ferry("conform", *CORPUS, "--jobs=1", *REPORT, "--junit=junit.xml", status=1)
    document = report("conform")
    assert statuses(document) == {"a.mlir": "pass", "b.mlir": "crash", "c.mlir": "pass"}
    assert document["cases"][1]["message"] == "crashed (Segmentation fault)\nlast words"
    assert ET.parse("junit.xml").find(".//testcase[@name='b.mlir']/error").get("type") == "crash"


def test_a_worker_that_fails_as_it_closes_the_device_fails_the_run(ferry, report, wrapped):
    write_corpus(a=RIGHT)
    wrapped('real "$@"; echo a leak >&2; exit 70')
    assert "a leak" in ferry("conform", *CORPUS, *REPORT, status=1).stdout
    expected = {"a.mlir": "pass", "closing the device after a.mlir": "crash"}
    assert statuses(report("conform")) == expected


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_keeps_what_has_run(report, interruption):
    write_corpus(a=RIGHT, b=ENDLESS, c=RIGHT)
    command = [Path(sys.executable).with_name("ferry"), "conform", *CORPUS, "--jobs=1", *REPORT]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stderr.readline() == b"[1/3] 1 passed\n"
        workers = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        children = workers.read_text().split() if workers.exists() else []
        process.send_signal(interruption)
        assert b"2 did not run" in process.communicate(timeout=60)[0]
    assert process.returncode == 130
    assert not any(Path("/proc", child).exists() for child in children)
    assert (statuses(report("conform")), report("conform")["not_run"]) == ({"a.mlir": "pass"}, 2)


def test_a_failure_is_saved_before_the_run_ends(report):
    write_corpus(a=WRONG, b=ENDLESS)
    command = [Path(sys.executable).with_name("ferry"), "conform", *CORPUS, "--jobs=1", *REPORT]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline() == b"FAIL a.mlir\n"
            saved = report("conform")
        finally:
            process.terminate()
            process.communicate(timeout=60)
    assert (statuses(saved), saved["not_run"]) == ({"a.mlir": "fail"}, 1)


def test_lists_multiply_and_junit_has_a_suite_for_each(ferry, report):
    write_corpus(**{"<&\x01>": WRONG, "refused": REFUSED, "right": RIGHT})
    words = [
        *CORPUS,
        "--exec=graph,stream",
        "--memory=host-local",
        "--detensor=off",
        "--detensor=all",
    ]
    done = ferry("conform", *words, *REPORT, "--junit=junit.xml", status=1)
    document = report("conform")
    assert list(statuses(document)) == ferry("conform", *words, "--list").stdout.splitlines()
    assert statuses(document)["right.mlir@cpu/host-local/all/stream"] == "pass"
    assert "  all passed: right(1)\n" in done.stdout
    assert "  i32  1 passed, 1 failed, 1 unsupported\n" in done.stdout
    assert document["operations"]["right"]["pass"] == document["elements"]["i32"]["fail"] == 4
    root = ET.parse("junit.xml").getroot()
    assert [root.get(key) for key in ("tests", "failures", "skipped")] == ["12", "4", "4"]
    assert [len(suite) for suite in root] == [3] * 4
    assert "expected 7, got 6" in root.find(".//failure").text


def test_shards_share_out_the_cases(ferry):
    everything = ferry("conform", "--list").stdout.splitlines()
    assert len(set(everything)) == len(everything)
    assert {name.split("/")[0] for name in everything} == {"contract", "op"}
    shards = [ferry("conform", "--list", f"--shard={k}/3").stdout.splitlines() for k in (1, 2, 3)]
    assert sorted(name for shard in shards for name in shard) == sorted(everything)
    assert ferry("conform", "--list", "--filter=^op/iota/i32").stdout == "op/iota/i32/large\n"


def test_a_missing_device_loses_no_other_devices_results(ferry, report, monkeypatch, tmp_path):
    (tmp_path / "vendors").mkdir()
    monkeypatch.setenv("OCL_ICD_VENDORS", str(tmp_path / "vendors"))
    monkeypatch.delenv("OCL_ICD_FILENAMES", raising=False)
    write_corpus(right=RIGHT)
    assert "OpenCL" in ferry("conform", *CORPUS, "--device=opencl,cpu", *REPORT, status=3).stderr
    assert (report("conform")["summary"]["pass"], report("conform")["not_run"]) == (1, 1)


def test_folders_are_searched_and_a_name_need_not_be_utf_8(ferry, report):
    write_corpus(
        **{"right": RIGHT, "deep/wrong": WRONG, os.fsdecode(b"\xff"): RIGHT, ".hidden": ""}
    )
    Path(CORPUS[1], "cycle").symlink_to(".")
    Path("alone.txt").write_text(RIGHT)
    ferry("conform", *CORPUS, "--corpus=alone.txt", *REPORT, status=1)
    names = ["deep/wrong.mlir", "right.mlir", "?.mlir", "alone.txt"]
    assert list(statuses(report("conform"))) == names


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--corpus", "absent"], "cannot read absent"),
        (["--corpus", "."], "there is no .mlir file under ."),
        (["--filter", "no such thing"], "no case matches"),
        (["--filter", "("], "not a regular expression"),
        (["--shard", "0/2"], "K from 1 to N"),
        (["--shard", "2/2", "--only", "op/add/f32"], "this shard has no case"),
        (["--jobs", "0"], "--jobs"),
        (["--exec", "graph,"], "--exec '' is not available"),
        (["--device", "cpux"], "cpux"),
        (["--junit", "absent/junit.xml"], "cannot write absent/junit.xml"),
    ],
)
def test_bad_usage_names_the_way_out(ferry, words, message):
    assert message in ferry("conform", *words, status=2).stderr


@pytest.mark.parametrize(
    ("name", "value", "status"), [("FERRY_CC", "nope", 3), ("FERRY_CACHE_SIZE", "1GB", 2)]
)
def test_what_would_stop_every_kernel_fails_no_case(ferry, monkeypatch, name, value, status):
    monkeypatch.setenv(name, value)
    done = ferry("conform", "--only=op/add/f32", status=status)
    assert (name in done.stderr, done.stdout) == (True, "")


def test_the_contract_of_buffers_needs_no_compiler(ferry, monkeypatch):
    monkeypatch.setenv("FERRY_CC", "nope")
    ferry("conform", "--filter=^contract/buffer/")
