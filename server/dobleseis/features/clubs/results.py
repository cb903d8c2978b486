"""The journal entries that write clubs' results to SQL. Their shapes are a stored format."""

from collections.abc import Mapping, Sequence

from msgspec import Struct, json
from sqlalchemy import Connection, func, select

from dobleseis.features.accounts.names import skeleton
from dobleseis.features.clubs.tables import club_results, deleted_clubs
from dobleseis.features.history.entries import FinishedMatch, finished_match
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.journal.storage import Entry, new_entry

PLAYED = "club_played"
STRUCK = "club_result_struck"
DELETED = "club_deleted"
TYPED = "~"
"""Marks a name that an organiser typed, where a player's id would stand."""


class Played(Struct, frozen=True):
    match: MatchId | None
    sides: list[list[str]]
    """Each person is a player's id, or `TYPED` and a name."""
    pairs: bool
    score: tuple[int, ...]
    winner: int
    lisa: bool


class Source(Struct, frozen=True):
    """All the matches of a tournament, or one at a table. It replaces an earlier `version`."""

    club: str
    id: str
    version: int
    at: int
    matches: list[Played]


def deletion_entry(club: str) -> dict[str, object]:
    return new_entry(DELETED, club, {})


def strike_entry(club: str, match: str) -> dict[str, object]:
    return new_entry(STRUCK, [club, match], {})


def count_table_matches(connection: Connection, entries: Sequence[Entry]) -> None:
    """Counts the finished matches of clubs' tables that had a person in every seat."""
    for entry in entries:
        finished = finished_match(entry)
        if club := finished.club:
            source = Source(club, finished.match, 0, finished.at, _played(finished))
            _store(connection, source, entry.names)


def count_tournaments(connection: Connection, entries: Sequence[Entry]) -> None:
    for entry in entries:
        _store(connection, json.decode(entry.data, type=Source), entry.names)


def strike(connection: Connection, entries: Sequence[Entry]) -> None:
    for club, match in (json.decode(entry.data) for entry in entries):
        struck = club_results.c.club == club, club_results.c.source == match
        connection.execute(club_results.delete().where(*struck, club_results.c.match == match))


def delete_clubs(connection: Connection, entries: Sequence[Entry]) -> None:
    for club in (json.decode(entry.data) for entry in entries):
        connection.execute(club_results.delete().where(club_results.c.club == club))
        connection.execute(deleted_clubs.insert().values(club=club))


def erase(connection: Connection, player: PlayerId) -> None:
    """The matches stay, since they are the other players' too."""
    for column in ("first", "second"):
        theirs = club_results.update().where(club_results.c[column] == player)
        connection.execute(theirs.values({column: "", f"{column}_name": ""}))


def _played(finished: FinishedMatch) -> list[Played]:
    seats = [seat for seat in finished.seats if not seat.former]
    if finished.abandoned or finished.winner is None or any(seat.bot for seat in seats):
        return []
    sides: list[list[str]] = [
        [seat.player or "" for seat in seats if seat.side == side]
        for side in range(len(finished.score))
    ]
    pairs = len(sides[0]) == 2
    return [Played(finished.match, sides, pairs, finished.score, finished.winner, finished.lisa)]


def _store(connection: Connection, source: Source, names: Mapping[PlayerId, str]) -> None:
    own = club_results.c.source == source.id
    stored_version = connection.scalar(select(func.max(club_results.c.version)).where(own)) or 0
    deleted = connection.scalar(select(deleted_clubs).where(deleted_clubs.c.club == source.club))
    if deleted or stored_version > source.version:
        return
    connection.execute(club_results.delete().where(own))
    shared = {"source": source.id, "version": source.version, "club": source.club, "at": source.at}
    rows = [
        shared | {"number": number} | _side(played, side, names)
        for number, played in enumerate(source.matches)
        for side in range(len(played.sides))
    ]
    if rows:
        connection.execute(club_results.insert(), rows)


def _side(played: Played, side: int, names: Mapping[PlayerId, str]) -> dict[str, object]:
    people = sorted(_key_and_name(person, names) for person in played.sides[side])
    (first, first_name), (second, second_name) = [*people, (None, None)][:2]
    return {
        "side": side,
        "match": played.match,
        "pair": played.pairs,
        "first": first,
        "first_name": first_name,
        "second": second,
        "second_name": second_name,
        "won": side == played.winner,
        "lisa": played.lisa,
        "points": played.score[side],
        "conceded": max(points for other, points in enumerate(played.score) if other != side),
    }


def _key_and_name(person: str, names: Mapping[PlayerId, str]) -> tuple[str, str]:
    if person.startswith(TYPED):
        name = person.removeprefix(TYPED)
        return TYPED + (skeleton(name) or name), name
    return person, names.get(PlayerId(person), "")
