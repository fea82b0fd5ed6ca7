"""The gate on real builds and real git revisions."""

import functools
import importlib.util
import itertools
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ferry_cli.gate import pairs
from ferry_cli.gate.sources import Sources
from ferry_cli.judging.results import Place, Result, Site

_MANUAL = Path(__file__).parents[3] / "docs/gate.md"
_BUILD = Path(os.environ.get("FERRY_PROGRAMS") or Path(sys.executable).parent).absolute()

_EARLY_EXIT = """\
import jax
import jax.numpy as jnp


def relax(x, w):
    moving = lambda state: (state[0] < 100) & (jnp.abs(state[1]).max() > 1e-3)
    step = lambda state: (state[0] + 1, jnp.tanh(state[1] @ w))

    return jax.lax.while_loop(moving, step, (0, x))[1]
"""


def git(*words):
    plain = ["-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", *plain, *words], check=True, capture_output=True)


def commit(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    git("add", "--all")
    git("commit", "--allow-empty", "-m", "A change")


def statuses(report):
    return [row["status"] for row in report["benchmarks"]]


def snapshot():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def repository():
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    git("init", "--initial-branch=main")
    Path(".git/info").mkdir(exist_ok=True)
    Path(".git/info/exclude").write_text("report.json\ngate.md\n")


@pytest.mark.skipif(not importlib.util.find_spec("jax"), reason="JAX is not installed")
@pytest.mark.usefixtures("repository")
def test_the_manuals_recipe_catches_a_data_dependent_exit(ferry):
    blocks = re.findall(r"```\w+\n(.*?)```", _MANUAL.read_text(), re.DOTALL)
    source, export, settings, command, promised = blocks[:5]
    commit({"src/relax.py": source, "export.py": export, "ferry.toml": settings})
    git("switch", "-c", "early-exit")
    commit({"src/relax.py": _EARLY_EXIT})
    before = snapshot()

    ferry(*command.split()[1:], status=1)

    after = snapshot()
    comment = after.pop(Path("gate.md")).decode()
    assert re.sub(r"\(\w{10}\)", "", comment).startswith(re.sub(r"\(\w{10}\)", "", promised))
    assert "`src/relax.py:9`" in comment
    assert after == before


@pytest.mark.usefixtures("repository")
def test_rules_come_from_base_and_their_changes_head_the_report(gate, model):
    model()
    plain = 'models = ["mine"]\nbaselines = ["*.json"]\n'
    commit({"ferry.toml": plain, "counts.json": "1"})
    loose = '[thresholds]\ntime = "50%"\n[[accept]]\nbenchmark = "b"\nreason = "r"\nremoved = true'
    commit({"ferry.toml": plain + loose, "counts.json": "2"})
    report = gate("HEAD^", "HEAD", "--counters-only", status=0)
    assert report["rule"]["thresholds"]["time"] == 0.1
    assert report["benchmarks"][0]["time"] is None
    heading = report["comment"].partition("BASE `")[0]
    for change in ("from 10% to 50%", "acceptance is added", "baseline counts.json is changed"):
        assert change in heading


@pytest.mark.usefixtures("repository")
def test_a_base_without_settings_and_a_working_tree(gate, model, monkeypatch):
    Path("part").mkdir()
    model("part/mine")
    commit({".gitattributes": "* export-ignore\n"})
    monkeypatch.chdir("part")
    assert "has no ferry.toml" in gate("HEAD", "HEAD", status=2)
    Path("ferry.toml").write_text('models = ["*"]\n')
    shutil.copytree("mine", "added")
    assert gate("HEAD", ".", "--counters-only", status=0)["summary"]["new"] == 1
    shutil.rmtree("mine")
    assert gate("HEAD", ".", "--counters-only", status=1)["summary"]["missing"] == 1
    assert "a shallow clone must git fetch it" in gate("trunk", "HEAD", status=2)


@pytest.mark.usefixtures("repository")
@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ('models = "mine"\nexport = "echo broken; false"', "status 1: broken"),
        ('models = ["mine", "mien"]', "names mien"),
        ('models = "mine"\nbuild = {command = "true", programs = "out"}', "left no ferry-bench"),
    ],
)
def test_a_revision_that_cannot_be_prepared_fails(gate, model, settings, complaint):
    model()
    commit({"ferry.toml": 'models = "mine"'})
    commit({"ferry.toml": settings})
    report = gate("HEAD^", "HEAD", status=1)
    assert complaint in report["problems"][0]
    assert "removed = true" not in report["comment"]


@pytest.mark.usefixtures("repository")
def test_what_an_earlier_export_left_in_the_working_tree_is_missing(gate, model):
    model("source")
    settings = 'models = "net-*"\nexport = "for n in {}; do cp -rT source net-$n; done"'
    commit({"ferry.toml": settings.format("a b")})
    Path("ferry.toml").write_text(settings.format("a"))
    for name in ("net-a", "net-b"):
        model(name)
    assert statuses(gate("HEAD", ".", "--counters-only", status=1)) == ["missing", "pass"]


@pytest.mark.parametrize(
    ("option", "status", "complaint"),
    [
        ("--device=cdua", 2, "unknown device 'cdua'"),
        ("--filter=nope", 2, "no benchmark matches"),
        ("--device=cpu:7", 3, "there is no device cpu:7"),
    ],
)
def test_a_slip_or_a_missing_device_is_no_verdict(gate, model, option, status, complaint):
    assert complaint in gate(_BUILD, _BUILD, f"--model={model()}", option, status=status)


@pytest.mark.usefixtures("repository")
def test_a_revision_never_runs_the_working_trees_model(gate, model):
    model()
    commit({"ferry.toml": 'models = "mine"', "main": "A file with a branch's name."})
    model("added")
    words = ["main", ".", "--counters-only", "--model=mine", f"--model={Path('added').absolute()}"]
    assert statuses(gate(*words, status=0)) == ["new", "pass"]
    assert "neither holds nor exports" in gate("main", "main", "--model=added", status=2)


@pytest.mark.usefixtures("repository")
def test_a_revision_never_imports_the_working_trees_package(gate, model, monkeypatch):
    model()
    settings = 'models = "mine"\nexport = "python -Bc \'import net\'"'
    commit({"ferry.toml": settings, "lib/net.py": "raise SystemExit('committed')"})
    Path("lib/net.py").write_text("")
    monkeypatch.setenv("PYTHONPATH", str(Path("lib").absolute()))
    monkeypatch.syspath_prepend(Path("lib").absolute())
    assert "committed" in gate("HEAD", "HEAD", "--counters-only", status=1)["problems"][0]


@pytest.mark.usefixtures("repository")
def test_each_revision_runs_on_its_own_build(gate, model):
    model()
    settings = (
        'models = "mine"\n[build]\ncommand = "install -D run out/ferry-bench"\nprograms = "out"'
    )
    real = f'exec {_BUILD}/ferry-bench "$@"\n'
    commit({"ferry.toml": settings, "run": f"#!/bin/sh\n{real}"})
    commit({"run": f'#!/bin/sh\ncase "$*" in *--only*) kill -KILL $$; esac\n{real}'})
    assert "crashed" in gate("HEAD^", "HEAD", "--counters-only", status=1)["comment"]


def test_two_builds_are_timed_in_pairs_within_the_budget(gate, model, monkeypatch):
    """On a clock that leaves time for one round."""
    ticks = itertools.count()
    monkeypatch.setattr(pairs, "collect", functools.partial(pairs.collect, clock=ticks.__next__))
    words = [_BUILD, _BUILD, f"--model={model()}", "--budget=1.5"]
    report = gate(*words, status=0)
    assert (report["verdict"], report["detectable_slowdown"]) == ("inconclusive", None)
    assert len(report["benchmarks"][0]["time"]["pairs_ns"]) == 2
    gate(*words, "--strict", status=1)


def test_a_baseline_is_updated_only_from_a_sound_run(gate, model):
    folder = model()
    words = ["counts.json", _BUILD, f"--model={folder}"]
    gate(*words, "--update", status=0)
    assert gate(*words, status=0)["benchmarks"][0]["time"] is None
    written = Path("counts.json").read_text()
    Path("counts.json").write_text(written.replace('"launches": 1', '"launches": 0'))
    assert "launches 0 -> 1" in gate(*words, status=1)["comment"]
    wrong = model("wrong", result=(0, 0))
    assert "left as it was" in gate(*words, f"--model={wrong}", "--update", status=1)
    assert '"launches": 0' in Path("counts.json").read_text()


@pytest.mark.parametrize(
    ("text", "complaint"),
    [('{"schema_version": 2}', "use a later release"), ('{"name": "mine"}', "would overwrite")],
)
def test_an_update_keeps_a_file_that_is_no_baseline_of_ours(gate, text, complaint):
    Path("a.json").write_text(text)
    assert complaint in gate("a.json", _BUILD, "--update", status=2)
    assert Path("a.json").read_text() == text


def test_a_checkout_that_git_refuses_is_not_blamed_on_the_revision(gate, monkeypatch):
    subprocess.run(["git", "init", "-q"], check=True)
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", "/dev/null")
    assert "safe.directory" in gate("main", "HEAD", status=2)


def test_a_file_is_told_from_another_of_its_name():
    for name, text in {"a/net.py": "x = 1\ny = other(x)\n", "b/net.py": "\ny = loop(x)\n"}.items():
        Path(name).parent.mkdir()
        Path(name).write_text(text)
    Path("m.mlir").write_text('#loc1 = loc("net.py":2:4 to :11)')
    places = [Place("net.py", 2), Place("t.py", 2), Place("net.py", 3)]
    result = Result("m", sites=[Site(place, "", 1) for place in places])
    found = Sources(Path(), ["a/net.py", "b/net.py"]).resolve(result, Path("m.mlir"))
    assert [site.place for site in found.sites] == [
        Place("b/net.py", 2, "y = loop(x)"),
        *places[1:],
    ]
