"""The order of rated players: settled ratings first, the best first, and ties by id.

Scores are counted in bands, so a rank or a page costs the same however many players are rated.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, func, select, tuple_

from dobleseis.engine.table.results.entrants import Rating
from dobleseis.engine.table.results.ratings import is_provisional, shown
from dobleseis.features.history.schema import bands, totals
from dobleseis.identity import PlayerId

SETTLED = 1_000_000
BAND = 8
"""Points. With `SETTLED`, it is part of the stored format."""

_ABOVE_ANY_ID = PlayerId("z")
_IN_MODE = totals.c.mode == bindparam("mode")
_ABOVE_BAND = select(func.coalesce(func.sum(bands.c.players), 0)).where(
    bands.c.mode == bindparam("mode"), bands.c.band > bindparam("band")
)
_ABOVE_IN_BAND = select(func.count()).where(
    _IN_MODE,
    tuple_(totals.c.score, totals.c.player) > tuple_(bindparam("score"), bindparam("player")),
    totals.c.score < bindparam("ceiling"),
)
_BANDS = (
    select(bands.c.band, bands.c.players)
    .where(bands.c.mode == bindparam("mode"))
    .order_by(bands.c.band.desc())
)
_PAGE = (
    select(totals.c.player, totals.c.mu, totals.c.sigma, totals.c.games, totals.c.score)
    .where(_IN_MODE, totals.c.score < bindparam("ceiling"))
    .order_by(totals.c.score.desc(), totals.c.player.desc())
    .offset(bindparam("skip"))
    .limit(bindparam("most"))
)


def score_of(rating: Rating) -> int:
    return shown(rating) + (0 if is_provisional(rating) else SETTLED)


def rank_of(connection: Connection, player: PlayerId, mode: str, score: int) -> int:
    band = score // BAND
    above = connection.scalar(_ABOVE_BAND, {"mode": mode, "band": band})
    near = {"mode": mode, "score": score, "player": player, "ceiling": (band + 1) * BAND}
    return 1 + int(above or 0) + int(connection.scalar(_ABOVE_IN_BAND, near) or 0)


def shared_rank_of(connection: Connection, mode: str, score: int) -> int:
    """The rank of the first of those with that score, who come by id, the highest first."""
    return rank_of(connection, _ABOVE_ANY_ID, mode, score)


def shared_ranks(connection: Connection, mode: str, page: Sequence[Any], skip: int) -> list[int]:
    # The first one's equals may have begun on an earlier page.
    ranks = {row.score: shared_rank_of(connection, mode, row.score) for row in page[:1]}
    return [ranks.setdefault(row.score, rank) for rank, row in enumerate(page, skip + 1)]


def page_of(connection: Connection, mode: str, skip: int, most: int) -> tuple[Sequence[Any], int]:
    """`most` players after the first `skip`, and how many are on the leaderboard."""
    counted = connection.execute(_BANDS, {"mode": mode}).all()
    length = sum(players for _, players in counted)
    for band, players in counted:
        if skip < players:
            span = {"mode": mode, "ceiling": (band + 1) * BAND, "skip": skip, "most": most}
            return connection.execute(_PAGE, span).all(), length
        skip -= players
    return [], length
