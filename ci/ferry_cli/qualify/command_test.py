"""Whole runs, on drivers that are sound, wrong, hanging and lost."""

import os
import re
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from conformance.differential.devices import FERRY_RUN, ROOT
from ferry.testing.kills import after_each_kill
from ferry_cli.main import main
from ferry_cli.qualify import audit, mustpass

IMPORT = "contract/import/is_shared_with_kernels/graph@device-local/auto/graph"
MUTANTS = str(FERRY_RUN.parents[1] / "lib" / "libferry-mutants.so")


def statuses(whole):
    return {row["name"]: row["status"] for row in whole["cases"]}


def failures(whole):
    return {row["name"]: row for row in whole["cases"] if row["status"] != "pass"}


def reproduce(folder, **settings):
    """From a copy, with nothing of the run's environment."""
    copy = shutil.copytree(folder, "taken away", dirs_exist_ok=True)
    environment = {"PATH": os.defpath, **settings}
    command = ["sh", Path(copy, "reproduce.sh")]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def test_a_sound_driver_qualifies(short, unbroken, read):
    bundle = unbroken / "bundle"
    whole = read(bundle)
    assert (whole["verdict"], whole["summary"]["pass"], failures(whole)) == ("qualified", 6, {})
    assert whole["facts"]["device"]["driver"] == "toy 1.0"
    assert "fickle.so" in whole["facts"]["libraries"]
    assert whole["measurements"]["round_trip/graph"]["value"] > 0
    assert not (unbroken / "cache").exists()
    for name in ("summary.json", "summary.md"):
        assert (unbroken / "kept/toy" / name).read_bytes() == (bundle / name).read_bytes()
    subprocess.run(["sha256sum", "--check", "--strict", "SHA256SUMS"], cwd=bundle, check=True)
    said = short("verify", bundle).stdout
    assert "is intact" in said
    assert "Verdict: qualified (" in said
    assert "Another release" not in said


def test_a_finished_run_is_never_passed_off_as_a_new_one(short, unbroken):
    shutil.copytree(unbroken / "bundle", "bundle")
    assert "holds a finished qualification" in short(*short.toy, "-o", "bundle", status=2).stderr


def test_a_mutant_is_not_qualified_and_its_reproducer_fails_by_itself(short, read):
    words = ["qualify", "--device=mutant", "-o", "bundle"]
    short(*words, status=1, LD_PRELOAD=MUTANTS, FERRY_MUTANT="last_workgroup_skipped")
    whole = read("bundle")
    assert whole["verdict"] == "not qualified"
    assert re.fullmatch(r"\d required cases failed", *whole["reasons"])
    for subject in ("contract/dispatch/2_workgroups/graph", "model/cg"):
        row = failures(whole)[f"{subject}@device-local/auto/graph"]
        assert (row["repeats"], row["cpu"]) == ("consistent", "pass")
        folder = Path("bundle", row["reproducer"])
        assert sum(path.stat().st_size for path in folder.rglob("*")) < 1 << 20
        launch = re.match(
            r"(\w+) workgroups=\d+ .*\n  in (\S+)", (folder / "launches.txt").read_text()
        )
        assert launch[1] in (folder / launch[2]).read_text()
        assert f"dispatch {launch[1]} " in (folder / "driver.log").read_text()
        done = reproduce(folder)
        assert done.returncode == 1
        assert row["message"].partition("\n")[0] in done.stdout + done.stderr
    assert reproduce(folder, FERRY_MUTANT="").returncode == 0
    assert "Verdict: not qualified" in short("verify", "bundle", status=1).stdout


def test_a_killed_run_resumes_to_the_same_verdict_and_cases(short, unbroken, read):
    words = [*short.toy, "-o", "bundle"]
    Path("hang").touch()
    with subprocess.Popen(
        short.command(*words), env=os.environ | {"TMPDIR": str(Path.cwd())}
    ) as run:
        journal = Path("bundle/journal.jsonl")
        while run.poll() is None and (Path("hang").exists() or journal.read_text().count("\n") < 3):
            time.sleep(0.02)
        run.kill()
    Path("hanging").unlink()
    assert run.returncode == -signal.SIGKILL
    before = journal.read_text()
    journal.write_text(before + '{"case":{"name":"contract/imp')
    assert "unfinished" in short("verify", "bundle", status=1).stdout

    Path("upgraded").touch()
    assert "device.driver: was 'toy 1.0', is 'toy 2.0'" in short(*words, status=2).stderr
    Path("upgraded").unlink()

    assert "Resuming: 2 of 6" in short(*words).stderr
    whole, expected = read("bundle"), read(unbroken / "bundle")
    assert (whole["verdict"], whole["cases"]) == (expected["verdict"], expected["cases"])
    assert journal.read_text().startswith(before)
    assert journal.read_text().count('{"case"') == 6


def test_a_hang_costs_one_case(short, read):
    Path("hang").touch()
    short(*short.toy, "-o", "bundle", "--filter=import|update", "--timeout=8", status=1)
    hung, after = read("bundle")["cases"]
    assert (hung["status"], hung["repeats"], after["status"]) == ("timeout", "flaky", "pass")


def test_a_lost_device_stops_the_run_which_goes_on_once_it_is_back(short, read):
    words = [*short.toy, "-o", "bundle"]
    Path("lose").touch()
    short(*words, status=3)
    whole = read("bundle")
    assert whole["verdict"] == "not qualified"
    assert "fell off the bus" in whole["reasons"][0]
    assert [*statuses(whole).values()] == ["pass", "pass", "crash", *["missing"] * 3]
    assert failures(whole)[IMPORT]["repeats"] == "not run again"

    Path("lost").unlink()
    journal = Path(shutil.copytree("bundle", "edited"), "journal.jsonl")
    journal.write_text(journal.read_text().replace('"crash"', '"pass"'))
    assert "journal.jsonl was changed" in short(*short.toy, "-o", "edited", status=2).stderr
    short(*words, status=1)
    [crash] = failures(read("bundle")).values()
    assert (crash["name"], crash["status"], crash["repeats"]) == (IMPORT, "crash", "flaky")

    Path("w.toml").write_text('[[waiver]]\ncases = "*/import/*"\ndevice = "toy"\nreason = "bus"')
    assert "Resuming: 6 of 6" in short(*words, "--waivers=w.toml").stderr
    assert read("bundle")["verdict"] == "qualified with waivers"


def test_a_soak_notices_one_bit(short, read):
    Path("vary").touch()
    short(*short.toy, "-o", "bundle", "--level=soak", "--duration=0.1", "--filter=^soak", status=1)
    [row] = read("bundle")["cases"]
    assert (row["status"], row["rounds"], row["repeats"]) == ("fail", 2, "consistent")
    assert "vary from one round to another" in row["message"]
    for name in ("report.html", "summary.md"):
        assert "soak for 0.1 s" in Path("bundle", name).read_text()


@pytest.mark.full
def test_nothing_varies_in_a_soak_of_the_cpu(ferry, read):
    ferry("qualify", "-o", "bundle", "--level=soak", "--duration=40s", "--filter=^soak", status=1)
    assert {row["status"] for row in read("bundle")["cases"]} == {"pass"}


@pytest.mark.parametrize(
    ("words", "settings", "missing"),
    [
        ([], {"FERRY_CC": "/absent/cc"}, "/absent/cc"),
        (["--device=opencl"], {"OCL_ICD_VENDORS": "/absent"}, "the device and its driver"),
        ([], {"FERRY_PROGRAMS": "/absent"}, "/absent/ferry-run is missing"),
    ],
)
def test_the_preflight_names_what_is_missing(short, words, settings, missing):
    done = short("qualify", "-o", "bundle", *words, status=3, **settings)
    assert missing in done.stderr
    assert not done.stdout
    assert not Path("bundle").exists()


def test_a_folder_of_other_files_is_left_alone(short):
    Path("summary.md").write_text("mine")
    assert "is not a qualification" in short("qualify", "-o", ".", status=2).stderr
    assert [path.read_text() for path in Path().iterdir()] == ["mine"]


def test_a_plug_in_does_not_hide_a_stand_in(short, read):
    source = '#include "standin.h"\nconst char *standin_failed_call(void) { return 0; }'
    build = ["cc", "-shared", "-fPIC", f"-I{ROOT}/conformance/standin", "-xc", "-", "-o", "gpu.so"]
    subprocess.run(build, input=source, text=True, check=True)
    words = [*short.toy, "-o", "bundle", "--filter=update"]
    short(*words, status=1, LD_PRELOAD=str(Path("gpu.so").absolute()))
    assert "the device is a stand-in, not hardware" in read("bundle")["reasons"]


@pytest.mark.full
def test_a_stand_in_passes_its_cases_and_is_not_qualified(short, read):
    words = short.command("qualify", "--device=cuda", "-o", "bundle")
    assert subprocess.run([ROOT / "ci" / "standin", "cuda", *words], check=False).returncode == 1
    whole = read("bundle")
    assert (whole["reasons"], failures(whole)) == (["the device is a stand-in, not hardware"], {})


@pytest.mark.full
@pytest.mark.parametrize("mutant", ["", "copy_one_byte_short", "sloppy_exp"])
def test_the_real_list_tells_a_mutant_from_its_driver(ferry, read, monkeypatch, mutant):
    monkeypatch.setenv("LD_PRELOAD", MUTANTS)
    monkeypatch.setenv("FERRY_MUTANT", mutant)
    ferry("qualify", "--device=mutant", "-o", "bundle", status=int(bool(mutant)))
    rows = failures(read("bundle")).values()
    assert {reproduce(Path("bundle", row["reproducer"])).returncode for row in rows} == (
        {1} if mutant else set()
    )


def test_a_kill_while_judging_again_leaves_no_bundle_that_looks_damaged(
    short, unbroken, monkeypatch
):
    folder = Path(shutil.copytree(unbroken / "bundle", "bundle"))
    Path("profile.toml").write_text('[[limit]]\nmeasurement = "round_trip/*"\nat_least = 0\n')
    monkeypatch.setattr(mustpass, "LISTS", short.lists)
    monkeypatch.setattr("ferry_cli.processes.interrupt_on", lambda *_: None)
    monkeypatch.setattr("sys.argv", ["ferry", *short.toy, "-o=bundle", "--profile=profile.toml"])
    sealed = [left for left in after_each_kill(folder, main) if (left / "SHA256SUMS").exists()]
    audits = [audit.audit(left) for left in sealed]
    assert [(found.problems, len(found.document["limits"])) for found in audits] == [
        ([], 0),
        ([], 1),
    ]
