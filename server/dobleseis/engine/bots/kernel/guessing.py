"""Deals that agree with what a seat has seen, how likely each is, and how each plays out.

A deal is a row of four tile sets, by seat, as they were dealt: laid tiles are included.
"""

from math import exp
from typing import Final, NamedTuple

from dobleseis.engine.bots.kernel.compiling import Floats, Integers, Singles, entry, part, slot_of
from dobleseis.engine.bots.kernel.features import NO_CLUES, noted
from dobleseis.engine.bots.kernel.policy import Policy, careful_action, play_out
from dobleseis.engine.bots.kernel.position import (
    NO_BONUSES,
    RIGHT,
    SECOND_WAY,
    Position,
    after,
    choices,
    dealt,
    first_action,
    holding,
)
from dobleseis.engine.bots.kernel.scoring import Scoring, settle

TILES_TO_A_DIE: Final = 23
"""A float has the digits to number every deal of this many tiles. More take a second die."""
CARELESS_LEFT: Final = 0.9
"""How often a careless seat takes the left end with a tile that fits both."""
LATER_TURNS: Final = 2
SLIPS: Final = 3
"""A manner of play is a row: how sharply a seat follows the network's merits at its first turn, its
second and its later ones, and how often it lays any tile instead."""
OWN_CHOICE, CEDES = -2, -3
"""Candidates that leave the move to the seat's own policy, and the opening to its partner's."""


class Story(NamedTuple):
    """A hand so far, from its opening tile."""

    opener: int
    moves: Integers


class Memory(NamedTuple):
    """The odds of hands already weighed. A seat's moves depend on no other seat's tiles."""

    keys: Integers
    odds: Floats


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
        rank = dice[0, deal] * ways[len(tiles), a, b, c]
        first = second = third = 0
        for n in range(len(tiles) - 1, -1, -1):
            bit, every = 1 << tiles[n], ways[n + 1, a, b, c]
            rank = dice[1, deal] * every if n + 1 == TILES_TO_A_DIE < len(tiles) else rank
            # Rounding must not carry the rank past the last deal.
            rank = min(rank, every * (1 - 1e-12))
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
    policy: Policy,
    deals: Integers,
    story: Story,
    judged: Integers,
    careless: int,
    manners: Floats,
    memory: Memory,
    odds: Floats,
) -> None:
    """Turns `odds[deal, seat, manner]` from 1 to the chance of the moves that `judged` marks.

    `careless` has a bit for each seat that the others take to signal nothing.
    """
    for deal in range(len(deals)):
        new = 0
        for seat in range(4):
            key = deals[deal, seat] << 2 | seat
            slot = slot_of(key, len(memory.keys))
            if memory.keys[slot] != key:
                new |= 1 << seat
                continue
            for manner in range(len(manners)):
                odds[deal, seat, manner] = memory.odds[slot, manner]
        if not new:
            continue
        at, clues = dealt(deals[deal], story.opener, policy.every_tile, (0, 0)), NO_CLUES
        for number in range(len(story.moves)):
            action, open_to = story.moves[number], choices(at)
            if judged[number] and new >> at.seat & 1 and open_to & open_to - 1:
                made = action & RIGHT - 1 if at.left == at.right else action
                best = careful_action(policy, at, clues, careless)
                any_tile = _careless_chance(at, open_to, made)
                turn = min(at.moves >> 2, LATER_TURNS)
                for manner in range(len(manners)):
                    share = _share(policy.merits, at, manners[manner, turn], best, made)
                    slips = manners[manner, SLIPS]
                    odds[deal, at.seat, manner] *= (1 - slips) * share + slips * any_tile
            at, clues = after(at, action, NO_BONUSES), noted(clues, at, action)
        for seat in range(4):
            key = deals[deal, seat] << 2 | seat
            slot = slot_of(key, len(memory.keys))
            memory.keys[slot] = key
            for manner in range(len(manners)):
                memory.odds[slot, manner] = odds[deal, seat, manner]


@part
def _careless_chance(at: Position, open_to: int, made: int) -> float:
    tile = 1 / (open_to & ~SECOND_WAY).bit_count()
    if open_to < SECOND_WAY or first_action(at, SECOND_WAY) != made | RIGHT:
        return tile
    return tile * (CARELESS_LEFT if made < RIGHT else 1 - CARELESS_LEFT)


@part
def _share(merits: Singles, at: Position, sharpness: float, best: int, made: int) -> float:
    open_to, share, total = choices(at), 0.0, 0.0
    while open_to:
        action = first_action(at, open_to)
        open_to &= open_to - 1
        gap = sharpness * (merits[action] - merits[best])
        odds = exp(gap) if gap else 1.0
        total += odds
        share = odds if action == made else share
    return share / total


@entry
def try_moves(
    policy: Policy,
    deals: Integers,
    careless: Integers,
    orders: Singles,
    story: Story,
    score: tuple[int, int],
    candidates: Integers,
    scoring: Scoring,
    results: Integers,
) -> None:
    """`results[deal, candidate]`: both sides' scores and the winning seat, once played out.

    `score` is as it stands after the story, with its bonuses in it.
    """
    now, clues = dealt(deals[0], story.opener, policy.every_tile, score), NO_CLUES
    for number in range(len(story.moves)):
        action = story.moves[number]
        now, clues = after(now, action, NO_BONUSES), noted(clues, now, action)
    for deal in range(len(deals)):
        at = holding(now, deals[deal])
        for number in range(len(candidates)):
            action, then, known = candidates[number], at, clues
            if action == CEDES:
                then = dealt(deals[deal], at.seat ^ 2, at.unlaid, score)
            elif action != OWN_CHOICE:
                then, known = after(at, action, scoring.bonuses), noted(clues, at, action)
            end = play_out(policy, then, known, careless[deal], orders[deal], scoring.bonuses)
            winner, (first, second) = settle(end, scoring)
            results[deal, number, 0] = first
            results[deal, number, 1] = second
            results[deal, number, 2] = winner
