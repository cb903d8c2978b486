"""The network's arithmetic, on all of a layer's units at once.

It is written as LLVM vectors, which the compiler splits to fit whatever the processor has. Left to
find them in plain loops, it makes code several times slower.
"""

from collections.abc import Callable
from typing import Any, Final, NamedTuple, TypeVar, cast

import numba.extending
import numpy as np
from llvmlite import ir
from numpy.typing import NDArray

from dobleseis.engine.bots.kernel.compiling import Singles

WIDTH: Final = 64
UPPER_WIDTH: Final = 16
BIAS, OUTPUT = WIDTH, WIDTH + 1
UNIT: Final = 1024
"""What 1 is in the table. A level of 32 or more would wrap round."""
_CHAINS: Final = 4
"""Sums that the processor can work on side by side."""

_CACHE_LINE: Final = 64
Number = TypeVar("Number", bound=np.generic)

_numba: Any = numba
_extending: Any = numba.extending


class Network(NamedTuple):
    """Two hidden layers. The first is a sum of rows, one for each feature of a move."""

    table: NDArray[np.int16]
    upper: Singles
    """A row for each unit of the first layer, then `BIAS` and `OUTPUT`."""


def aligned(array: NDArray[Number]) -> NDArray[Number]:
    """A copy that starts on a cache line, so that loading a row touches no more than it must."""
    room = np.empty(array.nbytes + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE
    copy = room[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


class Levels(_numba.types.Type):  # type: ignore[misc]
    """The first layer's sums. They exist only in compiled code."""


_LEVELS: Final = Levels("Levels")
_SHORTS: Final = ir.VectorType(ir.IntType(16), WIDTH)
_SINGLES: Final = ir.VectorType(ir.FloatType(), WIDTH)
_UPPER: Final = ir.VectorType(ir.FloatType(), UPPER_WIDTH)
_extending.register_model(Levels)(
    lambda models, kind: _extending.models.PrimitiveModel(models, kind, _SHORTS)
)


class _Rows:
    """Emits the loads and stores of whole rows of a contiguous array."""

    def __init__(self, context: Any, builder: Any, kind: Any, array: Any, vector: Any) -> None:
        data = context.make_array(kind)(context, builder, array).data
        self._builder, self._first = builder, builder.bitcast(data, vector.as_pointer())

    def __getitem__(self, place: Any) -> Any:
        return self._builder.load(self._address(place), align=2)

    def __setitem__(self, place: Any, row: Any) -> None:
        self._builder.store(row, self._address(place), align=2)

    def _address(self, place: Any) -> Any:
        index = ir.IntType(64)(place) if isinstance(place, int) else place
        return self._builder.gep(self._first, [index])


def _active(builder: Any, levels: Any) -> Any:
    nothing = ir.Constant(_SHORTS, None)
    positive = builder.select(builder.icmp_signed(">", levels, nothing), levels, nothing)
    return builder.sitofp(positive, _SINGLES)


def _no_levels(typing: Any) -> Any:
    return _LEVELS(), lambda *_: ir.Constant(_SHORTS, None)


def _with_rows(typing: Any, levels: Any, table: Any, rows: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        total, row = given[0], _Rows(context, builder, table, given[1], _SHORTS)
        for place in range(len(rows)):
            total = builder.add(total, row[builder.extract_value(given[2], place)])
        return total

    return _LEVELS(levels, table, rows), emit


def _output(typing: Any, levels: Any, upper: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        row, fast = _Rows(context, builder, upper, given[1], _UPPER), ("contract",)

        def picked(vector: Any, lanes: list[int]) -> Any:
            mask = ir.Constant(ir.VectorType(ir.IntType(32), len(lanes)), lanes)
            return builder.shuffle_vector(vector, vector, mask)

        inputs = _active(builder, given[0])
        sums = [row[BIAS]] + [ir.Constant(_UPPER, None)] * (_CHAINS - 1)
        for unit in range(WIDTH):
            term = builder.fmul(picked(inputs, [unit] * UPPER_WIDTH), row[unit], flags=fast)
            sums[unit % _CHAINS] = builder.fadd(sums[unit % _CHAINS], term, flags=fast)
        total, *others = sums
        for other in others:
            total = builder.fadd(total, other)
        zero = ir.Constant(_UPPER, None)
        total = builder.select(builder.fcmp_ordered(">", total, zero), total, zero)
        total = builder.fmul(total, row[OUTPUT])
        while (half := total.type.count // 2) > 0:
            lanes = list(range(2 * half))
            total = builder.fadd(picked(total, lanes[:half]), picked(total, lanes[half:]))
        return builder.extract_element(total, ir.IntType(32)(0))

    return _numba.types.float32(levels, upper), emit


def _keep_active(typing: Any, levels: Any, array: Any, place: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> None:
        _Rows(context, builder, array, given[1], _SINGLES)[given[2]] = _active(builder, given[0])

    return _numba.types.void(levels, array, place), emit


def _add_row(typing: Any, target: Any, to: Any, source: Any, place: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, given: Any) -> None:
        sums = _Rows(context, builder, target, given[0], _SINGLES)
        terms = _Rows(context, builder, source, given[2], _SINGLES)
        sums[given[1]] = builder.fadd(sums[given[1]], terms[given[3]])

    return _numba.types.void(target, to, source, place), emit


no_levels = cast(Callable[[], Levels], _extending.intrinsic(_no_levels))
with_rows = cast(
    Callable[[Levels, NDArray[np.int16], tuple[int, ...]], Levels], _extending.intrinsic(_with_rows)
)
output = cast(Callable[[Levels, Singles], float], _extending.intrinsic(_output))
keep_active = cast(Callable[[Levels, Singles, int], None], _extending.intrinsic(_keep_active))
add_row = cast(Callable[[Singles, int, Singles, int], None], _extending.intrinsic(_add_row))
