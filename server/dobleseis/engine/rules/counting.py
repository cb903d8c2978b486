"""Ways of opening and counting that several modes share."""

from dobleseis.engine.rules.hand import Deal, Hand, Opening
from dobleseis.engine.rules.results import Contest, Count, Ending, Settlement
from dobleseis.engine.rules.scoring import Counted
from dobleseis.engine.rules.tiles import HALVES, is_double, pips

PARTNERS = ((0, 2), (1, 3))

_RANKED = sorted(HALVES, key=lambda tile: (is_double(tile), pips([tile]), HALVES[tile]))
_RANK = {tile: place for place, tile in enumerate(_RANKED)}


def highest_tile(deal: Deal) -> Opening:
    """The highest double dealt and its holder; with no double, the heaviest tile."""
    best = [max(held, key=_RANK.__getitem__) for held in deal.tiles]
    tile = max(best, key=_RANK.__getitem__)
    return Opening(best.index(tile), tile)


def counted_seats(count: Counted, winner: int) -> tuple[int, ...]:
    """In a game of pairs, the seats whose pips the winner of a hand collects."""
    if count == "opponents":
        return PARTNERS[1 - winner % 2]
    return tuple(seat for seat in range(4) if count == "all" or seat != winner)


def alone(seats: int) -> tuple[int, ...]:
    return tuple(range(seats))


def collect_the_others(hand: Hand, ending: Ending) -> Settlement:
    """Each for themselves: whoever is out, or alone lightest, scores the other hands."""
    held = hand.pips_held()
    winner = hand.last_to_lay()
    contest = None
    if ending == "block":
        tied = held.count(min(held)) > 1
        groups = tuple((seat,) for seat in range(len(held)))
        contest = Contest(winner, "lightest", groups, held, "void" if tied else None)
        if tied:
            return Settlement(ending, None, 0, Count(held, contest=contest))
        winner = held.index(min(held))
    others = tuple(seat for seat in range(len(held)) if seat != winner)
    return Settlement(ending, winner, sum(held) - held[winner], Count(held, others, contest))
