"""The command from end to end. Nothing here depends on how fast anything is."""

import json
import shutil
from pathlib import Path

import jsonschema
import numpy as np
import pytest

from bench.peers.command import main
from bench.peers.models import BUILT_IN

SCHEMA = Path(__file__).parents[2] / "results" / "peers.schema.json"


def test_the_results_follow_their_schema(tmp_path, capsys):
    path = tmp_path / "peers.json"
    names = ["counted_loop", "moe", "call", "product"]
    assert main([*names, "--rounds", "1", "--json", str(path)]) == 0

    results = json.loads(path.read_text())
    jsonschema.validate(results, json.loads(SCHEMA.read_text()))
    counted_loop, moe = results["models"]
    assert (counted_loop["data_dependent"], moe["data_dependent"]) == (False, True)
    assert results["geometric_mean"]["not_data_dependent"] == pytest.approx(
        counted_loop["speedup"]["xla"]["median"]
    )
    assert results["call"]["rounds"].keys() == {"ferry", "xla"}
    assert "1024^3 f32 product" in capsys.readouterr().out


def test_a_wrong_output_gets_no_time(tmp_path, capsys):
    folder = shutil.copytree(BUILT_IN / "counted_loop", tmp_path / "model")
    np.save(folder / "outputs" / "0.npy", np.zeros(256, np.float32))

    assert main([str(folder), "--json", str(tmp_path / "peers.json")]) == 1
    assert "ferry is wrong" in capsys.readouterr().err
    assert not (tmp_path / "peers.json").exists()


def test_an_unknown_model_is_bad_usage(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["resnet19"])
    assert "resnet18" in capsys.readouterr().err
