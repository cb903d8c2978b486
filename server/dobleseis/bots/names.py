"""The policies that a host may choose from."""

from typing import Literal, TypeAlias

from dobleseis.rules.mode import Rules
from dobleseis.rules.modes.dominicano import Dominicano
from dobleseis.rules.modes.duplas import Duplas

BotName: TypeAlias = Literal["simple", "club", "maestro"]


def maestro_plays(rules: Rules) -> bool:
    """Whether the compiled kernel can score these rules. Elsewhere `maestro` moves as `club`."""
    return isinstance(rules, Dominicano | Duplas)
