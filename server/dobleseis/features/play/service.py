"""Requests about tables: creating, joining, watching, leaving and playing."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from dobleseis.engine.protocol import requests
from dobleseis.engine.protocol.frames import Left, SeatRequested
from dobleseis.engine.protocol.listings import Invitation
from dobleseis.engine.table import (
    commands,
    hosting,
    kinds,
    latecomers,
    open_tables,
    opening,
    seating,
    views,
)
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.state import Table
from dobleseis.errors import Refused, ignoring
from dobleseis.features.accounts.service import Accounts
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.following import Following
from dobleseis.features.play.kernel_cache import bot_that_can_play
from dobleseis.features.play.quota import counted_against
from dobleseis.features.play.roll_call import roll_call
from dobleseis.features.play.room import Room
from dobleseis.features.play.room_requests import Answer, Decision, RoomRequest
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.storage import Places
from dobleseis.features.play.transfers import Transfers
from dobleseis.features.presence.blocks import has_blocked, has_blocked_any
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.identity import Person, PlayerId, TableId
from dobleseis.infra.ids import CODE_LENGTH, new_id, typed_code
from dobleseis.infra.limits import CODE_GUESSES, NEW_TABLES
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session


@dataclass(eq=False)
class Tables:
    _node: Node
    _rooms: Rooms
    _context: RoomContext
    _transfers: Transfers
    _following: Following
    _players: ConnectedPlayers
    _accounts: Accounts

    async def create(
        self,
        session: Session,
        request: requests.CreateTable,
        table_id: TableId | None = None,
        club: str | None = None,
    ) -> None:
        """Opens a private table. For a club's, the caller gives `table_id` and `club`."""
        rules = hosting.rules_from(request.rules)
        turn_ms = (request.turn_ms or self._context.pace.turn_ms) if request.clock else None
        table = opening.unopened(table_id or TableId(new_id()), rules, turn_ms)
        kind = kinds.Club(club) if club else opening.PRIVATE
        decision = partial(opening.open_private, public=request.public, kind=kind)
        await self.sit_or_open(session, table.id, table, decision, request.instead_of)
        if request.bot:
            start = requests.Start(type="table.start", table=table.id, bot=request.bot)
            await self.handle(session, start)

    async def sit_or_open(
        self,
        session: Session,
        table_id: TableId,
        unopened: Table | None,
        seat: Callable[[Draft, Person], None],
        instead_of: str | None,
    ) -> None:
        """With `unopened`, `seat` is given that table to open, unless another has opened it."""
        person = await self._person(session)
        with self._following.sitting_down(session):
            async with AsyncExitStack() as stack:
                if unopened:
                    await self._node.rate_limiter.spend(NEW_TABLES, session.address)
                    quota = counted_against(self._node, session.address, table_id)
                    await stack.enter_async_context(quota)
                room = await stack.enter_async_context(self._rooms.at(table_id, unopened))
                await self._sit_down(session, room, lambda draft: seat(draft, person), instead_of)

    async def join(self, session: Session, request: requests.JoinTable) -> None:
        person, code = await self._person(session), typed_code(request.invite)
        decision = partial(seating.join, person=person, invite=code, seat=request.seat)
        with self._following.sitting_down(session):
            async with self.invited(code, session.address) as room:
                await self._sit_down(session, room, decision, request.instead_of)

    async def join_open(self, session: Session, request: requests.JoinOpenTable) -> None:
        decision = partial(open_tables.sit, person=await self._person(session))
        with self._following.sitting_down(session):
            async with self._rooms.at(request.table) as room:
                await self._sit_down(session, room, decision, request.instead_of)

    async def request_seat(self, session: Session, request: requests.RequestSeat) -> None:
        (await self._players.refresh(session.player)).require_free(but=request.instead_of)
        person, code = await self._person(session), typed_code(request.invite)

        def ask(draft: Draft) -> None:
            commands.check_revisions(draft)
            latecomers.request_seat(draft, person, code, request.seat, request.instead_of)

        async with self.invited(code, session.address) as room:
            await room.decide(ask, person.player)
            asked = latecomers.request_of(room.table.play.setup, person.player)
            until = asked.until if asked else None
            session.send(SeatRequested(table=room.id, seat=request.seat, until=until))

    async def withdraw(self, session: Session, request: requests.WithdrawRequest) -> None:
        await self._rooms.decide(
            request.table, lambda draft: latecomers.withdraw(draft, session.player)
        )

    async def answer(self, session: Session, request: requests.AnswerRequest) -> None:
        if not request.accept:
            await self.handle(session, request)
            return
        async with self._rooms.at(request.table) as room:
            asked = latecomers.request_of(room.table.play.setup, request.player)
            await self._seat(
                room,
                lambda draft: commands.handle(draft, session.player, request),
                request.player,
                asked.instead_of if asked else None,
                refuse_if_busy=False,
            )

    async def watch(self, session: Session, request: requests.WatchTable) -> None:
        async with self._rooms.at(request.table) as room:
            await self._following.show(session, room)

    async def leave(self, session: Session, request: requests.LeaveTable) -> None:
        viewer = self._context.viewers.of(session).get(request.table)
        if viewer and viewer.seat is None:
            viewer.audience.remove(viewer, "left")
            return
        async with self._rooms.at(request.table) as room:
            setup = room.table.play.setup
            if setup.waitlist and list(setup.people()) == [session.player]:
                await room.decide(await roll_call(self._players, setup))
            await room.decide(lambda draft: commands.leave(draft, session.player))
        if viewer is None:
            session.send(Left(table=request.table))

    async def rematch(self, session: Session, request: requests.Rematch) -> None:
        (await self._players.refresh(session.player)).require_free(but=request.table)
        # Only the blocker is refused, so to the others they have merely not asked.
        strangers = await self._strangers_at(session, request.table)
        if strangers and await has_blocked_any(self._node.store, session.player, strangers):
            raise has_blocked()
        room = self._seen_by(session, request.table)
        if room and room.table.play.setup.waitlist and room.table.play.setup.status == "finished":
            await room.decide(await roll_call(self._players, room.table.play.setup))
        await self.handle(session, request)

    def play(self, session: Session, request: requests.PlayRequest, answer: Answer) -> bool:
        """Queues the request and returns at once.

        False if it needs `handle`: the socket is not shown that table, or the move is a slam.
        """
        room = self._seen_by(session, request.table)
        if room is None or (request.type == "move" and request.slam):
            return False
        player, program, shares = session.player, session.person.program, request.type != "move"
        room.submit(
            RoomRequest(
                lambda draft: commands.handle(draft, player, request, program),
                answer,
                player,
                shares,
            )
        )
        return True

    async def _is_muted(self, player: PlayerId) -> bool:
        with ignoring("not_allowed"):
            await self._accounts.require_no("muted", player)
            return False
        return True

    async def handle(self, session: Session, request: requests.SeatRequest) -> None:
        player = session.player
        if isinstance(request, requests.MakeMove) and request.slam and await self._is_muted(player):
            request = request.model_copy(update={"slam": False})
        if isinstance(request, requests.Start | requests.AddBot) and request.bot:
            request = request.model_copy(update={"bot": bot_that_can_play(request.bot)})

        def decision(draft: Draft) -> None:
            commands.handle(draft, player, request, session.person.program)

        if room := self._seen_by(session, request.table):
            await room.decide(decision, player)
            return
        try:
            await self._rooms.decide(request.table, decision, player)
        except Refused as refusal:
            if refusal.code == "not_found" and isinstance(request, requests.MakeMove):
                raise Refused("not_seated", "you do not sit at that table") from None
            raise

    async def invitation(self, typed: str, address: str) -> Invitation:
        async with self.invited(typed_code(typed), address) as room:
            return views.invitation(room.table)

    async def live(self) -> bytes:
        return await self._context.logs.live()

    async def _sit_down(
        self, session: Session, room: Room, decision: Decision, instead_of: str | None
    ) -> None:
        viewer = self._context.viewers.of(session).get(room.id)
        await self._seat(room, decision, session.player, instead_of)
        # A spectator who sat down has had their snapshot with the change.
        if self._context.viewers.of(session).get(room.id) is viewer:
            await self._following.show(session, room)

    async def _seat(
        self,
        room: Room,
        decision: Decision,
        player: PlayerId,
        instead_of: str | None,
        refuse_if_busy: bool = True,
    ) -> None:
        """Commits a decision that may seat `player`, who then gives up the place `instead_of`."""

        async def grant(places: Places) -> bool:
            changed = await room.decide(
                decision, player if refuse_if_busy else None, given_up=places
            )
            return changed and player in room.table.play.setup.held()

        await self._transfers.move({player: instead_of}, grant, to=room.id)

    async def _strangers_at(self, session: Session, table_id: TableId) -> list[PlayerId]:
        """The people at a table without a host, who did not choose each other."""
        seen = self._seen_by(session, table_id)
        if seen and seen.table.play.setup.policy.hosted:
            return []
        async with self._rooms.at(table_id) as room:
            setup = room.table.play.setup
        return [] if setup.policy.hosted else list(setup.people())

    def _seen_by(self, session: Session, table_id: TableId) -> Room | None:
        return (
            self._rooms.loaded(table_id) if table_id in self._context.viewers.of(session) else None
        )

    async def _person(self, session: Session) -> Person:
        (person,) = await self._accounts.people([session.player])
        return session.labelled(person)

    @asynccontextmanager
    async def invited(self, code: str, address: str) -> AsyncIterator[Room]:
        await self._node.rate_limiter.spend(CODE_GUESSES, address)
        table_id = await self._context.logs.table_of(code) if len(code) == CODE_LENGTH else None
        if table_id is None:
            raise Refused("not_found", "no table has that code")
        await self._node.rate_limiter.refund(CODE_GUESSES, address)
        async with self._rooms.at(table_id) as room:
            yield room
