"""DLPack in both directions, with NumPy and JAX."""

import weakref

import jax
import jax.numpy as jnp
import ml_dtypes
import numpy as np
import pytest

from ferry.tensor import _DTYPES
from ferry.testing.programs import SUM_AND_DIFFERENCE

GRID = np.arange(6, dtype=np.float32).reshape(2, 3)


def aligned(values):
    block = np.empty(values.nbytes + 64, np.uint8)
    start = -block.ctypes.data % 64
    result = block[start : start + values.nbytes].view(values.dtype).reshape(values.shape)
    result[...] = values
    return result


class Legacy:
    """A producer that has nothing but DLPack, and that from before it had versions."""

    def __init__(self, array):
        self.array = array
        self.__dlpack_device__ = array.__dlpack_device__

    def __dlpack__(self, stream=None):
        return self.array.__dlpack__(stream=stream)


def test_numpy_gets_a_read_only_view_or_its_own_copy(cpu):
    mappable, local = cpu.put(GRID, "host-local"), cpu.put(GRID)
    view = np.from_dlpack(mappable, copy=False)
    assert np.shares_memory(view, np.asarray(mappable))
    assert not view.flags.writeable
    for own in np.from_dlpack(mappable, copy=True), np.from_dlpack(local):
        np.testing.assert_array_equal(own, GRID, strict=True)
        own[:] = 0
    np.testing.assert_array_equal(view, GRID, strict=True)
    with pytest.raises(BufferError, match="device-local"):
        np.from_dlpack(local, copy=False)
    with pytest.raises(BufferError, match="host memory"):
        local.__dlpack__(dl_device=(2, 0))


@pytest.mark.parametrize(
    "value", [GRID.T, GRID[::-1, ::2], GRID[:0], np.array(2.5), GRID > 2, GRID * 1j]
)
def test_any_layout_comes_in_and_goes_out(cpu, value):
    for array in cpu.from_dlpack(value), cpu.from_dlpack(Legacy(value)), cpu.put(Legacy(value)):
        np.testing.assert_array_equal(np.from_dlpack(array), value, strict=True)


def test_jax_agrees_on_every_type(cpu):
    whole_bytes = [d for e, d in _DTYPES.items() if e[:2] not in ("f4", "f6", "i2", "i4")]
    with jax.enable_x64():
        for dtype in whole_bytes:
            if dtype in (ml_dtypes.uint2, ml_dtypes.uint4):
                continue
            value = (GRID + 1).astype(dtype)
            there = jnp.from_dlpack(cpu.put(value, "host-local"))
            back = cpu.from_dlpack(jax.device_put(value))
            assert there.dtype == back.dtype == dtype
            assert np.asarray(there).tobytes() == np.asarray(back).tobytes() == value.tobytes()
    with pytest.raises(BufferError, match="int4"):
        cpu.put(GRID.astype(ml_dtypes.int4)).__dlpack__()


def test_aligned_memory_is_shared_until_the_array_goes(cpu, pair):
    value = aligned(np.ones(4, np.float32))
    array = cpu.from_dlpack(value, copy=False)
    assert array.memory == "host-local"
    assert np.shares_memory(np.asarray(array), value)
    assert not np.shares_memory(np.asarray(cpu.from_dlpack(value, "host-local", copy=True)), value)
    for program in pair, cpu.compile(SUM_AND_DIFFERENCE, memory="host-local"), pair:
        value += 1
        assert program(array, array)[0].tolist() == (2 * value).tolist()

    lender = weakref.ref(value)
    del value
    assert lender() is not None
    del array
    assert lender() is None


def test_memory_that_cannot_be_shared_says_why(cpu):
    value = aligned(GRID)
    cases = [
        (value.T, None, "row-major"),
        (value[1], None, "aligned"),
        (value, "device-local", "import"),
    ]
    for tensor, memory, reason in cases:
        with pytest.raises(BufferError, match=reason):
            cpu.from_dlpack(tensor, memory, copy=False)
        np.testing.assert_array_equal(cpu.from_dlpack(tensor, memory), tensor)
