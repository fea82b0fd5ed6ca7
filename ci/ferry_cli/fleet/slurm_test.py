"""Job arrays on a real Slurm, which ci/slurm starts for each command."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from ferry_cli.qualify.reports import DOCUMENT

pytestmark = pytest.mark.full

SLURM = Path(__file__).parents[3] / "ci" / "slurm"
FERRY = Path(sys.executable).with_name("ferry")
CASES = "--filter=^op/(abs|add|ceil|floor|m(ax|in)imum|multiply|negate|subtract)/[fi]32($|@)"


@pytest.fixture
def on_slurm():
    def run(*words, status, under=()):
        command = [SLURM, *under, FERRY, *words]
        done = subprocess.run(command, capture_output=True, text=True, timeout=900, check=False)
        if done.returncode == 77:
            pytest.skip(done.stderr)
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return run


@pytest.fixture
def in_task_2(monkeypatch):
    """Has task 2's compiler run a command once, on a kernel that only a case builds."""

    def arrange(command):
        compiler = Path("cc").absolute()
        compiler.write_text(
            "#!/bin/sh\n"
            f'cd "{Path.cwd()}"\n'
            'if [ "$SLURM_ARRAY_TASK_ID" = 2 ] && grep -qa ferry-conform /proc/$PPID/cmdline &&\n'
            '  [ "${*%.c*}" != "$*" ] && mkdir once 2>/dev/null\n'
            f"then {command}; fi\n"
            'cd "$OLDPWD" && exec cc "$@"\n'
        )
        compiler.chmod(0o755)
        monkeypatch.setenv("FERRY_CC", str(compiler))

    return arrange


def outcomes(path):
    return {row["name"]: row["status"] for row in json.loads(Path(path).read_text())["cases"]}


@pytest.mark.parametrize(
    ("command", "alone", "merged", "status"),
    [
        ("conform", "--json=alone/conform.json", "conform.json", 0),
        # A part of the list is never qualified.
        ("qualify", "--output=alone/bundle", f"bundle/{DOCUMENT}", 1),
    ],
)
def test_a_killed_task_is_missing_until_it_runs_again(
    ferry, on_slurm, in_task_2, report, command, alone, merged, status
):
    Path("alone").mkdir()
    ferry(command, CASES, alone, status=status)
    expected = outcomes(f"alone/{merged}")
    assert set(expected.values()) == {"pass"}

    in_task_2('scancel "${SLURM_ARRAY_JOB_ID}_2"; sleep 600')
    on_slurm(command, CASES, "--slurm", "--shards=3", "-o", "fleet", status=1)
    assert Path("once").exists()
    fleet = report("fleet", "fleet/fleet.json")
    assert [task["state"] for task in fleet["tasks"]] == ["passed", "missing", "passed"]
    passed = {name for name, outcome in outcomes(f"fleet/{merged}").items() if outcome == "pass"}
    assert passed == set(expected) - set(list(expected)[1::3])

    said = on_slurm(*shlex.split(fleet["rerun"])[1:], status=status).stderr
    assert re.findall(r"--array=\S+", said) == ["--array=2"]
    tasks = [
        (t["state"], t["earlier_attempts"]) for t in report("fleet", "fleet/fleet.json")["tasks"]
    ]
    assert tasks == [("passed", 0), ("passed", 1), ("passed", 0)]
    assert outcomes(f"fleet/{merged}") == expected


def test_the_node_that_fails_is_named(on_slurm, in_task_2, report):
    in_task_2("exit 1")
    on_slurm("conform", CASES, "--slurm", "--nodes=node[1,3],node2", "-o", "fleet", status=1)
    tasks = report("fleet", "fleet/fleet.json")["tasks"]
    found = [(task["node"], task["state"], len(task["failures"])) for task in tasks]
    assert found == [("node1", "passed", 0), ("node3", "failed", 1), ("node2", "passed", 0)]


def test_a_shard_s_reproducer_is_in_the_merged_bundle(ferry, on_slurm, in_task_2, report):
    in_task_2("exit 1")
    on_slurm("qualify", CASES, "--slurm", "--shards=2", "-o", "fleet", status=1)
    first, second = report("fleet", "fleet/fleet.json")["tasks"]
    assert (first["state"], second["state"], len(second["failures"])) == ("passed", "failed", 1)
    assert len(list(Path("fleet/bundle").glob("failures/*/reproduce.sh"))) == 1
    assert "intact" in ferry("verify", "fleet/bundle", status=1).stdout


def test_an_interruption_cancels_the_jobs(on_slurm, in_task_2):
    in_task_2("sleep 600")
    script = (
        '"$@" & until [ -e once ]; do sleep 0.1; done; kill $!; wait $!\n'
        "squeue --noheader --states=cancelled,completing --format=%K"
    )
    words = ["conform", CASES, "--slurm", "--shards=2", "-o", "fleet"]
    assert "2" in on_slurm(*words, status=0, under=["sh", "-c", script, "sh"]).stdout.split()


def test_a_refused_job_leaves_the_folder_free(on_slurm):
    words = ["conform", CASES, "--slurm", "--shards=2", "--sbatch=-p absent", "-o", "fleet"]
    assert "invalid partition" in on_slurm(*words, status=2).stderr
    assert not list(Path("fleet").iterdir())
