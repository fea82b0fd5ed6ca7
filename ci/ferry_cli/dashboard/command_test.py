"""Machines, the files that are read, and the folder that is written."""

import json
import shutil
from pathlib import Path

import pytest

from bench.synthetic_history import commit

CRASHED = [{"name": "bench", "ending": "crash", "message": "boom", "seconds": 1}]


def statuses(found):
    return {machine["name"]: machine["status"] for machine in found["machines"]}


def test_machines(dashboard, night, row):
    night(39, machine="fine")
    night(38, machine="mended", steps=CRASHED)
    night(39, machine="mended")
    night(39, [], machine="crashed", steps=CRASHED)
    night(39, [row(error_message="wrong")], machine="two jobs", selection=["--device=cuda"])
    night(39, machine="two jobs", id="cpu", started="2026-06-01T05:00:00Z")
    night(30, machine="silent")
    night(30, machine="skewed")
    night(31, machine="skewed", started="2030-01-01T00:00:00Z")
    night(1, machine="sold")
    Path("history/acknowledged.toml").write_text('[[retire]]\nmachine = "sold"\nreason = "Sold."')
    assert list(statuses(dashboard()).items()) == [
        ("crashed", "failing"),
        ("silent", "overdue"),
        ("skewed", "overdue"),
        ("two jobs", "failing"),
        ("fine", "ok"),
        ("mended", "ok"),
        ("sold", "retired"),
    ]
    assert statuses(dashboard("history", "--overdue=240"))["silent"] == "ok"


def test_what_is_no_longer_run_is_named_for_two_weeks(dashboard, night, row):
    def sweep(*passed, others=()):
        return [{"name": "cpu", "passed": passed, "others": others}]

    night(20, [row(), row(name="micro/long gone")])
    failure = {"case": "c", "status": "fail", "message": "wrong"}
    night(35, [row(), row(name="micro/gone")], conformance=sweep("a", "b", others=[failure]))
    night(37, conformance=sweep("a"))
    night(38, conformance=sweep("a"))
    found = dashboard("history", "--overdue=48")
    assert (found["conformance"], found["all_is_well"]) == ([], True)
    night(39, [], steps=CRASHED)
    assert dashboard()["machines"][0]["dropped"] == ["b on cpu", "c on cpu", "micro/gone"]


def test_one_job_does_not_hide_that_another_has_stopped(dashboard, night, row):
    for n in (34, 35):
        night(n, [row(), row(name="micro/gpu")], selection=["--device=cpu,cuda"])
    night(36, [row(name="micro/tried once")], selection=["--filter=once"])
    night(39)
    assert dashboard()["machines"][0]["dropped"] == ["micro/gpu"]


def test_a_failing_benchmark_says_where_it_last_passed(dashboard, night, row):
    night(37)
    for n in (38, 39):
        night(n, [row(error_message="wrong")])
    dashboard(pages=True)
    assert f"compare/{commit(37)}...{commit(39)}" in Path("site/index.html").read_text()


def test_histories_merge_by_copying(dashboard, night):
    first = night(38)
    shutil.copytree("history", "other/nested")
    night(39)
    resaved = json.dumps(json.loads(first.read_text()), indent=1).replace("+00:00", "Z")
    Path("other/resaved.json").write_text(resaved, encoding="utf-8-sig")
    found = dashboard("history", "other", "history")
    assert (found["runs"], found["skipped"]) == (2, [])


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: text[:200], "damaged"),
        (lambda _: "[" * 100_000, "damaged"),
        (lambda _: "[]", "not a result"),
        (lambda text: text.replace('"schema_version":1', '"schema_version":2'), "version is 2"),
        (lambda text: text.replace("1000.0", "NaN"), "not a number"),
        (lambda text: text.replace("1000.0", '"fast"'), "not a number"),
        (lambda text: text.replace('"round_trips":0', '"round_trips":-1'), "'round_trips' is -1"),
        (lambda text: text.replace('"config_index":0', '"config_index":7'), "config_index"),
        (lambda text: text.replace('"started":"2', '"started":"x'), "isoformat"),
    ],
)
def test_a_bad_file_is_named_and_skipped(dashboard, night, spoil, reason):
    night(39)
    bad = night(38)
    bad.write_text(spoil(bad.read_text()))
    found = dashboard()
    [skipped] = found["skipped"]
    assert (found["runs"], skipped["file"]) == (1, str(bad))
    assert reason in skipped["reason"]
    assert f"skipped {bad}" in found["said"]
    harmless = reason == "not a result"
    assert dashboard("history", "--strict", status=int(not harmless))["all_is_well"] == harmless


def test_no_value_of_the_wrong_type_stops_the_build(dashboard, night, row):
    others = [{"case": "a", "status": "fail", "message": "m"}]
    sweep = {"name": "cpu/a/b/c", "passed": ["b"], "others": others}
    good = json.loads(night(39, [row(bytes_per_call=8)], conformance=[sweep]).read_text())

    def spoiled(value):
        yield from (None, [], {"a": 1}, "\ud800", -1)
        keys = (
            value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
        )
        for key in keys:
            for other in spoiled(value[key]):
                copy = value.copy()
                copy[key] = other
                yield copy

    for number, document in enumerate(spoiled(good)):
        if isinstance(document, dict) and document.get("id") == good["id"]:
            document["id"] = str(number)
        Path(f"history/{number}.json").write_text(json.dumps(document))
    found = dashboard(pages=True)
    assert found["runs"] + len(found["skipped"]) == number + 2


def test_nothing_to_show_is_no_success(dashboard):
    assert "there is no history" in dashboard(status=2)
    Path("history").mkdir()
    assert "no results" in dashboard(status=2)
    assert not Path("site").exists()


def test_what_is_not_a_site_is_left_alone(dashboard, night):
    result = night(39)
    before = result.read_bytes()
    assert "not a dashboard" in dashboard("history", "-o", "history", status=2)
    assert "not one" in dashboard("history", "-o", str(result), status=2)
    assert "would overwrite" in dashboard("history", f"--json={result}", status=2)
    dashboard()
    shutil.copytree("history", "site/runs")
    assert "where the site's pages go" in dashboard("site", status=2)
    assert (list(Path("history").iterdir()), result.read_bytes()) == ([result], before)


def test_a_rebuild_leaves_no_stale_page_and_keeps_the_users_files(dashboard, night):
    old = night(38, machine="gone")
    dashboard("history", "-o", "history/site", pages=True)
    Path("history/site/own.json").write_text("mine")
    old.unlink()
    night(39)
    assert dashboard("history", "-o", "history/site", pages=True)["skipped"] == []
    assert [len(list(Path("history/site", part).iterdir())) for part in ("runs", "machines")] == [
        1,
        1,
    ]
    assert Path("history/site/own.json").read_text() == "mine"


def test_plain_results_make_a_report(dashboard, ferry, steered):
    Path("out").mkdir()
    ferry("bench", *steered, "--detensor=off,auto", "--min-time=0.001", "--json=out/bench.json")
    ferry("conform", "--only=op/add/f32", "--json=out/conform.json")
    for source in ("out/bench.json", "out/conform.json", "out"):
        found = dashboard(source, "--now=2999-01-01", pages=True)
        assert list(statuses(found).values()) == ["ok"]
    page = Path("site/index.html").read_text()
    for text in ("by detensoring mode", "model/mine/cpu/device-local/off/graph", "1 passed"):
        assert text in page
