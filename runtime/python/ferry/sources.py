"""Inputs that a manifest describes instead of storing: generated, or taken from a checkpoint.

Any of these can stand for an array among the arguments of `ferry.jax.export`.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ferry.tensor import Tensor, TensorType, type_of

__all__ = ["Checkpoint", "CheckpointTensor", "Constant", "Source", "TensorType", "Uniform"]


@dataclass(frozen=True)
class Constant:
    """The same number in every element."""

    type: TensorType
    value: float

    def load(self) -> Tensor:
        value = np.float32(self.value) if self.type.is_float else self.value
        return np.full(self.type.shape, value, self.type.dtype)


@dataclass(frozen=True)
class Uniform:
    """Seeded values from `low` up to `high`, the same to the bit as the C programs generate."""

    type: TensorType
    seed: int
    low: float
    high: float

    def __post_init__(self) -> None:
        if not self.low < self.high:
            raise ValueError(f"there are no values from {self.low} up to {self.high}")

    def load(self) -> Tensor:
        bits = _splitmix64(self.seed, self.type.size * (1 + self.type.is_complex))
        values: Tensor
        if self.type.is_float:
            width = float(np.float32(self.high - self.low))
            values = (self.low + width * ((bits >> 40) * 2.0**-24)).astype(np.float32)
            if self.type.is_complex:
                values = values.view(np.complex64)
        else:
            values = int(self.low) + (bits % int(self.high - self.low)).astype(np.int64)
        return values.astype(self.type.dtype).reshape(self.type.shape)


@dataclass(frozen=True)
class Checkpoint:
    """A safetensors file in a Hugging Face repository."""

    repo: str
    file: str

    def download(self) -> Path:
        """Returns the file's place in Hugging Face's cache, fetching it if it is not there."""
        from huggingface_hub import hf_hub_download

        return Path(hf_hub_download(self.repo, self.file))


@dataclass(frozen=True)
class CheckpointTensor:
    """The tensor that a checkpoint holds under `name`."""

    type: TensorType
    checkpoint: Checkpoint
    name: str

    def load(self) -> Tensor:
        from safetensors import safe_open

        with safe_open(self.checkpoint.download(), framework="numpy") as tensors:
            tensor: Tensor = tensors.get_tensor(self.name)
        if type_of(tensor) != self.type:
            raise ValueError(
                f"{self.checkpoint.repo} holds {self.name} as {type_of(tensor)}, not {self.type}"
            )
        return tensor


Source = Constant | Uniform | CheckpointTensor


def _splitmix64(seed: int, count: int) -> Tensor:
    bits: Tensor = seed + np.arange(1, count + 1, dtype=np.uint64) * 0x9E3779B97F4A7C15
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB
    return np.asarray(bits ^ (bits >> 31))
