"""The policies that a host may choose from."""

from typing import Literal, TypeAlias

BotName: TypeAlias = Literal["simple", "club", "maestro"]
