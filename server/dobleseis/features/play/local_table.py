"""A node's copy of one table. It takes only committed changes, and tells its viewers each one."""

import logging

from dobleseis.engine.table.archive import ArchivedHand
from dobleseis.engine.table.change import Change, follow, rebuild
from dobleseis.engine.table.state import Table
from dobleseis.features.play.audience import Audience
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.storage import Committed, Unreadable, as_unreadable
from dobleseis.features.play.timer import Timer

log = logging.getLogger(__name__)


class LocalTable:
    __slots__ = ("_audience", "_context", "_timer", "fresh", "table")

    def __init__(
        self, table: Table | None, audience: Audience, timer: Timer, context: RoomContext
    ) -> None:
        """Every change silences `timer`, which was set for the table as it was."""
        self.table = table
        self.fresh = False
        """Whether the table has changed since the last check of quiet tables."""
        self._audience = audience
        self._timer = timer
        self._context = context

    @property
    def head(self) -> str:
        return self.table.head if self.table else ""

    def advance(self, change: Change, now: int) -> None:
        setup = change.after.play.setup
        self.table = None if setup.closed else change.after
        self.fresh = True
        self._timer.at = None
        if setup is not change.before.play.setup:
            self._context.presence_changed.add(self._audience.table_id)
        self._audience.tell(change, now)

    def take(self, news: Committed) -> bool:
        """Applies another node's change. False if an earlier change has been missed."""
        if self.table and news.previous == self.table.head:
            with as_unreadable():
                change = follow(self.table, news.head, news.entry)
            self.advance(change, self._context.clock.now())
            return True
        return self.table is not None and news.entry.seq <= self.table.seq

    async def catch_up(self) -> list[str]:
        """Returns the ids of the entries read. Nothing else may change the copy meanwhile."""
        try:
            return await self._read_log()
        except Unreadable as damage:
            await self._set_aside(damage)
            return []

    async def read_archive(self) -> list[ArchivedHand]:
        """Catches up too, since the archive that is read may be of a later state of the table."""
        head = self.head
        try:
            hands = await self._context.logs.archive(self._audience.table_id)
            await self._read_log()
            if self.table and self.head == head and len(hands) != self.table.play.archived:
                raise Unreadable(
                    f"its archive has {len(hands)} hands of {self.table.play.archived}"
                )
        except Unreadable as damage:
            await self._set_aside(damage)
            return []
        return hands

    async def _read_log(self) -> list[str]:
        table_id = self._audience.table_id
        entries, whole, checkpoint = await self._context.logs.read(table_id, self.head)
        now = self._context.clock.now()
        if not whole:
            for head, entry in entries:
                assert self.table, "closing a table deletes its log"
                with as_unreadable():
                    change = follow(self.table, head, entry)
                self.advance(change, now)
        elif entries or checkpoint:
            with as_unreadable():
                self.table = rebuild(table_id, entries, checkpoint)
            self._timer.stop()
            self._audience.redraw(self.table, now)
            self._context.presence_changed.add(table_id)
        elif self.head:
            self._forget()
        heads = [head for head, _ in entries]
        return [checkpoint.head, *heads] if checkpoint else heads

    async def _set_aside(self, damage: Unreadable) -> None:
        table_id = self._audience.table_id
        if await self._context.logs.set_aside(table_id):
            log.error(
                "an unreadable table was set aside, and its players freed",
                extra={"table": table_id, "cause": str(damage)},
            )
        self._forget()

    def _forget(self) -> None:
        self.table = None
        self._audience.dismiss()
