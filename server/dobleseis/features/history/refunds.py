"""Giving back the points that a cheat's rivals lost. Each victim's match is refunded once."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Struct, json
from sqlalchemy import ColumnElement, Connection, and_, exists, func, select

from dobleseis.features.history.boards import of_people
from dobleseis.features.history.entries import finished_match
from dobleseis.features.history.ledger import Ledger
from dobleseis.features.history.schema import histories, ratings, refunds, seats
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.storage import Entry, new_entry
from dobleseis.infra.limits import REFUNDED_MS

REFUND = "refund"
"""The kind of journal entry whose data is a `Cheat`."""


class Cheat(Struct, frozen=True):
    player: PlayerId
    at: int
    """When they were barred."""


def refund_entry(player: PlayerId, at: int) -> dict[str, object]:
    """The journal entry that refunds a player's recent rivals. It may be appended again."""
    return new_entry(REFUND, Cheat(player, at), {player: ""})


class Refunds:
    """The journal's appliers. They run on its thread."""

    def __init__(self) -> None:
        self.given = 0
        """How many refunds this node has written, so that it knows when there is news to tell."""

    def for_cheats(self, connection: Connection, entries: Sequence[Entry]) -> None:
        for cheat in (json.decode(entry.data, type=Cheat) for entry in entries):
            recent = ratings.c.at > cheat.at - REFUNDED_MS
            self._give_back(connection, cheat.player, recent, cheat.at)

    def for_late_wins(self, connection: Connection, entries: Sequence[Entry]) -> None:
        """For the match that a player was in when they were barred, and went on to win."""
        wins = [
            (result.player, match)
            for match in map(finished_match, entries)
            for result in match.results
            if result.rated and result.won
        ]
        if not wins:
            return
        winners = histories.c.player.in_([player for player, _ in wins])
        barred = connection.scalars(select(histories.c.player).where(winners, histories.c.banned))
        cheats = set(barred)
        for player, match in wins:
            if player in cheats:
                self._give_back(connection, player, ratings.c.match == match.match, match.at)

    def _give_back(
        self, connection: Connection, cheat: PlayerId, which: ColumnElement[bool], at: int
    ) -> None:
        losses = _losses_to(connection, cheat, which)
        if not losses:
            return
        rows = [dict(loss._asdict(), at=at) for loss in losses]
        connection.execute(refunds.insert(), rows)
        ledger = Ledger(connection, {loss.player for loss in losses})
        for loss in losses:
            totals = ledger.totals(loss.player, loss.mode)
            totals["mu"] += loss.points
            # Their chart ends at the rating that they have.
            latest = ratings.update().filter_by(
                player=loss.player, mode=loss.mode, game=totals["games"]
            )
            connection.execute(latest.values(rating=ratings.c.rating + loss.points))
        ledger.save()
        self.given += len(rows)


def _losses_to(
    connection: Connection, cheat: PlayerId, which: ColumnElement[bool]
) -> Sequence[Any]:
    """What is still owed for those of the cheat's rated matches that their side won.

    Nothing is owed to a rival who is barred too, or among programs.
    """
    own_seat, rival_seat, winner_seat = seats.alias(), seats.alias(), seats.alias()
    lost, won = ratings.alias(), ratings.alias()
    side_won = exists().where(
        winner_seat.c.match == own_seat.c.match,
        winner_seat.c.side == own_seat.c.side,
        won.c.match == winner_seat.c.match,
        won.c.player == winner_seat.c.player,
        won.c.points > 0,
    )
    refunded = exists().where(refunds.c.player == lost.c.player, refunds.c.match == lost.c.match)
    query = (
        select(lost.c.player, lost.c.match, lost.c.mode, (-lost.c.points).label("points"))
        .select_from(ratings)
        .join(own_seat, and_(own_seat.c.match == ratings.c.match, own_seat.c.player == cheat))
        .join(rival_seat, rival_seat.c.match == ratings.c.match)
        .join(lost, and_(lost.c.match == ratings.c.match, lost.c.player == rival_seat.c.player))
        .join(histories, histories.c.player == lost.c.player)
        .where(ratings.c.player == cheat, which, rival_seat.c.side != own_seat.c.side)
        .where(of_people(lost.c.mode), lost.c.points < 0, side_won, ~refunded, ~histories.c.banned)
    )
    return connection.execute(query).all()


def totals_given(connection: Connection, since: int) -> Sequence[Any]:
    """Each `player`, `mode` and all the `points` ever given back, if some were after `since`."""
    recent = refunds.alias()
    query = (
        select(refunds.c.player, refunds.c.mode, func.sum(refunds.c.points).label("points"))
        .where(refunds.c.player.in_(select(recent.c.player).where(recent.c.at > since)))
        .group_by(refunds.c.player, refunds.c.mode)
    )
    return connection.execute(query).all()


def given_for(connection: Connection, player: PlayerId, matches: Collection[str]) -> dict[str, int]:
    """The points given back for each of these matches that has been refunded."""
    own = (refunds.c.player == player, refunds.c.match.in_(matches))
    rows = connection.execute(select(refunds.c.match, refunds.c.points).where(*own))
    return {row.match: row.points for row in rows}
