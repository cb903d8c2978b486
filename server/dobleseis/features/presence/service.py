"""The players who have a socket on this node, each kept up to date with their location."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated

from pydantic import Field, TypeAdapter

from dobleseis.encoding import Sendable, encode
from dobleseis.engine.protocol import requests
from dobleseis.engine.protocol.frames import Renamed, SignedOut, Welcome
from dobleseis.engine.protocol.terms import SignOut
from dobleseis.errors import Refused
from dobleseis.features.accounts.service import Accounts
from dobleseis.features.accounts.storage import Revoked
from dobleseis.features.presence.locations import Location, read_locations
from dobleseis.features.presence.storage import PresenceStore
from dobleseis.identity import PlayerId
from dobleseis.infra.batching import LARGEST_BATCH, Batcher
from dobleseis.infra.limits import SOCKETS_A_PLAYER
from dobleseis.infra.node import Node
from dobleseis.infra.notices import Mark, Notice, channel
from dobleseis.infra.redis.store import Unavailable
from dobleseis.infra.session import Link, Session

SIGNED_OUT_CLOSE_CODE = 1008

_UNKNOWN = Location()
_MESSAGE: TypeAdapter[Location | Revoked | Notice | Mark] = TypeAdapter(
    Annotated[Location | Revoked | Notice | Mark, Field(discriminator="kind")]
)


@dataclass(slots=True, eq=False)
class ConnectedPlayer:
    sessions: list[Session] = field(default_factory=list)
    location: Location = _UNKNOWN
    arriving: int = 0
    """Sockets that are not yet in `sessions`."""

    def send(self, frame: Sendable) -> None:
        encoded = encode(frame)
        for session in self.sessions:
            session.link.send(encoded)


class PlayerListener:
    """How a feature follows this node's players. It overrides the methods that it needs."""

    async def arrived(self, session: Session, connected: ConnectedPlayer) -> None:
        """A socket has been sent its `welcome`."""

    def departed(self, session: Session, connected: ConnectedPlayer) -> None:
        """A socket has closed."""

    def moved(self, connected: ConnectedPlayer, old: Location) -> None:
        """The player's location has been read again, and may differ from `old`."""

    def marked(self, connected: ConnectedPlayer, label: str) -> None:
        """One of the player's sockets, on whatever node, has sent `socket.mark`."""

    async def evict(self, player: PlayerId) -> None:
        """The player is banned or deleted, and must give up what they hold. It may be repeated."""


class ConnectedPlayers:
    def __init__(self, node: Node, accounts: Accounts, presence: PresenceStore) -> None:
        self.listeners: list[PlayerListener] = []
        self._node = node
        self._accounts = accounts
        self._presence = presence
        self._reads = Batcher(self.locations)
        self._revocations = Batcher(accounts.revocations)
        self._players: dict[PlayerId, ConnectedPlayer] = {}

    def __len__(self) -> int:
        return len(self._players)

    async def arrive(
        self, link: Link, hello: requests.Hello, address: str, version: str
    ) -> Session:
        if hello.token is None:
            identity = await self._accounts.guest(hello.name, address, hello.program)
        else:
            identity = await self._accounts.identify(hello.token, needs="play")
        person = identity.person
        says_program = hello.program or identity.scopes is not None
        session = Session(link, person.player, person, identity.device, address, says_program)
        session.person = session.labelled(person)
        connected = await self._connect(session)
        location = connected.location
        session.send(
            Welcome(
                player=person.player,
                token=identity.token,
                table=location.table,
                queue=location.ticket.queue if location.ticket else None,
                party=location.party.code if location.party else None,
                name=person.name,
                account=person.account,
                program=session.person.program,
                version=version,
                finished_table=location.finished_table,
                waiting_at=location.waiting_at,
                now=self._node.clock.now(),
            )
        )
        try:
            for listener in self.listeners:
                # If Redis has just gone, the resync on its return makes up for it.
                with suppress(Refused):
                    await listener.arrived(session, connected)
            if hello.token is not None:
                # It may have been revoked since it was checked, before this socket could be told.
                with suppress(Refused):
                    await self._cut_off_if_revoked(session)
        except BaseException:
            self.depart(session)
            raise
        return session

    def depart(self, session: Session) -> None:
        """Forgets a socket that has closed. The player keeps their seat."""
        session.gone = True
        if session.presence_id:
            self._presence.remove(session.presence_id)
        connected = self._players[session.player]
        if session in connected.sessions:
            connected.sessions.remove(session)
        for listener in self.listeners:
            listener.departed(session, connected)
        if not (connected.sessions or connected.arriving):
            del self._players[session.player]
            self._node.pubsub.forget(channel(session.player))

    async def rename(self, session: Session, request: requests.Rename) -> None:
        before = session.person
        await self._accounts.require_no("name_locked", session.player)
        name = await self._accounts.rename(session.player, request.name)
        await self.refresh(session.player)
        if session.person == before:
            session.send(Renamed(name=name))

    async def evict(self, player: PlayerId) -> None:
        """Raises `Unavailable` if the player may still hold something."""
        outage = None
        for listener in self.listeners:
            try:
                await listener.evict(player)
            except Unavailable as error:
                outage = error
            except Refused:
                pass
        if outage:
            raise outage

    def location(self, player: PlayerId) -> Location:
        """Where a player who is connected to this node was last heard to be."""
        return self._players[player].location

    async def locations(self, players: Sequence[PlayerId]) -> list[Location]:
        """Reads from Redis where these players are, whether or not they are connected here."""
        return await read_locations(self._node.store, players)

    async def refresh(self, player: PlayerId) -> Location:
        location = await self._reads.add(player)
        self.update(player, location)
        return location

    def update(self, player: PlayerId, new: Location) -> None:
        """Takes in a location unless a newer one is known, and tells the listeners."""
        connected = self._players.get(player)
        if connected is None or new.version < connected.location.version:
            return
        old, connected.location = connected.location, new
        for session in connected.sessions:
            if new.person and (person := session.labelled(new.person)) != session.person:
                session.person = person
                session.send(Renamed(name=person.name, account=person.account))
        for listener in self.listeners:
            listener.moved(connected, old)

    async def resync(self) -> None:
        """Reads everyone again. A failover can turn versions back, so none is trusted."""
        players = list(self._players)
        for first in range(0, len(players), LARGEST_BATCH):
            some = players[first : first + LARGEST_BATCH]
            for connected in filter(None, map(self._players.get, some)):
                connected.location = replace(connected.location, version=-1)
            for player, location in zip(some, await self.locations(some), strict=True):
                self.update(player, location)
            sessions = [
                session
                for connected in filter(None, map(self._players.get, some))
                for session in connected.sessions
            ]
            await asyncio.gather(*map(self._cut_off_if_revoked, sessions))

    async def _cut_off_if_revoked(self, session: Session) -> None:
        reason = await self._revocations.add((session.player, session.device))
        if reason and not session.gone:
            self._cut_off(session, reason)

    async def _connect(self, session: Session) -> ConnectedPlayer:
        player, pubsub = session.player, self._node.pubsub
        connected = self._players.get(player)
        if connected is None:
            connected = self._players[player] = ConnectedPlayer()
            pubsub.listen(channel(player), partial(self._receive, player))
        connected.arriving += 1
        try:
            await pubsub.settled()
            session.presence_id = await self._presence.online(
                player, SOCKETS_A_PLAYER, session.says_program
            )
            if session.presence_id is None:
                raise Refused("rate_limited", f"a player may have {SOCKETS_A_PLAYER} sockets open")
            await self.refresh(player)
            connected.sessions.append(session)
        finally:
            connected.arriving -= 1
            if session not in connected.sessions:
                self.depart(session)
        return connected

    def _receive(self, player: PlayerId, message: bytes) -> None:
        sessions = self._players[player].sessions
        match _MESSAGE.validate_json(message):
            case Location() as location:
                self.update(player, location)
            case Notice(frame=frame):
                for session in sessions:
                    session.link.send(frame.encode())
            case Mark(label=label):
                for listener in self.listeners:
                    listener.marked(self._players[player], label)
            case Revoked(reason=reason, devices=devices):
                for session in sessions:
                    if devices is None or session.device in devices:
                        self._cut_off(session, reason)

    def _cut_off(self, session: Session, reason: SignOut) -> None:
        session.send(SignedOut(reason=reason))
        session.link.close(SIGNED_OUT_CLOSE_CODE)
