"""Random programs of custom calls, updates, loops and branches, against a model in Python.

They look for a pass that reorders side effects, or lets a handler's tensors share memory.
"""

import itertools
import random
import subprocess
from pathlib import Path

import pytest

from conformance.differential.devices import FERRY_RUN

V, S = "tensor<4xui32>", "tensor<ui32>"
ALIAS = "output_operand_aliases = [#stablehlo.output_operand_alias<operand_index = 0>]"
HERE = Path(__file__).parent


def wrap(values):
    return [value % 2**32 for value in values]


class Program:
    """Each method adds lines of text, and returns the step that does the same to a dictionary."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.lines = []
        self.numbers = itertools.count()
        self.kinds = [self.add, self.update, self.swap, self.swap]
        if seed % 3:  # otherwise control flow can stay on the device
            self.kinds += [self.mix, self.stir, self.stir]

    def name(self):
        return f"%v{next(self.numbers)}"

    def emit(self, text):
        self.lines.append(f"{(name := self.name())} = {text}")
        return name

    def constant(self, value):
        return self.emit(f"stablehlo.constant dense<{value}> : {S}")

    def low_bits(self, vector):
        first = self.emit(f"stablehlo.slice {vector} [0:1] : ({V}) -> tensor<1xui32>")
        scalar = self.emit(f"stablehlo.reshape {first} : (tensor<1xui32>) -> {S}")
        return self.emit(f"stablehlo.and {scalar}, {self.constant(3)} : {S}")

    def call(self, target, operands, *attributes):
        attributes = ", ".join([*attributes, *[ALIAS] * self.random.randrange(2)])
        types = ", ".join([V] * len(operands))
        head = f"stablehlo.custom_call @{target}({', '.join(operands)})"
        return self.emit(f"{head} {{{attributes}}} : ({types}) -> {V}")

    def add(self, a, b):
        return self.emit(f"stablehlo.add {a}, {b} : {V}"), lambda e: map(int.__add__, e[a], e[b])

    def update(self, a, b):
        part = self.emit(f"stablehlo.slice {b} [3:4] : ({V}) -> tensor<1xui32>")
        operands = f"{a}, {part}, {self.constant(1)}"
        text = f"stablehlo.dynamic_update_slice {operands} : ({V}, tensor<1xui32>, {S}) -> {V}"
        return self.emit(text), lambda e: [e[a][0], e[b][3], *e[a][2:]]

    def mix(self, a, b):
        return self.call("mix", [a, b]), lambda e: [3 * e[a][i] + e[b][3 - i] for i in range(4)]

    def swap(self, a, b):
        return self.call("swap", [a, b]), lambda e: e[b][2:] + e[b][:2]

    def stir(self, a, _):
        def step(e):
            e["state"] = (31 * e["state"] + e[a][1] + 1) % 2**32
            return [e["state"] + i for i in range(4)]

        return self.call("stir", [a], "has_side_effect = true"), step

    def block(self, values, depth):
        """Gives two values to yield, and what runs the block and gives their contents."""
        values, steps = list(values), []
        for _ in range(self.random.randint(2, 7 - depth)):
            a, b = self.random.choices(values[-5:], k=2)
            if depth < 2 and self.random.random() < 0.3:
                name, step = self.random.choice([self.loop, self.branch])(values, a, b, depth + 1)
                names = [f"{name}#0", f"{name}#1"]
            else:
                name, one = self.random.choice(self.kinds)(a, b)
                names, step = [name], lambda e, one=one: [wrap(one(e))]
            steps.append((names, step))
            values += names
        yields = self.random.choices(values[-4:], k=2)

        def run(e):
            for names, step in steps:
                e.update(zip(names, step(e), strict=True))
            return [e[name] for name in yields]

        return ", ".join(yields), run

    def loop(self, values, a, b, depth):
        fixed = self.random.choice([None, None, 0, 2])
        bound = self.low_bits(a) if fixed is None else self.constant(fixed)
        zero, one = self.constant(0), self.constant(1)
        name, x, y, i = (self.name() for _ in range(4))
        state = f"{x} = {a}, {y} = {b}, {i} = {zero}"
        self.lines.append(f"{name}:3 = stablehlo.while({state}) : {V}, {V}, {S} cond {{")
        more = self.emit(f"stablehlo.compare LT, {i}, {bound} : ({S}, {S}) -> tensor<i1>")
        self.lines.append(f"stablehlo.return {more} : tensor<i1> }} do {{")
        yields, body = self.block([*values, x, y], depth)
        following = self.emit(f"stablehlo.add {i}, {one} : {S}")
        self.lines.append(f"stablehlo.return {yields}, {following} : {V}, {V}, {S} }}")

        def step(e):
            e[x], e[y] = e[a], e[b]
            for _ in range(e[a][0] & 3 if fixed is None else fixed):
                e[x], e[y] = body(e)
            return e[x], e[y]

        return name, step

    def branch(self, values, a, _, depth):
        index = self.emit(f"stablehlo.convert {self.low_bits(a)} : ({S}) -> tensor<i32>")
        self.lines.append(f'{(name := self.name())}:2 = "stablehlo.case"({index}) ({{')
        bodies = []
        for end in ("}, {", f"}}) : (tensor<i32>) -> ({V}, {V})"):
            yields, body = self.block(values, depth)
            self.lines.append(f"stablehlo.return {yields} : {V}, {V} {end}")
            bodies.append(body)
        return name, lambda e: bodies[min(e[a][0] & 3, 1)](e)


def generate(seed, argument):
    """The text, and its results: two values, and the state that the side effects have left."""
    program = Program(seed)
    program.emit(f"stablehlo.custom_call @stir() {{has_side_effect = true}} : () -> {V}")
    yields, body = program.block(["%x"], 0)
    last, stir = program.stir("%x", None)
    head = f"func.func @main(%x: {V}) -> ({V}, {V}, {V}) {{"
    text = "\n".join([head, *program.lines, f"return {yields}, {last} : {V}, {V}, {V} }}"])
    environment = {"%x": argument, "state": 0}
    return text, [*body(environment), wrap(stir(environment))]


@pytest.fixture(scope="module")
def plugin(tmp_path_factory):
    library = tmp_path_factory.mktemp("plugin") / "handlers.so"
    flags = ["-shared", "-fPIC", f"-I{HERE.parents[1] / 'runtime' / 'include'}"]
    subprocess.run(["cc", *flags, HERE / "custom_calls.c", "-o", library], check=True)
    return library


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.full) for seed in range(3, 100))]
)
def test_a_random_program(plugin, tmp_path, seed):
    argument = [seed + 3, 5, 10, 1002]
    text, results = generate(seed, argument)
    (tmp_path / "program.mlir").write_text(text)
    data = [("--input", argument), *(("--expected-output", result) for result in results)]
    words = [f"{flag}=4xui32={','.join(map(str, values))}" for flag, values in data]
    other = ("--like=hip", "--detensor=off", "--detensor=all", "--detensor=loops")[seed % 4]
    for mode in ("--detensor=auto", other):
        command = [FERRY_RUN, tmp_path / "program.mlir", "--plugin", plugin, mode, *words]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
        assert done.returncode == 0, f"{mode}: {done.stdout}{done.stderr}"
