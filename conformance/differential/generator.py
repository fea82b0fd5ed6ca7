"""Random JAX programs that mix maps, moves, reductions, products, indexing and control flow.

Every value is a small whole number, even as a float. All arithmetic is then exact in any order, so
predicates and indices cannot depend on rounding, and results must equal XLA's.
"""

import math
import random
from collections.abc import Callable, Sequence

import jax
import jax.numpy as jnp
from jax import Array, lax

from conformance.differential.data import Data
from ferry.tensor import Tensor

_SIZES = (1, 2, 3, 4, 5, 8, 9, 16, 17, 33)
_MAX_ELEMENTS = 4000
# No sum of _MAX_ELEMENTS products of two values below this reaches 2^24, where f32 starts to round.
_MODULUS = 61
_MAX_DEPTH = 2

_REDUCTIONS: list[Callable[..., Array]] = [jnp.sum, jnp.max, jnp.min, jnp.argmax]
_ALONG_AN_AXIS: list[Callable[..., Array]] = [jnp.sort, jnp.argsort, jnp.cumsum]


def random_program(seed: int) -> tuple[Callable[..., list[Array]], list[Tensor]]:
    """A function and its arguments, which depend on nothing but `seed`."""
    choices, data = random.Random(seed), Data(seed)
    arguments = [
        data.integers(*choices.choices(_SIZES[:-1], k=rank), dtype=choices.choice(["i4", "f4"]))
        for rank in (0, 1, 2, 2, 3)
    ]

    def program(*values: Array) -> list[Array]:
        return _Block(seed, values, depth=0).grow(24)

    return program, arguments


def random_control_flow(seed: int) -> tuple[Callable[..., list[Array]], list[Tensor]]:
    """The same, but mostly loops and branches, nested deeper, on scalars and small tensors."""
    choices, data = random.Random(seed), Data(seed)
    arguments = [
        data.integers(*choices.choices((2, 3, 17), k=rank), dtype=choices.choice(["i4", "f4"]))
        for rank in (0, 0, 0, 1, 2)
    ]

    def program(*values: Array) -> list[Array]:
        return _Maze(seed, values, depth=0).grow(5)

    return program, arguments


def random_indexing(seed: int) -> tuple[Callable[..., list[Array]], list[Tensor]]:
    """The same, but values, indices and predicates mostly come from iotas and constants."""
    data = Data(seed)

    def program(*values: Array) -> list[Array]:
        return _Tables(seed, values, depth=0).grow(16)

    return program, [data.integers(dtype="i4"), data.integers(5, 9, dtype="f4")]


def _tame(x: Array) -> Array:
    return lax.rem(x, jnp.asarray(_MODULUS, x.dtype))


class _Block:
    """Grows a list of values. JAX may trace a region twice, so each has a seed of its own."""

    def __init__(self, seed: int, values: Sequence[Array], depth: int) -> None:
        self._random = random.Random(seed)
        self._values = list(values)
        self._used: set[int] = set()
        self._depth = depth

    def grow(self, steps: int) -> list[Array]:
        """Adds `steps` operations. Returns all that nothing reads, and a few values besides."""
        operations = self._operations()
        for _ in range(steps):
            results = self._random.choice(operations)()
            self._values += [x for x in results if 0 < x.size <= _MAX_ELEMENTS]
        unread = [x for i, x in enumerate(self._values) if i not in self._used]
        return unread + self._random.choices(self._values, k=2)

    def _operations(self) -> list[Callable[[], list[Array]]]:
        operations: list[Callable[[], list[Array]]] = [
            self._map,
            self._map,
            self._select,
            self._convert,
            self._reduce,
            self._product,
        ]
        operations += [self._transpose, self._reshape, self._slice, self._pad, self._concatenate]
        operations += [self._broadcast, self._index, self._update, self._along_axis, self._window]
        if self._depth < _MAX_DEPTH:
            operations += [self._loop, self._scan, self._branch]
        return operations

    def _pick(self, suitable: Callable[[Array], bool] = lambda _: True) -> Array:
        """Prefers recent values, so that chains grow long enough to be fused."""
        positions = [i for i, x in enumerate(self._values) if suitable(x)]
        positions = positions or list(range(len(self._values)))
        [position] = self._random.choices(positions, [(i + 1) ** 2 for i in positions])
        self._used.add(position)
        return self._values[position]

    def _tensor(self) -> tuple[Array, int]:
        """A value that is not a scalar, and one of its axes."""
        x = jnp.atleast_1d(self._pick(lambda x: x.ndim > 0))
        return x, self._random.randrange(x.ndim)

    def _like(self, shape: Sequence[int], dtype: jax.typing.DTypeLike) -> Array:
        """Some value, itself if it has this type, or else cut or repeated to fit."""
        shape, fitting = tuple(shape), self._random.random() < 0.7
        x = self._pick(lambda x: x.shape == shape or not fitting)
        return (x if x.shape == shape else jnp.resize(x, shape)).astype(dtype)

    def _scalar(self) -> Array:
        return self._like((), jnp.int32)

    def _map(self) -> list[Array]:
        x = self._pick()
        shape = [self._random.choice([size, size, 1]) for size in x.shape]
        y = self._like(shape[self._random.randint(0, x.ndim) :], x.dtype)
        options: list[Callable[[], Array]] = [
            lambda: _tame(x + y),
            lambda: _tame(x * y + 1),
            lambda: jnp.maximum(x, -y),
            lambda: abs(x) - abs(y),
        ]
        return [self._random.choice(options)()]

    def _select(self) -> list[Array]:
        x = self._pick()
        condition = self._like(self._random.choice([(), x.shape]), jnp.int32) % 2 == 0
        return [jnp.where(condition, x, self._like(x.shape, x.dtype))]

    def _convert(self) -> list[Array]:
        x = self._pick().astype(self._random.choice([jnp.int8, jnp.float16, jnp.bfloat16]))
        return [x.astype(self._random.choice([jnp.int32, jnp.float32]))]

    def _reduce(self) -> list[Array]:
        x, axis = self._tensor()
        reduce = self._random.choice(_REDUCTIONS)
        keepdims = self._random.random() < 0.5
        return [_tame(reduce(x, self._random.choice([axis, axis, None]), keepdims=keepdims))]

    def _product(self) -> list[Array]:
        x, axis = self._tensor()
        others = [i for i in range(x.ndim) if i != axis]
        batch = self._random.sample(others, self._random.randint(0, min(len(others), 1)))
        shape = [x.shape[i] for i in [axis, *batch]]
        shape += self._random.choices(_SIZES, k=self._random.randint(0, 1))
        order = self._random.sample(range(len(shape)), len(shape))
        y = self._like([shape[i] for i in order], x.dtype)
        dimensions = ([axis], [order.index(0)]), (batch, [order.index(1)] if batch else [])
        return [_tame(lax.dot_general(x, y, dimensions))]

    def _transpose(self) -> list[Array]:
        x = self._pick(lambda x: x.ndim > 1)
        return [x.transpose(self._random.sample(range(x.ndim), x.ndim))]

    def _reshape(self) -> list[Array]:
        x = self._pick()
        shape: list[int] = []
        for _ in range(self._random.randint(0, 3)):
            left = x.size // math.prod(shape)
            shape.append(self._random.choice([n for n in range(1, left + 1) if left % n == 0]))
        return [x.reshape(*shape, -1)]

    def _slice(self) -> list[Array]:
        x, axis = self._tensor()
        start = self._random.randint(0, x.shape[axis] // 2)
        x = lax.slice_in_dim(x, start, None, self._random.randint(1, 2), axis)
        return [jnp.flip(x, axis) if self._random.random() < 0.5 else x]

    def _pad(self) -> list[Array]:
        x, axis = self._tensor()
        config = [(0, 0, 0)] * x.ndim
        config[axis] = (
            self._random.randint(-1, 3),
            self._random.randint(0, 2),
            self._random.randint(0, 1),
        )
        return [lax.pad(x, self._like((), x.dtype), config)]

    def _concatenate(self) -> list[Array]:
        x, axis = self._tensor()
        return [jnp.concatenate([x, self._like(x.shape, x.dtype)], axis)]

    def _broadcast(self) -> list[Array]:
        x = self._pick(lambda x: x.ndim < 3)
        shape, axis = list(x.shape), self._random.randint(0, x.ndim)
        shape.insert(axis, self._random.choice(_SIZES))
        return [_tame(jnp.expand_dims(x, axis) + lax.broadcasted_iota(x.dtype, shape, axis))]

    def _indices(self, length: int) -> Array:
        """Mostly in range, and some beyond either end."""
        shape = self._random.choice([(), (self._random.choice(_SIZES),)])
        return lax.rem(self._like(shape, jnp.int32), length + 2)

    def _index(self) -> list[Array]:
        x, axis = self._tensor()
        if self._random.random() < 0.5:
            return [jnp.take(x, self._indices(x.shape[axis]), axis, mode="clip")]
        length = self._random.randint(1, x.shape[axis])
        return [lax.dynamic_slice_in_dim(x, self._scalar(), length, axis)]

    def _update(self) -> list[Array]:
        x, axis = self._tensor()
        if self._random.random() < 0.5:
            indices = self._indices(len(x))
            updates = self._like(indices.shape + x.shape[1:], x.dtype)
            # Which of several equal indices would win a `set` is unspecified.
            at = x.at[indices]
            return [_tame(at.add(updates)) if indices.ndim else at.set(updates)]
        patch = self._like([self._random.randint(1, size) for size in x.shape], x.dtype)
        return [lax.dynamic_update_slice_in_dim(x, patch, self._scalar(), axis)]

    def _along_axis(self) -> list[Array]:
        x, axis = self._tensor()
        return [_tame(self._random.choice(_ALONG_AN_AXIS)(x, axis=axis))]

    def _window(self) -> list[Array]:
        x, axis = self._tensor()
        window, strides = [1] * x.ndim, [1] * x.ndim
        window[axis], strides[axis] = self._random.randint(2, 3), self._random.randint(1, 2)
        return [_tame(lax.reduce_window(x, x.dtype.type(0), lax.add, window, strides, "SAME"))]

    def _region(self, results: Sequence[Array]) -> Callable[..., list[Array]]:
        """A function of any values, and of some from this block, that is typed like `results`."""
        seed, captured = self._random.getrandbits(32), [self._pick(), self._pick()]

        def region(*values: Array) -> list[Array]:
            block = type(self)(seed, [*captured, *values], self._depth + 1)
            block.grow(block._random.randint(0, 5))
            return [block._like(x.shape, x.dtype) for x in results]

        return region

    def _state(self) -> list[Array]:
        """Values to carry. Two share a type, so that a region can swap them or repeat one."""
        x = self._pick()
        return [x, self._like(x.shape, x.dtype), self._pick()]

    def _loop(self) -> list[Array]:
        state = self._state()
        body = self._region(state)
        limit = self._random.randint(0, 4) if self._random.random() < 0.5 else self._scalar() % 5
        watches_data = self._random.random() < 0.5

        def unfinished(carry: tuple[Array, list[Array]]) -> Array:
            step, values = carry
            return jnp.logical_and(step < limit, values[0].sum() % 7 != 0 if watches_data else True)

        start = jnp.int32(0), state
        step, state = lax.while_loop(unfinished, lambda c: (c[0] + 1, body(c[0], *c[1])), start)
        return [step, *state]

    def _scan(self) -> list[Array]:
        state, rows = self._state(), self._tensor()[0][:6]
        body = self._region([*state, self._pick()])

        def step(carry: list[Array], row: Array) -> tuple[list[Array], Array]:
            *carry, output = body(row, *carry)
            return carry, output

        state, outputs = lax.scan(step, state, rows, reverse=self._random.random() < 0.3)
        return [*state, outputs]

    def _branch(self) -> list[Array]:
        state = self._state()
        branches = [self._region(state) for _ in range(self._random.randint(2, 3))]
        return list(lax.switch(self._scalar() % 4, branches, *state))


class _Maze(_Block):
    """A block in which control flow is common, and is steered in every way that it can be."""

    def _operations(self) -> list[Callable[[], list[Array]]]:
        operations: list[Callable[[], list[Array]]] = [self._map, self._select, self._reduce]
        operations += [self._index, self._update, self._count, self._count]
        control_flow = [self._loop, self._scan, self._branch, self._fork, self._shuffle]
        return operations + control_flow * max(2 - self._depth, 0) + self._rare(control_flow)

    def _rare(self, operations: list[Callable[[], list[Array]]]) -> list[Callable[[], list[Array]]]:
        return [self._random.choice(operations)] if self._depth == _MAX_DEPTH else []

    def _count(self) -> list[Array]:
        """Arithmetic on scalars alone, which the host may know or not."""
        a, b = (self._pick(lambda x: x.ndim == 0).ravel()[0].astype(jnp.int32) for _ in range(2))
        return [_tame(self._random.choice([a + b, a * 3 + 1, a - 2]))]

    def _fork(self) -> list[Array]:
        state = self._state()
        [scalar] = self._count()
        return list(lax.cond(scalar % 2 == 0, self._region(state), self._region(state), *state))

    def _shuffle(self) -> list[Array]:
        """A loop that rotates its state and repeats one value, and carries a constant along."""
        x = self._pick()
        state = [x, self._like(x.shape, x.dtype), self._like(x.shape, x.dtype)]
        order = self._random.choice([(1, 2, 0), (1, 0, 2), (1, 0, 0), (2, 2, 1)])
        [bound] = self._count() if self._random.random() < 0.6 else [jnp.int32(3)]

        def step(_: Array, carry: tuple[Array, list[Array]]) -> tuple[Array, list[Array]]:
            return _tame(carry[0] * 2 + 1), [carry[1][i] for i in order]

        known, state = lax.fori_loop(0, bound % 8, step, (jnp.int32(1), state))
        return [*state, known]


class _Tables(_Block):
    """A block whose tensors the compiler can see into, so that their elements become arithmetic."""

    def _operations(self) -> list[Callable[[], list[Array]]]:
        known = [self._iota, self._iota, self._literal, self._element]
        moves = [self._reshape, self._slice, self._transpose, self._pad, self._concatenate]
        return super()._operations() + 2 * [*known, *moves, self._row_by_row]

    def _shape(self) -> list[int]:
        return self._random.choices(_SIZES[:-1], k=self._random.randint(1, 3))

    def _iota(self) -> list[Array]:
        shape, dtype = self._shape(), self._random.choice([jnp.int32, jnp.int32, jnp.float32])
        return [lax.broadcasted_iota(dtype, shape, self._random.randrange(len(shape)))]

    def _literal(self) -> list[Array]:
        shape = self._shape()[:2]
        values = self._random.sample(range(-9, 10), self._random.choice([1, 19]))
        return [jnp.array(self._random.choices(values, k=math.prod(shape))).reshape(shape)]

    def _element(self) -> list[Array]:
        x = self._pick()
        return [x[tuple(self._scalar() % size for size in x.shape)]]

    def _row_by_row(self) -> list[Array]:
        """A gather and a scatter in which each row has its own indices."""
        x = jnp.atleast_2d(self._pick(lambda x: x.ndim > 1))
        count = self._random.choice([1, 3, 70, 1100 if x.size // x.shape[1] < 4 else 8])
        indices = self._like((len(x), count), jnp.int32)
        taken = jax.vmap(lambda row, at: jnp.take(row, at, 0, mode="clip"))(x, indices)
        updates = self._like(taken.shape, x.dtype)
        numbers = lax.ScatterDimensionNumbers(tuple(range(2, x.ndim)), (1,), (1,), (0,), (0,))
        return [taken, _tame(lax.scatter_add(x, indices[..., None], updates, numbers))]
