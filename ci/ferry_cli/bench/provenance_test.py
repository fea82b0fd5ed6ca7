"""Tests that a result says where it comes from."""

import subprocess
from pathlib import Path

import pytest

COMMIT_SCRIPT = Path(__file__).parents[3] / "cmake" / "commit.cmake"


def git(*words):
    command = ["git", "-c", "user.name=A", "-c", "user.email=a@example.com", *words]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def commit():
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=Work"]):
        git(*words)
    return git("rev-parse", "HEAD")


@pytest.fixture
def measure(ferry, report):
    def run(*words):
        ferry(*words, "--min-time=0.001", "--json=report.json", program="ferry-bench")
        document = report("bench")
        Path("report.json").unlink()
        return document["benchmarks"][0] | document["context"]

    return run


def test_hashes_follow_the_program_and_the_inputs(measure, subtract):
    first, again, swapped = (
        measure(subtract, f"--input=2xf32={x}", f"--input=2xf32={y}")
        for x, y in [("1", "2"), ("1,1", "2,2"), ("2", "1")]
    )
    Path(subtract).write_text(Path(subtract).read_text().replace("subtract", "add"))
    edited = measure(subtract, "--input=2xf32=1", "--input=2xf32=2")
    assert first["program_hash"] == swapped["program_hash"] != edited["program_hash"]
    assert again["inputs_hash"] == first["inputs_hash"] != swapped["inputs_hash"]
    assert edited["inputs_hash"] == first["inputs_hash"]
    assert first["machine"] == edited["machine"]
    version = subprocess.run(["cc", "--version"], capture_output=True, text=True, check=True)
    assert first["config"]["compiler"] == version.stdout.splitlines()[0]


def test_a_model_has_the_commit_of_its_own_repository(measure, model, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(Path.cwd().parent))
    assert "model_commit" not in measure(model())
    head = commit()
    clean = measure("mine")
    Path("subtract.mlir").unlink()
    monkeypatch.setenv("GIT_DIR", "elsewhere")
    dirty = measure("mine")
    assert (clean["model_commit"], clean["model_dirty"]) == (head, False)
    assert (dirty["model_commit"], dirty["model_dirty"]) == (head, True)


def test_the_build_follows_the_tree(tmp_path):
    def stamp(source=tmp_path):
        command = ["cmake", f"-DSOURCE={source}", f"-DOUTPUT={tmp_path}/commit.h"]
        subprocess.run([*command, "-P", COMMIT_SCRIPT], check=True)
        return tuple(word.strip('"') for word in Path("commit.h").read_text().split()[2::3])

    Path("runtime").mkdir()
    Path("runtime/old.c").touch()
    head = commit()
    assert stamp() == stamp() == (head, "false")
    assert stamp(tmp_path / "runtime") == ("", "false")  # unpacked inside another's repository
    Path("runtime/new.c").touch()
    assert stamp() == (head, "true")
    Path("commit.h").unlink()
    head = commit()
    assert stamp() == (head, "false")
    Path("runtime/old.c").write_text("int x;")
    assert stamp() == (head, "true")
