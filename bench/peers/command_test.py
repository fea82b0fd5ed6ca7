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


def test_the_results_follow_their_schema(tmp_path, monkeypatch, capsys):
    path = tmp_path / "peers.json"
    monkeypatch.setattr("bench.peers.iree._is_installed", lambda: False)
    monkeypatch.setattr("bench.peers.command.PRODUCTS", ["24x8' 24x40"])
    words = ["cg", "--only", "models,products,compile,call", "--rounds", "1", "--json", str(path)]
    assert main(words) == 0

    results = json.loads(path.read_text())
    jsonschema.validate(results, json.loads(SCHEMA.read_text()))
    (cg,) = results["sections"]["models"]
    assert cg["ratios"].keys() == {"xla", "of_peak"}
    assert results["targets"][0]["value"] == pytest.approx(cg["ratios"]["xla"]["median"])
    assert "IREE is not installed" in capsys.readouterr().out


@pytest.mark.full
def test_iree_and_every_other_section(tmp_path):
    pytest.importorskip("iree.compiler", reason="IREE is missing; ci/setup iree installs it")
    path = tmp_path / "peers.json"
    words = ["gpt_decode", "--only", "models,threads,growth", "--rounds", "1", "--json", str(path)]
    assert main(words) == 0

    results = json.loads(path.read_text())
    jsonschema.validate(results, json.loads(SCHEMA.read_text()))
    assert "iree" in results["sections"]["models"][0]["ratios"]
    assert results["sections"]["threads"][0]["ratios"].keys() == {"two_threads", "crowded"}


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
