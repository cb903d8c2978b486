"""One batch of self-play, and which way it says the network should move."""

from math import exp
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dobleseis.engine.bots.kernel.compiling import Integers, Singles, entry, routine
from dobleseis.engine.bots.kernel.features import (
    NO_CLUES,
    Clues,
    move_rows,
    noted,
    number_row,
    position_rows,
    sight_of,
)
from dobleseis.engine.bots.kernel.lanes import WIDTH, add_row, keep_active, no_levels, with_rows
from dobleseis.engine.bots.kernel.policy import Policy, careful_action, careless_action, play_out
from dobleseis.engine.bots.kernel.position import (
    IN_PLAY,
    TILES,
    Position,
    after,
    choices,
    dealt,
    first_action,
)
from dobleseis.engine.bots.kernel.scoring import NOBODY, Scoring, settle

DICE: Final = 256
"""For each hand. The first `TILES` are the careless seats' order, and the rest go round."""
CURIOSITY: Final = 2.0
"""A move whose merit is this far behind the best is tried half of the time."""
SOFTNESS: Final = 0.7
"""One that is this far behind is played e times less often."""
UNKNOWN: Final = 1e9


class Worth(NamedTuple):
    scoring: Scoring
    opening: float
    """The points that opening the next hand is worth."""
    points_a_merit: float


class Lessons(NamedTuple):
    rows: NDArray[np.int16]
    """The features of some moves."""
    pulls: Singles
    """How far each one's merit should rise."""


@entry
def self_play(
    policy: Policy,
    deals: Integers,
    careless: Integers,
    dice: Singles,
    worth: Worth,
    merits: Singles,
    lessons: Lessons,
) -> int:
    """At each choice, the best move and some others are played out on the true deal.

    Their merits should differ as their results do. Returns how many lessons there are.
    """
    count = 0
    for hand in range(len(deals)):
        at, clues, order = dealt(deals[hand], 0, policy.every_tile, (0, 0)), NO_CLUES, dice[hand]
        die, ahead = TILES, UNKNOWN
        while at.ending == IN_PLAY and count + TILES < len(lessons.pulls):
            open_to = choices(at)
            chosen = careless_action(order, at, open_to)
            if open_to & open_to - 1 and not careless[hand] >> at.seat & 1:
                chosen = best = careful_action(policy, at, clues, careless[hand])
                for action in range(len(merits)):
                    merits[action] = policy.merits[action]
                sign, shares, pulls, of_best = 1 - 2 * (at.seat & 1), 1.0, 0.0, ahead
                while open_to:
                    action = first_action(at, open_to)
                    open_to &= open_to - 1
                    gap = merits[best] - merits[action]
                    die = die + 1 if die + 1 < DICE else TILES
                    tried = 1 / (1 + (gap / CURIOSITY) ** 2)
                    if action == best or order[die] >= tried:
                        continue
                    if of_best == UNKNOWN:
                        ahead = of_best = _lead(
                            policy, at, clues, best, careless[hand], order, worth
                        )
                    lead = _lead(policy, at, clues, action, careless[hand], order, worth)
                    pull = sign * (lead - of_best) + gap
                    _note(policy, at, clues, action, careless[hand], lessons.rows[count])
                    lessons.pulls[count] = pull
                    count, pulls = count + 1, pulls + pull
                    share = exp(-gap / SOFTNESS)
                    shares += share
                    if order[die] * shares < share * tried:
                        chosen, ahead = action, lead
                if pulls:
                    _note(policy, at, clues, best, careless[hand], lessons.rows[count])
                    lessons.pulls[count] = -pulls
                    count += 1
            at, clues = after(at, chosen, worth.scoring.bonuses), noted(clues, at, chosen)
    return count


@routine
def _lead(
    policy: Policy,
    at: Position,
    clues: Clues,
    action: int,
    careless: int,
    order: Singles,
    worth: Worth,
) -> float:
    """Of side 0, in merits."""
    bonuses = worth.scoring.bonuses
    then, known = after(at, action, bonuses), noted(clues, at, action)
    winner, score = settle(play_out(policy, then, known, careless, order, bonuses), worth.scoring)
    edge = 0.0 if winner == NOBODY else worth.opening * (1 - 2 * (winner & 1))
    return (score[0] - score[1] + edge) / worth.points_a_merit


@routine
def _note(
    policy: Policy, at: Position, clues: Clues, action: int, careless: int, rows: NDArray[np.int16]
) -> None:
    sight = sight_of(at, clues, policy.top)
    fixed = policy.game + position_rows(at, sight, careless) + move_rows(at, sight, action)
    for place in range(len(fixed)):
        rows[place] = fixed[place]
    for number in range(policy.top + 1):
        rows[len(fixed) + number] = number_row(sight, number)


@entry
def add_up(table: NDArray[np.int16], rows: NDArray[np.int16], active: Singles) -> None:
    """The first layer's output for each move."""
    for move in range(len(rows)):
        levels = no_levels()
        for place in range(rows.shape[1]):
            levels = with_rows(levels, table, (rows[move, place],))
        keep_active(levels, active, move)


@entry
def spread(rows: NDArray[np.int16], active: Singles, pulls: Singles, slope: Singles) -> None:
    """Adds the pulls on each move's active units to every row that it has."""
    for move in range(len(rows)):
        for unit in range(WIDTH):
            pulls[move, unit] *= active[move, unit] > 0
        for place in range(rows.shape[1]):
            add_row(slope, rows[move, place], pulls, move)
