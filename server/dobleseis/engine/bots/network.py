"""The fitted weights: a network with one hidden layer, whose inputs are rows to add up.

benchmarks/bots/fit.py writes the files, in thousandths. The last row is the output layer.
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
    assert len(stored["rows"]) == ROWS + 1, "the features have changed: fit the weights again"
    network: Network = stored["rows"]
    return network


def written(network: Network, command: str) -> str:
    rows = ",\n".join(json.dumps(row, separators=(",", ":")) for row in network)
    return f'{{"format":{WEIGHTS_FORMAT},"command":{json.dumps(command)},"rows":[\n{rows}\n]}}\n'


def merit(network: Network, rows: Iterable[int]) -> float:
    """The log-odds with which a careful seat makes the move that has these features."""
    levels = map(sum, zip(*(network[row] for row in rows), strict=True))
    units = zip(levels, network[ROWS], strict=True)
    return sum(level * weight for level, weight in units if level > 0) / UNIT**2
