"""Keeps the rivalries' tables equal to what the records add up to.

A new match is added on. Anything else, such as a match that ends twice, puts its players in
`recounts`, and each is counted again when they next ask.
"""

import secrets
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, TypeAlias

from sqlalchemy import Connection, and_, bindparam, func, literal, select, union

from dobleseis.features.history.entries import Seat, finished_match
from dobleseis.features.history.schema import records, seats
from dobleseis.features.rivals.bodies import Scorecard
from dobleseis.features.rivals.played import Participant, Played, played
from dobleseis.features.rivals.schema import inherited_seats, private_totals, recounts, rivalries
from dobleseis.features.rivals.scorecards import BLANK, loaded, stored, with_match
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.storage import Entry
from dobleseis.infra.sql.schema import players as everyone
from dobleseis.infra.sql.schema import upsert

ROWS_A_STEP = 300

_Row: TypeAlias = dict[str, Any]

_PLAYERS = bindparam("players", expanding=True)  # type: ignore[var-annotated]
_OTHERS = bindparam("others", expanding=True)  # type: ignore[var-annotated]
_BETWEEN = select(rivalries).where(rivalries.c.player.in_(_PLAYERS), rivalries.c.other.in_(_OTHERS))
_PRIVATE = select(private_totals).where(private_totals.c.player.in_(_PLAYERS))
_RESTAMP = recounts.update().where(recounts.c.player.in_(_PLAYERS))
_SAT_IN = select(seats.c.match, seats.c.player).where(
    seats.c.match.in_(bindparam("matches", expanding=True)), seats.c.player.is_not(None)
)
_MATCHES_OF = union(
    select(seats.c.match).where(seats.c.player == bindparam("whose")),
    select(inherited_seats.c.match).where(inherited_seats.c.player == bindparam("whose")),
)
_INHERITED = and_(
    inherited_seats.c.match == seats.c.match, inherited_seats.c.place == seats.c.place
)
_SEATS_OF_MATCHES = (
    select(
        seats.c.match,
        func.coalesce(inherited_seats.c.player, seats.c.player).label("player"),
        seats.c.side,
        records.c.blob,
    )
    .join(records, records.c.match == seats.c.match)
    .outerjoin(inherited_seats, _INHERITED)
    .where(seats.c.match.in_(_MATCHES_OF))
    .order_by(seats.c.match, seats.c.place)
    .execution_options(yield_per=1000)
)


@dataclass(slots=True)
class _Between:
    against: Scorecard = BLANK
    together: Scorecard = BLANK
    at: int = 0


class _Counts:
    """Rows that are changed in memory, and written together."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._between: dict[tuple[PlayerId, PlayerId], _Between] = defaultdict(_Between)
        self._private: dict[PlayerId, Scorecard] = {}

    def load(self, match: Played) -> None:
        """Reads the rows that the match changes, unless they are here already."""
        players = [each.player for each in match.participants]
        if len(players) > 1:
            for row in self._connection.execute(_BETWEEN, {"players": players, "others": players}):
                between = _Between(loaded(row.against), loaded(row.together), row.at)
                self._between.setdefault((row.player, row.other), between)
        if match.private:
            for row in self._connection.execute(_PRIVATE, {"players": players}):
                self._private.setdefault(row.player, loaded(row.scorecard))

    def add(self, match: Played, own: Participant) -> None:
        if match.private:
            card = self._private.get(own.player, BLANK)
            self._private[own.player] = with_match(card, match.verdict(own), match.lisa)
        for other in filter(own.met, match.participants):
            between = self._between[own.player, other.player]
            between.at = match.at
            if other.side == own.side:
                between.together = with_match(between.together, match.verdict(own), match.lisa)
            else:
                between.against = with_match(between.against, match.verdict(own, other), match.lisa)

    def pairs(self) -> list[_Row]:
        return [
            {
                "player": player,
                "other": other,
                "against": stored(between.against),
                "together": stored(between.together),
                "played": between.against.played + between.together.played,
                "at": between.at,
            }
            for (player, other), between in self._between.items()
        ]

    def totals(self) -> list[_Row]:
        return [{"player": who, "scorecard": stored(card)} for who, card in self._private.items()]


class Recount:
    """One player's rows as a read worked them out, to be written in short steps.

    Nobody reads them until the last step. Nodes that count at the same stamp write the same rows,
    and a step does nothing once the stamp has changed.
    """

    def __init__(self, connection: Connection, player: PlayerId) -> None:
        self._player = player
        self._stamp = recount_stamp(connection, player)
        self._wrong: list[tuple[PlayerId, _Row | None]] = []
        """Each other player whose row must be replaced, or else deleted."""
        if self._stamp is None:
            return
        counts = _Counts(connection)
        for match in sorted(_matches_of(connection, player), key=lambda match: match.at):
            for own in match.participants:
                if own.player == player:
                    counts.add(match, own)
        self._totals = counts.totals()
        right = {row["other"]: row for row in counts.pairs()}
        rows = connection.execute(select(rivalries).filter_by(player=player)).mappings()
        held = {row["other"]: dict(row) for row in rows}
        self._wrong = [(o, right.get(o)) for o in held | right if held.get(o) != right.get(o)]

    def step(self, connection: Connection) -> bool:
        """Whether another must follow."""
        player = self._player
        if self._stamp is None or recount_stamp(connection, player) != self._stamp:
            return False
        some, self._wrong = dict(self._wrong[:ROWS_A_STEP]), self._wrong[ROWS_A_STEP:]
        gone = rivalries.c.other.in_([other for other, row in some.items() if row is None])
        connection.execute(rivalries.delete().where(rivalries.c.player == player, gone))
        living = connection.scalars(select(everyone.c.player).where(everyone.c.player.in_(some)))
        upsert(connection, rivalries, [row for other in living.all() if (row := some[other])])
        if not self._wrong:
            for table in (private_totals, recounts):
                connection.execute(table.delete().where(table.c.player == player))
            upsert(connection, private_totals, self._totals)
        return bool(self._wrong)


def count_matches(connection: Connection, entries: Sequence[Entry]) -> None:
    """Runs before the records are stored, so one that is there already is of an earlier ending."""
    endings = [(finished_match(entry), entry) for entry in entries]
    earlier = connection.execute(_SAT_IN, {"matches": [each.match for each, _ in endings]}).all()
    _count_later(connection, {row.player for row in earlier})
    ended_before, counts = {row.match for row in earlier}, _Counts(connection)
    for finished, entry in endings:
        if finished.match in ended_before:
            _count_later(connection, entry.names)
        elif entry.blob:
            counts.load(match := played(entry.blob, finished.seats))
            for own in match.participants:
                counts.add(match, own)
    upsert(connection, rivalries, counts.pairs())
    upsert(connection, private_totals, counts.totals())
    played_now = [player for entry in entries for player in entry.names]
    connection.execute(_RESTAMP, {"players": played_now, "stamp": secrets.token_hex(8)})


def note_old_records(connection: Connection, entries: Sequence[Entry]) -> None:
    """The records of store format 1 arrive in no order, and a streak needs one."""
    _count_later(connection, {player for entry in entries for player in entry.names})


def recount_stamp(connection: Connection, player: PlayerId) -> str | None:
    """None if their rows are right."""
    stamp: str | None = connection.scalar(select(recounts.c.stamp).filter_by(player=player))
    return stamp


def hand_over(connection: Connection, guest: PlayerId, account: PlayerId) -> None:
    """The guest's matches count for the account from now on, but for those that both played."""
    not_yet_handed = ~select(1).where(_INHERITED).exists()
    theirs = select(seats.c.match, seats.c.place, literal(account)).where(
        seats.c.player == guest,
        not_yet_handed,
        seats.c.match.not_in(_MATCHES_OF.params(whose=account)),
    )
    connection.execute(inherited_seats.insert().from_select(["match", "place", "player"], theirs))
    own = seats.alias()
    company = select(func.coalesce(inherited_seats.c.player, seats.c.player)).select_from(
        own.join(seats, seats.c.match == own.c.match).outerjoin(inherited_seats, _INHERITED)
    )
    if affected := set(connection.scalars(company.where(own.c.player == guest))) - {None}:
        _count_later(connection, affected | {guest})


def _count_later(connection: Connection, players: Collection[PlayerId]) -> None:
    stamp = secrets.token_hex(8)
    upsert(connection, recounts, [{"player": player, "stamp": stamp} for player in players])


def _matches_of(connection: Connection, player: PlayerId) -> Iterator[Played]:
    rows = connection.execute(_SEATS_OF_MATCHES, {"whose": player})
    for _, of_match in groupby(rows, key=lambda row: row.match):
        sat = list(of_match)
        yield played(sat[0].blob, [Seat(row.player, row.side) for row in sat])
