"""Why a deal or a move is refused, in words for whoever holds the record."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from dobleseis.engine.rules.errors import BadDeal, IllegalMove
from dobleseis.engine.rules.hand import Deal, Hand
from dobleseis.engine.rules.mode import Traits
from dobleseis.engine.rules.tiles import CEDE, DRAW, PASS, REDEAL, TILE_OF, Move, full_set


def check_deal(traits: Traits, deal: Deal) -> None:
    seats, size = len(traits.sides), traits.hand_size
    if len(deal.tiles) != seats:
        message = f"the deal has {len(deal.tiles)} seats, not {seats}"
        raise BadDeal(message, "wrong_seat_count", found=len(deal.tiles), expected=seats)
    for seat, held in enumerate(deal.tiles):
        if len(held) != size:
            message = f"seat {seat} is dealt {len(held)} tiles, not {size}"
            raise BadDeal(message, "wrong_hand_size", seat=seat, found=len(held), expected=size)
    dealt, whole = [*chain(*deal.tiles), *deal.stock], full_set(traits.max_pip)
    if len(dealt) == len(whole) and set(dealt) == set(whole):
        return
    for tile, times in Counter(dealt).items():
        if tile not in whole:
            message = f"{tile} is not in a double-{traits.max_pip} set"
            raise BadDeal(message, "tile_not_in_set", tile=tile)
        if times > 1:
            raise BadDeal(f"{tile} is dealt twice", "tile_twice", tile=tile)
    tile = next(tile for tile in whole if tile not in dealt)
    raise BadDeal(f"{tile} is missing from the deal and the stock", "tile_missing", tile=tile)


def why_illegal(hand: Hand, seat: int, legal: Sequence[Move], move: Move) -> IllegalMove:
    if move == REDEAL:
        return IllegalMove(f"seat {seat} may not call a redeal", "may_not_redeal", seat=seat)
    if move == CEDE:
        return IllegalMove(f"seat {seat} may not cede the opening", "may_not_cede", seat=seat)
    if move in (PASS, DRAW):
        return _why_not_stuck(seat, legal[0], move)
    tile = TILE_OF.get(move)
    if tile is None:
        return IllegalMove("that is not a move", "not_a_move")
    if tile not in hand.tiles[seat]:
        return IllegalMove(f"seat {seat} does not hold {tile}", "not_held", seat=seat, tile=tile)
    if hand.ends is None:
        if (forced := hand.opening.tile) and forced != tile:
            message = f"seat {seat} must open with {forced}"
            return IllegalMove(message, "must_open_with", seat=seat, tile=forced)
        return IllegalMove("an opening tile takes no L or R", "opening_takes_no_end", tile=tile)
    if move == tile:
        return IllegalMove(f"{tile} needs an end, L or R", "needs_an_end", tile=tile)
    side, number = ("left", hand.ends[0]) if move[-1] == "L" else ("right", hand.ends[1])
    message = f"{tile} does not fit the {side} end, which is {number}"
    return IllegalMove(message, "does_not_fit", tile=tile, end=move[-1], number=number)


def _why_not_stuck(seat: int, open_move: Move, move: Move) -> IllegalMove:
    if open_move == DRAW:
        return IllegalMove(f"seat {seat} must draw while there is a stock", "must_draw", seat=seat)
    if open_move == PASS:
        return IllegalMove("there is no stock to draw", "no_stock", seat=seat)
    tile = TILE_OF[open_move]
    message = f"seat {seat} may not {move}: {tile} can be played"
    return IllegalMove(message, "must_play", seat=seat, tile=tile)
