"""Checks that frames name only tiles that their receiver may know."""

import json
import re

TILE = re.compile(r"(?<![\w-])\d{1,2}-\d{1,2}(?![\w-])")


def tiles_in(frame):
    return set(TILE.findall(json.dumps(frame)))


def may_know(match, seat):
    """Worked out from the referee's own state, not from anything that the server shows."""
    hand = match.hand
    if hand is None:
        return set()
    if match.turn is None:
        return {tile for held in hand.deal.tiles for tile in held} | set(hand.deal.stock)
    laid = {move.split()[0] for _, move in hand.moves}
    return laid | set(() if seat is None else hand.tiles[seat])
