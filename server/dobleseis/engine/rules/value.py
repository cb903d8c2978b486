"""What a game's state is made of: values, which a move replaces and never changes."""

from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")


class Value(Struct, frozen=True, gc=False):
    """Made and read several times faster than a named tuple. Subclasses repeat `frozen=True`.

    The collector does not track one, so nothing that it holds may lead back to it.
    """


def put(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[place] = item
    return tuple(changed)
