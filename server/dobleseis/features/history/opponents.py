"""Whom a player has met in Clasificatoria."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, and_, bindparam, case, func, select

from dobleseis.engine.protocol.terms import RANKED
from dobleseis.features.history.boards import of_people
from dobleseis.features.history.schema import ratings, results, seats
from dobleseis.identity import PlayerId
from dobleseis.infra.limits import RATED_MEETINGS

REPEATS_A_DAY = 2 * RATED_MEETINGS
"""Rated matches against anyone already met, after which one meeting with anybody is enough."""

_OTHERS = ratings.alias()
_MEETINGS = (
    select(ratings.c.match, _OTHERS.c.player)
    .join(_OTHERS, and_(ratings.c.match == _OTHERS.c.match, ratings.c.player != _OTHERS.c.player))
    .where(ratings.c.player == bindparam("player"), ratings.c.at > bindparam("since"))
    .where(of_people(ratings.c.mode))
    .order_by(ratings.c.at, ratings.c.match)
)


def met_enough(connection: Connection, player: PlayerId, since: int) -> tuple[PlayerId, ...]:
    """Those who have shared enough rated matches with the player, on either side.

    Without `REPEATS_A_DAY`, each account added to a ring would earn it `RATED_MEETINGS` more.
    """
    meetings: Counter[PlayerId] = Counter()
    repeats = 0
    rows = connection.execute(_MEETINGS, {"player": player, "since": since})
    for _, of_match in groupby(rows, key=lambda row: row.match):
        others = [row.player for row in of_match]
        # One familiar face may be a standing partner, but of two, one is a rival.
        repeats += sum(other in meetings for other in others) > 1
        meetings.update(others)
    enough = 1 if repeats >= REPEATS_A_DAY else RATED_MEETINGS
    return tuple(other for other, times in meetings.items() if times >= enough)


def ranked_matches(connection: Connection, player: PlayerId, since: int) -> int:
    return connection.scalar(select(func.count()).where(_ranked(player, since))) or 0


def repeated_opponents(
    connection: Connection, player: PlayerId, since: int, most: int
) -> Sequence[Any]:
    """Those faced twice or more, the most often first. `won` and `points` are the player's."""
    own, rival, matches = seats.alias(), seats.alias(), func.count().label("matches")
    query = (
        select(
            rival.c.player,
            matches,
            func.count(case((results.c.won, 1))).label("won"),
            func.count(results.c.rating_change).label("rated"),
            func.coalesce(func.sum(results.c.rating_change), 0).label("points"),
            func.max(results.c.at).label("last_at"),
        )
        .select_from(results)
        .join(own, and_(own.c.match == results.c.match, own.c.place == results.c.seat))
        .join(rival, and_(rival.c.match == own.c.match, rival.c.side != own.c.side))
        .where(_ranked(player, since), rival.c.player.is_not(None))
        .group_by(rival.c.player)
        .having(func.count() > 1)
        .order_by(matches.desc(), rival.c.player)
        .limit(most)
    )
    return connection.execute(query).all()


def _ranked(player: PlayerId, since: int) -> Any:
    among_people = and_(results.c.queue == RANKED, ~results.c.program)
    return and_(results.c.player == player, among_people, results.c.at > since)
