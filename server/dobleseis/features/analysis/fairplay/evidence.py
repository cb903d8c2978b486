"""What one match says about each pair of people in it. These shapes are a stored format."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from dobleseis.engine.rules.record import Record
from dobleseis.engine.rules.tiles import Move
from dobleseis.features.analysis.fairplay.scores import KINDS, Knowledge, Sums
from dobleseis.features.analysis.seating import person_at
from dobleseis.identity import MatchId, PlayerId

if TYPE_CHECKING:
    from dobleseis.engine.grading.hidden_tiles import Gain

TELLING_MOVES = 5


class Telling(Struct, frozen=True):
    points: float
    match: MatchId
    hand: int
    move: int
    played: Move
    by: int
    """Which of the pair made it: 0 or 1."""


class Signs(Struct, frozen=True):
    """Of one kind of knowledge."""

    sums: Sums = Sums()
    moves: tuple[Telling, ...] = ()

    def plus(self, other: "Signs") -> "Signs":
        return Signs(self.sums.plus(other.sums), most_telling((*self.moves, *other.moves)))


class Evidence(Struct, frozen=True):
    """From one match or many. It names nobody."""

    matches: int = 0
    hands: int = 0
    """Those in which either of the pair made a choice."""
    partner: Signs = Signs()
    rivals: Signs = Signs()

    def plus(self, other: "Evidence") -> "Evidence":
        partner, rivals = self.partner.plus(other.partner), self.rivals.plus(other.rivals)
        return Evidence(self.matches + other.matches, self.hands + other.hands, partner, rivals)

    def signs(self, kind: Knowledge) -> Signs:
        return self.partner if kind == "partner" else self.rivals

    def suspected(self) -> set[Knowledge]:
        return {kind for kind in KINDS if self.signs(kind).sums.is_suspect(kind, self.hands)}


class PairEvidence(Struct, frozen=True):
    players: tuple[PlayerId, PlayerId]
    """In order, so that a pair is the same pair however it sat."""
    evidence: Evidence


def most_telling(moves: Iterable[Telling]) -> tuple[Telling, ...]:
    telling = (move for move in moves if move.points > 0)
    return tuple(sorted(telling, key=lambda move: -move.points)[:TELLING_MOVES])


def pair_at(record: Record, seat: int, hand: int, move: int) -> tuple[PlayerId, PlayerId] | None:
    """The people on a seat's side at a move, in order. None unless there are two."""
    mover, partner = (person_at(record, each, hand, move) for each in (seat, (seat + 2) % 4))
    return (min(mover, partner), max(mover, partner)) if mover and partner else None


def evidence_in(record: Record, gains: Iterable["Gain"]) -> list[PairEvidence]:
    """Each gain is of a move that one of a pair of people made."""

    def signs(pair: tuple[PlayerId, PlayerId], gains: list["Gain"], kind: Knowledge) -> Signs:
        points = [getattr(gain, kind) for gain in gains]
        moves = (
            Telling(
                round(gained, 2),
                MatchId(record.match or ""),
                gain.hand,
                gain.move,
                gain.played,
                by=pair.index(person_at(record, gain.seat, gain.hand, gain.move)),
            )
            for gain, gained in zip(gains, points, strict=True)
        )
        return Signs(Sums.of(points), most_telling(moves))

    by_pair: dict[tuple[PlayerId, PlayerId], list[Gain]] = defaultdict(list)
    for gain in gains:
        pair = pair_at(record, gain.seat, gain.hand, gain.move)
        assert pair is not None
        by_pair[pair].append(gain)
    found = []
    for pair, theirs in sorted(by_pair.items()):
        hands = len({gain.hand for gain in theirs})
        partner, rivals = (signs(pair, theirs, kind) for kind in KINDS)
        found.append(PairEvidence(pair, Evidence(1, hands, partner, rivals)))
    return found
