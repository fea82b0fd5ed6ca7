"""Every release must open the files in results/format_1, which are never made again.

If this fails, the change has broken what users have stored. ci/bundles/format_1 is the same for
bundles, with their waivers and profiles.
"""

import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from ferry.model import read_model
from ferry_cli.dashboard import acknowledgements
from ferry_cli.dashboard.reading import Reader
from ferry_cli.errors import CommandError
from ferry_cli.gate import settings
from ferry_cli.gate.acceptances import Acceptance
from ferry_cli.judging import results
from ferry_cli.judging.results import Control, Place, Site

STORED = Path(__file__).parents[2] / "results" / "format_1"
NIGHT = "history/lab-1-20261225T194537Z-54b3e430a594.json"
NAME = "model/grow/cpu/device-local/loops/graph"
COMMIT = "3f253fecc0a183a8b8755f69b1d164206208c03c"


@pytest.fixture(autouse=True)
def _with_a_copy(tmp_path):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)


def assert_is_the_stored(result):
    assert (result.name, result.checked, result.program_hash) == (NAME, True, "396389c6f9497bc1")
    assert result.counters == {
        **dict.fromkeys(["round_trips", "waits", "d2h_transfers", "d2h_bytes"], 4),
        **dict.fromkeys(["graph_builds", "device_allocations", "h2d_transfers", "h2d_bytes"], 0),
        "launches": 6,
        "dispatches": 8,
        "peak_device_bytes": 92,
    }
    assert result.sites == [Site(Place("grow.py", 4), "while predicate", 4)]
    assert result.loops == [Control(Place("grow.py", 4), True, "readback", 3)]


@pytest.mark.parametrize(
    ("schema", "path"),
    [
        ("run", "run.json"),
        ("bench", "bench.json"),
        ("conform", "conform.json"),
        ("nightly", NIGHT),
        ("manifest", "grow/manifest.json"),
        ("fleet-plan", "fleet/plan.json"),
        ("fleet-task", "fleet/tasks/1/task.json"),
    ],
)
def test_the_schemas_still_describe_them(report, schema, path):
    assert report(schema, path)["schema_version"] == 1


def test_the_gate_reads_a_result_and_a_baseline():
    bench, baseline = (results.read(Path(name)) for name in ("bench.json", "baseline.json"))
    assert_is_the_stored(*bench.results)
    assert_is_the_stored(*baseline.results)
    assert (bench.commit, bench.machine) == (COMMIT, "47454632796fd9df")
    assert bench.results[0].nanoseconds == [672.224137959, 2684.78916254]


def test_the_dashboard_reads_a_night():
    run = Reader().read(Path(NIGHT))
    assert (run.machine, run.commit, run.revision.depth) == ("lab-1", COMMIT, 269)
    assert run.started == datetime(2026, 12, 25, 19, 45, 37, 494877, UTC)
    assert run.id == "dea6e3521c99"  # by which an acknowledgement may name it
    model, micro = run.entries
    assert_is_the_stored(model.facts.result)
    assert (model.low, model.high, micro.low) == (618.49037723, 1599.56389533, 9704.5000075)
    assert model.facts.tools.hardware == "AMD EPYC, 2 threads"
    assert [(sweep.name, sweep.passed) for sweep in run.sweeps] == [
        ("cpu/device-local/auto/graph", {"op/add/f32"})
    ]


@pytest.mark.parametrize("name", [NIGHT, "bench.json"])
def test_a_tool_may_have_written_every_number_with_a_point(name):
    Path("floats.json").write_text(json.dumps(json.loads(Path(name).read_text(), parse_int=float)))
    assert Reader().read(Path("floats.json")).entries == Reader().read(Path(name)).entries


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("\n  {", "\n<<<<<<< HEAD\n  {", "the conflict of a merge"),
        ('"while predicate"', "null", "'cause' is not text"),
    ],
)
def test_a_slip_in_an_edited_baseline_is_named(old, new, complaint):
    with pytest.raises(CommandError, match=complaint):
        results.parse(Path("baseline.json").read_text().replace(old, new).encode(), "a.json")


def test_the_dashboard_reads_plain_results():
    bench, conform = (Reader().read(Path(name)) for name in ("bench.json", "conform.json"))
    assert_is_the_stored(bench.entries[0].facts.result)
    assert (bench.machine, bench.entries[0].low) == ("example", 672.224137959)
    assert conform.sweeps[0].passed == {"op/add/f32", "op/add/i32"}
    assert f"{conform.started:%F %R}" == "2026-12-25 19:45"


def test_acknowledgements():
    answers = acknowledgements.read([Path("history/acknowledged.toml")])
    first, second = answers.acknowledgements
    assert (first.commit, first.benchmarks) == ("3f253fecc0", ["model/grow/*"])
    assert (first.machines, first.metrics) == (["lab-1", "lab-2"], ["time"])
    assert (second.run, second.machines, second.reason) == ("0123456789ab", ["*"], "A new driver.")
    assert answers.retired == {"lab-1": "Returned to the vendor."}


def test_a_projects_settings():
    read = settings.read(Path("ferry.toml"))
    assert (read.models, read.export, read.plugins) == (["grow"], "python grow.py", ["build/*.so"])
    assert (read.micro, read.baselines) == ("^micro/semaphore/", ["baseline.json"])
    assert read.build == settings.Build("make", "build/bin")
    assert read.configs == [
        {"device": "cpu", "memory": "device-local", "detensor": "loops,auto", "exec": "graph"},
        {"like": "hip", "without": "kernel,guarded"},
    ]
    assert (read.time_threshold, read.thresholds["launches"]) == (0.075, None)
    bounds = {"round_trips": 12, "time": 0.3}
    assert read.acceptances == [
        Acceptance("model/grow/*", "It now stops once the sum is ≥ the limit.", bounds),
        Acceptance("model/old/*", "Replaced by grow.", {}, frozenset({"removed", "unchecked"})),
    ]


def test_a_model_folder(ferry, report):
    model = read_model(Path("grow"))
    assert [entry.load().tolist() for entry in model.inputs] == [[1, 2], 20, [60, 44, 10, 30, 91]]
    assert [entry.expected.values.tolist() for entry in model.outputs] == [[8, 16], [68, 18, 99]]
    ferry("grow", "--json=report.json", program="ferry-run")
    assert report("run")["check"] == "passed"


def test_a_fleets_folder(ferry, report):
    ferry("fleet", "fleet")
    tasks = report("fleet", "fleet/fleet.json")["tasks"]
    assert [(task["node"], task["state"]) for task in tasks] == [
        ("node1", "passed"),
        ("node2", "passed"),
    ]
    cases = report("conform", "fleet/conform.json")["cases"]
    assert {row["name"] for row in cases} == {"op/add/f32", "op/add/i32"}


@pytest.mark.parametrize(
    ("path", "words", "status"),
    [
        ("baseline.json", ["gate", "baseline.json", "bench.json"], 2),
        ("conform.json", ["dashboard", "conform.json", "-o", "site"], 2),
        (NIGHT, ["dashboard", "history", "-o", "site"], 2),
        ("fleet/plan.json", ["fleet", "fleet"], 2),
        ("fleet/tasks/1/task.json", ["fleet", "fleet"], 1),
        ("fleet/tasks/1/conform.json", ["fleet", "fleet"], 1),
    ],
)
def test_a_later_format_is_named_whatever_its_keys(ferry, path, words, status):
    Path(path).write_text(json.dumps({"schema_version": 2}))
    done = ferry(*words, status=status)
    assert "schema_version is 2, and this Ferry reads 1; use a later" in done.stdout + done.stderr
