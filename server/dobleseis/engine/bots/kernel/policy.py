"""How the kernel expects seats to play: by the fitted network, or with no care at all."""

from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dobleseis.engine.bots.kernel.compiling import Singles, part, routine
from dobleseis.engine.bots.kernel.features import (
    Clues,
    game_rows,
    move_rows,
    noted,
    number_row,
    position_rows,
    sight_of,
)
from dobleseis.engine.bots.kernel.lanes import Network, no_levels, output, with_rows
from dobleseis.engine.bots.kernel.position import (
    ACTIONS,
    IN_PLAY,
    PASSES,
    RIGHT,
    Bonuses,
    Position,
    after,
    choices,
    first_action,
)
from dobleseis.engine.bots.kernel.scoring import Scoring
from dobleseis.engine.bots.tile_sets import TileSet, whole_set
from dobleseis.engine.rules.mode import Traits

MERIT: Final = 0.03
"""What a merit of 1 is, as a share of the points that a hand usually swings."""


class Policy(NamedTuple):
    table: NDArray[np.int16]
    upper: Singles
    game: tuple[int, ...]
    """The rows that describe the rules."""
    top: int
    every_tile: TileSet
    """The set's highest number, and its tiles."""
    merits: Singles
    """Scratch space, with a place for each action."""


def policy_of(network: Network, traits: Traits, scoring: Scoring) -> Policy:
    tiles = whole_set(traits.max_pip)
    game = game_rows(scoring, sleepers=tiles.bit_count() > 4 * traits.hand_size)
    return Policy(*network, game, traits.max_pip, tiles, np.zeros(ACTIONS, np.float32))


@routine
def careful_action(policy: Policy, at: Position, clues: Clues, careless: int) -> int:
    """The network's choice. It leaves each action's merit in `policy.merits`."""
    sight, open_to = sight_of(at, clues, policy.top), choices(at)
    shared = with_rows(no_levels(), policy.table, policy.game + position_rows(at, sight, careless))
    for number in range(policy.top + 1):
        shared = with_rows(shared, policy.table, (number_row(sight, number),))
    best, most = PASSES, -1e30
    while open_to:
        action = first_action(at, open_to)
        open_to &= open_to - 1
        levels = with_rows(shared, policy.table, move_rows(at, sight, action))
        merit = policy.merits[action] = output(levels, policy.upper)
        best, most = action if merit > most else best, max(merit, most)
    return best


@part
def careless_action(order: Singles, at: Position, open_to: int) -> int:
    """As the simple bot plays, were the tiles held in `order`."""
    best, first = PASSES, 2.0
    while open_to:
        action = first_action(at, open_to)
        open_to &= open_to - 1
        place = order[action & RIGHT - 1]
        if place < first:
            best, first = action, place
    return best


@routine
def play_out(
    policy: Policy, at: Position, clues: Clues, careless: int, order: Singles, bonuses: Bonuses
) -> Position:
    """To the end of the hand. `careless` has a bit for each seat."""
    while at.ending == IN_PLAY:
        open_to = choices(at)
        if not open_to & open_to - 1:
            action = first_action(at, open_to) if open_to else PASSES
        elif careless >> at.seat & 1:
            action = careless_action(order, at, open_to)
        else:
            action = careful_action(policy, at, clues, careless)
        at, clues = after(at, action, bonuses), noted(clues, at, action)
    return at
