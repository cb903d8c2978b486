"""The exact value of a hand when all four seats see every tile."""

from collections.abc import Iterable
from typing import Final

import numpy as np

from dobleseis.engine.bots.kernel.compiling import Integers, entry, part, slot_of
from dobleseis.engine.bots.kernel.position import (
    IN_PLAY,
    PASSES,
    RIGHT,
    SECOND_WAY,
    SUITS,
    Position,
    after,
    choices,
    effect,
    first_action,
)
from dobleseis.engine.bots.kernel.scoring import Scoring, settle

BEYOND: Final = 1 << 20
MEMORY_BITS: Final = 15
STEP: Final = 5
UNLAID, STATE, AT_LEAST, AT_MOST, BEST = range(5)
MOST_TILES: Final = 28
"""In the four hands. With more, a search can take seconds."""


def leads_after(at: Position, actions: Iterable[int], scoring: Scoring) -> list[int]:
    """For each action, the lead of the mover's side once the hand has been played perfectly."""
    held = sum(hand.bit_count() for hand in at.hands)
    # A short ending gets a small memory, which is quicker to clear.
    memory = np.zeros((1 << min(max(held - 11, 2), MEMORY_BITS), 5), np.int64)
    return [_search(at, int(action), scoring, memory, BEYOND) for action in actions]


# One function calling itself, because numba cannot load a cached caller of a recursive function.
@entry
def _search(at: Position, action: int, scoring: Scoring, memory: Integers, target: int) -> int:
    """A bound on that lead which says whether it reaches `target`; for `BEYOND`, the lead."""
    if target == BEYOND:
        low, high = -BEYOND, BEYOND
        target = (at.score[0] - at.score[1]) * (1 - 2 * (at.seat & 1))
        while low < high:
            bound = _search(at, action, scoring, memory, target)
            if bound >= target:
                low, target = bound, min(high, bound + STEP)
            else:
                high, target = bound, max(low + 1, bound - STEP)
        return low

    sign = 1
    while True:
        at, sign, target = after(at, action, scoring.bonuses), -sign, 1 - target
        if at.ending != IN_PLAY:
            _, (first, second) = settle(at, scoring)
            return sign * (second - first if at.seat & 1 else first - second)
        open_to = choices(at)
        if open_to & open_to - 1:
            break
        action = first_action(at, open_to) if open_to else PASSES

    state = _state(at)
    slot = slot_of(at.unlaid + state * 0x10001, len(memory))
    low, high, action = -BEYOND, BEYOND, PASSES
    if memory[slot, UNLAID] == at.unlaid and memory[slot, STATE] == state:
        low, high, action = memory[slot, AT_LEAST], memory[slot, AT_MOST], memory[slot, BEST]
        action = _either_way(at, action)
        if low >= target or high < target:
            return sign * int(low if low >= target else high)
    best, best_action = -BEYOND, action
    while open_to and best < target:
        if action == PASSES:
            action = _most_promising(at, open_to)
        value = _search(at, action, scoring, memory, target)
        if value > best:
            best, best_action = value, action
        open_to, action = open_to ^ _choice_of(at, action), PASSES
    memory[slot, UNLAID], memory[slot, STATE] = at.unlaid, state
    memory[slot, BEST] = _either_way(at, best_action)
    memory[slot, AT_LEAST], memory[slot, AT_MOST] = (best, high) if best >= target else (low, best)
    return sign * best


@part
def _either_way(at: Position, action: int) -> int:
    """To or from the action as it is remembered: on the line turned so that its low end is left."""
    return action if at.left <= at.right else action ^ RIGHT


@part
def _choice_of(at: Position, action: int) -> int:
    tile = 1 << (action & RIGHT - 1)
    return SECOND_WAY if action >= RIGHT and tile & SUITS[at.left] else tile


@part
def _state(at: Position) -> int:
    """All that tells apart two positions of one deal with the same tiles laid."""
    ends = 1 << at.left | 1 << at.right
    return ((ends << 2 | at.seat) << 2 | at.passes) << 24 | at.score[0] << 12 | at.score[1]


@part
def _most_promising(at: Position, open_to: int) -> int:
    """Moves that leave the rivals few answers and the partners many cut the search soonest."""
    held, rival, partner, last = at.hands
    best, most = PASSES, -BEYOND
    while open_to:
        action = first_action(at, open_to)
        open_to &= open_to - 1
        tile, covered, opened, other = effect(at, action)
        fitting = SUITS[opened] | SUITS[other]
        promise = (
            4 * (partner & fitting).bit_count()
            + 3 * (held & fitting & ~(1 << tile)).bit_count()
            - 50 * (rival & SUITS[opened]).bit_count()
            - 50 * (rival & SUITS[other]).bit_count() * (opened != other)
            - 14 * (last & fitting).bit_count()
            + 11 * (covered == opened)
            + covered
            + opened
        )
        if promise > most:
            best, most = action, promise
    return best
