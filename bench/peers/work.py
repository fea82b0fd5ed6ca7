"""The least work that a program needs, counted from its text and its loops' iterations."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self

import jax.extend.mlir.ir as ir
from jax.extend.mlir.dialects import stablehlo
from jax.interpreters.mlir import make_ir_context

_ARITHMETIC = {f"stablehlo.{name}" for name in ("add", "subtract", "multiply", "divide")}


@dataclass(frozen=True, order=True)
class Work:
    product_flops: float = 0  # two for each multiply-add of a product or a convolution
    product_bytes: float = 0  # of their operands
    other_flops: float = 0  # one for each element that is added, subtracted, multiplied or divided

    @property
    def flops(self) -> float:
        return self.product_flops or self.other_flops

    def __add__(self, other: Self) -> "Work":
        return Work(
            self.product_flops + other.product_flops,
            self.product_bytes + other.product_bytes,
            self.other_flops + other.other_flops,
        )


def _size(value: Any) -> int:
    return int(math.prod(value.type.shape))


def _depth(op: Any) -> int:
    """The multiply-adds behind each element of the result."""
    if op.name == "stablehlo.convolution":
        numbers = stablehlo.ConvDimensionNumbers(op.attributes["dimension_numbers"])
        kernel = op.operands[1]
        return int(_size(kernel) // kernel.type.shape[numbers.kernel_output_feature_dimension])
    dot = stablehlo.DotDimensionNumbers(op.attributes["dot_dimension_numbers"])
    return int(math.prod(op.operands[0].type.shape[d] for d in dot.lhs_contracting_dimensions))


def _of_region(region: Any, runs: float, functions: Any, iterations: Iterator[int]) -> Work:
    work = Work()
    for op in (view.operation for view in region.blocks[0].operations):
        if op.name in ("stablehlo.dot_general", "stablehlo.convolution"):
            read = sum(_size(x) * x.type.element_type.width // 8 for x in op.operands)
            work += Work(runs * 2 * _size(op.results[0]) * _depth(op), runs * read)
        elif op.name in _ARITHMETIC and isinstance(op.results[0].type.element_type, ir.FloatType):
            work += Work(other_flops=runs * _size(op.results[0]))
        elif op.name == "func.call":
            callee = functions[op.attributes["callee"].value]
            work += _of_region(callee.regions[0], runs, functions, iterations)
        elif op.name == "stablehlo.while":
            work += _of_region(op.regions[1], next(iterations, math.nan), functions, iterations)
        elif op.name in ("stablehlo.case", "stablehlo.if"):
            work += min([_of_region(branch, runs, functions, iterations) for branch in op.regions])
    return work


def count_work(text: str, iterations: Sequence[int]) -> Work | None:
    """Takes each loop's iterations, in order. None if the text does not have just those loops."""
    with make_ir_context():
        module = ir.Module.parse(text)
        functions = ir.SymbolTable(module.operation)
        remaining = iter(iterations)
        work = _of_region(functions["main"].regions[0], 1, functions, remaining)
    return None if any(True for _ in remaining) or math.isnan(work.flops) else work
