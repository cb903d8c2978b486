"""Deals and endgames written out by hand, a string of tiles a seat."""

from msgspec.structs import replace

from dobleseis.engine.rules.hand import Deal, Hand, Opening, Played
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.results import HandResult
from dobleseis.engine.rules.tiles import full_set, placements


def new(mode, **options):
    return Match.new(parse_rules({"mode": mode, **options}))


def dealt(match, *hands, stock=""):
    """Deals these tiles. The others go round the seats with room, lightest first, then to stock."""
    traits = match.rules.traits
    tiles = [held.split() for held in hands] + [[] for _ in traits.sides[len(hands) :]]
    named = {*stock.split(), *(tile for held in tiles for tile in held)}
    rest = [tile for tile in full_set(traits.max_pip) if tile not in named]
    for _ in range(traits.hand_size):
        for held in tiles:
            if len(held) < traits.hand_size:
                held.append(rest.pop(0))
    return match.deal(Deal(tuple(map(tuple, tiles)), (*stock.split(), *rest)))


def endgame(match, *hands, ends, turn=0, stock="", score=None):
    """Late in a hand, with only these tiles left and `turn` able to play."""
    tiles = tuple(tuple(held.split()) for held in hands)
    deal = Deal(tiles, tuple(stock.split()))
    earlier = (Played(0, "2-1"), *[Played(0, "2-1 L"), Played(1, "2-1 R")] * 2)
    hand = Hand(deal, Opening(0), tiles, deal.stock, ends, earlier, ())
    legal = placements(tiles[turn], ends)
    return replace(match, hand=hand, turn=turn, legal=legal, score=score or match.score)


def blocked(match, *hands, blocker=0, score=None):
    """The blocker closes the line on sixes, and leaves the seats with these tiles."""
    held = [f"6-5 {tiles}" if seat == blocker else tiles for seat, tiles in enumerate(hands)]
    return endgame(match, *held, ends=(5, 6), turn=blocker, score=score).play("6-5 L")


def after_hands(match, *winners):
    """As if these seats had won the hands so far; None is a void hand."""
    results = tuple(HandResult("block", seat, None, 0, (), match.score) for seat in winners)
    return replace(match, results=results)


def play(match, *moves):
    for move in moves:
        match = match.play(move)
    return match


def won(match):
    """The last hand's winning seat and points."""
    return match.results[-1].winner, match.results[-1].points


def bonuses(match):
    return [(bonus.kind, bonus.seat, bonus.points) for bonus in match.hand.bonuses]
