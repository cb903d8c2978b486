"""How the kernel is compiled, and the integer operations that numba lacks."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numba.extending
import numpy as np
from numpy.typing import NDArray

from dobleseis.engine.bots import features

Integers: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]
Singles: TypeAlias = NDArray[np.float32]
F = TypeVar("F", bound=Callable[..., Any])

# Without the runtime, handing an array to a function costs no reference counting.
_OPTIONS: dict[str, Any] = {"_nrt": False, "fastmath": True, "error_model": "numpy"}
_numba: Any = numba
_extending: Any = numba.extending


def entry(function: F) -> F:
    """For a function that Python calls. It is cached only if a folder was chosen for that."""
    cache = bool(_numba.config.CACHE_DIR)
    return cast(F, _numba.njit(cache=cache, nogil=True, **_OPTIONS)(function))


def part(function: F) -> F:
    """For a function that the kernel calls. From Python it stays the plain function."""
    return cast(F, _extending.register_jitable(forceinline=True, **_OPTIONS)(function))


def routine(function: F) -> F:
    """For a part too large to be worth copying into each of its callers."""
    return cast(F, _extending.register_jitable(**_OPTIONS)(function))


@part
def lowest(bits: int) -> int:
    """The place of the lowest bit that is set."""
    return ((bits & -bits) - 1).bit_count()


def _population(context: Any, value: Any) -> Any:
    return value(value), lambda _, builder, __, arguments: builder.ctpop(arguments[0])


_ctpop = _extending.intrinsic(_population)
_extending.overload_method(_numba.types.Integer, "bit_count")(lambda n: lambda n: _ctpop(n))
for _function in features.PARTS:
    part(_function)
