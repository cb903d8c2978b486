"""Queries on the history's tables. A listing comes with the length of the whole."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import Connection, Row, bindparam, func, select

from dobleseis.engine.table.results.entrants import Rating
from dobleseis.engine.table.results.ratings import STARTING, is_provisional, shown
from dobleseis.features.history.bodies import PastMatch, PastSeat, RatingPoint, Totals
from dobleseis.features.history.leaderboards import rank_of, shared_rank_of
from dobleseis.features.history.refunds import given_for
from dobleseis.features.history.schema import (
    COUNTS,
    histories,
    partners,
    ratings,
    records,
    results,
    seats,
    totals,
)
from dobleseis.identity import PlayerId

NO_TOTALS = Totals(**dict.fromkeys(COUNTS, 0), rating=None, provisional=True, rank=None)

_TOTALS = select(totals).where(totals.c.player == bindparam("player"))
_LENGTHS = select(histories).where(histories.c.player == bindparam("player"))
_SEATS = (
    select(seats)
    .where(seats.c.match.in_(bindparam("matches", expanding=True)), ~seats.c.former)
    .order_by(seats.c.match, seats.c.place)
)
_DESERTED_IN_PLAY = select(func.count()).where(
    ratings.c.player == bindparam("player"),
    ratings.c.mode == bindparam("mode"),
    ratings.c.game > bindparam("games") - 3,
    ratings.c.match.is_not(None),
    ~select(1).where(records.c.match == ratings.c.match).exists(),
)
"""Rated but not yet recorded. The wait after a desertion keeps these among the last few."""


class Span(NamedTuple):
    """Part of a listing."""

    skip: int
    most: int


def rating(connection: Connection, player: PlayerId, mode: str) -> Rating:
    rows = connection.execute(_TOTALS, {"player": player}).all()
    return next((rating_in(row) for row in rows if row.mode == mode), STARTING)


def rating_in(row: Row[Any]) -> Rating:
    return Rating(row.mu, row.sigma, row.games)


def totals_of(connection: Connection, player: PlayerId) -> dict[str, Totals]:
    """By board."""
    return {
        row.mode: Totals(
            **_counts(connection, row),
            rating=shown(rating_in(row)) if row.games else None,
            provisional=is_provisional(rating_in(row)),
            rank=None if row.score is None else rank_of(connection, player, row.mode, row.score),
            shared_rank=row.score and shared_rank_of(connection, row.mode, row.score),
        )
        for row in connection.execute(_TOTALS, {"player": player}).all()
    }


def _counts(connection: Connection, row: Row[Any]) -> dict[str, int]:
    """A deserter's rating falls at once, so the loss must show at once too."""
    counts = {count: getattr(row, count) for count in COUNTS}
    whose = {"player": row.player, "mode": row.mode, "games": row.games}
    if lost := row.games and connection.scalar(_DESERTED_IN_PLAY, whose):
        counts["played"] += lost
        counts["losses"] += lost
        counts["streak"] = min(row.streak, 0) - lost
    return counts


def history(
    connection: Connection, player: PlayerId, span: Span, private: bool
) -> tuple[list[PastMatch], int]:
    """The newest first. Without `private`, only the matches that count."""
    lengths = connection.execute(_LENGTHS, {"player": player}).first()
    length = (lengths.matches if private else lengths.listed) if lengths else 0
    number, last = results.c.place if private else results.c.listed, length - span.skip
    within = (results.c.player == player, number <= last, number > last - span.most)
    rows = connection.execute(select(results).where(*within).order_by(number.desc())).all()
    matches, sat = [row.match for row in rows], defaultdict(list)
    for seat in connection.execute(_SEATS, {"matches": matches}).all():
        sat[seat.match].append(
            PastSeat(
                player=seat.player,
                name=seat.name,
                bot=seat.bot,
                side=seat.side,
                program=seat.program,
            )
        )
    refunded = given_for(connection, player, matches)
    return [_past_match(row, sat[row.match], refunded.get(row.match, 0)) for row in rows], length


def partners_of(
    connection: Connection, player: PlayerId, span: Span
) -> tuple[Sequence[Row[Any]], int]:
    """Some of a player's partners, the most frequent first, and how many there are."""
    own = partners.c.player == player
    order = (partners.c[name].desc() for name in ("played", "won", "lisas", "mode", "partner"))
    page = select(partners).where(own).order_by(*order).offset(span.skip).limit(span.most)
    return connection.execute(page).all(), connection.scalar(select(func.count()).where(own)) or 0


def rating_points(
    connection: Connection, player: PlayerId, mode: str, most: int | None
) -> list[RatingPoint]:
    """The player's last `most` ratings in a mode, the oldest first."""
    own = select(ratings.c.at, ratings.c.rating).filter_by(player=player, mode=mode)
    newest = connection.execute(own.order_by(ratings.c.game.desc()).limit(most)).all()
    return [RatingPoint(*point) for point in reversed(newest)]


def _past_match(row: Row[Any], sat: Sequence[PastSeat], refunded: int) -> PastMatch:
    return PastMatch(
        match=row.match,
        mode=row.mode,
        queue=row.queue,
        at=row.at,
        seat=row.seat,
        won=row.won,
        lisa=row.lisa,
        left=row.left,
        abandoned=row.abandoned,
        score=tuple(json.decode(row.score)),
        seats=tuple(sat),
        rating_change=row.rating_change,
        removed=row.removed,
        refunded=refunded,
    )
