"""Arrays: what can be put on a device, and the ways to read it back."""

import copy
import operator
import pickle
import weakref

import ml_dtypes
import numpy as np
import pytest

import ferry
from ferry.tensor import _DTYPES, type_of
from ferry.testing.programs import ENDLESS, identity

GRID = np.arange(24, dtype=np.float32).reshape(2, 3, 4)
LAYOUTS = {
    "fortran": np.asfortranarray(GRID),
    "strided": GRID[:, ::2, 1:],
    "reversed": GRID[::-1, :, ::-1],
    "broadcast": np.broadcast_to(GRID[0, 0], (5, 4)),
    "big-endian": GRID.astype(">f4"),
    "big-endian complex": (GRID * (1 + 2j)).astype(">c8").T,
    "unaligned": np.frombuffer(b"\0" + GRID.tobytes(), np.float32, offset=1),
    "transposed bf16": GRID.astype(ml_dtypes.bfloat16).T,
    "0-d": np.array(7, np.int16),
    "scalar": np.float16(1.5),
    "empty": np.zeros((3, 0), np.int8),
}


@pytest.fixture(params=["device-local", "host-visible", "host-local"])
def memory(request):
    return request.param


def test_every_layout_arrives(cpu, memory):
    for name, value in LAYOUTS.items():
        array = cpu.put(value, memory)
        assert (array.shape, array.dtype) == (value.shape, value.dtype.newbyteorder("=")), name
        assert np.asarray(array).shape == value.shape, name
        assert array.tolist() == value.tolist(), name


def test_every_element_type_goes_through_a_program(cpu):
    values = [np.array([1, -2, 1, 0.5]).astype(int).astype(dtype) for dtype in _DTYPES.values()]
    program = cpu.compile(identity(*(str(type_of(value)) for value in values)))
    for value, result in zip(values, program(*values), strict=True):
        assert result.dtype == value.dtype
        np.testing.assert_array_equal(np.asarray(result).astype(complex), value.astype(complex))


@pytest.mark.parametrize(
    "value", ["text", None, [[1], [2, 3]], np.zeros(2, np.longdouble), np.ma.array([1], mask=True)]
)
def test_what_is_no_tensor_is_refused(cpu, value):
    with pytest.raises(ferry.SignatureError, match="is no tensor"):
        cpu.put(value)


def test_put_takes_a_snapshot(cpu, memory):
    value = GRID.copy()
    array = cpu.put(value, memory)
    value[:] = 0
    np.testing.assert_array_equal(array, GRID)


def test_mappable_memory_is_viewed_and_other_memory_is_copied(cpu, memory):
    array = cpu.put(GRID, memory)
    first, second = np.asarray(array), np.asarray(array)
    mappable = cpu.memory_info(memory).mappable
    assert np.shares_memory(first, second) == mappable == (not first.flags.writeable)
    assert cpu.counters["d2h_bytes"] == (0 if mappable else 2 * GRID.nbytes)

    own = np.array(array)
    own[:] = 0
    np.testing.assert_array_equal(np.asarray(array, np.float64), GRID.astype(float), strict=True)
    if mappable:
        assert np.shares_memory(np.asarray(array, copy=False), array[1, 1:])
        with pytest.raises(ValueError, match="WRITEABLE"):
            first.flags.writeable = True
    with pytest.raises(ValueError, match="copy"):
        np.asarray(array, np.float64 if mappable else None, copy=False)


def test_indexing_is_numpys(cpu, memory):
    array = cpu.put(GRID, memory)
    keys = [0, -1, (1, 2), (1, 2, 3), (), ..., (1, ..., None), np.s_[:, ::2], (0, slice(None), [1])]
    for key in [*keys, True, [1, 0], GRID > 5, cpu.put(1)]:
        np.testing.assert_array_equal(array[key], GRID[key], strict=True)
    assert len(array) == len(list(array)) == 2
    with pytest.raises(IndexError):
        array[2]
    with pytest.raises(TypeError):
        array[0] = 1
    with pytest.raises(TypeError, match="cannot be written"):
        np.add.at(array, 0, 1)


def test_a_row_of_device_memory_is_read_alone(cpu):
    assert cpu.put(GRID)[1, 2, 3] == 23
    assert cpu.counters["d2h_bytes"] == GRID[1].nbytes


def test_conversions_and_operators(cpu):
    three = cpu.put(np.int32(3))
    assert int(three) == float(three) == complex(three) == three.item() == 3
    assert (bool(three), bool(cpu.put(0))) == (True, False)
    assert ("abcd"[three], f"{three} {three:03d}") == ("d", "3 003")
    assert (round(three), round(cpu.put(1.26), 1)) == (3, 1.3)
    assert float(cpu.put(np.array([[1.5]], ml_dtypes.bfloat16))) == 1.5
    assert operator.index(cpu.put(np.array(-3, ml_dtypes.int4))) == -3
    assert (three == 3, three != 3, three > 2, 1 + three * three) == (True, False, True, 10)
    total = three
    total += 1
    assert (total, int(three)) == (4, 3)
    with pytest.raises(ValueError, match="2x3x4xf32 is not a single number"):
        bool(cpu.put(GRID))
    with pytest.raises(TypeError, match="not an index"):
        operator.index(cpu.put(1.0))
    with pytest.raises(TypeError, match="0-d"):
        len(three)


def test_describing_an_array_never_waits(cpu, count):
    (pending,) = count(ENDLESS)
    assert repr(pending) == "<ferry.Array f32, device-local, pending>"
    assert (pending.shape, pending.ndim, pending.size, pending.nbytes) == ((), 0, 1, 4)
    assert pending.device == count.device == cpu != ferry.Device("cpu")
    assert weakref.ref(pending)() is copy.deepcopy(pending) is pending
    with pytest.raises(TypeError, match="asarray"):
        pickle.dumps(pending)
