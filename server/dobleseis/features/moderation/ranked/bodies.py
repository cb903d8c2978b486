"""What a player is told about points given back, and about the addresses that are kept."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict


@dataclass(frozen=True, slots=True)
class Refund:
    mode: str
    points: int


@dataclass(slots=True, kw_only=True)
class RefundNews:
    """Points given back, since a rival was barred, that the player has not yet seen.

    Sent when that changes, and after `welcome` unless there are none. It never names the rival.
    """

    type: Literal["refunds"] = "refunds"
    refunds: tuple[Refund, ...]
    total: int
    """All the points that they have ever been given back."""


class RefundsSeen(BaseModel):
    """Sent to `POST /api/me/refunds/seen`, which answers 204. Newer refunds leave all unseen."""

    model_config = ConfigDict(frozen=True, strict=True)

    total: int
    """As in the frame that was seen."""


@dataclass(frozen=True, slots=True, kw_only=True)
class KeptAddress:
    """An address from which the player searched for a ranked match. Only its hash is kept."""

    salted_hash: str
    last_at: int
    kept_until: int
