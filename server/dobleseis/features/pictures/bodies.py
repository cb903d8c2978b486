"""HTTP bodies about pictures."""

from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict


class ScoreToShare(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    day: str | None = None
    """As YYYY-MM-DD. Null is today."""


@dataclass(frozen=True, slots=True)
class SharedScore:
    """A player's score in a day's deals, which anyone who has `share` may see a picture of."""

    share: str
    mode: str
    day: str
