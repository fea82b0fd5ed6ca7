"""The rules of the verdict, on a stored run with one thing changed at a time."""

import dataclasses
import re

import pytest

from ferry_cli.errors import CommandError
from ferry_cli.qualify import bundle, terms, verdict
from ferry_cli.qualify.records import Outcome, Record

IMPORT = "contract/import/is_shared_with_kernels/graph@device-local/auto/graph"
FILL = "contract/fill/2_byte_pattern_at_every_alignment/graph@device-local/auto/graph"
CG = "model/cg@device-local/auto/graph"
TRIP = "micro/round_trip/graph"


def waiver(cases="contract/fill/*", device="toy", more=""):
    return f'[[waiver]]\ncases = "{cases}"\ndevice = "{device}"\nreason = "known"\n{more}\n'


@pytest.fixture
def run(stored):
    """Every case passes, until a test changes its record or gives None for it."""
    inputs = bundle.read(stored)

    class Run:
        log, must_pass = inputs.log, inputs.must_pass
        device = log.run.facts.device

        def judge(self, changes=(), waivers="", profile="", extra=(), **request):
            records = {
                r.name: dataclasses.replace(r, status=Outcome.PASS) for r in self.log.records
            }
            for name, change in dict(changes).items():
                records[name] = change and dataclasses.replace(records[name], **change)
            asked = dataclasses.replace(self.log.run.request, **request)
            log = dataclasses.replace(
                self.log,
                run=dataclasses.replace(self.log.run, request=asked),
                records=[*filter(None, records.values()), *extra],
            )
            limits = terms.parse_profile(profile.encode(), "p") if profile else []
            given = terms.Terms(terms.parse_waivers(waivers.encode(), "w"), limits)
            return verdict.judge(log, self.must_pass, given)

    assert Run().judge().verdict == "qualified"
    return Run()


@pytest.mark.parametrize("status", ["fail", "crash", "timeout", "unsupported", "missing", None])
def test_only_a_pass_counts(run, status):
    changes = {FILL: status and {"status": Outcome(status)}}
    assert run.judge(changes).verdict == "not qualified"
    ran = status not in ("missing", None)
    expected = "qualified with waivers" if ran else "not qualified"
    assert run.judge(changes, waiver()).verdict == expected


def test_a_later_pass_makes_up_for_nothing(run):
    found = run.judge({FILL: {"status": Outcome.FAIL}}, extra=[Record(FILL, Outcome.PASS)])
    assert found.reasons == ["1 required case failed"]


def test_a_case_is_excused_only_by_a_lack_that_the_device_declares(run):
    skipped = {IMPORT: {"status": Outcome.UNSUPPORTED}}
    assert run.judge(skipped).verdict == "not qualified"
    run.device["memory"]["host-local"]["importable"] = False
    assert run.judge(skipped).verdict == "qualified"
    assert run.judge({IMPORT: {"status": Outcome.FAIL}}).verdict == "not qualified"
    assert run.judge({FILL: {"status": Outcome.UNSUPPORTED}}).verdict == "not qualified"


@pytest.mark.parametrize(
    ("control_flow", "trips", "passes"),
    [("anywhere", 1, False), ("nowhere", 101, True), ("nowhere", 102, False)],
)
def test_a_budget_follows_the_iterations_and_the_device(run, control_flow, trips, passes):
    run.device["control_flow"] = control_flow
    found = run.judge({CG: {"observed": {"round_trips": trips, "iterations": 100}}})
    assert (found.verdict == "qualified") == passes


@pytest.mark.parametrize("part", [{"filter": "contract"}, {"shard": "1/2"}])
def test_a_part_of_the_list_is_never_qualified(run, part):
    found = run.judge(waivers=waiver("*"), **part)
    assert found.verdict == "not qualified"
    assert re.fullmatch(r"only \d of the level's 6 cases were asked for", *found.reasons)


def test_no_waiver_makes_hardware_of_a_stand_in(run):
    run.device["description"] = "CUDA stand-in (not a GPU)"
    found = run.judge(waivers=waiver("*"))
    assert found.verdict == "not qualified"
    assert {judged.status for judged in found.cases} == {"pass"}


def test_waiving_everything_qualifies_nothing(run):
    failed = {record.name: {"status": Outcome.FAIL} for record in run.log.records}
    assert run.judge(failed, waiver("*")).reasons == ["no case passed"]


@pytest.mark.parametrize(
    ("text", "state"),
    [
        (waiver(FILL), "used"),
        (waiver(FILL.partition("@")[0], "Ferry's example*", 'driver = "toy 1.*"'), "used"),
        (waiver(device="Ferry's\u00a0example  device"), "used"),
        (waiver("model/cg"), "no longer needed"),
        (waiver("contract/fill"), "names no case that ran"),
        (waiver("contract/fill/*/auto/graph"), "names no case that ran"),
        (waiver(device="cuda"), "for another device or driver"),
        (waiver(more='driver = "toy 0.9"'), "for another device or driver"),
    ],
)
def test_each_waiver_is_accounted_for(run, text, state):
    found = run.judge({FILL: {"status": Outcome.FAIL}}, text)
    assert list(found.waivers.values()) == [state]
    assert found.verdict == ("qualified with waivers" if state == "used" else "not qualified")


def test_a_waiver_for_a_case_s_graph_variant_leaves_out_its_stream_variant():
    [graphs] = terms.parse_waivers(waiver("contract/fill/*/graph").encode(), "w")
    assert graphs.names(FILL)
    assert not graphs.names(FILL.replace("/graph@", "/stream@"))


@pytest.mark.parametrize(
    ("bounds", "met"),
    [("at_most = 10", True), ("at_most = 9.9", False), ("at_least = 10.1", False)],
)
def test_a_profile_limits_the_median(run, bounds, met):
    figures = {"round_trip/graph": {"value": 10.0, "low": 5.0, "high": 20.0, "unit": "us"}}
    profile = f'[[limit]]\nmeasurement = "round_trip/*"\n{bounds}'
    found = run.judge({TRIP: {"observed": {"figures": figures}}}, profile=profile)
    assert (found.verdict == "qualified") == met


def test_a_limit_is_not_met_by_what_was_not_measured(run):
    profile = '[[limit]]\nmeasurement = "round_trip/graph"\nat_least = 0'
    [reason] = run.judge({TRIP: {"status": Outcome.CRASH}}, waiver("micro/*"), profile).reasons
    assert "was not measured" in reason


def test_a_limit_s_pattern_is_not_met_by_only_some_of_its_measurements(run):
    other = "micro/round_trip/stream"
    run.must_pass = dataclasses.replace(run.must_pass, suite=[*run.must_pass.suite, other])
    profile = '[[limit]]\nmeasurement = "round_trip/*"\nat_least = 0'
    [reason] = run.judge({}, waiver(other), profile, [Record(other, Outcome.CRASH)]).reasons
    assert reason.startswith("round_trip/stream was not measured")


@pytest.mark.parametrize(
    ("digest", "seconds", "passes"), [("a", 60, True), ("b", 60, False), ("a", 59, False)]
)
def test_a_soak_must_last_and_agree_with_its_first_slice(run, digest, seconds, passes):
    def piece(number, digest, seconds):
        observed = {"round_trips": 0, "rounds": 9, "digests": [digest]}
        return Record(f"soak/{number}/{CG}", Outcome.PASS, "", seconds, observed)

    pieces = [piece(1, "a", 60), piece(2, digest, seconds)]
    assert (run.judge(extra=pieces, level="soak", duration=120).verdict == "qualified") == passes


@pytest.mark.parametrize(
    ("parse", "text", "complaint"),
    [
        (terms.parse_waivers, waiver().replace("known", " "), "reason must be some text"),
        (terms.parse_waivers, waiver().replace("device", "devise"), "did you mean device?"),
        (terms.parse_waivers, waiver().replace('"contract/fill/*"', "[]"), "cases must be"),
        (terms.parse_waivers, "[waiver]", "two brackets"),
        (terms.parse_profile, "", "no [[limit]]"),
        (terms.parse_profile, '[[limit]]\nmeasurement = "x"', "needs at_least or at_most"),
        (terms.parse_profile, '[[limit]]\nat_least = "5 GB/s"', "no quotes and no unit"),
        (terms.parse_profile, "[[limit]]\nat_least = nan", "must be a number"),
        (terms.parse_profile, "[[limit]]\nat_least = 2\nat_most = 1", "is above"),
    ],
)
def test_a_mistake_in_the_terms_is_named(parse, text, complaint):
    with pytest.raises(CommandError, match=f"^mine.toml: error: .*{re.escape(complaint)}"):
        parse(text.encode(), "mine.toml")
