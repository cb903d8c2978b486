"""A node's copy of one table. It never runs ahead of Redis, and no node owns the table."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, TypeAlias

from pydantic import TypeAdapter

from dobleseis.protocol.errors import Refused
from dobleseis.protocol.frames import Said
from dobleseis.services.alarm import Alarm
from dobleseis.services.audience import Audience
from dobleseis.services.metrics import Metrics
from dobleseis.services.tasks import Tasks
from dobleseis.store.database import Unavailable
from dobleseis.store.presence import Marks
from dobleseis.store.pulse import Clock
from dobleseis.store.table_logs import Committed, Spoken, TableLogs, Verdict, Visited
from dobleseis.table.change import Change, follow, rebuild
from dobleseis.table.clock import Pace, due
from dobleseis.table.draft import Chance, Draft
from dobleseis.table.effects import Effects, effects_of
from dobleseis.table.state import Table

MOST_ATTEMPTS = 50

Decision: TypeAlias = Callable[[Draft], None]

_SAID = TypeAdapter(Said)


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What all of a node's rooms share."""

    logs: TableLogs
    marks: Marks
    clock: Clock
    pace: Pace
    chance: Chance
    tasks: Tasks
    metrics: Metrics
    wake: Callable[["Room"], Coroutine[Any, Any, None]]
    visited: set[str]
    """Tables where somebody may have come or gone."""


class Room:
    __slots__ = (
        "_alarm",
        "_lock",
        "_news",
        "_table",
        "_with",
        "audience",
        "fresh",
        "id",
        "users",
        "waking",
    )

    def __init__(self, table_id: str, surroundings: Surroundings, table: Table | None) -> None:
        self.id = table_id
        self.audience = Audience(table_id, surroundings.marks)
        self.users = 0
        self.fresh = False
        """Whether the table has changed since the last check of quiet tables."""
        self.waking = False
        self._with = surroundings
        self._table = table
        self._lock = asyncio.Lock()
        self._news: list[Committed] = []
        self._alarm = Alarm(surroundings.clock)

    @property
    def table(self) -> Table:
        if self._table is None:
            raise Refused("not_found", "there is no such table")
        return self._table

    @property
    def head(self) -> str:
        return self._table.head if self._table else ""

    @property
    def in_use(self) -> bool:
        return bool(self.users or self.audience or self.waking or self._lock.locked())

    async def decide(
        self, decision: Decision, actor: str | None = None, tickets: tuple[str, ...] = ()
    ) -> bool:
        """Commits what `decision` drafts, then tells the viewers. False if it drafted nothing.

        It is asked again whenever the log turns out to have moved on. If the change would seat
        `actor` while they are held elsewhere, it is refused; anyone else is left out of it.
        """
        async with self._lock:
            try:
                elsewhere: frozenset[str] = frozenset()
                for _ in range(MOST_ATTEMPTS):
                    change, now = await self._draft(decision, elsewhere)
                    if change is None:
                        return False
                    verdict = await self._commit(change, now, effects_of(change, now, tickets))
                    if verdict.kind == "ok":
                        return True
                    if verdict.kind == "ticket_gone":
                        return False
                    if verdict.kind == "busy":
                        if verdict.player == actor:
                            raise Refused("busy", "you are already seated or queued")
                        elsewhere |= {verdict.player}
                raise Unavailable
            finally:
                if self._news:
                    self._take_news()

    async def refresh(self) -> None:
        async with self._lock:
            try:
                await self._catch_up()
            finally:
                self._take_news()

    def hear(self, message: bytes) -> None:
        match self._with.logs.news(message):
            case Committed() as committed:
                self._news.append(committed)
                if not self._lock.locked():
                    self._take_news()
            case Spoken(frame) if self._table:
                self.audience.hear(_SAID.validate_json(frame), self._table)
            case Visited():
                self._with.visited.add(self.id)

    def arm(self) -> None:
        """Only the node that committed last does this; the sweep covers for it if it dies."""
        self._alarm.set(self._table.deadline if self._table else None, self._ring)

    def disarm(self) -> None:
        self._alarm.stop()

    def rings_within(self, ms: int) -> bool:
        deadline = self._alarm.at if self._table else None
        return deadline is not None and deadline - self._with.clock.now() < ms

    def _ring(self) -> None:
        self._with.tasks.spawn(self._with.wake(self))

    async def _draft(
        self, decision: Decision, elsewhere: frozenset[str]
    ) -> tuple[Change | None, int]:
        while True:
            now, head = self._with.clock.now(), self.head
            try:
                draft = Draft(self.table, now, self._with.pace, self._with.chance, elsewhere)
                decision(draft)
                return draft.change(self._with.logs.new_head()), now
            except Refused:
                # This node may be the one that is behind.
                await self._catch_up()
                if self.head == head:
                    raise

    async def _commit(self, change: Change, now: int, effects: Effects | None) -> Verdict:
        logs, metrics = self._with.logs, self._with.metrics
        when = due(change.after, now, self._with.pace)
        try:
            verdict = await logs.commit(change, when, effects)
        except Unavailable:
            # Perhaps only the reply was lost. If so this finds the log ending in its own id.
            verdict = await logs.commit(change, when, effects)
        if verdict.kind == "ok":
            self._advance(change)
        elif verdict.kind == "behind" and change.after.head in await self._catch_up():
            verdict = Verdict("ok")
        else:
            metrics.lost_races += 1
            return verdict
        metrics.commits += 1
        metrics.moves += change.after.play.ply - change.before.play.ply
        metrics.matches_finished += bool(effects and effects.record)
        self.arm()
        return verdict

    async def _catch_up(self) -> list[str]:
        """Returns the ids of the entries read."""
        entries, whole = await self._with.logs.read(self.id, self.head)
        if not whole:
            for head, entry in entries:
                self._advance(follow(self.table, head, entry))
        elif entries:
            self._table = rebuild(self.id, entries)
            self.disarm()
            self.audience.redraw(self._table, self._with.clock.now())
            self._with.visited.add(self.id)
        elif self.head:
            self._table = None
            self.audience.dismiss()
        return [head for head, _ in entries]

    def _take_news(self) -> None:
        news, self._news = self._news, []
        for previous, head, entry in news:
            if previous == self.head:
                self._advance(follow(self.table, head, entry))
            elif self._table is None or entry.seq > self._table.seq:
                self._with.tasks.spawn(self.refresh())
                return

    def _advance(self, change: Change) -> None:
        setup = change.after.play.setup
        self._table = None if setup.closed else change.after
        self.fresh = True
        self._alarm.at = None
        if setup is not change.before.play.setup:
            self._with.visited.add(self.id)
        self.audience.tell(change, self._with.clock.now())
