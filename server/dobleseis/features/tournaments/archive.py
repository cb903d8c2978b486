"""Finished tournaments in SQL."""

import dataclasses
from collections.abc import Sequence
from functools import cache, partial
from typing import Any, TypeAlias

from msgspec import Struct, json
from msgspec.structs import replace
from sqlalchemy import Connection, Row, Select, bindparam, func, or_, select

from dobleseis.features.tournaments.bodies import MyTournament, Participation, TournamentSummary
from dobleseis.features.tournaments.model import views
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.state import Member, State, write_state
from dobleseis.features.tournaments.model.stored import read_state
from dobleseis.features.tournaments.schema import tournament_players, tournaments
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.journal.storage import Entry
from dobleseis.infra.sql.schema import players, upsert

JOURNALLED = "tournament_finished"
"""The kind of entry in which store format 2 journalled a whole tournament."""


class _Blanked(Struct):
    """A summary that names no player, with the places in `State.people` that fill its blanks."""

    summary: TournamentSummary
    organiser: int
    winners: list[int]


_KEYS_A_QUERY = 60
_VERSION_AND_PLAYERS = select(
    tournaments.c.version,
    select(func.count())
    .where(tournament_players.c.tournament == bindparam("tournament"))
    .scalar_subquery(),
).where(tournaments.c.tournament == bindparam("tournament"))
_read_blanked = json.Decoder(_Blanked).decode
_Listed: TypeAlias = list[tuple[TournamentSummary, Row[Any]]]
_read_participation = json.Decoder(Participation).decode


def store_journalled(connection: Connection, entries: Sequence[Entry]) -> None:
    for entry in entries:
        state = read_state(entry.data)
        for member in state.people:
            member.name = entry.names.get(member.player, "") if member.player else member.name
        _store_if_newer(connection, Course(state))


class Archive:
    """Each call raises `DatabaseUnavailable` while SQL is away."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    async def store(self, course: Course) -> None:
        """One that is no longer finished is taken out."""
        await self._journal.transact(partial(_store_if_newer, course=course))

    async def state(self, tournament: str, known: State | None = None) -> State | None:
        """`known` is an earlier answer, which is given again if it still holds."""

        def read(connection: Connection) -> State | None:
            if known and _still_holds(connection, known):
                return known
            return _state(connection, tournament)

        return await self._journal.database.read(read)

    async def of_player(self, player: PlayerId, most: int | None) -> list[MyTournament]:
        query = select(tournaments.c.tournament, tournaments.c.summary).join(
            tournament_players, tournament_players.c.tournament == tournaments.c.tournament
        )
        query = query.add_columns(tournament_players.c.participation)
        found = await self._latest(query.where(tournament_players.c.player == player), most)
        return [MyTournament(summary=s, me=_read_participation(r.participation)) for s, r in found]

    async def of_club(self, club: str, most: int) -> list[TournamentSummary]:
        query = select(tournaments.c.tournament, tournaments.c.summary)
        return [
            each for each, _ in await self._latest(query.where(tournaments.c.club == club), most)
        ]

    async def _latest(self, query: Select[Any], most: int | None) -> _Listed:
        query = query.order_by(tournaments.c.finished_at.desc()).limit(most)

        def read(connection: Connection) -> _Listed | None:
            rows = connection.execute(query).all()
            return _filled_in(connection, rows) if all(row.summary for row in rows) else None

        def summarise(connection: Connection) -> _Listed:
            for row in connection.execute(query).all():
                if row.summary is None and (state := _state(connection, row.tournament)):
                    _store(connection, Course(state))
            return _filled_in(connection, connection.execute(query).all())

        found = await self._journal.database.read(read)
        return await self._journal.transact(summarise) if found is None else found


@cache
def _people_at(count: int) -> Select[Any]:
    """Given `(tournament, place) IN ...`, SQLite would read every row of those tournaments."""
    c = tournament_players.c
    keys = (
        (c.tournament == bindparam(f"{n}_0")) & (c.place == bindparam(f"{n}_1"))
        for n in range(count)
    )
    return select(tournament_players).where(or_(*keys))


def _filled_in(connection: Connection, rows: Sequence[Row[Any]]) -> _Listed:
    stored = [_read_blanked(row.summary) for row in rows]
    blanks = [(b.summary.tournament, place) for b in stored for place in (b.organiser, *b.winners)]
    known = {}
    for first in range(0, len(blanks), _KEYS_A_QUERY):
        some = blanks[first : first + _KEYS_A_QUERY]
        keys = {f"{n}_{part}": key[part] for n, key in enumerate(some) for part in (0, 1)}
        for row in connection.execute(_people_at(len(some)), keys).all():
            known[row.tournament, row.place] = row.player, row.name

    def filled_in(blanked: _Blanked) -> TournamentSummary:
        summary = blanked.summary
        typed = zip((blanked.organiser, *blanked.winners), ("", *summary.winners), strict=True)
        people = [known.get((summary.tournament, n), (None, name)) for n, name in typed]
        ids, names = zip(*people, strict=True)
        return dataclasses.replace(
            summary,
            organiser=names[0],
            organiser_player=ids[0],
            winners=names[1:],
            winner_players=ids[1:],
        )

    return [(filled_in(blanked), row) for blanked, row in zip(stored, rows, strict=True)]


def _still_holds(connection: Connection, state: State) -> bool:
    """Only a player's deletion changes a stored tournament without changing its version."""
    named = sum(each.player is not None for each in state.people)
    found = connection.execute(_VERSION_AND_PLAYERS, {"tournament": state.id}).first()
    return found is not None and tuple(found) == (state.version, named)


def _state(connection: Connection, tournament: str) -> State | None:
    stored = connection.scalar(
        select(tournaments.c.state).where(tournaments.c.tournament == tournament)
    )
    if stored is None:
        return None
    state = read_state(stored)
    query = select(tournament_players).where(tournament_players.c.tournament == tournament)
    for row in connection.execute(query).all():
        state.people[row.place] = replace(state.people[row.place], name=row.name, player=row.player)
    return state


def _store_if_newer(connection: Connection, course: Course) -> None:
    its_row = tournaments.c.tournament == course.state.id
    if (
        connection.scalar(select(tournaments.c.version).where(its_row)) or 0
    ) < course.state.version:
        _store(connection, course)


def _store(connection: Connection, course: Course) -> None:
    state = course.state
    for table in (tournaments, tournament_players):
        connection.execute(table.delete().where(table.c.tournament == state.id))
    if not state.finished_at:
        return
    people = [Member(roster=each.roster) if each.player else each for each in state.people]
    nameless = Course(replace(state, people=people))
    winners = state.entrant(course.podium[0]).people if course.podium else []
    row = {
        "tournament": state.id,
        "club": state.club,
        "finished_at": state.finished_at,
        "state": write_state(nameless.state).decode(),
        "version": state.version,
        "summary": json.encode(
            _Blanked(views.summary(nameless), state.organiser, winners)
        ).decode(),
    }
    not_deleted = set(
        connection.scalars(select(players.c.player).where(players.c.player.in_(state.players)))
    )
    named = [
        {"tournament": state.id, "place": place, "player": player, "name": member.name}
        | {"participation": json.encode(views.participation(course, player)).decode()}
        for place, member in enumerate(state.people)
        if (player := member.player) and player in not_deleted
    ]
    upsert(connection, tournaments, [row])
    upsert(connection, tournament_players, named)
