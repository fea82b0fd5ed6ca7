"""The newest list against this build, and the reports that are kept in results/."""

import itertools
import re
from argparse import Namespace
from pathlib import Path

import pytest

from ferry_cli.errors import CommandError
from ferry_cli.qualify import capabilities, command, mustpass, suite, terms

ROOT = Path(__file__).parents[3]
LIST = mustpass.current()


def test_the_list_has_exactly_the_cases_that_exist():
    advice = "run `python -m ferry_cli.qualify.relist`, on a copy if the list has been released"
    assert sorted(LIST.suite) == sorted(suite.names()), advice


def test_no_rule_is_dead():
    assert LIST.version == max(mustpass.released())
    for run in LIST.runs:
        assert any(re.search(run["cases"], name) for name in LIST.suite), run
    needed = {need for case in LIST.required("full") for need in LIST.needs(case)}
    assert needed == LIST.optional.keys() == capabilities.CAPABILITIES.keys()
    assert {f"model/{name}" for name in LIST.budgets} <= set(LIST.suite)


def test_full_has_every_case_and_mode_and_all_of_quick():
    quick, full = LIST.required("quick"), LIST.required("full")
    assert set(quick) < set(full)
    assert {n for n in LIST.suite if not n.startswith("micro/")} <= {case.subject for case in full}
    modes = [
        ("device-local", "host-visible", "host-local"),
        ("off", "all", "loops", "auto"),
        ("graph", "stream"),
    ]
    every = {mustpass.Modes(*words) for words in itertools.product(*modes)}
    assert {case.modes for case in full if case.modes} == every
    used = {word for case in quick if case.modes for word in str(case.modes).split("/")}
    assert used == set(itertools.chain(*modes))


@pytest.mark.parametrize(("svm", "excused"), [(True, False), (False, True)])
def test_opencl_needs_shared_memory_to_reach_a_running_kernel(svm, excused):
    name = "contract/queue/submitting_returns_while_the_kernel_runs/graph"
    memory = {"host-visible": {"allocatable": svm}}
    device = {"dialect": "opencl", "uses_host_memory": True, "memory": memory}
    assert bool(capabilities.lack(LIST, mustpass.Case(name, mustpass.Modes()), device)) == excused


def test_a_soak_fills_its_time_in_short_slices():
    slices = [case.seconds for case in LIST.required("soak", 8 * 3600) if case.slice]
    assert sum(slices) == pytest.approx(8 * 3600)
    assert max(slices) <= 60


def test_the_manual_s_examples_name_what_exists():
    manual = (ROOT / "docs" / "qualification.md").read_text()
    waivers, profile = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    for waiver in terms.parse_waivers(waivers.encode(), "the manual"):
        assert any(waiver.names(case.name) for case in LIST.required("quick")), waiver
    arguments = Namespace(waivers=None, profile=Path("profile.toml"), level="quick")
    arguments.profile.write_text(profile)
    command.input_files(arguments, LIST)
    arguments.profile.write_text(profile.replace("round_trip/*", "round_trip/grahp"))
    with pytest.raises(CommandError, match="did you mean round_trip/graph"):
        command.input_files(arguments, LIST)


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("results/qualification/*/summary.json")), ids=lambda p: p.parent.name
)
def test_a_kept_report_is_small_and_of_the_list_as_it_stands(report, path):
    brief = report("qualification", path)
    assert brief["must_pass"] == {"version": LIST.version, "sha256": LIST.digest}, "run it again"
    assert path.with_suffix(".md").read_text().startswith(f"# Verdict: {brief['verdict']}\n")
    assert path.stat().st_size < 200 << 10
