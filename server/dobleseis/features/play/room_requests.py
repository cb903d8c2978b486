"""A request waiting in a room's queue, and how its sender learns the result."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec import Struct

from dobleseis.engine.table.archive import ArchivedHand
from dobleseis.engine.table.draft import Draft
from dobleseis.features.play.storage import NO_PLACES, Places
from dobleseis.identity import PlayerId

Decision: TypeAlias = Callable[[Draft], None]
RoomResult: TypeAlias = bool | Exception
"""Whether the table was changed, or why not."""
Answer: TypeAlias = Callable[[RoomResult], None]


class RoomRequest(Struct):
    decision: Decision | None
    """Called again whenever the log turns out to have moved on. None only reads the log."""
    answer: Answer
    """Called once, after the viewers have been told. It must not raise."""
    actor: PlayerId | None = None
    """If the change would seat them while they are held elsewhere or blocked, it is refused."""
    shares: bool = False
    """Whether it may share one commit with adjacent requests that may. It must seat nobody."""
    tickets: tuple[str, ...] = ()
    given_up: Places = NO_PLACES
    elsewhere: frozenset[PlayerId] = frozenset()
    """Others who turned out to be held elsewhere, and so are left out of the change."""
    kept_out: frozenset[PlayerId] = frozenset()
    """Likewise, others who turned out to have a block with someone at the table."""
    attempts: int = 0
    archive: Sequence[ArchivedHand] = ()
    """Read once the change turns out to end a long match."""


class FutureAnswer:
    """An answer for a caller that waits."""

    __slots__ = ("result",)

    def __init__(self) -> None:
        self.result: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

    def __call__(self, result: RoomResult) -> None:
        if self.result.cancelled():
            return
        if isinstance(result, Exception):
            self.result.set_exception(result)
        else:
            self.result.set_result(result)
