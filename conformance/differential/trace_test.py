"""A trace changes nothing about any built-in model, and has every zone of it."""

import json
import subprocess
from collections import Counter
from dataclasses import replace

import pytest

from conformance.differential.devices import FERRY_RUN, GPU_DEVICES, launcher, require
from conformance.differential.runner import COVERING_CONFIGS, Config, run
from models.export import DOWNLOADED, RECIPES

LONG_LOOP = """func.func @main(%start: tensor<2xi32>) -> tensor<2xi32> {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %r:2 = stablehlo.while(%i = %zero, %x = %start) : tensor<i32>, tensor<2xi32> cond {
    %end = stablehlo.constant dense<270000> : tensor<i32>
    %more = stablehlo.compare LT, %i, %end : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %one = stablehlo.constant dense<1> : tensor<i32>
    %ones = stablehlo.constant dense<1> : tensor<2xi32>
    %next = stablehlo.add %i, %one : tensor<i32>
    %y = stablehlo.add %x, %ones : tensor<2xi32>
    stablehlo.return %next, %y : tensor<i32>, tensor<2xi32>
  }
  return %r#1 : tensor<2xi32>
}"""


def cases():
    for name in RECIPES:
        for device in ("cpu", *GPU_DEVICES):
            for config in (replace(config, device=device) for config in COVERING_CONFIGS):
                usual = config == Config() and name not in DOWNLOADED
                quick = usual or (name == "moe" and config == Config(device=device))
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


@pytest.mark.full
@pytest.mark.parametrize(("driver", "without"), [("cuda", "host,kernel"), ("opencl", "kernel")])
def test_a_loop_that_outruns_its_queues_log_is_counted_in_full(driver, without, tmp_path):
    (tmp_path / "long.mlir").write_text(LONG_LOOP)
    require(driver, "device-local")
    command = [*launcher(driver), FERRY_RUN, "long.mlir", f"--device={driver}", "--input=2xi32=0"]
    command += [f"--without={without}", "--expected-output=2xi32=270000"]
    command += ["--trace=t.json", "--max-zones=1100000", "--json=report.json"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    trace = json.loads((tmp_path / "report.json").read_text())["trace"]
    calls, room = 2, 1 << 18
    assert trace["zones_collected"] >= calls * room
    assert trace["zones_expected"] - trace["zones_collected"] >= calls * (270_000 - room)
    assert "between two waits" in trace["loss"]
