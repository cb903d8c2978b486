"""Why a deal or a move is refused, in words for whoever holds the record."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from dobleseis.rules.errors import BadDeal
from dobleseis.rules.hand import Deal, Hand
from dobleseis.rules.mode import Traits
from dobleseis.rules.tiles import DRAW, PASS, REDEAL, TILE_OF, Move, full_set


def check_deal(traits: Traits, deal: Deal) -> None:
    if len(deal.tiles) != len(traits.sides):
        raise BadDeal(f"the deal has {len(deal.tiles)} seats, not {len(traits.sides)}")
    for seat, held in enumerate(deal.tiles):
        if len(held) != traits.hand_size:
            raise BadDeal(f"seat {seat} is dealt {len(held)} tiles, not {traits.hand_size}")
    dealt, whole = [*chain(*deal.tiles), *deal.stock], full_set(traits.max_pip)
    if len(dealt) == len(whole) and set(dealt) == set(whole):
        return
    for tile, times in Counter(dealt).items():
        if tile not in whole:
            raise BadDeal(f"{tile} is not in a double-{traits.max_pip} set")
        if times > 1:
            raise BadDeal(f"{tile} is dealt twice")
    missing = next(tile for tile in whole if tile not in dealt)
    raise BadDeal(f"{missing} is missing from the deal and the stock")


def why_illegal(hand: Hand, seat: int, legal: Sequence[Move], move: Move) -> str:
    if move == REDEAL:
        return f"seat {seat} may not call a redeal"
    if move in (PASS, DRAW):
        if legal[0] == DRAW:
            return f"seat {seat} must draw while there is a stock"
        if legal[0] == PASS:
            return "there is no stock to draw"
        return f"seat {seat} may not {move}: {TILE_OF[legal[0]]} can be played"
    tile = TILE_OF.get(move)
    if tile is None:
        return "that is not a move"
    if tile not in hand.tiles[seat]:
        return f"seat {seat} does not hold {tile}"
    if hand.ends is None:
        if hand.opening.tile not in (None, tile):
            return f"seat {seat} must open with {hand.opening.tile}"
        return "an opening tile takes no L or R"
    if move == tile:
        return f"{tile} needs an end, L or R"
    side, number = ("left", hand.ends[0]) if move[-1] == "L" else ("right", hand.ends[1])
    return f"{tile} does not fit the {side} end, which is {number}"
