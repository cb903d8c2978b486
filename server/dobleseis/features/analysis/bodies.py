"""`POST /api/replay`: a record refereed move by move, so that a viewer needs no rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from dobleseis.engine.rules.errors import BadRecord
from dobleseis.engine.rules.hand import Hand
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.mode import Traits
from dobleseis.engine.rules.record import Record
from dobleseis.engine.rules.referee import hand_by_hand
from dobleseis.engine.rules.results import Bonus, Count, HandResult, MatchResult
from dobleseis.engine.rules.tiles import DRAW, Ends, Move, Tile
from dobleseis.engine.rules.verification import Verdict, verdicts
from dobleseis.errors import Refused


@dataclass(frozen=True, slots=True, kw_only=True)
class ReplayedMove:
    seat: int
    move: Move
    tile: Tile | None
    """The tile drawn."""
    ends: Ends | None
    bonuses: tuple[Bonus, ...]
    score: tuple[int, ...]
    """After this move's bonuses and before the hand's points."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ReplayedHand:
    """Its deal, stock and proof are in the record's hand of the same number."""

    opener: int
    bonuses: tuple[Bonus, ...]
    """Paid on the deal."""
    score: tuple[int, ...]
    """Before the first move, those bonuses included."""
    moves: tuple[ReplayedMove, ...]
    tiles: tuple[tuple[Tile, ...], ...]
    """Still held after the last move, as `stock` is still undrawn."""
    stock: tuple[Tile, ...]
    turn: int | None
    """Set, with `result` and `count` null, where the record stops in the middle of this hand."""
    result: HandResult | None
    count: Count | None
    verdict: Verdict


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay:
    record: Record
    """In the standard notation, with every option filled in."""
    traits: Traits
    result: MatchResult
    """The referee's; `record.result` is only what the file claims."""
    disputed: bool
    """Whether the file claims another result."""
    hands: tuple[ReplayedHand, ...]


def replay_of(record: Record) -> Replay:
    """Raises `BadRecord`."""
    match, hands = Match.new(record.rules), []
    for states, verdict in zip(hand_by_hand(record), verdicts(record), strict=True):
        hands.append(_replayed(match.score, states, verdict))
        match = states[-1]
    result = match.result()
    return Replay(
        record=record,
        traits=record.rules.traits,
        result=result,
        disputed=record.result not in (None, result),
        hands=tuple(hands),
    )


def refusal_of(fault: BadRecord) -> Refused:
    return Refused("bad_record", str(fault), reason=fault.reason, **fault.details)


def _replayed(start: tuple[int, ...], states: Sequence[Match], verdict: Verdict) -> ReplayedHand:
    hands = [state.hand for state in states if state.hand]
    last, sides = states[-1], states[-1].rules.traits.sides

    def score_during(hand: Hand) -> tuple[int, ...]:
        return tuple(
            points + sum(bonus.points for bonus in hand.bonuses if sides[bonus.seat] == side)
            for side, points in enumerate(start)
        )

    def replayed_move(before: Hand, after: Hand) -> ReplayedMove:
        seat, move = after.moves[-1]
        return ReplayedMove(
            seat=seat,
            move=move,
            tile=before.stock[0] if move == DRAW else None,
            ends=after.ends,
            bonuses=after.bonuses[len(before.bonuses) :],
            score=score_during(after),
        )

    return ReplayedHand(
        opener=hands[0].opening.seat,
        bonuses=hands[0].bonuses,
        score=score_during(hands[0]),
        moves=tuple(replayed_move(before, after) for before, after in pairwise(hands)),
        tiles=hands[-1].tiles,
        stock=hands[-1].stock,
        turn=last.turn,
        result=last.results[-1] if last.turn is None else None,
        count=last.ended[-1].working if last.turn is None else None,
        verdict=verdict,
    )
