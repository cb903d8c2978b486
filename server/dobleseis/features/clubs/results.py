"""Writes clubs' results to SQL. The journal entries here are a stored format."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import json
from sqlalchemy import Connection, bindparam, select

from dobleseis.features.clubs import people
from dobleseis.features.clubs.schema import (
    club_claims,
    club_people,
    club_sides,
    club_sources,
    club_stamps,
    club_ties,
    deleted_clubs,
)
from dobleseis.features.history.entries import FinishedMatch, finished_match
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.journal.storage import Entry, new_entry
from dobleseis.infra.sql.schema import insert_new, upsert

STRUCK = "club_result_struck"
DELETED = "club_deleted"


@dataclass(frozen=True, slots=True)
class Match:
    match: MatchId | None
    sides: Sequence[Sequence[str]]
    """The club's people who played on each."""
    pairs: bool
    score: Sequence[int]
    winner: int
    lisa: bool


@dataclass(frozen=True, slots=True)
class Source:
    """All the matches of a tournament, or one at a table. It replaces an earlier `version`."""

    club: str
    id: str
    version: int
    at: int
    matches: Sequence[Match]


def deletion_entry(club: str) -> dict[str, object]:
    return new_entry(DELETED, club, {})


def is_deleted(connection: Connection, club: str) -> bool:
    return bool(connection.scalar(select(deleted_clubs).where(deleted_clubs.c.club == club)))


def all_deleted(connection: Connection) -> Sequence[str]:
    return connection.scalars(select(deleted_clubs.c.club)).all()


def count_table_matches(connection: Connection, entries: Sequence[Entry]) -> None:
    """Counts the finished matches of clubs' tables that had a person in every seat."""
    for entry in entries:
        finished = finished_match(entry)
        if finished.club and not is_deleted(connection, finished.club):
            _count_table_match(connection, finished.club, finished, entry.names)


def store(connection: Connection, source: Source) -> None:
    """Writes only the rows that differ, since a correction changes one match among many."""
    query = select(club_sources).where(club_sources.c.source == source.id)
    known = connection.execute(query).first()
    if known and known.version >= source.version:
        return
    at = known.at if known else source.at
    own = club_sides.c.source == source.id
    stored = set(map(tuple, connection.execute(select(club_sides).where(own))))
    wanted = {
        (source.id, number, side, *_side(match, side))
        for number, match in enumerate(source.matches)
        for side in range(len(match.sides))
    }
    if gone := [{"n": number, "s": side} for _, number, side, *_ in stored - wanted]:
        one = own, club_sides.c.number == bindparam("n"), club_sides.c.side == bindparam("s")
        connection.execute(club_sides.delete().where(*one), gone)
    if new := [dict(zip(club_sides.c.keys(), row, strict=True)) for row in wanted - stored]:
        connection.execute(club_sides.insert(), new)
    figures = {"at": at, "version": source.version, "matches": len(source.matches)}
    upsert(connection, club_sources, [{"source": source.id, "club": source.club} | figures])
    people.restamp(connection, source.club)


def strike(connection: Connection, club: str, match: str) -> None:
    """Takes a match that was played at one of the club's tables out of its results."""
    at_a_table = select(club_sides.c.source).where(
        club_sides.c.source == match, club_sides.c.match == match
    )
    ours = club_sources.c.club == club, club_sources.c.source.in_(at_a_table)
    if connection.execute(club_sources.delete().where(*ours)).rowcount:
        connection.execute(club_sides.delete().where(club_sides.c.source == match))
        people.restamp(connection, club)


def strike_each(connection: Connection, entries: Sequence[Entry]) -> None:
    """For entries that a store of format 2 may hold."""
    for entry in entries:
        strike(connection, *json.decode(entry.data))


def delete_clubs(connection: Connection, entries: Sequence[Entry]) -> None:
    for club in (json.decode(entry.data) for entry in entries):
        sources = select(club_sources.c.source).where(club_sources.c.club == club)
        for table in (club_sides, club_ties):
            connection.execute(table.delete().where(table.c.source.in_(sources)))
        for table in (club_sources, club_people, club_claims, club_stamps):
            connection.execute(table.delete().where(table.c.club == club))
        insert_new(connection, deleted_clubs, [{"club": club}])


def _count_table_match(
    connection: Connection, club: str, finished: FinishedMatch, names: dict[PlayerId, str]
) -> None:
    seats = [seat for seat in finished.seats if not seat.former]
    if finished.abandoned or finished.winner is None or any(seat.bot for seat in seats):
        return
    sides: list[list[str]] = [[] for _ in finished.score]
    for seat in seats:
        if seat.player:
            person = people.person_of(club, seat.player, names[seat.player], finished.at)
            people.add(connection, club, [person])
        sides[seat.side].append(person.person if seat.player else people.NOBODY)
    pairs = len(sides[0]) == 2
    match = Match(finished.match, sides, pairs, finished.score, finished.winner, finished.lisa)
    store(connection, Source(club, finished.match, 0, finished.at, [match]))


def _side(match: Match, side: int) -> tuple[object, ...]:
    """The columns of `club_sides` after its key."""
    first, second = [*match.sides[side], None][:2]
    conceded = max(points for other, points in enumerate(match.score) if other != side)
    won = side == match.winner
    return match.match, match.pairs, first, second, won, match.lisa, match.score[side], conceded
