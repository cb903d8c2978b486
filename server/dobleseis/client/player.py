"""One player, as a program."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import suppress
from typing import Any, Self

from dobleseis.client.api import Api
from dobleseis.client.line import Json, Line, Match
from dobleseis.client.reducer import updated
from dobleseis.encoding import adapter
from dobleseis.engine.protocol.frames import Snapshot
from dobleseis.errors import Refused
from dobleseis.features.friends.bodies import FriendInvitation, FriendNews
from dobleseis.features.moderation.bodies import Sanction, SanctionNews
from dobleseis.features.moderation.ranked.bodies import RefundNews

RETRY_S = 0.1


class Client:
    """Connects on entering `async with`. A request that the server refuses raises `Refused`.

    It adds randomness to every deal and, unless `ready` is false, asks for the deal at once.
    `on_frame` is called with each frame from the server, as a dict. Pass `program=False` only if
    a person chooses the moves.
    """

    def __init__(
        self,
        url: str,
        name: str | None = None,
        token: str | None = None,
        *,
        reconnect: bool = True,
        ready: bool = True,
        on_frame: Callable[[dict[str, Any]], None] | None = None,
        program: bool = True,
    ) -> None:
        self.api = Api(url, token, program=program)
        self.player = ""
        self.name = name
        self.table: Snapshot | None = None
        """The table last sat at or watched, kept up to date."""
        self.queue: str | None = None
        """The queue that the player waits in."""
        self.offer: str | None = None
        """The table that waits for `accept_table`, in a search with `confirm=True`."""
        self.offer_unrated = False
        """Whether the match on offer would move no rating."""
        self.refunds: RefundNews | None = None
        """Points given back that the player has not seen, until `api.mark_refunds_seen`."""
        self.party: str | None = None
        """The code of the player's party."""
        self.invitations: tuple[FriendInvitation, ...] = ()
        """From friends, as last told. Each lapses at its `until`."""
        self.sanctions: tuple[Sanction, ...] = ()
        """Those in force or not yet seen, as last told."""
        self.muted: set[str] = set()
        """Players whose talk does not reach `on_frame`."""
        self._line = Line(url, self._hello, self._receive, self._match, self._follow_again)
        self._tournaments: dict[str, dict[str, Any]] = {}
        """Those followed, oldest first, each with the fields that asked for it."""
        self._club: str | None = None
        """The one followed."""
        self._reconnect = reconnect
        self._ready = ready
        self._on_frame = on_frame
        self._changed = asyncio.Event()
        self._contributed_to: str | None = None
        self._chores: set[asyncio.Task[None]] = set()
        self._listener: asyncio.Task[None] | None = None

    @property
    def token(self) -> str | None:
        """Give it to a later `Client` to be this player again."""
        return self.api.token

    async def __aenter__(self) -> Self:
        await self._line.open()
        self._listener = asyncio.create_task(self._listen())
        self._listener.add_done_callback(lambda _: self._changed.set())
        self._contribute()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Closing is not leaving: the seat is kept."""
        tasks = [*self._chores, *filter(None, [self._listener])]
        self._reconnect = False
        await self._line.close()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def send(self, type: str, **fields: Any) -> list[dict[str, Any]]:
        """Sends any message of the protocol; returns the frames that came until it was done."""
        if type == "tournament.unfollow":
            self._tournaments.pop(str(fields.get("tournament")), None)
        frames = await self._line.request({"type": type, **fields})
        if type == "tournament.follow":
            self._tournaments[fields["tournament"]] = fields
        elif type == "club.follow":
            self._club = fields["club"]
        return frames

    async def at_table(self, type: str, **fields: Any) -> list[dict[str, Any]]:
        """`send`, with this client's table filled in: `at_table("table.kick", seat=1)`."""
        return await self.send(type, table=self._table().table, **fields)

    async def create_table(self, rules: dict[str, Any], **fields: Any) -> Snapshot:
        await self.send("table.create", rules=rules, **fields)
        return self._table()

    async def create_club_table(self, club: str, **fields: Any) -> Snapshot:
        """With the club's house rules."""
        await self.send("club.create_table", club=club, **fields)
        return self._table()

    async def join_table(self, invite: str, seat: int | None = None, **fields: Any) -> Snapshot:
        await self.send("table.join", invite=invite, seat=seat, **fields)
        return self._table()

    async def sit_with(self, group: str, **fields: Any) -> Snapshot:
        """Sits at a group's table, opening it if need be. With no seat free, `table_full`."""
        await self.send("group.sit", group=group, **fields)
        return self._table()

    async def join_open_table(self, table: str, **fields: Any) -> Snapshot:
        """Sits at one of `api.lobby()`'s tables."""
        await self.send("table.join_open", table=table, **fields)
        return self._table()

    async def join_waitlist(self, invite: str) -> Snapshot:
        """Waits in line for a seat at a private table, and watches it meanwhile."""
        await self.send("table.join_waitlist", invite=invite)
        return self._table()

    async def pair_up(self, partner: str | None) -> None:
        """Two on the waitlist who name each other sit together."""
        await self.at_table("table.pair_up", partner=partner)

    async def leave_waitlist(self) -> None:
        await self.at_table("table.leave_waitlist")

    async def watch(self, table: str) -> Snapshot:
        await self.send("table.watch", table=table)
        return self._table()

    async def start(self, bot: str = "simple") -> None:
        await self.at_table("table.start", bot=bot)

    async def leave(self) -> None:
        await self.at_table("table.leave")

    async def rematch(self) -> None:
        await self.at_table("table.rematch")

    async def create_party(self) -> str:
        """Returns its code."""
        await self.send("party.create")
        assert self.party is not None
        return self.party

    async def join_party(self, code: str) -> None:
        await self.send("party.join", code=code)

    async def leave_party(self) -> None:
        await self.send("party.leave")

    async def accept_invitation(self, invitation: FriendInvitation, **fields: Any) -> None:
        """Joins the friend's party or table, and removes the invitation from every device."""
        if invitation.to == "party":
            await self.send("party.join", code=invitation.code, **fields)
        else:
            await self.join_table(invitation.code, invitation.seat, **fields)
        await self.api.answer_invitation(invitation.player, accept=True)

    async def join_queue(self, queue: str, mode: str, **fields: Any) -> None:
        await self.send("queue.join", queue=queue, mode=mode, **fields)

    async def propose(self, queue: str, mode: str, **fields: Any) -> None:
        """Asks the other member of the party to search together."""
        await self.send("party.propose", queue=queue, mode=mode, **fields)

    async def answer_proposal(self, accept: bool = True, **fields: Any) -> None:
        await self.send("party.answer", accept=accept, **fields)

    async def accept_table(self) -> None:
        await self.send("queue.accept", offer=self.offer or "")

    async def practise(self, bot: str = "club") -> Snapshot:
        """Plays with bots while the search goes on. The table closes when it ends."""
        await self.send("queue.practise", bot=bot)
        return self._table()

    async def play_daily(self, mode: str, **fields: Any) -> Snapshot:
        """Sits down at today's deals, where this player left off. `play` then plays them."""
        await self.send("daily.play", mode=mode, **fields)
        return self._table()

    async def play_hands(self, match: str, seat: int = 0, **fields: Any) -> Snapshot:
        """`play_daily` for the hands that a seat was dealt in a finished match."""
        await self.send("hands.play", match=match, seat=seat, **fields)
        return self._table()

    async def leave_queue(self) -> None:
        await self.send("queue.leave")

    async def follow_tournament(self, tournament: str, **fields: Any) -> None:
        """Has `tournament_changed` sent to `on_frame` after each change; with `patches`, saying
        what changed, for `patching.patched`.
        """
        await self.send("tournament.follow", tournament=tournament, **fields)

    async def follow_club(self, club: str | None) -> None:
        """For a member: has `club_changed` sent to `on_frame`. It takes the place of the club that
        was followed, and None follows none.
        """
        await self.send("club.follow", club=club)

    async def sit_in_tournament(self, tournament: str, **fields: Any) -> Snapshot:
        """Answers a `tournament_call`. A player who is free is seated without asking."""
        await self.send("tournament.sit", tournament=tournament, **fields)
        return self._table()

    async def move(self, move: str, slam: bool = False) -> None:
        """Sent again after an outage or a lost connection; its ply keeps it from being doubled.

        With `slam`, the tile is slammed down.
        """
        table, again = self._table(), False
        force = {"slam": True} if slam else {}
        while True:
            try:
                await self.send("move", table=table.table, ply=table.ply, move=move, **force)
                return
            except Refused as refused:
                if again and refused.code == "stale":
                    return
                if refused.code not in ("unavailable", "rate_limited"):
                    raise
            self._check_alive()
            again = True
            await asyncio.sleep(RETRY_S)

    async def until(self, condition: Callable[[], object]) -> None:
        """Waits for frames until `condition()` is true."""
        while not condition():
            self._check_alive()
            self._changed.clear()
            await self._changed.wait()

    async def turns(self) -> AsyncIterator[Snapshot]:
        """Waits for a match, then gives the table at each of this player's turns until it ends."""
        await self.until(self._in_match)
        match, offered = self._table().match, None

        def over() -> bool:
            return not self._in_match() or self._table().match != match

        def wanted() -> bool:
            return over() or (self.table is not offered and bool(self._table().legal))

        while True:
            await self.until(wanted)
            if over():
                return
            yield (offered := self._table())

    async def play(self, choose: Callable[[Snapshot], str]) -> Snapshot | None:
        """Plays one match and returns the table as it ended; None if the seat was lost."""
        async for table in self.turns():
            try:
                await self.move(choose(table))
            except Refused as refused:
                # The clock, another socket or the host got there first.
                if refused.code not in ("stale", "paused", "not_seated"):
                    raise
        return self.table

    def _in_match(self) -> bool:
        return bool(self.table and self.table.status == "playing" and self.table.you is not None)

    def _table(self) -> Snapshot:
        if self.table is None:
            raise Refused("not_seated", "this client is at no table")
        return self.table

    def _check_alive(self) -> None:
        if self._listener is None or self._listener.done():
            failure = None
            if self._listener and not self._listener.cancelled():
                failure = self._listener.exception()
            raise failure or ConnectionError("the client is not connected")

    def _hello(self) -> Json:
        hello: Json = {"type": "hello", "name": self.name, "token": self.token}
        return hello | {"program": True} if self.api.program else hello

    async def _listen(self) -> None:
        await self._line.listen()
        while self._reconnect:
            known = self.table
            await self._line.reopen()
            # A seat is shown again unasked; a watched or finished table has to be asked for.
            if known and self.table is known:
                self._chore(self._return_to(known.table))
            self._follow_again()
            self._contribute()
            await self._line.listen()

    def _match(self) -> Match:
        table = self.table
        if table is None or table.status != "playing":
            return Match()
        people = sum(1 for seat in table.seats if seat and not seat.bot)
        if table.you is None or people < 2:
            return Match(live=not table.paused)
        has_played = bool(table.result.hands) or any(m.seat == table.you for m in table.moves)
        return Match(not table.paused, table.table, has_played)

    def _follow_again(self) -> None:
        """A new socket follows nothing."""
        for tournament in self._tournaments:
            self._chore(self._follow(tournament))
        if self._club:
            self._chore(self._follow_club_again())

    async def _follow_club_again(self) -> None:
        with suppress(Refused):
            await self._line.request({"type": "club.follow", "club": self._club})

    async def _follow(self, tournament: str) -> None:
        with suppress(Refused):
            if fields := self._tournaments.get(tournament):
                await self._line.request({"type": "tournament.follow", **fields})

    async def _return_to(self, table: str) -> None:
        while self.table and self.table.table == table:
            try:
                await self.watch(table)
                return
            except Refused as refused:
                if refused.code != "unavailable":
                    self.table = None
                    self._changed.set()
            await asyncio.sleep(RETRY_S)

    def _receive(self, frame: Json) -> None:
        here = self.table if self.table and frame.get("table") == self.table.table else None
        match frame["type"]:
            case "welcome":
                self.player, self.name = frame["player"], frame["name"]
                self.api.token = frame["token"]
                self.queue, self.party = frame["queue"], frame["party"]
                self.offer = self.refunds = None
                self.invitations, self.sanctions = (), ()
            case "snapshot":
                self.table = adapter(Snapshot).validate_python(frame)
                if self._in_match() and not self.table.while_searching:
                    self.queue = self.offer = None
            case "update" if here:
                self.table = updated(here, frame)
            case "left" if here:
                self.table = None
            case "queued" | "unqueued":
                self.queue, self.offer = frame.get("queue"), None
            case "table_found":
                self.offer, self.offer_unrated = frame["offer"], frame.get("unrated", False)
            case "refunds":
                self.refunds = (
                    adapter(RefundNews).validate_python(frame) if frame["refunds"] else None
                )
            case "table_lost":
                self.offer = None
            case "party":
                self.party = frame["code"]
            case "friends":
                self.invitations = adapter(FriendNews).validate_python(frame).invitations
            case "sanctions":
                self.sanctions = adapter(SanctionNews).validate_python(frame).sanctions
            case "renamed":
                self.name = frame["name"]
            case "said" if frame["player"] in self.muted:
                return
        if self._listener and frame["type"] in ("snapshot", "update"):
            self._contribute()
        self._changed.set()
        if self._on_frame:
            self._on_frame(frame)

    def _contribute(self) -> None:
        table = self.table
        deal = table.next_deal if table and table.you is not None else None
        if table and deal and deal.commitment != self._contributed_to:
            self._chore(self._send_entropy(table.table, deal.commitment))

    async def _send_entropy(self, table: str, commitment: str) -> None:
        if commitment == self._contributed_to:
            return
        self._contributed_to = commitment
        fields = {"commitment": commitment, "entropy": secrets.token_hex(16), "ready": self._ready}
        # The deal may have been made already, and does not wait for anyone.
        with suppress(Refused):
            await self.send("table.contribute", table=table, **fields)

    def _chore(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)
