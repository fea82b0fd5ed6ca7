"""Where reports may be written, and what becomes of standard output."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from ferry_cli import outputs
from ferry_cli.errors import CommandError

FERRY = Path(sys.executable).with_name("ferry")


def shell(command, **streams):
    script = ["sh", "-c", f'"$0" {command}', FERRY]
    return subprocess.run(script, stderr=subprocess.PIPE, text=True, check=False, **streams)


def snapshot():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "command",
    [
        "bench mine --trace mine/program.mlir",
        "bench mine --json new.json --trace mine/../new.json",
        "bench subtract.mlir --data-from mine --json mine/result.npy",
        "explain subtract.mlir --input y=@mine/y.npy --json link",
        "conform --corpus subtract.mlir --junit subtract.mlir",
        "conform --json new --junit new",
        "compare mine mine --json mine/new.json",
        "gate a.json b.json --markdown ferry.toml",
        "gate a.json b.json --json mine/manifest.json",
    ],
)
def test_no_report_replaces_an_input_or_another_report(ferry, model, command):
    Path("link").symlink_to(model() / "y.npy")
    Path("ferry.toml").write_text('models = "mine"')
    before = snapshot()
    assert "would" in ferry(*command.split(), status=2).stderr
    assert snapshot() == before


def test_a_report_may_be_kept_in_its_models_folder(ferry, model):
    (model() / "program.mlir.json").touch()
    ferry("bench", "mine", "--like=hip", "--json=mine/program.mlir.json", "--trace=/dev/null")


def test_a_read_only_file_is_refused(monkeypatch):
    Path("kept.json").touch(0o444)
    monkeypatch.setattr(os, "access", lambda path, _: path.stat().st_mode & 0o200)  # as if not root
    with pytest.raises(CommandError, match="it is read-only"):
        outputs.claim({"--json": Path("kept.json")})


@pytest.mark.parametrize("where", ["- >>log", "/dev/stdout >>log", "/dev/fd/3 3>>log >&3"])
def test_a_descriptor_is_written_through_and_gets_only_the_report(model, where):
    Path("log").write_text("earlier\n")
    done = shell(f"bench {model()} --like=hip --json {where}")
    earlier, _, rest = Path("log").read_text().partition("\n")
    assert (earlier, len(json.loads(rest)["benchmarks"])) == ("earlier", 1)
    assert "Counts only" in done.stderr


@pytest.mark.parametrize("command", ["bench", "explain"])
def test_a_closed_pipe_ends_a_command_as_sigpipe_would(model, command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert shell(f"{command} {model()} --like=hip", stdout=pipe).returncode == 141


@pytest.mark.parametrize("command", ["bench cg --list", "--version", "run --help"])
def test_a_full_standard_output_is_named(command):
    done = shell(f"{command} >/dev/full")
    message = "ferry: error: cannot write standard output: No space left on device\n"
    assert (done.returncode, done.stderr) == (2, message)


def test_a_pipe_cannot_be_read_by_several_processes(subtract):
    assert "only once" in shell("explain /dev/stdin", input=Path(subtract).read_text()).stderr


def test_a_narrow_terminal_crops_no_number(ferry, steered, monkeypatch):
    def trips(columns):
        monkeypatch.setenv("COLUMNS", columns)
        lines = ferry("explain", *steered, "--like=hip").stdout.splitlines()
        return [line.split() for line in lines if line.startswith((" round trips", " launches"))]

    assert trips("20") == trips("100") != []
