"""Members who have a club's page open. Their node reads the club once for them all, and tells them
what has changed. So nothing that changes a club has to announce it, and no message can be lost.
"""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cache

from dobleseis.encoding import encode
from dobleseis.engine.protocol.requests import FollowClub
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.clubs.bodies import ClubChanged, ClubPart, ClubTable
from dobleseis.features.clubs.open_tables import OpenTables
from dobleseis.features.clubs.service import Clubs, NoSuchClub
from dobleseis.features.clubs.tournaments import ClubTournaments
from dobleseis.features.presence.service import ConnectedPlayer, PlayerListener
from dobleseis.identity import TableId
from dobleseis.infra.session import Session

LOOK_EVERY_S = 3


@dataclass(frozen=True, eq=False)
class _Look:
    """A club as it was read. Its bytes are only compared, and lack the withheld names."""

    parts: Mapping[ClubPart, object]
    tables: Mapping[TableId, tuple[bytes, ClubTable]]


@dataclass(frozen=True)
class _Seen:
    look: _Look
    hidden: Set[TableId] = frozenset()
    """The tables that a block keeps from this member."""

    @property
    def tables(self) -> dict[TableId, tuple[bytes, ClubTable]]:
        return {id: table for id, table in self.look.tables.items() if id not in self.hidden}


class Followers(PlayerListener):
    def __init__(
        self, clubs: Clubs, tables: OpenTables, tournaments: ClubTournaments, names: PublicNames
    ) -> None:
        self._clubs = clubs
        self._tables = tables
        self._tournaments = tournaments
        self._names = names
        self._club_of: dict[Session, str] = {}
        self._seen: dict[Session, _Seen] = {}

    async def follow(self, session: Session, request: FollowClub) -> None:
        if request.club is not None:
            (await self._clubs.state(request.club)).require(session.player, "member")
        self._drop(session)
        if request.club is not None and not session.gone:
            self._club_of[session] = request.club

    def departed(self, session: Session, connected: ConnectedPlayer) -> None:
        self._drop(session)

    async def look(self) -> None:
        by_club: dict[str, list[Session]] = {}
        for session, club in self._club_of.items():
            by_club.setdefault(club, []).append(session)
        for club, sessions in by_club.items():
            try:
                await self._tell(club, sessions)
            except NoSuchClub:
                for session in self._still_following(club, sessions):
                    self._dismiss(session)

    async def _tell(self, club: str, sessions: list[Session]) -> None:
        loaded = await self._clubs.current(club)
        tournaments = await self._tournaments.listed(loaded.state)
        tables = await self._tables.read_all(club)
        hidden = await self._tables.hidden_from({each.player for each in sessions}, tables)
        censor, an_admin = await self._names.censor(), min(loaded.state.admins, default=None)
        look = _Look(
            {"club": censor.in_json(loaded.encoded(an_admin)), "tournaments": tournaments},
            {t.table: (censor.in_json(censor.from_outside(encode(t))), t) for t in tables},
        )
        frame_between, members = cache(_frame_between), set(loaded.state.members)
        for session in self._still_following(club, sessions):
            if session.player not in members:
                self._dismiss(session)
                continue
            seen = _Seen(look, hidden.get(session.player, frozenset()))
            if frame := frame_between(club, self._seen.get(session), seen):
                session.link.send_from_outside(frame, session.player)
            self._seen[session] = seen

    def _still_following(self, club: str, sessions: list[Session]) -> list[Session]:
        return [session for session in sessions if self._club_of.get(session) == club]

    def _dismiss(self, session: Session) -> None:
        session.send(ClubChanged(club=self._club_of[session], parts=("club",), following=False))
        self._drop(session)

    def _drop(self, session: Session) -> None:
        self._club_of.pop(session, None)
        self._seen.pop(session, None)


def _frame_between(club: str, before: _Seen | None, now: _Seen) -> bytes | None:
    old_parts, old = (before.look.parts, before.tables) if before else ({}, {})
    new = now.tables
    frame = ClubChanged(
        club=club,
        first=before is None,
        parts=tuple(part for part, it in now.look.parts.items() if old_parts.get(part) != it),
        tables=tuple(it[1] for id, it in new.items() if old.get(id) != it),
        gone=tuple(id for id in old if id not in new),
    )
    return encode(frame) if frame.parts or frame.tables or frame.gone else None
