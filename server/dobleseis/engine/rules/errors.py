"""What the referee refuses. Each `reason` lets a client say the message in another language."""

from typing import Literal, TypeAlias

RulesFault: TypeAlias = Literal["unknown_mode", "unknown_option", "bad_value", "too_many_seats"]
DealFault: TypeAlias = Literal[
    "match_over",
    "hand_unfinished",
    "wrong_seat_count",
    "wrong_hand_size",
    "tile_not_in_set",
    "tile_twice",
    "tile_missing",
]
MoveFault: TypeAlias = Literal[
    "match_over",
    "hand_over",
    "not_a_move",
    "may_not_redeal",
    "may_not_cede",
    "must_draw",
    "no_stock",
    "must_play",
    "not_held",
    "must_open_with",
    "opening_takes_no_end",
    "needs_an_end",
    "does_not_fit",
]
FileFault: TypeAlias = Literal[
    "empty",
    "too_large",
    "too_deep",
    "too_many_hands",
    "cut_short",
    "not_json",
    "not_a_record",
    "several_records",
    "later_format",
    "missing_field",
    "repeated_field",
    "bad_field",
    "not_a_tile",
]
RecordFault: TypeAlias = FileFault | RulesFault | DealFault | MoveFault


class BadRules(ValueError):
    """Rules that no table can play."""

    def __init__(self, message: str, reason: RulesFault, option: str | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.option = option


class BadDeal(ValueError):
    """A deal that the rules could not have made, or one made out of turn."""

    def __init__(self, message: str, reason: DealFault, **details: str | int) -> None:
        super().__init__(message)
        self.reason = reason
        self.details = details


class IllegalMove(ValueError):
    """A move that may not be made now. The message can name hidden tiles: keep it off the wire."""

    def __init__(self, message: str, reason: MoveFault, **details: str | int) -> None:
        super().__init__(message)
        self.reason = reason
        self.details = details


class BadRecord(ValueError):
    """A record that cannot be read or was not played by the rules: one line, place then cause.

    The place is those of `PLACES` that `details` holds, each counted from 1.
    """

    PLACES = ("record", "line", "column", "hand", "move")

    def __init__(self, cause: str, reason: RecordFault, **details: str | int) -> None:
        place = ", ".join(f"{name} {details[name]}" for name in self.PLACES if name in details)
        super().__init__(f"{place}: {cause}" if place else cause)
        self.cause = cause
        self.reason = reason
        self.details = details

    def at(self, **place: int) -> "BadRecord":
        return BadRecord(self.cause, self.reason, **(self.details | place))
