"""The policies that a host may choose from."""

from typing import Literal, TypeAlias

from dobleseis.engine.rules.mode import Rules

BotName: TypeAlias = Literal["simple", "club", "maestro"]


def maestro_plays(rules: Rules) -> bool:
    """Whether the compiled kernel can score these rules. Elsewhere `maestro` moves as `club`."""
    return rules.pairs_scoring() is not None
