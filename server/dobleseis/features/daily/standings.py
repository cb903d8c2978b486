"""Reading how a set went. Nothing here costs more as more people play it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from math import ceil
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from dobleseis.features.daily import sets
from dobleseis.features.daily.bodies import (
    ComparedHand,
    DealsPlace,
    DealsRanking,
    DealsResult,
    KeptAttempt,
    TablesWith,
)
from dobleseis.features.daily.counting import moves_in, points_in, read_attempt
from dobleseis.features.daily.field import WHOLE, Field, is_member
from dobleseis.features.daily.schema import attempts, bands
from dobleseis.features.daily.sets import DealSet
from dobleseis.identity import PlayerId
from dobleseis.infra.sql.among import Among

LEADERS = 10
ROWS_EACH_WAY = 5
NOBODY = DealsRanking(place=None, of=0, leaders=())

_OF_PLAYER, _OF_SET = attempts.c.player == bindparam("player"), attempts.c.name == bindparam("name")
# With a test of the score here, SQLite would go through every player of the set.
_SCORES = select(attempts.c.player, attempts.c.score).where(
    Among(attempts.c.player, "players"), _OF_SET, ~attempts.c.practice
)
_ABOVE = select(func.coalesce(func.sum(bands.c.players), 0)).where(
    bands.c.name == bindparam("name"), bands.c.score > bindparam("score")
)
_BEST = (
    select(attempts.c.player, attempts.c.score)
    .where(_OF_SET, attempts.c.score.is_not(None))
    .order_by(attempts.c.score.desc(), attempts.c.arrival.desc())
    .limit(LEADERS)
)
_SCORES_IN_SETS = select(attempts.c.name, attempts.c.score).where(
    _OF_PLAYER, attempts.c.name.in_(bindparam("names", expanding=True))
)
_DAYS_FINISHED = select(attempts.c.day).where(_OF_PLAYER, attempts.c.arrival.is_not(None))


def percent_of(score: int) -> float:
    return 100 * score / WHOLE


@dataclass(frozen=True)
class Standings:
    """Of one set, for one viewer. The people in a ranking have no names yet."""

    _connection: Connection
    _name: str
    _viewer: PlayerId | None
    _set: DealSet
    _field: Field

    @classmethod
    def read(cls, connection: Connection, name: str, viewer: PlayerId | None) -> "Standings | None":
        kept = sets.read(connection, name)
        return cls(connection, name, viewer, *kept) if kept else None

    def result(self, practice: bool) -> DealsResult | None:
        """Other tables' points would be a hint, so it has only the hands that the viewer ended."""
        if self._viewer is None:
            return None
        if (row := read_attempt(self._connection, self._viewer, self._name, practice)) is None:
            return None
        points, member = points_in(row), is_member(row.arrival)
        finished = len(points) == len(self._set.hands)
        return DealsResult(
            hands=tuple(self._compared(hand, made, member) for hand, made in enumerate(points)),
            finished=finished,
            percent=percent_of(self._field.score(points, member)) if finished else None,
        )

    def scores(self, players: Collection[PlayerId]) -> dict[PlayerId, int]:
        rows = self._connection.execute(_SCORES, {"players": list(players), "name": self._name})
        return {player: score for player, score in rows.all() if score is not None}

    def people_above(self, score: int) -> int:
        return int(self._connection.scalar(_ABOVE, {"name": self._name, "score": score}) or 0)

    def everyone(self, own: int | None, people: int) -> DealsRanking:
        best = self._connection.execute(_BEST, {"name": self._name}).all()
        others, place = list(self._bots_and_original()), None
        if own is not None:
            place = 1 + self.people_above(own) + sum(o.percent > percent_of(own) for o in others)
        rows = [_unplaced(score, player=player) for player, score in best]
        return DealsRanking(place=place, of=people + len(others), leaders=_leaders(rows + others))

    def _bots_and_original(self) -> Iterator[DealsPlace]:
        for bot, points in self._set.bots.items():
            yield _unplaced(self._field.score(points, member=True), bot=bot)
        if self._set.original:
            yield _unplaced(self._field.score(self._set.original, member=True), original=True)

    def _compared(self, hand: int, made: int, member: bool) -> ComparedHand:
        tables, original = self._field.others(hand, made, member), self._set.original
        bots = {bot: points[hand] for bot, points in self._set.bots.items()}
        others = (
            TablesWith(
                points=row[0],
                down_to=row[-1],
                tables=count,
                bots=tuple(bot for bot in bots if row[-1] <= bots[bot] <= row[0]),
                original=original is not None and original[hand] in row,
            )
            for row in rows_around(made, tables)
            if (count := sum(map(tables.__getitem__, row)))
        )
        percent = round(100 * self._field.share(hand, made, member), 1)
        return ComparedHand(points=made, percent=percent, others=tuple(others))


def rows_around(own: int, results: Collection[int]) -> Iterator[list[int]]:
    """The results, best first, in a few rows. One's own shares its row with no other."""
    ordered = sorted(results, reverse=True)
    above, below = [p for p in ordered if p > own], [p for p in ordered if p < own]
    for part in (above, [own] if own in results else [], below):
        size = ceil(len(part) / ROWS_EACH_WAY) or 1
        yield from (part[first : first + size] for first in range(0, len(part), size))


def ranking_among(
    players: Collection[PlayerId], scores: dict[PlayerId, int], viewer: PlayerId
) -> DealsRanking:
    theirs = {player: scores[player] for player in players if player in scores}
    own = theirs.get(viewer)
    best = sorted(theirs, key=lambda player: (-theirs[player], player))[:LEADERS]
    return DealsRanking(
        place=None if own is None else 1 + sum(score > own for score in theirs.values()),
        of=len(theirs),
        leaders=_leaders([_unplaced(theirs[player], player=player) for player in best]),
    )


def percents(connection: Connection, player: PlayerId, names: Sequence[str]) -> dict[str, float]:
    rows = connection.execute(_SCORES_IN_SETS, {"player": player, "names": names})
    return {name: percent_of(score) for name, score in rows if score is not None}


def streak(connection: Connection, player: PlayerId, today: date) -> int:
    days = set(connection.scalars(_DAYS_FINISHED, {"player": player}))
    last = today if today.isoformat() in days else today - timedelta(1)
    length = 0
    while (last - timedelta(length)).isoformat() in days:
        length += 1
    return length


def kept_attempts(connection: Connection, player: PlayerId) -> tuple[KeptAttempt, ...]:
    rows = connection.execute(
        select(attempts).where(attempts.c.player == player).order_by(*attempts.primary_key)
    )
    return tuple(
        KeptAttempt(
            name=row.name,
            practice=row.practice,
            moves=moves_in(row),
            points=tuple(points_in(row)),
            percent=None if row.score is None else percent_of(row.score),
            program=row.program,
        )
        for row in rows
    )


def _unplaced(score: int, **who: Any) -> DealsPlace:
    return DealsPlace(place=0, percent=percent_of(score), **who)


def _leaders(rows: Sequence[DealsPlace]) -> tuple[DealsPlace, ...]:
    best = sorted(rows, key=lambda row: -row.percent)[:LEADERS]
    return tuple(replace(row, place=1 + sum(b.percent > row.percent for b in best)) for row in best)
