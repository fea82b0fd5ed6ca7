"""The generator against docs/model-format.md, and checkpoints against their types."""

import numpy as np
import pytest
from safetensors.numpy import save_file

from ferry.sources import Checkpoint, CheckpointTensor, Constant, Uniform
from ferry.tensor import TensorType


def test_uniform_gives_the_documented_values():
    floats = Uniform(TensorType.parse("3xf32"), seed=1, low=-1, high=1).load()
    assert floats.tolist() == np.float32([0.13312304, 0.491563439, 0.942005396]).tolist()
    assert Uniform(TensorType.parse("3xi32"), 1, -5, 100).load().tolist() == [60, 44, 10]


@pytest.mark.parametrize("element", ["f16", "bf16", "f64"])
def test_every_float_type_is_rounded_from_the_f32_value(element):
    wanted = TensorType((5, 999), element)
    single = Uniform(TensorType(wanted.shape), 7, -0.3, 0.1).load()
    assert Uniform(wanted, 7, -0.3, 0.1).load().tobytes() == single.astype(wanted.dtype).tobytes()
    assert Constant(wanted, 0.1).load()[0, 0] == np.float32(0.1).astype(wanted.dtype)


def test_integers_cover_their_range_without_its_end():
    assert set(Uniform(TensorType((500,), "i8"), 3, -2, 3).load().tolist()) == {-2, -1, 0, 1, 2}


def test_an_empty_range_is_refused():
    with pytest.raises(ValueError, match="no values from 3 up to 3"):
        Uniform(TensorType((4,), "i32"), 1, 3, 3)


def test_a_checkpoint_tensor_must_have_its_declared_type(tmp_path, monkeypatch):
    save_file({"w": np.eye(2, dtype=np.float32)}, tmp_path / "model.safetensors")
    monkeypatch.setattr(Checkpoint, "download", lambda self: tmp_path / self.file)
    checkpoint = Checkpoint("someone/model", "model.safetensors")

    assert CheckpointTensor(TensorType((2, 2)), checkpoint, "w").load().tolist() == [[1, 0], [0, 1]]
    with pytest.raises(ValueError, match="holds w as 2x2xf32, not 4xf32"):
        CheckpointTensor(TensorType((4,)), checkpoint, "w").load()
