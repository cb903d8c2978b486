"""How the kernel is compiled, and the integer operations that numba lacks."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numba.extending
import numpy as np
from numpy.typing import NDArray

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


class _Inner:
    """A plain function to Python, and a compiled one to the kernel.

    numba's `register_jitable` does the same, but compiles it afresh for each kind of caller.
    """

    def __init__(self, function: Callable[..., Any], inline: bool) -> None:
        self._function = function
        unwrapped = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
        self.compiled = _numba.njit(forceinline=inline, **unwrapped, **_OPTIONS)(function)

    def __call__(self, *given: Any) -> Any:
        return self._function(*given)


_extending.typeof_impl.register(_Inner)(lambda inner, _: _numba.typeof(inner.compiled))


def part(function: F) -> F:
    """For a function that the kernel calls."""
    return cast(F, _Inner(function, inline=True))


def routine(function: F) -> F:
    """For a part too large to be worth copying into each of its callers."""
    return cast(F, _Inner(function, inline=False))


@part
def lowest(bits: int) -> int:
    """The place of the lowest bit that is set."""
    return ((bits & -bits) - 1).bit_count()


@part
def slot_of(key: int, slots: int) -> int:
    """A key's place in a table whose size is a power of two."""
    return key * 0x1E3779B97F4A7C15 >> 47 & slots - 1


def _population(context: Any, value: Any) -> Any:
    return value(value), lambda _, builder, __, arguments: builder.ctpop(arguments[0])


_ctpop = _extending.intrinsic(_population)
_extending.overload_method(_numba.types.Integer, "bit_count")(lambda n: lambda n: _ctpop(n))
