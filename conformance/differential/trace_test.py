"""A trace changes nothing about any built-in model, and has every zone of it."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from conformance.differential.devices import GPU_DEVICES
from conformance.differential.runner import COVERING_CONFIGS, Config, run
from models.export import DOWNLOADED, RECIPES


def cases():
    for name in RECIPES:
        for device in ("cpu", *GPU_DEVICES):
            for config in (replace(config, device=device) for config in COVERING_CONFIGS):
                usual = config == Config() and name not in DOWNLOADED
                quick = usual or (name == "moe" and config.memory == "device-local")
                marks = [] if quick else [pytest.mark.full]
                yield pytest.param(name, config, marks=marks, id=f"{name}-{device}-{config}")


@pytest.mark.parametrize(("name", "config"), list(cases()))
def test_outputs_and_counters_are_the_same_with_a_trace(name, folder, config, tmp_path):
    path = tmp_path / f"{name}.json"
    plain, traced = run(folder, config), run(folder, config, f"--trace={path}")
    assert [r.tobytes() for r in traced.results] == [r.tobytes() for r in plain.results]
    for key in ("counters", "sites", "loops"):
        assert traced.report[key] == plain.report[key]

    zones = [event for event in json.loads(path.read_text())["traceEvents"] if event["ph"] == "X"]
    assert traced.report["trace"] == {"zones_expected": len(zones), "zones_collected": len(zones)}
    kinds = Counter(zone["cat"] for zone in zones)
    assert kinds["round_trip"] == kinds["call"] * plain.counters["round_trips"]
    assert kinds["dispatch"] > 0
    for zone in (zone for zone in zones if zone["cat"] == "dispatch"):
        assert not zone["name"].startswith("kernel"), zone
        assert ":" in zone["args"]["location"], zone
