"""Refusals, the same over the socket and over HTTP."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

# The comment beside each code is its row in docs/reference/errors.md.
ErrorCode: TypeAlias = Literal[
    "account_required",  # A guest cannot do this.
    "already_registered",  # The player has an account already.
    "bad_credentials",  # A wrong name, password or recovery code.
    "bad_message",  # Malformed, out of place, or with a bad value, which `field` names.
    "bad_name",  # `reason` says what is wrong with the name.
    "bad_origin",  # The page's origin is not allowed to use this server.
    "bad_password",  # A password has 8 to 256 characters.
    "bad_record",  # `reason` says what is wrong with the file.
    "bad_rules",  # `option` and `reason` say what is wrong.
    "bad_token",  # The token is unknown, or has ended.
    "banned",  # The player is banned.
    "busy",  # The player is in a queue or at a table already.
    "closed_to_spectators",  # The table cannot be watched.
    "cooldown",  # A deserter cannot play Clasificatoria before `until`.
    "illegal_move",  # The move is not among the `legal` ones.
    "internal",  # A fault in the server, which it has logged.
    "name_taken",  # An account has that name, or one that looks the same.
    "not_allowed",  # The player may not do this; see `reason`.
    "not_found",  # There is no such thing, or the code is wrong.
    "not_host",  # Only the table's host may do this.
    "not_queued",  # The player is in no queue.
    "not_seated",  # The player does not sit at that table.
    "not_your_turn",  # Another seat is to move.
    "partner_offline",  # The other member of the party is not connected.
    "party_full",  # The party has two members.
    "party_required",  # This needs a party of two.
    "paused",  # The match is paused.
    "quiet",  # Players cannot talk during a ranked or a tournament's hand.
    "rate_limited",  # `retry_after_ms` says how long to wait, where waiting helps.
    "seat_taken",  # Somebody has that seat.
    "stale",  # What the request refers to has changed since.
    "table_full",  # There is no room to sit, wait or watch.
    "too_large",  # Past a limit on size.
    "unavailable",  # Try again. `reason` is `database` if only that is down.
    "wrong_state",  # This cannot be done now; see `reason`.
]

Details: TypeAlias = dict[str, str | int | None]


@dataclass(slots=True, kw_only=True)
class Error:
    """Nothing has changed. `message` is English; translate from `code` and `details`.

    `details` holds `reason` and `option` for `bad_rules`, `until` for `cooldown`, and
    `retry_after_ms` for `rate_limited`. Where somebody is in the way, `player` and `name` say who.
    """

    type: Literal["error"] = "error"
    code: ErrorCode
    message: str
    id: str | int | None = None
    details: Details = field(default_factory=dict)


class Refused(Exception):
    def __init__(self, code: ErrorCode, message: str, **details: str | int | None) -> None:
        super().__init__(message)
        self.code: ErrorCode = code
        self.message = message
        self.details: Details = details

    def error(self, id: str | int | None = None) -> Error:
        return Error(code=self.code, message=self.message, id=id, details=self.details)


@contextmanager
def ignoring(code: ErrorCode) -> Iterator[None]:
    """`contextlib.suppress` for refusals with one code."""
    try:
        yield
    except Refused as refused:
        if refused.code != code:
            raise
