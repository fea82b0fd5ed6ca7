"""The example driver, built against an installed copy, and each command that takes one."""

import json
import sys
from pathlib import Path

import jsonschema
import pytest

SOURCE = Path(__file__).parent
FERRY = Path(sys.executable).with_name("ferry")

# The cases that build the fewest kernels.
QUICK = "^contract/(buffer|mapping|import|fill|copy|update|reuse|queue|control/.*/by_the_device)"


@pytest.fixture(scope="module")
def library(installed, tmp_path_factory):
    build = tmp_path_factory.mktemp("driver")
    installed.build_with_cmake(SOURCE, build)
    return build / "libtoy.so"


@pytest.fixture
def ferry(installed, library, tmp_path, monkeypatch):
    """Runs a command with the plug-in, by a relative path, and gives its valid report."""
    monkeypatch.chdir(tmp_path)
    Path("toy.so").symlink_to(library)

    def run(command, *words):
        installed.run(FERRY, command, *words, "--driver-plugin=toy.so", "--json=report.json")
        document = json.loads(Path("report.json").read_text())
        schema = SOURCE.parents[1] / "results" / f"{command}.schema.json"
        jsonschema.validate(document, json.loads(schema.read_text()))
        return document

    return run


@pytest.fixture
def altered(installed, tmp_path):
    """Builds the example with one piece of its text replaced."""

    def build(old, new):
        source = (SOURCE / "toy.c").read_text()
        assert source.count(old) == 1
        (tmp_path / "toy.c").write_text(source.replace(old, new))
        flags = ["-shared", "-fPIC", "-Wno-unused"]
        installed.build_with_pkg_config(tmp_path / "toy.c", tmp_path / "toy.so", "ferry", *flags)
        return tmp_path / "toy.so"

    return build


@pytest.mark.parametrize("cases", [QUICK, pytest.param("^contract/", marks=pytest.mark.full)])
def test_it_keeps_the_contract(ferry, cases):
    document = ferry("conform", "--device=toy", f"--filter={cases}")
    required = [
        case for case in document["cases"] if not case["name"].startswith("contract/trace/")
    ]
    assert document["summary"]["pass"] == len(required) > 100
    assert document["configs"][0]["plugins"][0]["driver"] == "toy"


def test_with_no_tracing_of_its_own_it_gets_the_hosts_zones_and_a_reason(ferry):
    assert not ferry("devices")["devices"][-1]["tracing"]
    trace = ferry("run", "cg", "--device=toy", "--trace=t.json")["trace"]
    assert 0 < trace["zones_collected"] < trace["zones_expected"]
    assert trace["loss"] == "cannot time work on toy: its driver has no tracing"
    assert ferry("conform", "--device=toy", "--filter=^contract/(trace|device)/")["summary"][
        "unsupported"
    ]


def test_each_report_names_the_plug_in(ferry, library):
    survey = ferry("devices")
    assert survey["devices"][-1]["name"] == "toy"
    [plugin] = survey["plugins"]
    assert (plugin["path"], plugin["driver"]) == (str(library.resolve()), "toy")

    assert ferry("run", "cg", "--device=toy")["config"]["plugins"] == [plugin]
    assert ferry("explain", "cg", "--device=toy", "--min-time=0")["config"]["plugins"] == [plugin]
    assert ferry("bench", "cg", "--device=toy", "--min-time=1e-9")["context"]["plugins"] == [plugin]


def test_the_other_commands_take_it(installed, library, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    toy = ["--device=toy", f"--driver-plugin={library}"]
    installed.run(FERRY, "compile", "cg", "-o", "cg.ferry", *toy)
    installed.run(FERRY, "gate", "base.json", FERRY.parents[1], "--update", "--model=cg", *toy)
    assert "model/cg/toy/" in Path("base.json").read_text()
    selection = ["--filter=cg/.*local/auto", "--conform-filter=^contract/fill", "--min-time=1e-9"]
    installed.run(FERRY, "nightly", "cg", "--history=history", *selection, *toy)
    assert "model/cg/toy/" in next(Path("history").rglob("*.json")).read_text()


def test_python_loads_it_once(installed, library):
    script = (
        "import sys, ferry, numpy\n"
        "assert ferry.load_driver(sys.argv[1]) == ferry.load_driver(sys.argv[1]) == 'toy'\n"
        "print(numpy.asarray(ferry.Device('toy').put(numpy.int32([4, 2]))))"
    )
    assert installed.run(sys.executable, "-c", script, library).stdout == "[4 2]\n"


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("= FERRY_DRIVER_VERSION", "= FERRY_DRIVER_VERSION + 1", "use a later Ferry"),
        ("    .launch = launch,\n", "", "lacks the required function `launch`"),
        ("FERRY_DRIVER_PLUGIN { return &toy; }", "", "no entry point ferry_driver_plugin"),
    ],
)
def test_a_newer_or_malformed_one_is_refused(installed, altered, old, new, reason):
    path = altered(old, new)
    said = installed.run(FERRY, "devices", "--driver-plugin", path, status=2).stderr
    assert f"the driver plug-in {path}: " in said
    assert reason in said


def test_the_log_ends_on_the_call_that_crashed(installed, altered, tmp_path):
    path = altered("  *graph = (", "  _exit(9);\n  *graph = (")
    log = tmp_path / "calls.log"
    words = ["run", "cg", "--device=toy", "--driver-plugin", path]
    installed.run(FERRY, *words, status=9, FERRY_DRIVER_LOG=log)
    last_entry = log.read_text().rpartition("] #")[2]
    assert "build_graph device1\n    0: " in last_entry
