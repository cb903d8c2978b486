"""Refusals, the same over the socket and over HTTP."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

ErrorCode: TypeAlias = Literal[
    "account_required",
    "already_registered",
    "bad_credentials",
    "bad_message",
    "bad_name",
    "bad_origin",
    "bad_password",
    "bad_record",
    "bad_rules",
    "bad_token",
    "banned",
    "busy",
    "closed_to_spectators",
    "cooldown",
    "illegal_move",
    "internal",
    "name_taken",
    "not_allowed",
    "not_found",
    "not_host",
    "not_queued",
    "not_seated",
    "not_your_turn",
    "partner_offline",
    "party_full",
    "party_required",
    "paused",
    "quiet",
    "rate_limited",
    "seat_taken",
    "stale",
    "table_full",
    "too_large",
    "unavailable",
    "wrong_state",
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
