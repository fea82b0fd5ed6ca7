"""`ferry nightly` on real programs, and whatever can end it."""

import fcntl
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ferry_cli.nightly.revision import web_address

FERRY = Path(sys.executable).with_name("ferry")
NIGHTLY = ("nightly", "--history=history", "--machine=../a box", "--min-time=0.001")
ONE = ("--detensor=auto", "--memory=device-local", "--no-conform")


@pytest.fixture(autouse=True)
def _own_lock(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))


@pytest.fixture
def history(report):
    def read():
        runs = [report("nightly", path) for path in Path("history").iterdir()]
        return sorted(runs, key=lambda run: run["started"])

    return read


def git(*words):
    identity = ("-c", "user.name=t", "-c", "user.email=t@localhost", "-c", "commit.gpgsign=false")
    return subprocess.check_output(["git", *identity, *words], text=True).strip()


def start(*words):
    return subprocess.Popen([FERRY, *NIGHTLY, *words], stderr=subprocess.PIPE, text=True)


def endings(run):
    return [step["ending"] for step in run["steps"]]


def test_a_projects_nights_reach_the_dashboard(ferry, model, history, report):
    model("source")
    Path("ferry.toml").write_text(
        'export = "rm -rf net && cp -r source net"\nmodels = "net"\n[[config]]\ndevice = "cpu"\n'
    )
    git("init", "-q")
    git("remote", "add", "origin", "https://user:token@git.invalid/team/nets.git")
    git("add", "ferry.toml", "source")
    git("commit", "-qm", "Add a net")
    ferry(*NIGHTLY, "--conform-filter=^op/add/f32$")
    [run] = history()
    assert {
        key: run["revision"][key] for key in ("commit", "dirty", "depth", "subject", "url")
    } == {
        "commit": git("rev-parse", "HEAD"),
        "dirty": False,
        "depth": 1,
        "subject": "Add a net",
        "url": "https://git.invalid/team/nets",
    }
    [row] = run["benchmarks"]
    assert (row["check"], row["round_trips"], len(row["samples"]["real_time"])) == ("passed", 0, 5)
    assert run["configs"][row["config_index"]]["compiler"]
    assert run["conformance"][0]["passed"] == ["op/add/f32"]

    program = Path("source/program.mlir")
    program.write_text(program.read_text().replace("subtract", "add"))
    ferry(*NIGHTLY, "--conform-filter=^op/add/f32$", status=1)
    first, second = history()
    assert (first, second["revision"]["dirty"]) == (run, True)
    ferry("dashboard", "history", "-o", "site", "--json=report.json", "--strict", status=1)
    [machine] = report("dashboard")["machines"]
    assert (machine["name"], machine["status"]) == ("../a box", "failing")


def test_a_failed_export_is_recorded_and_conformance_still_runs(ferry, history):
    Path("ferry.toml").write_text('export = "echo no jax; false"\nmodels = "net"\n')
    ferry(*NIGHTLY, "--conform-filter=^op/add/f32$", status=1)
    [run] = history()
    assert endings(run) == ["error", "finished"]
    assert "no jax" in run["steps"][0]["message"]


@pytest.mark.parametrize(
    ("slip", "complaint"),
    [
        ("--filter=nothing", "no benchmark matches --filter 'nothing'"),
        ("--detensor=of", "'of' is not available"),
        ("--device=cdua", "unknown device 'cdua'"),
        ("mien", "'mien' is neither"),
        ("--conform-filter=(", "not a regular expression"),
        ("--corpus=nope", "there is no nope"),
        ("--input=@nope.npy", "there is no nope.npy"),
        ("--input=2xq32", "no known type"),
        ("--config=nope.toml", "--config takes a file"),
    ],
)
def test_a_slip_in_the_command_line_is_refused_and_not_recorded(ferry, model, slip, complaint):
    assert complaint in ferry(*NIGHTLY, model(), slip, status=2).stderr
    assert not any(Path("history").glob("*"))


def test_a_missing_device_is_recorded(ferry, model, history):
    ferry(*NIGHTLY, *ONE, model(), "--device=cpu:7", status=3)
    assert "no device cpu:7" in history()[0]["benchmarks"][0]["error_message"]


def test_a_plugin_that_does_not_load_is_recorded(ferry, model, history):
    Path("libvendor.so").touch()
    ferry(*NIGHTLY, *ONE, model(), "--driver-plugin=libvendor.so", status=2)
    assert any("libvendor.so" in step["message"] for step in history()[0]["steps"])


def test_a_temporary_folder_that_cannot_be_used_is_recorded(ferry, model, history, monkeypatch):
    monkeypatch.setenv("TMPDIR", "absent")
    monkeypatch.setenv("FERRY_CACHE_SIZE", "0")
    ferry(*NIGHTLY, *ONE, model(), status=2)
    assert "temporary folder" in history()[0]["benchmarks"][0]["error_message"]


def test_a_model_that_is_no_longer_exported_is_left_out_and_kept(ferry, model, history):
    """`a` is up to date, `b` is stale, and `tracked` was never exported."""
    Path("nets").mkdir()
    for name in ("source", "nets/tracked"):
        model(name)
    Path("ferry.toml").write_text(
        'export = "test -e nets/a || cp -r source nets/a"\nmodels = "nets/*"'
    )
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "Export only a")
    for name in ("nets/a", "nets/b"):
        model(name)
    assert "nets/b is left out" in ferry(*NIGHTLY, *ONE).stderr
    assert [row["name"].split("/")[1] for row in history()[0]["benchmarks"]] == ["a", "tracked"]
    assert Path("nets/b/manifest.json").exists()


def test_a_step_that_takes_too_long_is_stopped(ferry, model, history):
    ferry(*NIGHTLY, *ONE, model(), "--min-time=100", "--step-timeout=1", status=1)
    assert "timeout" in endings(history()[0])


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_run_leaves_a_whole_file_or_none(model, history, number):
    with start(model(), "--detensor=off,auto", "--min-time=0.1") as process:
        assert "1/2" in process.stderr.readline()
        process.send_signal(number)
        process.communicate()
    if number == signal.SIGKILL:
        assert history() == []
    else:
        [run] = history()
        assert (process.returncode, endings(run)[-1]) == (130, "interrupted")
        assert run["benchmarks"][0]["check"] == "passed"


def test_two_runs_at_once_take_turns(model, history):
    with Path(f"ferry-nightly-{os.getuid()}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        folder = model()
        processes = [start(folder, *ONE) for _ in range(2)]
        assert all("Waiting" in process.stderr.readline() for process in processes)
    for process in processes:
        process.communicate()
    assert [set(endings(run)) for run in history()] == [{"finished"}] * 2


@pytest.mark.parametrize(
    ("remote", "address"),
    [
        ("git@git.invalid:team/net.git", "https://git.invalid/team/net"),
        ("ssh://git@git.invalid:2222/team/net", "https://git.invalid/team/net"),
        ("http://a:b@c@git.invalid:8080/net.git/?token=d", "http://git.invalid:8080/net"),
        ("file:///srv/net.git", None),
        ("../net", None),
    ],
)
def test_a_remote_gives_an_address_with_no_secret(remote, address):
    assert web_address(remote) == address
