"""One batch of self-play, and which way it says the network should move."""

from math import exp

import numpy as np

from dobleseis.engine.bots.features import ROWS, WIDTH
from dobleseis.engine.bots.kernel.compiling import Floats, Integers, Singles, entry, lowest, routine
from dobleseis.engine.bots.kernel.policy import (
    NO_CLUES,
    careless_action,
    merit,
    noted,
    play_out,
    rows_of,
    sight_of,
    unit_input,
)
from dobleseis.engine.bots.kernel.position import IN_PLAY, PASSES, actions, after, dealt
from dobleseis.engine.bots.kernel.scoring import NOBODY, Scoring, settle

EXPLORATION = 0.1
"""The share of attention spread evenly over the moves, so that bad ones stay known as bad."""
MERIT, GAIN, SHARE, ATTENTION = range(4)


@entry
def self_play(
    network: Singles,
    deals: Integers,
    careless: Integers,
    orders: Singles,
    dice: Singles,
    scoring: Scoring,
    opening: float,
    points_a_unit: float,
    sheet: Floats,
    slope: Singles,
) -> None:
    """At each choice every move is played out on the true deal; merits are pulled to the results.

    `opening` is what opening the next hand is worth. `sheet` is scratch space, a row an action.
    """
    for hand in range(len(deals)):
        at, clues, order = dealt(deals[hand], 0, (0, 0)), NO_CLUES, orders[hand]
        while at.ending == IN_PLAY:
            open_to = actions(at)
            chosen = careless_action(order, open_to) if open_to else PASSES
            choices = open_to.bit_count()
            if choices > 1 and not careless[hand] >> at.seat & 1:
                sight, total, rest = sight_of(at, clues), 0.0, open_to
                while rest:
                    action = lowest(rest)
                    rest &= rest - 1
                    then, known = after(at, action, scoring.bonuses), noted(clues, at, action)
                    end = play_out(network, then, known, careless[hand], order, scoring.bonuses)
                    winner, score = settle(end, scoring)
                    edge = 0.0 if winner == NOBODY else opening * (1 - 2 * (winner & 1))
                    gain = (score[0] - score[1] + edge) * (1 - 2 * (at.seat & 1)) / points_a_unit
                    sheet[action, MERIT] = merit(network, at, sight, action)
                    sheet[action, GAIN] = gain - sheet[action, MERIT]
                    sheet[action, SHARE] = exp(sheet[action, MERIT])
                    total += sheet[action, SHARE]
                mean, die, rest = 0.0, float(dice[hand, at.line.bit_count()]), open_to
                while rest:
                    action = lowest(rest)
                    rest &= rest - 1
                    share = sheet[action, SHARE] / total
                    chosen = action if die >= 0 else chosen
                    die -= share
                    sheet[action, ATTENTION] = (1 - EXPLORATION) * share + EXPLORATION / choices
                    mean += sheet[action, ATTENTION] * sheet[action, GAIN]
                while open_to:
                    action = lowest(open_to)
                    open_to &= open_to - 1
                    pull = sheet[action, ATTENTION] * (sheet[action, GAIN] - mean)
                    _pull(network, rows_of(at, sight, action), np.float32(pull), slope)
            at, clues = after(at, chosen, scoring.bonuses), noted(clues, at, chosen)


@routine
def _pull(network: Singles, rows: tuple[int, ...], pull: np.float32, slope: Singles) -> None:
    """The last row of `slope` is scratch space."""
    for unit in range(WIDTH):
        level = unit_input(network, rows, unit)
        slope[ROWS, unit] += pull * max(level, np.float32(0))
        slope[ROWS + 1, unit] = pull * network[ROWS, unit] * np.float32(level > 0)
    for row in rows:
        for unit in range(WIDTH):
            slope[row, unit] += slope[ROWS + 1, unit]
