"""The policies that a host may choose from."""

from typing import Literal, TypeAlias

from dobleseis.engine.bots.tile_sets import LARGEST_SET
from dobleseis.engine.rules.mode import Rules

BotName: TypeAlias = Literal["simple", "club", "maestro"]

REPEATABLE_BOTS: tuple[BotName, ...] = ("simple", "club")
"""Weakest first. `maestro` samples at random, and gives way to `club` under load."""


def maestro_plays(rules: Rules) -> bool:
    """Whether the compiled kernel can score these rules. Elsewhere `maestro` moves as `club`."""
    return rules.pairs_scoring() is not None and rules.traits.max_pip <= LARGEST_SET
