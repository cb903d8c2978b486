"""A table that plays a set of shared deals. It closes when its person leaves, and their moves are
kept outside it, so that another table can go on from the very same position.
"""

from collections.abc import Sequence
from itertools import chain

from dobleseis.engine.protocol.seating import SharedDeals
from dobleseis.engine.rules.duplicate import net_points
from dobleseis.engine.rules.record import recorded_hands
from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.rules.value import Value
from dobleseis.engine.table import opening, playing
from dobleseis.engine.table.change import Change
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.kinds import Duplicate
from dobleseis.identity import Person, PlayerId


class Attempt(Value, frozen=True):
    """How far a person has come. A stored format."""

    deals: SharedDeals
    player: PlayerId
    moves: tuple[Move, ...]
    """Every seat's, from the first hand on."""
    points: tuple[int, ...]
    """Net, for each hand that has ended."""
    program: bool = False


def open_at(draft: Draft, kind: Duplicate, person: Person, moves: Sequence[Move]) -> None:
    opening.open_with_bots(draft, kind, person, "club", kind.deals.seat)
    for move in moves:
        if draft.play.match.turn is None:
            playing.deal(draft)
        playing.replay(draft, move)
    if draft.play.shuffle:
        playing.deal(draft)


def attempt_in(change: Change, now: int) -> Attempt | None:
    """What there is to keep after a change that opens the table, ends a hand or closes it."""
    play = change.after.play
    kind = play.setup.kind
    if not isinstance(kind, Duplicate):
        return None
    in_play = "playing" in (change.before.play.setup.status, play.setup.status)
    if not in_play or (kind.counts_until is not None and now >= kind.counts_until):
        return None
    person = play.setup.entrants[kind.deals.seat].person
    assert person is not None
    moves = chain.from_iterable(hand.moves for hand in recorded_hands(play.match))
    points = net_points(play.match, kind.deals.seat)
    return Attempt(kind.deals, person.player, tuple(moves), points, person.program)
