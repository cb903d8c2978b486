"""Subscriptions, as a browser gives them and as their owner reads them, and what a device gets."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from dobleseis.infra.words import Language

NoticeKind: TypeAlias = Literal["invitation", "call", "fixture", "table", "daily"]
Reach: TypeAlias = Literal["page", "push", "sending", "unknown"]

USUAL_KINDS: tuple[NoticeKind, ...] = ("invitation", "call", "fixture", "table")


@dataclass(frozen=True, slots=True)
class PushKey:
    """`GET /api/push`."""

    key: str
    """The site's public VAPID key, in base64url: a browser's `applicationServerKey`."""


class SubscriptionKeys(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    p256dh: Annotated[str, Field(pattern=r"^[A-Za-z0-9_+/-]{87}=?$")]
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_+/-]{22}(==)?$")]


class Subscribe(BaseModel):
    """Sent to `PUT /api/me/push`, which answers 204: a browser's subscription as JSON.

    An optional field that is left out keeps the value that this device last gave it.
    """

    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")

    endpoint: Annotated[str, Field(max_length=2048, pattern=r"^[!-~]+$")]
    keys: SubscriptionKeys
    expirationTime: float | None = None
    """Browsers give it. It is not used."""
    kinds: Annotated[list[NoticeKind], Field(max_length=5)] | None = None
    """Those wanted; at first, all but `daily`."""
    language: Language | None = None
    """At first, `es`."""
    time_zone: Annotated[str, Field(max_length=64)] | None = None
    """For the hour of `daily`. The site's stands in for one that is missing or unknown."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PushSubscription:
    """A device's subscription, without its secrets."""

    service: str
    """The origin of its push service."""
    kinds: tuple[NoticeKind, ...]
    language: Language
    time_zone: str
    since: int


@dataclass(frozen=True, slots=True)
class MyPush:
    """`GET /api/me/push`."""

    subscription: PushSubscription | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Payload:
    """What a device decrypts. client_web/service-worker.ts shows it."""

    kind: NoticeKind
    title: str
    body: str
    language: Language
    path: str
    """The screen that a tap opens."""
    tag: str
    """A notice replaces an earlier one with the same tag."""
