"""One table on one node. Its requests are handled one at a time, in the order they came.

The committer calls `propose` to draft the first request, and `conclude` with Redis's answer. No
node owns a table: if another changed it first, the room reads the log and drafts again.
"""

import logging
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, TypeAlias

from dobleseis.encoding import decode
from dobleseis.engine.table import archive
from dobleseis.engine.table.change import Change
from dobleseis.engine.table.clock import due
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.effects import effects_of
from dobleseis.engine.table.state import Table
from dobleseis.errors import Refused
from dobleseis.features.play.audience import Audience, Remark
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.local_table import LocalTable
from dobleseis.features.play.room_requests import Decision, FutureAnswer, RoomRequest, RoomResult
from dobleseis.features.play.storage import (
    NO_PLACES,
    Commit,
    CommitResult,
    Committed,
    OldTableChanged,
    Places,
    PresenceChanged,
    Spoken,
    Unreadable,
    commit_of,
)
from dobleseis.features.play.timer import Timer
from dobleseis.features.presence.blocks import has_blocked
from dobleseis.features.presence.locations import busy
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.redis.store import Unavailable

MOST_ATTEMPTS = 50

log = logging.getLogger(__name__)

Wake: TypeAlias = Callable[["Room"], Coroutine[Any, Any, None]]
"""What a room calls when its table's deadline comes."""


class Room:
    __slots__ = (
        "_answered_together",
        "_context",
        "_news",
        "_proposed",
        "_requests",
        "_timer",
        "_wake",
        "audience",
        "id",
        "local",
        "users",
        "waking",
    )

    def __init__(
        self, table_id: TableId, context: RoomContext, table: Table | None, wake: Wake
    ) -> None:
        self.id = table_id
        self.audience = Audience(table_id, context.presence, context.viewers)
        self.users = 0
        self._wake = wake
        self.waking = False
        self._context = context
        self._timer = Timer(context.clock)
        self.local = LocalTable(table, self.audience, self._timer, context)
        self._requests: list[RoomRequest] = []
        self._answered_together = 1
        """How many of the first requests share the draft that is being committed."""
        self._proposed: Change | None = None
        self._news: list[Committed] = []

    @property
    def table(self) -> Table:
        if self.local.table is None:
            raise Refused("not_found", "there is no such table")
        return self.local.table

    @property
    def head(self) -> str:
        return self.local.head

    @property
    def in_use(self) -> bool:
        return bool(self.users or self.audience or self.waking or self._requests)

    def submit(self, request: RoomRequest) -> None:
        self._requests.append(request)
        if len(self._requests) == 1:
            self._start_next()

    async def decide(
        self,
        decision: Decision,
        actor: PlayerId | None = None,
        tickets: tuple[str, ...] = (),
        given_up: Places = NO_PLACES,
    ) -> bool:
        """Commits what `decision` drafts, then tells the viewers. False if it drafted nothing."""
        self.submit(
            RoomRequest(
                decision, answer := FutureAnswer(), actor, tickets=tickets, given_up=given_up
            )
        )
        return await answer.result

    async def refresh(self) -> None:
        self.submit(RoomRequest(None, answer := FutureAnswer()))
        await answer.result

    def receive(self, message: bytes) -> None:
        try:
            news = self._context.logs.news(message)
        except Unreadable:
            self._context.tasks.spawn(self.refresh())
            return
        match news:
            case Committed() as committed:
                self.follow(committed)
            case Spoken(frame) if self.local.table:
                self.audience.receive(decode(Remark, frame), self.table)
            case PresenceChanged():
                self._context.presence_changed.add(self.id)

    def follow(self, committed: Committed) -> None:
        """Takes in a change that was not committed through this room."""
        self._news.append(committed)
        if not self._requests:
            self._take_news()

    def arm(self) -> None:
        """Sets the deadline's timer. If this node dies, another finds the table overdue."""
        table = self.local.table
        self._timer.set(table.deadline if table else None, self._ring)

    def disarm(self) -> None:
        self._timer.stop()

    def rings_within(self, ms: int) -> bool:
        deadline = self._timer.at if self.local.table else None
        return deadline is not None and deadline - self._context.clock.now() < ms

    def propose(self, now: int) -> Commit | None:
        if self._news:
            self._take_news()
        context, request = self._context, self._requests[0]
        try:
            assert request.decision
            draft = Draft(
                self.table,
                now,
                context.pace,
                context.randomness,
                request.elsewhere,
                request.kept_out,
            )
            request.decision(draft)
            if request.shares:
                self._share(draft)
            if change := draft.change(context.logs.new_head()):
                if change.before.play.archived and archive.needed_by(change) not in (
                    0,
                    len(request.archive),
                ):
                    context.tasks.spawn(self._fetch_archive(request))
                    return None
                self._proposed = change
                effects = effects_of(change, now, request.tickets, request.archive)
                return commit_of(
                    change, due(change.after, now, context.pace), effects, request.given_up
                )
        except Refused as refused:
            # This node may be the one that is behind.
            self._read_then(partial(self._reconsider, self.head, refused.with_traceback(None)))
        except Exception as error:
            self.settle(error)
        else:
            self.settle(False)
        return None

    def conclude(self, result: CommitResult, now: int) -> None:
        change, request = self._proposed, self._requests[0]
        assert change
        if result.kind == "ok":
            try:
                self.local.advance(change, now)
            except Exception as error:
                self.settle(error)
            else:
                self._committed(change)
        elif result.kind == "behind":
            self._read_then(partial(self._look_for, change))
        elif result.kind == "error":
            self.settle(RuntimeError(f"the commit script failed: {result.detail}"))
        else:
            self._context.metrics.lost_races += 1
            blocked = result.kind in ("blocked", "blocker")
            if result.kind == "ticket_gone" or (blocked and request.tickets):
                self.settle(False)
            elif result.kind == "blocker" and result.detail == request.actor:
                self.settle(has_blocked())
            elif blocked and result.detail == request.actor:
                # Nobody is told that they are blocked.
                self.settle(Refused("table_full", "the table has no free seat"))
            elif result.kind == "busy" and result.detail == request.actor:
                self.settle(busy("seated" if result.place.startswith("table") else "queued"))
            elif result.kind == "old_table_changed":
                self.settle(OldTableChanged())
            else:
                if result.kind == "busy":
                    request.elsewhere |= {PlayerId(result.detail)}
                elif blocked:
                    request.kept_out |= {PlayerId(result.detail)}
                self._try_again()

    def settle(self, result: RoomResult) -> None:
        """Answers the requests that were being handled, and starts the next."""
        requests = self._requests
        settled = requests[: self._answered_together]
        del requests[: self._answered_together]
        self._answered_together, self._proposed = 1, None
        if requests:
            self._start_next()
        elif self._news:
            self._take_news()
        for request in settled:
            request.answer(result)

    def _start_next(self) -> None:
        if self._requests[0].decision:
            self._context.committer.call(self)
        else:
            self._read_then(lambda _: self.settle(False))

    def _share(self, draft: Draft) -> None:
        """Adds the next requests that may share a draft, up to the first that would be refused."""
        for request in self._requests[1:]:
            if not (request.shares and request.decision and draft.attempt(request.decision)):
                return
            self._answered_together += 1

    def _committed(self, change: Change) -> None:
        metrics, before, after = self._context.metrics, change.before.play, change.after.play
        metrics.commits += 1
        metrics.moves += after.ply - before.ply
        if after.match.finished and not before.match.finished:
            metrics.matches_finished += 1
        self.arm()
        self.settle(True)

    def _read_then(self, carry_on: Callable[[list[str]], None]) -> None:
        async def read() -> None:
            try:
                heads = await self.local.catch_up()
            except Exception as error:
                self.settle(error)
            else:
                carry_on(heads)

        self._context.tasks.spawn(read())

    async def _fetch_archive(self, request: RoomRequest) -> None:
        try:
            request.archive = await self.local.read_archive()
        except Exception as error:
            self.settle(error)
        else:
            self._try_again()

    def _reconsider(self, head: str, refused: Refused, _: list[str]) -> None:
        if self.head == head:
            self.settle(refused)
        else:
            self._try_again()

    def _look_for(self, change: Change, heads: list[str]) -> None:
        if change.after.head in heads:
            self._committed(change)
        else:
            self._context.metrics.lost_races += 1
            self._try_again()

    def _try_again(self) -> None:
        self._requests[0].attempts += 1
        self._answered_together = 1
        if self._requests[0].attempts < MOST_ATTEMPTS:
            self._start_next()
        else:
            self.settle(Unavailable())

    def _take_news(self) -> None:
        news, self._news = self._news, []
        try:
            if not all(map(self.local.take, news)):
                self._context.tasks.spawn(self.refresh())
        except Unreadable:
            self._context.tasks.spawn(self.refresh())
        except Exception:
            log.exception("another node's change could not be followed", extra={"table": self.id})

    def _ring(self) -> None:
        self._context.tasks.spawn(self._wake(self))
