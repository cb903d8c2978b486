"""The sockets on this node that follow a tournament, and are told when it changes."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from math import ceil

from dobleseis.encoding import encode
from dobleseis.engine.protocol.requests import FollowTournament, UnfollowTournament
from dobleseis.errors import Refused
from dobleseis.features.presence.service import ConnectedPlayer, PlayerListener
from dobleseis.features.tournaments.bodies import Tournament, TournamentChanged
from dobleseis.features.tournaments.model.patches import patch
from dobleseis.features.tournaments.service import Tournaments
from dobleseis.features.tournaments.storage import News, channel, read_news
from dobleseis.infra.limits import TOURNAMENTS_A_SOCKET
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session

SHORTEST_QUIET_S = 0.2
QUIET_S_AN_ENTRANT = 0.01
"""Without a patch every follower fetches the whole, so a large one is told less often."""
BETWEEN_FOLLOWERS_S = 0.004
"""They are told one after another, or in small groups, so that they do not all fetch at once."""
PATCHES_AT_ONCE = 64
LARGEST_PATCH = 16_384


@dataclass(slots=True)
class _Audience:
    """Those who follow one tournament in one way."""

    sessions: set[Session] = field(default_factory=set)
    telling: bool = False
    news: News | None = None
    """The latest that they have not been told."""
    told: Tournament | None = None
    """For those who take patches, what the next one starts from."""


class Followers(PlayerListener):
    def __init__(self, node: Node, tournaments: Tournaments) -> None:
        self._pubsub = node.pubsub
        self._tasks = node.tasks
        self._tournaments = tournaments
        self._followed: dict[str, dict[bool, _Audience]] = {}
        """By tournament, and then by whether they take patches."""
        self._of: dict[Session, list[str]] = {}

    async def follow(self, session: Session, request: FollowTournament) -> None:
        tournament = (await self._tournaments.read(request.tournament)).state.id
        if session.gone:
            return
        if tournament not in self._followed:
            self._followed[tournament] = {False: _Audience(), True: _Audience()}
            self._pubsub.listen(channel(tournament), partial(self._receive, tournament))
        audience = self._followed[tournament][request.patches]
        audience.sessions.add(session)
        self._followed[tournament][not request.patches].sessions.discard(session)
        if tournament not in (followed := self._of.setdefault(session, [])):
            followed.append(tournament)
        if len(followed) > TOURNAMENTS_A_SOCKET:
            self._drop(session, followed[0])
        # Read again once subscribed, so that no change falls between the two.
        await self._pubsub.settled()
        copy = await self._tournaments.read(tournament)
        session.send(TournamentChanged(tournament=tournament, version=copy.state.version))
        if request.patches and (audience.told is None or len(audience.sessions) == 1):
            audience.told = await copy.view()

    async def unfollow(self, session: Session, request: UnfollowTournament) -> None:
        if request.tournament in self._of.get(session, ()):
            self._drop(session, request.tournament)

    def departed(self, session: Session, connected: ConnectedPlayer) -> None:
        for tournament in list(self._of.get(session, ())):
            self._drop(session, tournament)

    async def resync(self) -> None:
        for tournament, audiences in list(self._followed.items()):
            # After a failover, one version may stand for another state.
            audiences[True].told = None
            with suppress(Refused):
                state = (await self._tournaments.read(tournament)).state
                self._hear(tournament, News(state.version, len(state.entrants)))

    def _drop(self, session: Session, tournament: str) -> None:
        self._of[session].remove(tournament)
        if not self._of[session]:
            del self._of[session]
        audiences = self._followed[tournament].values()
        for audience in audiences:
            audience.sessions.discard(session)
        if not any(audience.sessions for audience in audiences):
            del self._followed[tournament]
            self._pubsub.forget(channel(tournament))

    def _receive(self, tournament: str, message: bytes) -> None:
        self._hear(tournament, read_news(message))

    def _hear(self, tournament: str, news: News) -> None:
        for patches, audience in self._followed.get(tournament, {}).items():
            audience.news = news
            if audience.sessions and not audience.telling:
                audience.telling = True
                self._tasks.spawn(self._tell(tournament, audience, patches))

    async def _tell(self, tournament: str, audience: _Audience, patches: bool) -> None:
        """Changes that come while it tells one, or in the quiet after that, get one frame."""
        try:
            while news := audience.news:
                audience.news = None
                if patches and news.version and (frame := await self._patch(tournament, audience)):
                    await _send_in_turn(audience, frame, SHORTEST_QUIET_S, PATCHES_AT_ONCE)
                    continue
                frame = encode(TournamentChanged(tournament=tournament, version=news.version))
                quiet_s = max(SHORTEST_QUIET_S, news.entrants * QUIET_S_AN_ENTRANT)
                await _send_in_turn(audience, frame, quiet_s, at_once=1)
        finally:
            audience.telling = False

    async def _patch(self, tournament: str, audience: _Audience) -> bytes | None:
        """The frame, unless they had better fetch the whole."""
        old, audience.told = audience.told, None
        with suppress(Refused):
            new = audience.told = await (await self._tournaments.read(tournament)).view()
            changes = patch(old, new) if old else None
            frame = encode(
                TournamentChanged(tournament=tournament, version=new.version, patch=changes)
            )
            return frame if changes and len(frame) <= LARGEST_PATCH else None
        return None


async def _send_in_turn(audience: _Audience, frame: bytes, quiet_s: float, at_once: int) -> None:
    loop, sessions = asyncio.get_running_loop(), list(audience.sessions)
    quiet_until = loop.time() + quiet_s
    groups = min(ceil(len(sessions) / at_once), int(quiet_s / BETWEEN_FOLLOWERS_S))
    for first in range(groups):
        for session in audience.sessions.intersection(sessions[first::groups]):
            session.link.send(frame)
        await asyncio.sleep(BETWEEN_FOLLOWERS_S)
    await asyncio.sleep(quiet_until - loop.time())
