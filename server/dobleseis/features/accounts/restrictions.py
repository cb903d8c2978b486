"""What a moderator has forbidden a player. Each is a field of person:{player}: its end, or 0."""

from typing import Literal, TypeAlias

from dobleseis.errors import Refused

Restriction: TypeAlias = Literal["muted", "barred", "name_locked"]

MESSAGES: dict[Restriction, str] = {
    "muted": "a moderator has muted this player",
    "barred": "a moderator has barred this player from Clasificatoria",
    "name_locked": "a moderator gave this name, and it cannot be changed for now",
}


def restricted(restriction: Restriction, until: int | None, **details: str) -> Refused:
    message = MESSAGES[restriction]
    return Refused("not_allowed", message, reason=restriction, until=until, **details)


def renamed_since() -> Refused:
    return Refused("wrong_state", "the name has been changed again", reason="renamed_since")


def check_name_lock(until: int | None, now: int) -> None:
    """For a club or a tournament, whose lock is 0 if it has none and None if it has no end."""
    if until is None or until > now:
        raise restricted("name_locked", until)
