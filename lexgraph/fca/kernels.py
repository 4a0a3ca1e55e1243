"""Compiled functions over bit sets, and the processor instructions that they use."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic

from lexgraph.fca.bits import BLOCK, Floats

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile a function that Python calls, once for each machine."""
    return cast(Function, numba.njit(cache=True, nogil=True)(function))


def step(function: Function) -> Function:
    """Compile a part of a kernel. It cannot allocate, which spares all reference counting."""
    options: dict[str, Any] = {"_nrt": False, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, numba.njit(forceinline=True, **options)(function))


def halves(largest: int) -> Floats:
    """2 ** -n for each n up to `largest`."""
    return np.ldexp(1.0, -np.arange(largest + 1))


def _instruction(define: Callable[..., Any]) -> Callable[..., int]:
    return cast(Callable[..., int], intrinsic(define))


@_instruction
def lowest_bit(_typing: Any, word: Any) -> Any:
    """The position of the lowest bit of a word that is not zero."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.Constant(ir.IntType(1), 1))

    return numba.int64(numba.int64), generate


@_instruction
def count_bits(_typing: Any, word: Any) -> Any:
    """How many bits of a word are set."""

    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return numba.int64(numba.int64), generate


@_instruction
def meet_block(_typing: Any, target: Any, row: Any, source: Any, other: Any, word: Any) -> Any:
    """`target[row] &= source[other]`, for the block that starts at `word`."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        def block(position: int) -> Any:
            array = context.make_array(signature.args[position])(
                context, builder, arguments[position]
            )
            start = builder.mul(arguments[position + 1], builder.extract_value(array.shape, 1))
            address = builder.gep(array.data, [builder.add(start, arguments[4])])
            return builder.bitcast(address, ir.VectorType(ir.IntType(64), BLOCK).as_pointer())

        left, right = block(0), block(2)
        met = builder.and_(builder.load(left, align=8), builder.load(right, align=8))
        builder.store(met, left, align=8)
        return context.get_dummy_value()

    matrix, index = numba.int64[:, ::1], numba.int64
    return numba.void(matrix, index, matrix, index, index), generate
