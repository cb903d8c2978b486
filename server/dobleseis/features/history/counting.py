"""What each kind of journal entry does to the history's tables."""

from collections.abc import Sequence

from msgspec import json
from sqlalchemy import Connection, bindparam, select

from dobleseis.features.accounts.storage import Ban
from dobleseis.features.history.boards import board_of
from dobleseis.features.history.entries import Desertion, FinishedMatch, Result, finished_match
from dobleseis.features.history.ledger import Ledger, Row
from dobleseis.features.history.records import store_records
from dobleseis.features.history.schema import partners, records, results, seats
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.storage import Entry
from dobleseis.infra.sql.schema import upsert

_STORED = select(records.c.match).where(records.c.match.in_(bindparam("matches", expanding=True)))


def count_matches(connection: Connection, entries: Sequence[Entry]) -> None:
    """A lossy failover can end a match twice. The later ending then replaces the earlier one."""
    matches = [finished_match(entry) for entry in entries]
    ended_before = set(connection.scalars(_STORED, {"matches": [each.match for each in matches]}))
    for table in (records, seats) if ended_before else ():
        connection.execute(table.delete().where(table.c.match.in_(ended_before)))
    store_records(connection, entries)
    ledger, rows = _ledger(connection, entries), []
    for match in matches:
        for result in (result for result in match.results if result.player):
            row = _row(match, result)
            if not (match.match in ended_before and _replace(connection, ledger, row)):
                rows.append(_append(ledger, row, result.counted))
            if result.rated and not result.rerated:
                board = board_of(match.mode, result.program)
                ledger.rate(result.player, board, match.match, match.at, result.rated)
    if rows:
        connection.execute(results.insert(), rows)
    ledger.save()
    if ended_before:
        connection.execute(partners.delete().where(partners.c.played == 0))


def count_desertions(connection: Connection, entries: Sequence[Entry]) -> None:
    ledger = _ledger(connection, entries)
    for left in (json.decode(entry.data, type=Desertion) for entry in entries):
        if left.player:
            ledger.rate(
                left.player, board_of(left.mode, left.program), left.match, left.at, left.rated
            )
    ledger.save()


def note_bans(connection: Connection, entries: Sequence[Entry]) -> None:
    ledger = _ledger(connection, entries)
    for ban in (json.decode(entry.data, type=Ban) for entry in entries):
        if ban.player:
            ledger.history(ban.player)["banned"] = ban.banned
    ledger.save()


def erase(connection: Connection, player: PlayerId) -> None:
    """Takes a player off the leaderboards and the records. The moves are the other players' too."""
    ledger = Ledger(connection, [player])
    ledger.history(player)["banned"] = True
    ledger.save()
    connection.execute(seats.update().where(seats.c.player == player).values(player=None, name=""))


def _ledger(connection: Connection, entries: Sequence[Entry]) -> Ledger:
    return Ledger(connection, {player for entry in entries for player in entry.names})


def _row(match: FinishedMatch, result: Result) -> Row:
    return {
        "player": result.player,
        "match": match.match,
        "mode": match.mode,
        "queue": match.queue,
        "at": match.at,
        "seat": result.seat,
        "won": result.won,
        "lisa": result.lisa,
        "left": result.left,
        "removed": result.removed,
        "abandoned": match.abandoned,
        "score": json.encode(match.score).decode(),
        "rating_change": result.rated.points if result.rated else None,
        "with_bots": result.with_bots,
        "partner": result.partner or None,
        "program": result.program,
    }


def _append(ledger: Ledger, row: Row, counted: bool) -> Row:
    history = ledger.history(row["player"])
    history["matches"] += 1
    if counted:
        history["listed"] += 1
        ledger.count(row)
        ledger.extend_streak(row["player"], board_of(row["mode"], row["program"]), row["won"])
    return row | {"place": history["matches"], "listed": history["listed"] if counted else None}


def _replace(connection: Connection, ledger: Ledger, row: Row) -> bool:
    """Puts `row` in the place of its player's earlier result in that match, if they have one."""
    own = results.c.player == row["player"]
    found = connection.execute(select(results).where(own, results.c.match == row["match"]))
    earlier = found.mappings().first()
    if earlier is None:
        return False
    upsert(connection, results, [row | {"place": earlier.place, "listed": earlier.listed}])
    if earlier.listed:
        ledger.count(dict(earlier), -1)
        ledger.count(row)
        board = board_of(row["mode"], row["program"])
        ledger.totals(row["player"], board).update(streak=0, best_streak=0)
        alike = (results.c.mode == row["mode"], results.c.program == row["program"])
        counted = (own, *alike, results.c.listed.is_not(None))
        for won in connection.scalars(
            select(results.c.won).where(*counted).order_by(results.c.place)
        ):
            ledger.extend_streak(row["player"], board, won)
    return True
