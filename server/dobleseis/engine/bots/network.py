"""`club`'s weights: a network with one hidden layer, whose inputs are rows to add up.

They are in thousandths, and the last row is the output layer. They never change, because a set of
shared deals is played against `club` and must be the same for everyone.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from typing import Final, Literal, TypeAlias

from dobleseis.engine.bots.features import ROWS
from dobleseis.engine.rules.mode import Rules

Style: TypeAlias = Literal["pips", "batidas"]
"""What a network was fitted to win."""
Network: TypeAlias = Sequence[Sequence[int]]

WEIGHTS_FORMAT: Final = 1
UNIT: Final = 1000


def style_of(rules: Rules) -> Style:
    scoring = rules.pairs_scoring()
    return "pips" if scoring and scoring.scoring == "pips" else "batidas"


@cache
def network_for(style: Style) -> Network:
    stored = json.loads((files("dobleseis.engine.bots") / "weights" / f"{style}.json").read_bytes())
    assert stored["format"] == WEIGHTS_FORMAT
    assert len(stored["rows"]) == ROWS + 1, "the features must not change"
    network: Network = stored["rows"]
    return network


def merit(network: Network, rows: Iterable[int]) -> float:
    """The log-odds with which a careful seat makes the move that has these features."""
    levels = map(sum, zip(*(network[row] for row in rows), strict=True))
    units = zip(levels, network[ROWS], strict=True)
    return sum(level * weight for level, weight in units if level > 0) / UNIT**2
