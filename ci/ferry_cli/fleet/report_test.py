"""Tests of merging, on folders such as the tasks leave. None needs Slurm."""

import dataclasses
import json
import sys
from pathlib import Path

import pytest

from ferry_cli import files, fleet_options
from ferry_cli.conform import reports
from ferry_cli.conform.records import Case, Config, Result, Status
from ferry_cli.errors import CommandError, Exit
from ferry_cli.fleet import plan as plans
from ferry_cli.fleet.plan import Plan, task_folder
from ferry_cli.fleet.report import write
from ferry_cli.fleet.task import RECEIPT, Receipt
from ferry_cli.qualify import audit, bundle, mustpass, preflight
from ferry_cli.qualify.launch import Setup
from ferry_cli.qualify.records import Outcome, Record, Request, Run

FLEET = Path("fleet")
MODES = {"device": "cpu", "memory": "device-local", "detensor": "auto", "exec": "graph"}
CONFIG = Config(**MODES, facts=MODES | {"device_description": "X1"})


def planned(command, cases, **rest):
    FLEET.mkdir()
    program = str(Path(sys.executable).with_name("ferry"))
    plan = Plan(command, cases, ["cpu"], [], program=program, directory=str(Path.cwd()), **rest)
    plans.write(FLEET, plan)
    return plan


def started(task, ended=True, **rest):
    (place := task_folder(FLEET, task)).mkdir(parents=True)
    files.write_json(place / RECEIPT, dataclasses.asdict(Receipt(f"n{task}", "", ended, **rest)))
    return place


def conformed(task, statuses, not_run=0, prefix="op", **receipt):
    cases = (Case(k, f"{prefix}/{k}", "add", "") for k in range(len(statuses)))
    results = [
        Result(case, CONFIG, Status(s), s, 1) for case, s in zip(cases, statuses, strict=True)
    ]
    path = started(task, **receipt) / "conform.json"
    files.write_json(path, reports.document(results, not_run, False))
    return path


@pytest.fixture
def merged(report):
    """Merges, and gives each task's row."""

    def merge(plan, status):
        assert write(FLEET, plan) == status
        document = report("fleet", FLEET / "fleet.json")
        assert document["passed"] == (status == Exit.SUCCESS)
        return document["tasks"]

    return merge


def test_a_real_task_is_merged_and_one_that_never_started_is_missing(ferry, report):
    planned("conform", [1, 1], words=["--filter=^op/(add|subtract)/f32$"], junit="all.xml")
    ferry("fleet", FLEET, "--task=2")
    assert f"fleet {FLEET.absolute()} --rerun=1\n" in ferry("fleet", FLEET, status=1).stdout
    report("fleet-plan", FLEET / "plan.json")
    assert report("fleet-task", FLEET / "tasks/2/task.json")["facts"]["device.name"] == "cpu"
    whole = report("conform", FLEET / "conform.json")
    cases = {row["name"]: row["status"] for row in whole["cases"]}
    assert (cases, whole["not_run"]) == ({"op/subtract/f32": "pass", "task/1": "crash"}, 1)
    assert 'errors="1"' in Path("all.xml").read_text()
    assert "must not replace" in ferry("fleet", FLEET, "--rerun=2", status=2).stderr
    assert "no task 3" in ferry("fleet", FLEET, "--rerun=3", status=2).stderr


def test_shards_add_up(merged, report):
    plan = planned("conform", [2, 1])
    conformed(1, ["pass", "pass"], prefix="a")
    conformed(2, ["unsupported"], prefix="b")
    merged(plan, Exit.SUCCESS)
    summary = report("conform", FLEET / "conform.json")["summary"]
    assert (summary["pass"], summary["unsupported"], sum(summary.values())) == (2, 1, 3)


@pytest.mark.parametrize(
    ("leave", "status", "message"),
    [
        (lambda: started(2, ended=False), 1, "never ended"),
        (lambda: started(2, status=-9), 1, "stopped, with status -9"),
        (lambda: started(2, status=2), 1, "wrote no results"),
        (lambda: started(2, status=3, message="no driver"), 3, "no driver"),
        (lambda: conformed(2, ["pass"], not_run=1), 1, "not the 2 that were planned"),
        (lambda: conformed(2, ["pass"] * 2).write_text('{"cases": ['), 1, "Expecting value"),
        (lambda: conformed(2, ["pass"] * 2).write_text("[]"), 1, "schema_version"),
    ],
)
def test_a_task_without_whole_results_is_missing(merged, report, leave, status, message):
    plan = planned("conform", [2, 2])
    conformed(1, ["pass", "pass"])
    leave()
    first, second = merged(plan, status)
    assert (first["state"], second["state"]) == ("passed", "missing")
    assert message in second["message"]
    assert report("conform", FLEET / "conform.json")["not_run"] == 2


def test_a_failure_that_cost_the_device_stands(merged, report):
    plan = planned("conform", [3])
    conformed(1, ["crash"], not_run=2)
    assert merged(plan, Exit.CHECK_FAILED)[0]["state"] == "failed"
    assert report("conform", FLEET / "conform.json")["not_run"] == 2


@pytest.mark.parametrize("driver", ["same", "older"])
def test_a_failure_outlasts_the_task_that_was_killed(merged, report, driver):
    plan = planned("conform", [3])
    conformed(1, ["pass", "crash"], not_run=1, ended=False, facts={"device.driver": driver})
    assert merged(plan, Exit.CHECK_FAILED)[0]["state"] == "missing"
    plans.set_aside(FLEET, 1)
    started(1, ended=False)
    plans.set_aside(FLEET, 1)

    conformed(1, ["pass"] * 3, facts={"device.driver": "same"})
    stands = driver == "same"
    merged(plan, Exit.CHECK_FAILED if stands else Exit.SUCCESS)
    messages = [row["message"] for row in report("conform", FLEET / "conform.json")["cases"]]
    assert messages == ["pass", "in attempts/1.1: crash" if stands else "pass", "pass"]


def test_a_task_notes_its_device_before_it_runs(ferry, report):
    plan = planned("conform", [1])
    Path("kills.py").write_text("import os\nos.kill(os.getppid(), 9)\n")
    plans.write(FLEET, dataclasses.replace(plan, program="kills.py"))
    ferry("fleet", FLEET, "--task=1", status=-9)
    receipt = report("fleet-task", FLEET / "tasks/1/task.json")
    assert (receipt["ended"], receipt["facts"]["device.name"]) == (False, "cpu")


def test_each_node_is_judged_by_itself(merged, report):
    plan = planned("conform", [2] * 3, nodes=["n1", "n2", "n3"])
    for task, statuses in enumerate([["pass"] * 2, ["pass", "timeout"], ["unsupported"] * 2], 1):
        conformed(task, statuses)
    rows = merged(plan, Exit.CHECK_FAILED)
    assert [row["state"] for row in rows] == ["passed", "failed", "failed"]
    assert rows[1]["failures"] == [f"op/1@{CONFIG}"]
    assert len({row["name"] for row in report("conform", FLEET / "conform.json")["cases"]}) == 6


@pytest.fixture(scope="module")
def facts():
    return preflight.inspect(Setup("cpu", 1, 60))


def qualified(plan, task, facts, failing=0, stopped=""):
    """Leaves a bundle in which the first `failing` cases failed, and gives their names."""
    must_pass, place = mustpass.current(), started(task) / "bundle"
    request = Request("quick", must_pass.digest, shard=plan.shard(task))
    names = [case.name for case in must_pass.requested(request)]
    with bundle.opened(place) as journal:
        journal.begin(Run(request, facts, "2026-01-01T00:00:00+00:00", "host"))
        for index, name in enumerate(names):
            outcome = Outcome.FAIL if index < failing else Outcome.PASS
            journal.add_record(Record(name, outcome, "", 1, {"round_trips": 0}))
        if stopped:
            journal.stop(stopped)
    (place / bundle.MUST_PASS).write_bytes(must_pass.data)
    bundle.seal(place)
    return names[:failing]


def verdict():
    found = audit.audit(FLEET / "bundle")
    assert not found.problems
    return found.document["verdict"]


def test_shards_qualify_only_if_all_are_there_and_on_one_driver(merged, facts):
    plan = planned("qualify", [1, 1])
    qualified(plan, 1, facts)
    assert merged(plan, Exit.CHECK_FAILED)[1]["state"] == "missing"
    assert verdict() == "not qualified"

    qualified(plan, 2, dataclasses.replace(facts, device=facts.device | {"driver": "newer"}))
    assert list(merged(plan, Exit.CHECK_FAILED)[1]["differences"]) == ["device.driver"]
    assert verdict() == "not qualified"

    plans.set_aside(FLEET, 2)
    qualified(plan, 2, facts)
    assert merged(plan, Exit.SUCCESS)[1]["earlier_attempts"] == 1
    assert verdict() == "qualified"


@pytest.mark.parametrize("nodes", [[], ["n1"]])
@pytest.mark.parametrize("same_driver", [True, False])
def test_a_second_try_erases_no_failure_of_the_same_driver(merged, facts, nodes, same_driver):
    plan = planned("qualify", [1], nodes=nodes)
    older = dataclasses.replace(facts, device=facts.device | {"driver": "older"})
    failures = qualified(plan, 1, facts if same_driver else older, failing=1)
    bundle.unseal(FLEET / "tasks/1/bundle")
    assert merged(plan, Exit.CHECK_FAILED)[0]["state"] == "missing"

    plans.set_aside(FLEET, 1)
    qualified(plan, 1, facts)
    [row] = merged(plan, Exit.CHECK_FAILED if same_driver else Exit.SUCCESS)
    assert row["failures"] == (failures if same_driver else [])
    assert nodes or verdict() == ("not qualified" if same_driver else "qualified")


def test_an_edited_shard_is_not_merged(merged, facts):
    plan = planned("qualify", [1])
    qualified(plan, 1, facts, failing=1)
    journal = FLEET / "tasks/1/bundle/journal.jsonl"
    journal.write_text(journal.read_text().replace('"fail"', '"pass"'))
    assert "journal.jsonl was changed" in merged(plan, Exit.CHECK_FAILED)[0]["message"]


def test_a_shard_that_lost_its_device_has_failed(merged, facts):
    plan = planned("qualify", [1])
    qualified(plan, 1, facts, stopped="the device was lost")
    [row] = merged(plan, Exit.CHECK_FAILED)
    assert (row["state"], row["message"]) == ("failed", "the device was lost")
    assert verdict() == "not qualified"


def test_one_node_that_is_not_qualified_fails_the_fleet(merged, facts):
    plan = planned("qualify", [1, 1], nodes=["n1", "n2"])
    qualified(plan, 1, facts)
    failures = qualified(plan, 2, facts, failing=2)
    rows = [(row["state"], row["failures"]) for row in merged(plan, Exit.CHECK_FAILED)]
    assert rows == [("passed", []), ("failed", failures)]


def test_a_task_gets_every_option_but_those_of_the_whole():
    own = ["--device", "cuda", "-j4", "--filter=a b"]
    whole = ["--slurm", "--shards", "2", "--sbatch", "-p gpu", "-oDIR", "--json=x", "--junit", "y"]
    assert fleet_options.for_each_task([*own[:2], *whole, *own[2:]]) == own


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("conform --shards=2 -o f", "add --slurm"),
        ("conform -o f", "--json FILE"),
        ("qualify --slurm -o f", "either --shards N or --nodes LIST"),
        ("qualify --slurm --shards=3 --filter=^op/abs/f32@ -o f", "only 1 shards"),
        ("qualify --slurm --shards=2 --sbatch=--array=1-9 -o f", "cannot take --array"),
        ("qualify --slurm --shards=2 --summary=s -o f", "for one machine"),
        ("fleet f", "has no plan.json"),
    ],
)
def test_bad_usage_submits_nothing(ferry, words, message):
    assert message in ferry(*words.split(), status=2).stderr
    assert not Path("f").exists()


@pytest.mark.parametrize("change", [{"cases": []}, {"command": "rm"}, {"words": [1]}])
def test_a_malformed_plan_is_refused(change):
    planned("conform", [1])
    path = FLEET / plans.NAME
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(CommandError, match="cannot read it"):
        plans.read(FLEET)
