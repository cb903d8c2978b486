"""What the journal's entries do to attempts, scores and places."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from msgspec import json
from sqlalchemy import Connection, bindparam, select

from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.table.duplicate import Attempt
from dobleseis.features.accounts.storage import Ban
from dobleseis.features.daily import sets
from dobleseis.features.daily.field import Field, is_member, score_of
from dobleseis.features.daily.schema import attempts, bands
from dobleseis.features.history.schema import histories
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.storage import Entry
from dobleseis.infra.sql.schema import upsert

_RESULTS = select(*attempts.c["player", "name", "points", "arrival", "score"])
_ONE = (attempts.c.player == bindparam("whose"), attempts.c.name == bindparam("set"))
_ATTEMPT = select(attempts).where(*_ONE, attempts.c.practice == bindparam("practising"))
_UPDATE_FIRST_TRY = attempts.update().where(*_ONE, ~attempts.c.practice)


def read_attempt(connection: Connection, player: PlayerId, name: str, practice: bool) -> Any:
    """Its row, or None."""
    asked = {"whose": player, "set": name, "practising": practice}
    return connection.execute(_ATTEMPT, asked).first()


def points_in(row: Any) -> list[int]:
    return json.decode(row.points, type=list[int])


def moves_in(row: Any) -> tuple[Move, ...]:
    return tuple(row.moves.split(",")) if row.moves else ()


def count_attempts(connection: Connection, entries: Sequence[Entry]) -> None:
    """Safe to repeat, and in any order: a first try only ever grows longer."""
    grown: dict[str, Field] = {}
    for attempt in (json.decode(entry.data, type=Attempt) for entry in entries):
        kept = _keep(connection, attempt) if attempt.player else None
        if kept is None or kept["practice"] or kept["program"]:
            continue
        if len(attempt.points) == attempt.deals.hands:
            grown |= _arrive(connection, attempt)
    for name, field in grown.items():
        placed = _RESULTS.where(attempts.c.name == name, attempts.c.score.is_not(None))
        _place(connection, connection.execute(placed).all(), field)


def note_bans(connection: Connection, entries: Sequence[Entry]) -> None:
    """A banned player has no place, and gets it back when the ban ends."""
    for ban in (json.decode(entry.data, type=Ban) for entry in entries):
        if ban.banned:
            withdraw(connection, ban.player)
        else:
            for row in _finished_by(connection, ban.player):
                _place(connection, [row], _field(connection, row.name))


def withdraw(connection: Connection, player: PlayerId) -> None:
    """Takes away a player's places. Their points stay in the fields, which name nobody."""
    _set_scores(connection, ((row, None) for row in _finished_by(connection, player)))


def _keep(connection: Connection, attempt: Attempt) -> dict[str, Any] | None:
    """The row that it wrote; None for a first try that does not go on from what is kept."""
    deals, name, program = attempt.deals, sets.name_of(attempt.deals), attempt.program
    if not deals.practice and (kept := read_attempt(connection, attempt.player, name, False)):
        made = moves_in(kept)
        if len(attempt.moves) <= len(made) or attempt.moves[: len(made)] != made:
            return None
        program |= kept.program
    row = {"player": attempt.player, "name": name, "practice": deals.practice, "day": deals.day}
    row |= {"moves": ",".join(attempt.moves), "points": json.encode(attempt.points).decode()}
    row |= {"arrival": None, "score": None, "program": program}
    upsert(connection, attempts, [row])
    return row


def _arrive(connection: Connection, attempt: Attempt) -> dict[str, Field]:
    """Places a finished first try. Returns the field, by its set's name, if the try joined it."""
    player, name = attempt.player, sets.name_of(attempt.deals)
    field = _field(connection, name)
    field.arrivals += 1
    if joined := is_member(field.arrivals):
        field.add(attempt.points)
    sets.write_field(connection, name, field)
    connection.execute(_UPDATE_FIRST_TRY, {"whose": player, "set": name, "arrival": field.arrivals})
    if not connection.scalar(select(histories.c.banned).where(histories.c.player == player)):
        _place(connection, [read_attempt(connection, player, name, False)], field)
    return {name: field} if joined else {}


def _field(connection: Connection, name: str) -> Field:
    kept = sets.read(connection, name)
    assert kept is not None, "a set is stored before anybody plays it"
    return kept[1]


def _finished_by(connection: Connection, player: PlayerId) -> Sequence[Any]:
    finished = _RESULTS.where(attempts.c.player == player, attempts.c.arrival.is_not(None))
    return connection.execute(finished).all()


def _place(connection: Connection, rows: Sequence[Any], field: Field) -> None:
    share = cache(field.share)

    def score(row: Any) -> int:
        member = is_member(row.arrival)
        return score_of([share(hand, made, member) for hand, made in enumerate(points_in(row))])

    _set_scores(connection, ((row, score(row)) for row in rows))


def _set_scores(connection: Connection, scores: Iterable[tuple[Any, int | None]]) -> None:
    changed = [(row, score) for row, score in scores if score != row.score]
    moved: Counter[tuple[str, int | None]] = Counter()
    for row, score in changed:
        moved[row.name, row.score] -= 1
        moved[row.name, score] += 1
    if changed:
        rows = [{"whose": row.player, "set": row.name, "score": score} for row, score in changed]
        connection.execute(_UPDATE_FIRST_TRY, rows)
    counts = [{"name": name, "score": score, "players": n} for (name, score), n in moved.items()]
    upsert(connection, bands, [count for count in counts if count["score"] is not None], add=True)
