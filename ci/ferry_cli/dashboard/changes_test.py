"""What is reported of a history, and what is blamed for it."""

import json
from pathlib import Path

import pytest

from bench import synthetic_history as synthetic
from bench.synthetic_history import commit


def spans(changes):
    return [(c["last_old"]["commit"], c["first_new"]["commit"], c["cause"]) for c in changes]


@pytest.fixture
def slower_from_30(night, row):
    def add(nights=range(20, 40), after=None, **always):
        for n in nights:
            fields = always | (after or {}) if n >= 30 else always
            changed = (
                {"program_hash": fields.pop("program_hash")} if "program_hash" in fields else {}
            )
            night(n, [row(1200 if n >= 30 else 1000, **{"program_hash": "a"} | changed)], **fields)

    return add


@pytest.mark.parametrize(
    "size", [(50, 30, 5), pytest.param((365, 300, 1400), marks=pytest.mark.full)], ids=str
)
def test_a_synthetic_history_is_shown_for_what_it_is(dashboard, size):
    truth = synthetic.write(Path("history"), *size)
    found = dashboard()
    score = synthetic.score(truth, found)
    assert score.in_range == len(truth.steps)
    assert score.exact >= 0.9 * len(truth.steps)
    assert score.false_alerts <= truth.steady / 50
    troubled = {m["name"]: m["status"] for m in found["machines"] if m["status"] != "ok"}
    assert troubled == {synthetic.SILENT: "overdue", synthetic.FAILING: "failing"}
    effects = {(c["machine"], c["benchmark"], c["cause"]) for c in found["side_effects"]}
    assert effects == {(synthetic.UPGRADED, name, "driver") for name in truth.slowed_by_upgrade}
    trips = [c for c in found["regressions"] if c["metric"] == "round_trips"]
    assert spans(trips) == [(commit(size[0] - 2), commit(size[0] - 1), "commit")] * 5
    assert found["synthetic"]


def test_a_regression_has_its_range_and_size(dashboard, slower_from_30):
    slower_from_30()
    [change] = dashboard("history", "--strict", status=1)["regressions"]
    assert change["change"] == pytest.approx(0.2)
    assert change["compare_url"] == f"{synthetic.URL}/compare/{commit(29)}...{commit(30)}"
    assert dashboard("history", "--strict", "--threshold=25%")["all_is_well"]


@pytest.mark.parametrize(
    ("after", "cause"),
    [
        ({"driver": "driver 2"}, "driver"),
        ({"configs": [{"compiler": "cc 14"}]}, "compiler"),
        ({"configs": [{"device_description": "Another"}]}, "hardware"),
        ({"program_hash": "b"}, "model"),
        ({"at": 29}, "machine"),
    ],
)
def test_no_commit_is_blamed_for_what_else_changed(dashboard, slower_from_30, after, cause):
    slower_from_30(after=after)
    found = dashboard()
    assert ([c["cause"] for c in found["side_effects"]], found["regressions"]) == ([cause], [])


def test_a_project_answers_for_its_models_but_not_for_ferry(dashboard, slower_from_30):
    ferry = {"context": {"ferry_version": "1.0"}}
    slower_from_30(after={"program_hash": "b"}, **ferry)
    slower_from_30(after={"context": {"ferry_version": "1.1"}}, machine="other", **ferry)
    slower_from_30(after={"revision": {"dirty": True}}, machine="laptop", **ferry)
    found = dashboard()
    assert {c["cause"] for c in found["regressions"]} == {"model", "uncommitted"}
    assert [c["cause"] for c in found["side_effects"]] == ["ferry"]


@pytest.mark.parametrize(("early", "blamed"), [(1, 0), (3, 3)])
def test_a_slow_eve_of_an_upgrade_is_no_commits_fault(dashboard, night, row, early, blamed):
    for n in range(20, 40):
        rows = [row(1200 if n >= 30 - (i < early) else 1000, f"micro/{i}") for i in range(5)]
        night(n, rows, driver="new" if n >= 30 else "old")
    found = dashboard()
    assert (len(found["regressions"]), len(found["side_effects"])) == (blamed, 5 - blamed)


def test_what_has_recovered_does_not_nag(dashboard, slower_from_30, night, row):
    slower_from_30(range(20, 39))
    night(39, [row(1000)])
    assert dashboard()["all_is_well"]


def test_one_slow_night_on_most_machines_is_no_outlier(dashboard, night, row):
    for machine in "abc":
        for n in range(25, 39):
            night(n, [row(1400 if n == 30 else 1000)], machine)
    night(39, [row(1150)], "a")
    assert [len(dashboard()[key]) for key in ("regressions", "unconfirmed")] == [0, 1]
    night(39, [row(1150)], "b")
    assert [len(dashboard()[key]) for key in ("regressions", "unconfirmed")] == [2, 0]


def test_counters_are_exact_and_per_iteration(dashboard, night, row):
    def solver(steps, trips, **more):
        loop = {"location": "cg.py:9", "data_dependent": True, "strategy": "readback"}
        loops = [loop | {"iterations": steps, "wasted_iterations": 0}]
        sites = [{"location": "cg.py:9", "cause": "while predicate", "round_trips": trips}]
        return [row(round_trips=trips, loops=loops, sites=sites, **more)]

    night(35, solver(113, 114, peak_device_bytes=1000))
    night(36, solver(114, 115, peak_device_bytes=1000))
    assert dashboard()["regressions"] == []
    night(37, solver(50, 101, peak_device_bytes=1001))
    assert {c["metric"] for c in dashboard()["regressions"]} == {"round_trips", "peak_device_bytes"}
    night(38, solver(120, 121, peak_device_bytes=1001))
    assert [c["metric"] for c in dashboard()["regressions"]] == ["peak_device_bytes"]


def test_a_failed_night_widens_the_range(dashboard, night, row):
    night(37)
    night(38, [row(error_message="crashed")])
    night(39, [row(round_trips=1)])
    assert spans(dashboard()["regressions"]) == [(commit(37), commit(39), "commit")]


@pytest.mark.parametrize("known", [{}, {"depth": None}, {"date": "2026-01-01T00:00:00Z"}])
def test_an_old_commit_that_is_run_later_takes_its_place(dashboard, night, row, known):
    night(30, revision=known)
    night(38, [row(round_trips=1)], revision=known)
    night(39, at=33, revision=known)
    assert spans(dashboard()["regressions"]) == [(commit(33), commit(38), "commit")]


def test_ancestry_goes_before_a_wrong_clock(dashboard, night, row):
    night(37, revision={"date": "2031-01-01T00:00:00Z"})
    night(38, [row(round_trips=1)])
    assert spans(dashboard()["regressions"]) == [(commit(37), commit(38), "commit")]


def test_an_old_commit_on_a_new_driver_is_no_step(dashboard, night, row):
    for n in (36, 37, 38):
        night(n, [row(round_trips=5)])
    night(39, [row(round_trips=1)], at=36, driver="driver 2")
    assert dashboard()["all_is_well"]


def test_an_acknowledgement_lasts_and_hides_no_other(dashboard, slower_from_30, night, row):
    slower_from_30([*range(10, 26), *range(30, 33)])
    [change] = dashboard()["regressions"]
    file = Path("history/acknowledged.toml")
    file.write_text(change["acknowledge"])
    assert "say why" in dashboard(status=2)
    file.write_text(change["acknowledge"].replace("FILL IN", "Worth it."))
    for n in range(33, 40):
        night(n, [row(1500 if n >= 36 else 1200)])
    for at, time in ((26, 1000), (27, 1200), (28, 1200), (29, 1200)):  # a bisection
        night(39, [row(time)], at=at, id=str(at))
    found = dashboard()
    assert spans(found["acknowledged"]) == [(commit(26), commit(27), "commit")]
    assert spans(found["regressions"]) == [(commit(35), commit(36), "commit")]
    assert found["stale_acknowledgements"] == []


def test_a_counter_is_acknowledged_at_its_own_commit_only(dashboard, night, row):
    for n in (37, 38, 39):
        night(n, [row(round_trips=n)])
    entry = '[[acknowledge]]\ncommit = "{}"\nbenchmark = "model/net/*"\nreason = "Meant."\n'
    Path("ack.toml").write_text(entry.format(commit(38)[:7]) + entry.format("0" * 7))
    found = dashboard("history", "--acknowledged=ack.toml")
    assert spans(found["regressions"]) == [(commit(38), commit(39), "commit")]
    assert found["stale_acknowledgements"] == ["ack.toml: [[acknowledge]] 2"]


def test_a_change_with_no_new_commit_is_acknowledged_by_its_run(dashboard, slower_from_30):
    slower_from_30(after={"at": 29, "driver": "driver 2"})
    [change] = dashboard()["side_effects"]
    assert f"run = {json.dumps(change['first_new']['id'])}" in change["acknowledge"]
    Path("history/acknowledged.toml").write_text(change["acknowledge"].replace("FILL IN", "Known."))
    assert dashboard()["all_is_well"]


def test_conformance_changes(dashboard, night):
    def sweep(**statuses):
        others = [
            {"case": c, "status": s, "message": "m"} for c, s in statuses.items() if s != "pass"
        ]
        passed = [case for case, status in statuses.items() if status == "pass"]
        return [{"name": "cpu/device-local/auto/graph", "passed": passed, "others": others}]

    night(36, conformance=sweep(a="pass", b="fail", c="pass", d="unsupported", e="pass"))
    night(37, conformance=sweep(b="pass"))
    last = sweep(a="crash", b="pass", c="unsupported", d="unsupported", e="pass")
    night(38, conformance=last, driver="driver 2")
    night(39, conformance=last, driver="driver 2")
    assert [
        (c["case"], c["before"], c["after"], c["worse"], *spans([c])[0])
        for c in dashboard()["conformance"]
    ] == [
        ("a", "pass", "crash", True, commit(36), commit(38), "driver"),
        ("c", "pass", "unsupported", True, commit(36), commit(38), "driver"),
        ("b", "fail", "pass", False, commit(36), commit(37), "commit"),
    ]
