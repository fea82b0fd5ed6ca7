"""What pip installs, from a wheel and from a git URL, in a new environment outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from conformance.differential.devices import ROOT

ADD = """
import ferry, numpy as np
device = ferry.Device("cpu")
program = device.compile('''func.func @main(%x: tensor<2xi32>) -> tensor<2xi32> {
  %y = stablehlo.add %x, %x : tensor<2xi32>
  return %y : tensor<2xi32>
}''')
print(np.asarray(program(device.put(np.array([1, 2], np.int32)))[0]), ferry.__file__)
"""


def run(*command, status=0, env=None):
    done = subprocess.run(
        command, env=env, capture_output=True, text=True, timeout=1800, check=False
    )
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


def use(prefix, program, *words, status=0):
    """As a user who has not activated the environment."""
    bare = {"PATH": os.defpath, "HOME": str(Path.cwd())}
    return run(prefix / "bin" / program, *words, status=status, env=bare)


def packages_in(text):
    """Those of the first `apt-get install`."""
    return set(re.search(r"apt-get install (.*)", text.replace("\\\n", ""))[1].split())


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository's one commit, so that uncommitted changes are tested too."""
    folder = tmp_path_factory.mktemp("repository")
    listed = run("git", "-C", ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in listed.stdout.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-C", folder, "-c", "user.name=A", "-c", "user.email=a@example.com"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message=Ferry"]):
        run(*git, *words)
    return folder


@pytest.fixture(scope="module")
def dist(repository, tmp_path_factory):
    """The sdist, and the wheel that is built from it."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, repository)
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def prefix(request, repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param) / "an environment"
    if request.param == "wheel":
        [source] = request.getfixturevalue("dist").glob("ferry_bench-*-cp311-abi3-*.whl")
    else:
        source = f"git+{repository.as_uri()}"
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    run(sys.executable, "-m", "pip", "--python", folder, "install", "--no-compile", source)
    return folder


@pytest.mark.full
def test_the_command_works_from_any_folder(prefix):
    use(prefix, "ferry", "bench", "cg", "--detensor", "off", "--json", "bench.json")
    results = json.loads(Path("bench.json").read_text())
    assert {row["name"].split("/")[1] for row in results["benchmarks"]} == {"cg"}
    assert results["benchmarks"][0]["round_trips"] > 100

    use(
        prefix, "ferry", "conform", "--filter", "^op/add/f32$|^contract/import/", "--json", "c.json"
    )
    cases = json.loads(Path("c.json").read_text())["cases"]
    passed = {case["name"].split("/")[0] for case in cases if case["status"] == "pass"}
    assert passed == {"op", "contract"}

    use(prefix, "ferry", "dashboard", "bench.json", "-o", "site")
    assert Path("site/index.html").exists()
    assert "while_loop" in use(prefix, "ferry", "explain", "cg").stdout
    assert "--device" in use(prefix, "ferry", "qualify", "--help").stdout


@pytest.mark.full
def test_the_module_calls_a_program(prefix):
    assert use(prefix, "python", "-c", ADD).stdout.startswith(f"[2 4] {prefix}")


@pytest.mark.full
def test_another_environment_finds_the_programs_with_the_package(prefix):
    """As one that is made with --system-site-packages does."""
    other = Path("other").absolute()
    run(sys.executable, "-m", "venv", "--without-pip", other)
    [site], [own] = (folder.glob("lib/python3*/site-packages") for folder in (prefix, other))
    (own / "borrowed.pth").write_text(str(site))
    assert "round_trips" in use(other, "python", prefix / "bin" / "ferry", "run", "cg").stdout


@pytest.mark.full
def test_a_missing_extra_is_named(prefix):
    assert "ferry-bench[hub]" in use(prefix, "ferry", "run", "distilgpt2", status=2).stderr
    attempt = "import ferry\ntry: ferry.jax\nexcept ImportError as error: print(error)"
    assert "ferry-bench[jax]" in use(prefix, "python", "-c", attempt).stdout


@pytest.mark.full
def test_the_archives_hold_what_they_should(dist, repository):
    tracked = set(run("git", "-C", repository, "ls-files", "-z").stdout.split("\0")[:-1])
    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        assert {name.partition("/")[2] for name in sdist.getnames()} == tracked | {"PKG-INFO"}

    with zipfile.ZipFile(next(dist.glob("*.whl"))) as wheel:
        names = wheel.namelist()
    assert not [name for name in names if re.search(r"_test\.|conftest|/testing/|\.pyc$", name)]
    packages = ("ci/ferry_cli/", "runtime/python/ferry/")
    wanted = {name for name in tracked if name.startswith(packages)}
    wanted = {name for name in wanted if not re.search(r"_test\.py|conftest|/testing/", name)}
    assert {re.sub("^(ci|runtime/python)/", "", name) for name in wanted} <= set(names)


@pytest.mark.parametrize(
    ("hidden", "expected"),
    [
        ({"CXX": "/absent/c++"}, {"g++"}),
        (
            {"PKG_CONFIG_LIBDIR": "/absent", "PKG_CONFIG_PATH": ""},
            {"libjansson-dev", "libprotobuf-c-dev", "libxxhash-dev", "libzip-dev"},
        ),
    ],
)
def test_a_build_names_the_packages_that_it_lacks(hidden, expected):
    configure = ["cmake", "-GNinja", "-S", ROOT, "-B", "build", "-DFERRY_BUILD_TESTS=OFF"]
    assert packages_in(run(*configure, status=1, env=os.environ | hidden).stderr) == expected


def test_the_manual_and_set_up_list_all_that_a_build_needs():
    text = (ROOT / "cmake" / "dependencies.cmake").read_text()
    needed = set(" ".join(re.findall(r'ferry_need\(\w+ "?([^")]+)', text)).split())
    assert "libzip-dev" in needed
    assert needed - packages_in((ROOT / "docs" / "install.md").read_text()) == {"libcmocka-dev"}
    assert needed <= set((ROOT / "ci" / "setup").read_text().split())
