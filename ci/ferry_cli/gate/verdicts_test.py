"""The gate on result files, and on pairs that are given."""

import json
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from ferry_cli.gate import markdown, verdicts
from ferry_cli.gate.acceptances import Acceptance
from ferry_cli.gate.pairs import Pairs
from ferry_cli.judging.policies import DEFAULT_THRESHOLDS
from ferry_cli.judging.results import Result, Run

_FAILED = {"error_occurred": True, "error_message": "wrong"}
_SKIPPED = {"skipped": True, "skip_message": "no such memory"}


@pytest.fixture
def compare(gate, results):
    def run(base, head, *words, status):
        return gate(results("base.json", base), results("head.json", head), *words, status=status)

    return run


def statuses(report):
    return {row["name"].split("/")[1]: row["status"] for row in report["benchmarks"]}


def accept(text, model="a"):
    Path("ferry.toml").write_text(f'[[accept]]\nbenchmark = "*/{model}/*"\nreason = "why"\n{text}')


@pytest.mark.parametrize(
    ("base", "head", "expected", "status"),
    [
        ({}, {}, "pass", 0),
        ({}, None, "missing", 1),
        ({}, _SKIPPED, "missing", 1),
        (_FAILED, None, "missing", 1),
        ({}, _FAILED, "failed", 1),
        (None, _FAILED, "failed", 1),
        (None, {"check": "wrong"}, "failed", 1),
        ({}, {"error_message": "wrong"}, "failed", 1),
        (_FAILED, _FAILED, "failed", 1),
        ({}, {"check": "failed"}, "failed", 1),
        ({}, {"check": "unchecked"}, "failed", 1),
        ({"check": "unchecked"}, {"check": "unchecked"}, "pass", 0),
        (None, {}, "new", 0),
        (_FAILED, {}, "new", 0),
        (_SKIPPED, _SKIPPED, "skipped", 0),
    ],
)
def test_each_fate_of_a_benchmark(compare, row, base, head, expected, status):
    sides = [[row("b")] + ([] if side is None else [row(**side)]) for side in (base, head)]
    assert statuses(compare(*sides, status=status)) == {"a": expected, "b": "pass"}


def test_one_bad_repetition_or_a_lost_counter_fails(compare, row):
    assert statuses(compare([row()], [row(), row(**_FAILED)], status=1)) == {"a": "failed"}
    assert statuses(compare([row()], [row(), row(waits=1)], status=1)) == {"a": "regression"}
    lacking = {key: value for key, value in row().items() if key != "round_trips"}
    assert "HEAD has no round_trips" in compare([row()], [lacking], status=1)["comment"]


def test_comparing_nothing_fails(compare, row):
    for sides in (
        [[], []],
        [[], [row()]],
        [[row(**_SKIPPED)]] * 2,
    ):
        assert "Nothing was compared" in compare(*sides, status=1)["comment"]
    assert "no benchmark matches" in compare([row()], [row()], "--filter=z", status=2)


def test_advisory_times_alone_are_no_comparison(compare):
    rows = [{"name": "micro/semaphore/cpu/thread", "real_time": 9}]
    assert "have no counters, and no paired times" in compare(rows, rows, status=1)["comment"]


def test_the_report_overwrites_no_operand(gate, results, row):
    head = Path(results("report.json", [row()]))
    before = head.read_bytes()
    assert "which is also an input" in gate(results("a.json", [row()]), head, status=2)
    assert head.read_bytes() == before


def test_a_configuration_is_not_ignored_in_silence(compare, row):
    assert "use --filter" in compare([row()], [row()], "--like=hip", status=2)


def test_an_interrupted_run_fails(gate, results, row):
    whole, part = results("a.json", [row()]), results("b.json", [row()], complete=False)
    assert "HEAD is incomplete" in gate(whole, part, status=1)["comment"]
    assert "BASE is incomplete" in gate(part, whole, status=1)["comment"]


def test_devices_are_compared_by_kind(compare, row):
    compare([row(device="cuda:0")], [row(device="cuda:1")], status=0)
    compare([row(device="cuda")], [row(device="like-cuda")], status=1)
    both = [row(device="cuda:0"), row(device="cuda:1")]
    assert compare(both, both[:1], status=1)["summary"]["missing"] == 1


@pytest.mark.parametrize(("machine", "why"), [("1", "not measured in pairs"), ("2", "machines")])
def test_times_from_files_are_advisory(gate, results, row, machine, why):
    base = results("a.json", [row(real_time=1e6)], machine={"id": "1"})
    head = results("b.json", [row(real_time=3, time_unit="ms")], machine={"id": machine})
    report = gate(base, head, "--strict", status=0)
    assert "time +200.0%, advisory" in report["comment"]
    assert why in report["comment"]
    assert gate(base, head, "--counters-only", status=0)["benchmarks"][0]["time"] is None


def test_a_changed_program_or_input_is_said_to_be(compare, row):
    base, head = (row(program_hash=digit, inputs_hash=digit) for digit in "01")
    comment = compare([base], [head], status=0)["comment"]
    assert "`its program changed`; `its inputs changed`" in comment


def test_the_worst_comes_first(compare, row):
    head = [row("a", launches=99), row("b", round_trips=1), row("c", round_trips=5), row("e")]
    report = compare([row(model) for model in "abcd"], head, status=1)
    assert "".join(statuses(report)) == "dcbae"


def test_an_acceptance_holds_to_its_bound_and_then_goes_stale(compare, row):
    accept("at_most.round_trips = 5")
    report = compare([row()], [row(round_trips=5)], status=0)
    assert (statuses(report), report["stale_acceptances"]) == ({"a": "accepted"}, [])
    assert "round_trips accepted: `why`" in report["comment"]
    assert "over the accepted 5" in compare([row()], [row(round_trips=6)], status=1)["comment"]
    compare([row()], [row(round_trips=5, launches=1)], status=1)
    compare([row("b")], [row("b", round_trips=5)], status=1)
    assert "Stale" in compare([row(round_trips=5)], [row(round_trips=5)], status=0)["comment"]
    both = [row(), row("b")]
    assert not compare(both, both, "--filter=/b/", status=0)["stale_acceptances"]


def test_brackets_in_an_acceptance_are_no_pattern(compare, row):
    accept("at_most.waits = 1", model="a[01]")
    compare([row("a[01]")], [row("a[01]", waits=1)], status=0)
    compare([row("a0")], [row("a0", waits=1)], status=1)


def test_a_removal_can_be_accepted_but_not_a_failure(compare, row):
    accept("removed = true")
    compare([row(), row("b")], [row("b")], status=0)
    compare([row(), row("b")], [row(**_FAILED), row("b")], status=1)
    compare([row()], [], status=1)


def test_the_suggested_entries_need_only_a_reason(compare, row):
    base = [row("a[0]"), row("b"), row("c")]
    head = [row("a[0]", round_trips=2, launches=3), row("b", check="unchecked")]
    entries = compare(base, head, status=1)["comment"].split("```")[1].removeprefix("toml")
    Path("ferry.toml").write_text(entries)
    assert "reason must be" in compare(base, head, status=2)
    Path("ferry.toml").write_text(entries.replace('""', '"intended"'))
    assert compare(base, head, status=0)["summary"]["accepted"] == 3


def test_a_terminal_that_lacks_a_character_still_gets_the_comment(ferry, results, row, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    head = results("head.json", [row(), row("caf\xe9")])
    assert "caf\\xe9" in ferry("gate", results("base.json", [row()]), head).stdout


def test_names_and_messages_stay_text(compare, row):
    text = "`` <img src=x> [a](b) **c** @d | \x1b[31m\n\n# e\n```\n`"
    sites = [{"location": f"{text}:1", "cause": text, "round_trips": 1}]
    head = [row(text, round_trips=1, sites=sites), row(**_FAILED | {"error_message": text})]
    comment = compare([row(text), row()], head, status=1)["comment"]
    html = MarkdownIt().render(comment)
    assert not any(markup in html for markup in ("<img", "<a ", "<h1", "<strong>c", "\x1b"))
    assert html.count("<pre>") == 1


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"round_trips": -1}, "'round_trips' is -1"),
        ({"round_trips": 1.5}, "not a whole number"),
        ({"round_trips": None}, "'round_trips' is null"),
        ({"real_time": float("nan")}, "'real_time' is NaN"),
        ({"sites": [3]}, "not an object"),
        ({"loops": [{"location": "a:1"}]}, "'data_dependent' is missing"),
    ],
)
def test_a_malformed_row_is_named(compare, row, fields, complaint):
    error = compare([row()], [row(**fields)], status=2)
    assert "head.json" in error
    assert complaint in error


@pytest.mark.parametrize("text", ["", "[]", '{"benchmarks": [', '{"benchmarks": []}'])
def test_a_file_of_another_kind_is_refused(gate, text):
    Path("a.json").write_text(text)
    assert "a.json is not a result file" in gate("a.json", "a.json", status=2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_results_saved_on_windows(gate, results, row, encoding):
    text = json.dumps({"schema_version": 1, "benchmarks": [row(waits=2.0)]}, indent=1)
    Path("b.json").write_text(text, encoding=encoding, newline="\r\n")
    assert "waits 0 -> 2" in gate(results("a.json", [row()]), "b.json", status=1)["comment"]


def timed(ratios, **terms):
    terms = verdicts.Terms(DEFAULT_THRESHOLDS, 0.1, **terms)
    run = Run("run", [Result("m", counters={"waits": 0})])
    pairs = Pairs(terms.rule("m", 1), [(1e6, 1e6 * ratio) for ratio in ratios])
    return verdicts.judge(run, run, {"m": pairs}, terms)


def test_inconclusive_is_plain_and_fails_only_if_strict():
    noisy = [0.8, 1, 1.25] * 5
    assert (timed(noisy).passed, timed(noisy, strict=True).passed) == (True, False)
    comment = markdown.render(timed(noisy))
    assert comment.startswith("## Ferry gate: inconclusive")
    assert "could have detected in every timed benchmark is 25%" in comment
    assert "too few pairs" in markdown.render(timed([]))


def test_a_slowdown_is_accepted_to_its_bound_and_only_once():
    entries = [Acceptance("m", "why", {"time": 0.3})]
    assert timed([1.2] * 12).verdict == "fail"
    assert timed([1.2] * 12, acceptances=entries).outcomes[0].status == "accepted"
    assert timed([1.4] * 12, acceptances=entries).verdict == "fail"
    assert timed([1.0] * 12, acceptances=entries).stale == entries
    merged = timed([1.2] * 12, acceptances=entries, base_acceptances=entries)
    assert (merged.verdict, merged.stale) == ("fail", entries)
