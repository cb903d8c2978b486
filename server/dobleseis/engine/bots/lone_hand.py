"""How `club` weighs a move when it has no partner: any set, any number of seats, draws or none."""

from collections.abc import Callable
from math import comb

from dobleseis.engine.bots.clues import effect_of, lacked_numbers
from dobleseis.engine.bots.tile_sets import INDEX, TileSet, suits_of, tile_set, unseen_tiles
from dobleseis.engine.rules.modes.cinco import ends_sum
from dobleseis.engine.rules.tiles import TILE_OF, Move, ends_after
from dobleseis.engine.rules.view import SeatView

HEAVY = 0.5
DOUBLE = 3.0
VARIETY = 1.0
ANSWERS = (0.0, 3.0, 4.0, 4.5)
"""For keeping none, one, two or more tiles that fit the new ends."""
NEXT_STUCK = 6.0
OTHER_STUCK = 2.0
POINT = 1.0


def lone_merits(view: SeatView) -> Callable[[Move], float]:
    traits, seats = view.rules.traits, len(view.counts)
    suits, held = suits_of(traits.max_pip), tile_set(view.tiles)
    possible = [tile_set(unseen_tiles(view))] * seats
    for seat, numbers in enumerate(lacked_numbers(view.moves, seats)):
        for number in numbers:
            possible[seat] &= ~suits[number]
    rivals = [(view.seat + step) % seats for step in range(1, seats)]
    line = [move for _, move in view.moves]

    def merit_of(move: Move) -> float:
        covered, opened, other = effect_of(view.ends, move)
        kept, fitting = held ^ 1 << INDEX[TILE_OF[move]], suits[opened] | suits[other]
        stuck = [_chance_of_none(possible[seat], fitting, view.counts[seat]) for seat in rivals]
        merit = (
            HEAVY * (covered + opened) * 6 / traits.max_pip
            + DOUBLE * (covered == opened)
            + VARIETY * sum(kept & suit != 0 for suit in suits)
            + ANSWERS[min((kept & fitting).bit_count(), 3)]
            + NEXT_STUCK * stuck[0]
            + OTHER_STUCK * sum(stuck[1:])
        )
        if traits.scores_ends:
            total = ends_sum([*line, move], ends_after(view.ends, move))
            merit += POINT * total * (total % 5 == 0)
        return merit

    return merit_of


def _chance_of_none(possible: TileSet, fitting: TileSet, count: int) -> float:
    hands = comb(possible.bit_count(), count)
    return comb((possible & ~fitting).bit_count(), count) / hands if hands else 0.0
