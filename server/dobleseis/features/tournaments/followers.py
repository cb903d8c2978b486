"""The sockets on this node that follow a tournament, and are told when it changes."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from dobleseis.encoding import encode
from dobleseis.engine.protocol.requests import FollowTournament, UnfollowTournament
from dobleseis.features.presence.service import ConnectedPlayer, PlayerListener
from dobleseis.features.tournaments.bodies import TournamentChanged
from dobleseis.features.tournaments.repository import Repository
from dobleseis.features.tournaments.storage import News, channel, read_news
from dobleseis.infra.limits import TOURNAMENTS_A_SOCKET
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session

SHORTEST_QUIET_S = 0.2
QUIET_S_AN_ENTRANT = 0.01
"""Every follower fetches the whole tournament when told, so a large one is told less often."""
BETWEEN_FOLLOWERS_S = 0.004
"""They are told one after another, or in small groups, so that they do not all fetch at once."""


@dataclass(slots=True)
class _Followed:
    sessions: set[Session] = field(default_factory=set)
    quiet: bool = False
    held: News | None = None
    """The latest that came while it was `quiet`."""


class Followers(PlayerListener):
    def __init__(self, node: Node) -> None:
        self._pubsub = node.pubsub
        self._tasks = node.tasks
        self._repository = node.get(Repository)
        self._followed: dict[str, _Followed] = {}
        self._of: dict[Session, list[str]] = {}

    async def follow(self, session: Session, request: FollowTournament) -> None:
        tournament = (await self._repository.read(request.tournament)).state.id
        if session.gone:
            return
        if tournament not in self._followed:
            self._followed[tournament] = _Followed()
            self._pubsub.listen(channel(tournament), partial(self._receive, tournament))
        if tournament not in (followed := self._of.setdefault(session, [])):
            followed.append(tournament)
            self._followed[tournament].sessions.add(session)
        if len(followed) > TOURNAMENTS_A_SOCKET:
            self._drop(session, followed[0])
        # Read again once subscribed, so that no change falls between the two.
        await self._pubsub.settled()
        version = (await self._repository.read(tournament)).state.version
        session.send(TournamentChanged(tournament=tournament, version=version))

    async def unfollow(self, session: Session, request: UnfollowTournament) -> None:
        if request.tournament in self._of.get(session, ()):
            self._drop(session, request.tournament)

    def departed(self, session: Session, connected: ConnectedPlayer) -> None:
        for tournament in list(self._of.get(session, ())):
            self._drop(session, tournament)

    async def resync(self) -> None:
        for tournament in list(self._followed):
            if copy := await self._repository.live(tournament):
                self._tell(tournament, News(copy.state.version, len(copy.state.entrants)))

    def _drop(self, session: Session, tournament: str) -> None:
        self._of[session].remove(tournament)
        if not self._of[session]:
            del self._of[session]
        sessions = self._followed[tournament].sessions
        sessions.remove(session)
        if not sessions:
            del self._followed[tournament]
            self._pubsub.forget(channel(tournament))

    def _receive(self, tournament: str, message: bytes) -> None:
        self._tell(tournament, read_news(message))

    def _tell(self, tournament: str, news: News) -> None:
        if (followed := self._followed.get(tournament)) is None:
            return
        if followed.quiet:
            followed.held = news
            return
        frame = encode(TournamentChanged(tournament=tournament, version=news.version))
        followed.quiet = True
        quiet_s = max(SHORTEST_QUIET_S, news.entrants * QUIET_S_AN_ENTRANT)
        self._tasks.spawn(self._send_in_turn(tournament, followed, frame, quiet_s))

    async def _send_in_turn(
        self, tournament: str, followed: _Followed, frame: bytes, quiet_s: float
    ) -> None:
        loop, sessions = asyncio.get_running_loop(), list(followed.sessions)
        quiet_until = loop.time() + quiet_s
        groups = min(len(sessions), int(quiet_s / BETWEEN_FOLLOWERS_S))
        for first in range(groups):
            for session in followed.sessions.intersection(sessions[first::groups]):
                session.link.send(frame)
            await asyncio.sleep(BETWEEN_FOLLOWERS_S)
        loop.call_at(quiet_until, self._end_quiet, tournament, followed)

    def _end_quiet(self, tournament: str, followed: _Followed) -> None:
        held, followed.held, followed.quiet = followed.held, None, False
        if held:
            self._tell(tournament, held)
