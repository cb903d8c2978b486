"""What the referee refuses."""

from typing import Literal, TypeAlias

RulesFault: TypeAlias = Literal["unknown_mode", "unknown_option", "bad_value", "too_many_seats"]


class BadRules(ValueError):
    """Rules that no table can play. `reason` and `option` let a client translate the message."""

    def __init__(self, message: str, reason: RulesFault, option: str | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.option = option


class BadDeal(ValueError):
    """A deal that the rules could not have made, or one made out of turn."""


class IllegalMove(ValueError):
    """A move that may not be made now. The message can name hidden tiles: keep it off the wire."""
