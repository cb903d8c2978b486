"""What a check says."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    level: Literal["ok", "warn", "FAIL"]
    part: str
    text: str
    advice: str = ""
