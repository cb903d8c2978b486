"""Deals that agree with what a seat has seen, how likely each is, and how each plays out.

A deal is a row of four tile sets, by seat, as they were dealt: laid tiles are included.
"""

from math import exp
from typing import Final

from dobleseis.engine.bots.kernel.compiling import (
    Floats,
    Integers,
    Singles,
    entry,
    lowest,
    part,
    routine,
)
from dobleseis.engine.bots.kernel.policy import NO_CLUES, Clues, merit, noted, play_out, sight_of
from dobleseis.engine.bots.kernel.position import (
    EVERY_TILE,
    TILES,
    Bonuses,
    Position,
    actions,
    after,
    dealt,
)
from dobleseis.engine.bots.kernel.scoring import Scoring, settle

NO_BONUSES: Final = Bonuses(0, 0, 0, 0)
SHARPNESS: Final = 0.8
"""Good players are not the network: its log-odds are trusted this far."""
SLIPS: Final = 0.06
"""How often even a careful seat lays any tile."""
CARELESS_LEFT: Final = 0.9
"""How often a careless seat takes the left end with a tile that fits both."""
CAREFUL, CARELESS = range(2)
OWN_CHOICE: Final = -2
"""A candidate that leaves the move to the policy."""


@entry
def count_deals(tiles: Integers, rooms: Integers, ways: Floats) -> None:
    """`ways[n, a, b, c]`: the ways to give three seats a, b and c of the first n `tiles`.

    `rooms` holds what each of those seats may have, then what may be left asleep.
    """
    ways[0, 0, 0, 0] = 1
    for n in range(len(tiles)):
        bit = 1 << tiles[n]
        for a in range(ways.shape[1]):
            for b in range(ways.shape[2]):
                for c in range(ways.shape[3]):
                    total = ways[n, a, b, c] if rooms[3] & bit else 0.0
                    total += ways[n, a - 1, b, c] if a and rooms[0] & bit else 0.0
                    total += ways[n, a, b - 1, c] if b and rooms[1] & bit else 0.0
                    total += ways[n, a, b, c - 1] if c and rooms[2] & bit else 0.0
                    ways[n + 1, a, b, c] = total


@entry
def draw_deals(
    tiles: Integers, rooms: Integers, ways: Floats, seat: int, dice: Floats, deals: Integers
) -> None:
    """Adds the unseen tiles to the three hands after `seat`: deal number `die` of all there are."""
    for deal in range(len(deals)):
        a, b, c = ways.shape[1] - 1, ways.shape[2] - 1, ways.shape[3] - 1
        rank = float(int(dice[deal] * ways[len(tiles), a, b, c]))
        first = second = third = 0
        for n in range(len(tiles) - 1, -1, -1):
            bit = 1 << tiles[n]
            with_a = ways[n, a - 1, b, c] if a and rooms[0] & bit else 0.0
            with_b = with_a + (ways[n, a, b - 1, c] if b and rooms[1] & bit else 0.0)
            with_c = with_b + (ways[n, a, b, c - 1] if c and rooms[2] & bit else 0.0)
            if rank < with_a:
                first, a = first | bit, a - 1
            elif rank < with_b:
                second, b, rank = second | bit, b - 1, rank - with_a
            elif rank < with_c:
                third, c, rank = third | bit, c - 1, rank - with_b
            else:
                rank -= with_c
        deals[deal, seat + 1 & 3] |= first
        deals[deal, seat + 2 & 3] |= second
        deals[deal, seat + 3 & 3] |= third


@entry
def weigh_deals(
    network: Singles, deals: Integers, opener: int, moves: Integers, judged: Integers, odds: Floats
) -> None:
    """Multiplies `odds[deal, seat, manner]` by the chance of each move that `judged` marks."""
    for deal in range(len(deals)):
        at, clues = dealt(deals[deal], opener, (0, 0)), NO_CLUES
        for number in range(len(moves)):
            action, open_to = moves[number], actions(at)
            if judged[number] and open_to & open_to - 1:
                made = action if open_to >> action & 1 else action - TILES
                careless = _careless_chance(open_to, made)
                careful = _careful_chance(network, at, clues, open_to, made)
                odds[deal, at.seat, CAREFUL] *= (1 - SLIPS) * careful + SLIPS * careless
                odds[deal, at.seat, CARELESS] *= careless
            at, clues = after(at, action, NO_BONUSES), noted(clues, at, action)


@part
def _careless_chance(open_to: int, made: int) -> float:
    on_left, on_right = open_to & EVERY_TILE, open_to >> TILES
    tile = 1 / (on_left | on_right).bit_count()
    if not (on_left & on_right) >> made % TILES & 1:
        return tile
    return tile * (CARELESS_LEFT if made < TILES else 1 - CARELESS_LEFT)


@part
def _careful_chance(network: Singles, at: Position, clues: Clues, open_to: int, made: int) -> float:
    sight, share, total = sight_of(at, clues), 0.0, 0.0
    while open_to:
        action = lowest(open_to)
        open_to &= open_to - 1
        odds = exp(SHARPNESS * merit(network, at, sight, action))
        total += odds
        share = odds if action == made else share
    return share / total


@routine
def replayed(
    deal: Integers, opener: int, moves: Integers, score: tuple[int, int]
) -> tuple[Position, Clues]:
    """`score` is as it stands after `moves`, with their bonuses in it."""
    at, clues = dealt(deal, opener, score), NO_CLUES
    for number in range(len(moves)):
        at, clues = after(at, moves[number], NO_BONUSES), noted(clues, at, moves[number])
    return at, clues


@entry
def try_moves(
    network: Singles,
    deals: Integers,
    careless: Integers,
    orders: Singles,
    opener: int,
    moves: Integers,
    score: tuple[int, int],
    candidates: Integers,
    scoring: Scoring,
    results: Integers,
) -> None:
    """`results[deal, candidate]`: both sides' scores and the winning seat, once played out."""
    for deal in range(len(deals)):
        at, clues = replayed(deals[deal], opener, moves, score)
        for number in range(len(candidates)):
            action, then, known = candidates[number], at, clues
            if action != OWN_CHOICE:
                then, known = after(at, action, scoring.bonuses), noted(clues, at, action)
            end = play_out(network, then, known, careless[deal], orders[deal], scoring.bonuses)
            winner, (first, second) = settle(end, scoring)
            results[deal, number, 0] = first
            results[deal, number, 1] = second
            results[deal, number, 2] = winner
