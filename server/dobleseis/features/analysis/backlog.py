"""The finished pairs matches that wait to be graded. None leaves before it has been."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import json
from sqlalchemy import ColumnElement, Connection, func, select

from dobleseis.engine.protocol.terms import RANKED
from dobleseis.engine.rules.mode import PAIRS
from dobleseis.features.analysis.schema import backlog, reviews
from dobleseis.features.history.entries import FinishedMatch, finished_match
from dobleseis.identity import MatchId
from dobleseis.infra.journal.storage import Entry

MATCHES_REMEMBERED = 5_000
"""A match that has been graded is forgotten once this many later ones have ended."""
MATCHES_A_READ = 20
"""Few, so that a ranked match that has just ended soon goes ahead of the casual ones."""


class Waiting(NamedTuple):
    match: MatchId
    place: int
    checked: bool
    auto_moves: set[tuple[int, int]]


def add_to_backlog(connection: Connection, entries: Sequence[Entry]) -> None:
    matches = [match for match in map(finished_match, entries) if _is_worth_grading(match)]
    if not matches:
        return
    listed = backlog.c.match.in_([match.match for match in matches])
    known = set(connection.scalars(select(backlog.c.match).where(listed)))
    place = connection.scalar(select(func.max(backlog.c.place))) or 0
    rows = []
    for match in matches:
        auto_moves = json.encode(match.auto_moves).decode()
        # A lossy failover can end a match twice, and the later record replaces the earlier.
        if match.match in known:
            own = backlog.c.match == match.match
            connection.execute(backlog.update().where(own).values(auto_moves=auto_moves))
            connection.execute(reviews.delete().where(reviews.c.match == match.match))
        else:
            place += 1
            row = {"match": match.match, "place": place, "auto_moves": auto_moves}
            rows.append(row | {"waiting": True, "checked": match.checked})
    if rows:
        connection.execute(backlog.insert(), rows)
    old = backlog.c.place <= place - MATCHES_REMEMBERED
    # Naming both values of `checked` lets the index be read by place.
    done = ~backlog.c.waiting, backlog.c.checked.in_([False, True])
    connection.execute(backlog.delete().where(*done, old))


def take_from_backlog(connection: Connection, match: MatchId) -> bool:
    """False if it was not waiting, as when two nodes have graded it."""
    waiting = backlog.update().where(backlog.c.match == match, backlog.c.waiting)
    return bool(connection.execute(waiting.values(waiting=False)).rowcount)


def count_waiting(connection: Connection, checked: bool) -> int:
    which = backlog.c.waiting, backlog.c.checked == checked
    return connection.scalar(select(func.count()).where(*which)) or 0


def next_waiting(connection: Connection, after: dict[bool, int]) -> list[Waiting]:
    """The checked matches past their place in `after`, or failing those the others past theirs."""
    for checked in (True, False):
        later = backlog.c.place > after.get(checked, 0)
        if found := _waiting(connection, backlog.c.checked == checked, later):
            return found
    return []


def waiting_match(connection: Connection, match: MatchId) -> Waiting | None:
    return next(iter(_waiting(connection, backlog.c.match == match)), None)


def _waiting(connection: Connection, *which: ColumnElement[bool]) -> list[Waiting]:
    query = select(backlog).where(backlog.c.waiting, *which).order_by(backlog.c.place)
    places = set[tuple[int, int]]
    return [
        Waiting(row.match, row.place, row.checked, json.decode(row.auto_moves, type=places))
        for row in connection.execute(query.limit(MATCHES_A_READ))
    ]


def _is_worth_grading(match: FinishedMatch) -> bool:
    """A match with no record has no seats. Programs play Clasificatoria too fast to grade."""
    if match.queue == RANKED and any(seat.program for seat in match.seats):
        return False
    return tuple(seat.side for seat in match.seats if not seat.former) == PAIRS
