"""Finished tournaments in SQL, which they reach through the journal."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import json
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, select

from dobleseis.features.tournaments.model.state import Member, State, read_state, write_state
from dobleseis.features.tournaments.tables import tournament_players, tournaments
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.journal.storage import Entry, new_entry
from dobleseis.infra.sql.schema import upsert

FINISHED = "tournament_finished"
"""The kind of entry. A later one for the same tournament, after a correction, replaces it."""

T = TypeVar("T")


def entry_of(state: State) -> dict[str, object]:
    people = [Member("", each.player) if each.player else each for each in state.people]
    names = {each.player: each.name for each in state.people if each.player}
    return new_entry(FINISHED, json.decode(write_state(replace(state, people=people))), names)


def store_finished(connection: Connection, entries: Sequence[Entry]) -> None:
    for entry in entries:
        state = read_state(entry.data)
        players = [
            {"tournament": state.id, "place": n, "player": player, "name": entry.names[player]}
            for n, member in enumerate(state.people)
            if (player := member.player)
        ]
        state.people = [Member(member.name) for member in state.people]
        row = {"tournament": state.id, "club": state.club, "finished_at": state.finished_at}
        upsert(connection, tournaments, [row | {"state": write_state(state).decode()}])
        connection.execute(
            tournament_players.delete().where(tournament_players.c.tournament == state.id)
        )
        upsert(connection, tournament_players, players)


def erase(connection: Connection, player: PlayerId) -> None:
    connection.execute(tournament_players.delete().where(tournament_players.c.player == player))


class Archive:
    """Each call raises `DatabaseUnavailable` while SQL is away."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    async def catch_up(self) -> None:
        """Returns once SQL has every tournament that has finished so far."""
        await self._journal.catch_up()

    async def state(self, tournament: str) -> State | None:
        found = await self._read(tournaments.c.tournament == tournament, 1, lambda state: state)
        return found[0] if found else None

    async def of_player(
        self, player: PlayerId, most: int | None, view: Callable[[State], T]
    ) -> list[T]:
        theirs = select(tournament_players.c.tournament).where(
            tournament_players.c.player == player
        )
        return await self._read(tournaments.c.tournament.in_(theirs), most, view)

    async def of_club(self, club: str, most: int, view: Callable[[State], T]) -> list[T]:
        return await self._read(tournaments.c.club == club, most, view)

    async def _read(
        self, wanted: ColumnElement[bool], most: int | None, view: Callable[[State], T]
    ) -> list[T]:
        """The latest first. `view` runs on the database's thread."""
        newest_first = tournaments.c.finished_at.desc()
        query = select(tournaments.c.state).where(wanted).order_by(newest_first).limit(most)

        def read(connection: Connection) -> list[T]:
            found = connection.scalars(query).all()
            return [view(_with_players(connection, read_state(stored))) for stored in found]

        return await self._journal.database.read(read)


def _with_players(connection: Connection, state: State) -> State:
    query = select(tournament_players).where(tournament_players.c.tournament == state.id)
    for row in connection.execute(query):
        state.people[row.place] = Member(row.name, row.player)
    return state
