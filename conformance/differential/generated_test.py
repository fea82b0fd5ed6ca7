"""Seeded random programs. A failure shows the seed and the program."""

from contextlib import contextmanager

import pytest

from conformance.differential.generator import random_control_flow, random_indexing, random_program
from conformance.differential.program import Form, Program, program_text
from conformance.differential.runner import ALL_CONFIGS, COVERING_CONFIGS, Config
from ferry.jax import REFERENCE_OPTIONS

# Between them, these leave each strategy as the only one for most loops and branches.
RESTRICTIONS = ["kernel", "host,kernel", "kernel,device", "host,kernel,device"]


@pytest.fixture(autouse=True)
def unsimplified_reference(monkeypatch):
    """XLA's simplifier merges a dynamic slice of a dynamic slice, and loses the second's clamp."""
    monkeypatch.setitem(REFERENCE_OPTIONS, "xla_disable_hlo_passes", "algsimp")


def seeds(quick, full):
    marked = (pytest.param(seed, marks=pytest.mark.full) for seed in range(quick, full))
    return pytest.mark.parametrize("seed", [*range(quick), *marked])


@contextmanager
def shown_on_failure(seed, function, arguments):
    try:
        yield
    except Exception as error:
        error.add_note(f"seed {seed} makes:\n{program_text(Form.PLAIN, function, *arguments)}")
        raise


def check(seed, generate, variants, folder, device):
    function, arguments = generate(seed)
    program = Program(folder, variants, device)
    program.add(f"seed {seed}", function, *arguments, ulps=0)
    with shown_on_failure(seed, function, arguments):
        return program.check()


@seeds(quick=6, full=200)
def test_random_program(seed, tmp_path, device):
    configs = [*COVERING_CONFIGS, ALL_CONFIGS[seed % len(ALL_CONFIGS)]]
    forms = [*Form, Form.LOCATED, Form.LOCATED]
    check(seed, random_program, list(zip(forms, configs, strict=True)), tmp_path, device)


@seeds(quick=3, full=50)
def test_random_indexing(seed, tmp_path, device):
    variants = [(Form.PLAIN, Config(detensor=mode)) for mode in ("auto", "all")]
    check(seed, random_indexing, variants, tmp_path, device)


def iterations(report):
    return [control["iterations"] for control in report["loops"] + report["branches"]]


@seeds(quick=2, full=100)
def test_random_control_flow(seed, tmp_path, device):
    configs = [Config(detensor=mode) for mode in ("auto", "off", "all", "loops")]
    configs += [Config("host-local", exec="stream")]
    configs += [Config(without=without) for without in RESTRICTIONS]
    if device == "cpu":
        configs += [Config(like="hip"), Config(like="hip", without="kernel")]
    variants = [(Form.LOCATED, config) for config in configs]
    runs = check(seed, random_control_flow, variants, tmp_path, device)

    assert all(iterations(run.report) == iterations(runs[0].report) for run in runs)
    best_fixed_mode = min(run.counters["round_trips"] for run in runs[1:4])
    for config, run in zip(configs, runs, strict=True):
        if config.detensor == "auto" and not config.without:
            assert run.counters["round_trips"] <= best_fixed_mode, config
