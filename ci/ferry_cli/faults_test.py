"""A full disk, a kill, and a cache in a bad state lose nothing and leave nothing half-written."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

PROGRAMS = Path(sys.executable).parent
VALUES = ["--input", "2xf32=5", "--input", "2xf32=1,2", "--expected-output", "2xf32=4,3"]
# Mounts a disk that holds an old file and is full. Afterwards it saves what the disk holds.
ON_A_FULL_DISK = """
mount -t tmpfs -o size=64k tmpfs disk || exit 99
echo old > "disk/$OLD"
cat /dev/zero > disk/filler 2> /dev/null
"$@"
status=$?
rm disk/filler && cp -r disk after && exit $status
"""


@pytest.fixture
def mounting():
    """Runs a shell script in a mount namespace of its own, where it may mount on `disk`."""
    Path("disk").mkdir()
    unshare = ["unshare", "--map-root-user", "--mount"]
    probe = [*unshare, "mount", "-t", "tmpfs", "tmpfs", "disk"]
    if subprocess.run(probe, capture_output=True, check=False).returncode:
        pytest.skip("this user cannot make a mount namespace")

    def run(script, program, *words, **environment):
        command = [*unshare, "sh", "-c", script, "sh", PROGRAMS / program, *words]
        return subprocess.run(
            command, env=os.environ | environment, capture_output=True, text=True, check=False
        )

    return run


def left_on_the_disk():
    files = [path for path in Path("after").rglob("*") if path.is_file()]
    return {path.name: path.read_bytes() for path in files}


@pytest.mark.parametrize(
    ("old", "words"),
    [
        ("y.npy", ["ferry-run", "mine", "--output", "@disk/y.npy"]),
        ("y.npz", ["ferry-run", "mine", "--output", "@disk/y.npz"]),
        ("run.json", ["ferry-run", "mine", "--json", "disk/run.json"]),
        ("trace.json", ["ferry-run", "mine", "--trace", "disk/trace.json"]),
        ("0-parsed.mlir", ["ferry-run", "mine", "--dump-ir", "disk"]),
        ("mine.ferry", ["ferry", "compile", "mine", "-o", "disk/mine.ferry"]),
        ("why.json", ["ferry", "explain", "mine", "--json", "disk/why.json"]),
        ("j.xml", ["ferry", "conform", "--filter", "replica_id", "--junit", "disk/j.xml"]),
    ],
)
def test_a_full_disk_keeps_the_old_file(mounting, model, old, words):
    model()
    done = mounting(ON_A_FULL_DISK, *words, OLD=old)
    assert done.returncode == 2, done.stderr
    assert "No space left on device" in done.stderr
    assert f"disk/{old}" in done.stderr
    assert left_on_the_disk() == {old: b"old\n"}


def test_a_cache_on_a_full_disk_is_done_without(mounting, subtract):
    done = mounting(
        ON_A_FULL_DISK, "ferry-run", subtract, *VALUES, OLD="x", FERRY_CACHE_DIR="disk/c"
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert left_on_the_disk() == {"x": b"old\n"}


def test_no_room_to_build_kernels_is_named(mounting, subtract):
    places = {"FERRY_CACHE_DIR": "cache", "TMPDIR": "disk"}
    done = mounting(ON_A_FULL_DISK, "ferry-run", subtract, *VALUES, OLD="x", **places)
    assert done.returncode == 2
    assert "No space left on device" in done.stderr
    assert [path.name for path in Path("after").iterdir()] == ["x"]


def test_room_for_the_source_but_not_for_the_compiler_is_named(mounting, subtract, ferry):
    ferry(subtract, *VALUES, "--dump-kernels", "dump", program="ferry-run")
    size = Path("dump/kernels-0.c").stat().st_size
    script = f'mount -t tmpfs -o size={size} tmpfs disk && "$@"'
    done = mounting(script, "ferry-run", subtract, *VALUES, FERRY_CACHE_SIZE="0", TMPDIR="disk")
    assert done.returncode == 3
    assert "disk is full, so set TMPDIR" in done.stderr


def test_a_read_only_cache_is_read(mounting, subtract):
    """The second run could not build, for want of a folder to do it in. The third has to."""
    script = """
        mount -t tmpfs -o mode=700 tmpfs disk && "$@" && mount -o remount,ro,bind disk &&
        TMPDIR=absent "$@" && FERRY_CACHE_DIR=disk/new "$@"
    """
    done = mounting(script, "ferry-run", subtract, *VALUES, FERRY_CACHE_DIR="disk")
    assert (done.returncode, done.stderr) == (0, "")


def test_many_processes_build_one_program_at_once(ferry, subtract, monkeypatch):
    monkeypatch.setenv("FERRY_CACHE_DIR", "new/cache")
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda _: ferry(subtract, *VALUES, program="ferry-run"), range(6)))
    assert [path.suffix for path in Path("new/cache").iterdir()] == [".kernels"]
    monkeypatch.setenv("TMPDIR", "absent")
    ferry(subtract, *VALUES, program="ferry-run")


def test_a_malformed_size_of_the_cache_is_refused(ferry, subtract, monkeypatch):
    monkeypatch.setenv("FERRY_CACHE_SIZE", "big")
    done = ferry(subtract, *VALUES, program="ferry-run", status=2)
    assert "FERRY_CACHE_SIZE is 'big'" in done.stderr


def test_a_kill_in_the_middle_of_a_report_leaves_the_old_one():
    try:
        os.close(os.open(".", os.O_TMPFILE | os.O_WRONLY))
    except OSError:
        pytest.skip("this file system has no nameless files")
    Path("report.json").write_text("old")
    script = """if True:
        import pathlib, resource, signal
        from ferry_cli import files
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (4, 4))
        files.write_json(pathlib.Path("report.json"), {})
    """
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == -signal.SIGXFSZ
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"report.json": "old"}
