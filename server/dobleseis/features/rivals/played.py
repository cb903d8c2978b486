"""Whom a finished match counts for, and who met whom in it, worked out from its record alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from sqlalchemy import Connection, select

from dobleseis.features.history.entries import Seat
from dobleseis.features.history.record_blob import Document, unpack
from dobleseis.features.history.schema import records, seats
from dobleseis.features.rivals.scorecards import Verdict
from dobleseis.identity import MatchId, PlayerId

Moment: TypeAlias = tuple[int, int]
"""A hand and a move in it, both from 1."""

START: Moment = (1, 1)
REMOVED = ("kicked", "replaced")


@dataclass(frozen=True, slots=True)
class Participant:
    player: PlayerId
    side: int
    came: Moment
    went: Moment
    dealt_in: bool

    def met(self, other: "Participant") -> bool:
        """Rivals who were dealt in together have met, even if one left before the first move."""
        dealt_in = self.dealt_in and other.dealt_in and self.side != other.side
        overlap = self.came < other.went and other.came < self.went
        return self.player != other.player and (dealt_in or overlap)


@dataclass(frozen=True, slots=True)
class Played:
    at: int
    private: bool
    winner: int | None
    lisa: bool
    score: Sequence[int]
    participants: tuple[Participant, ...]

    def verdict(self, own: Participant, rival: Participant | None = None) -> Verdict:
        """Against a `rival`, the match is lost only if they won it."""
        if self.winner == own.side:
            return "won"
        beaten = self.winner == rival.side if rival else self.winner is not None
        return "lost" if beaten else "neither"


def played(blob: bytes, sat: Sequence[Seat]) -> Played:
    record = unpack(blob)
    return Played(
        at=record["ended_at"],
        private=record["queue"] is None,
        winner=record["result"]["winner"],
        lisa=record["result"]["lisa"],
        score=record["result"]["score"],
        participants=tuple(_participants(record, sat)),
    )


def stored_match(connection: Connection, match: MatchId) -> Played | None:
    blob = connection.scalar(select(records.c.blob).where(records.c.match == match))
    sat = select(seats.c.player, seats.c.side).filter_by(match=match).order_by(seats.c.place)
    return played(blob, [Seat(*row) for row in connection.execute(sat)]) if blob else None


def _participants(record: Document, sat: Sequence[Seat]) -> Iterator[Participant]:
    """Leaving dodges no loss. Being removed, or coming late, takes a person out of the count."""
    hands, tenures = len(record["hands"]), record.get("seating", ())
    places = len(record["hands"][0]["deal"])
    end, first_round = (hands + 1, 1), (1, places)
    for place, seat in enumerate(sat):
        if not seat.player:
            continue
        came, went, reason = START, end, None
        if own := [index for index, held in enumerate(tenures) if held["player"] == place]:
            last, later = tenures[own[-1]], tenures[own[-1] + 1 :]
            came = _moment(tenures[own[0]])
            if heir := next((held for held in later if held["seat"] == last["seat"]), None):
                went, reason = _moment(heir), heir["reason"]
        hands_held = went[0] - came[0] + (went[1] > 1)
        came_late = came != START and 2 * hands_held < hands
        # A search that is cancelled a moment too late seats its player, who leaves at once.
        withdrew = record["queue"] is not None and went <= first_round
        if not (reason in REMOVED or came_late or withdrew):
            yield Participant(seat.player, seat.side, came, went, not own or own[0] < places)


def _moment(tenure: Document) -> Moment:
    return tenure["hand"], tenure["move"]
