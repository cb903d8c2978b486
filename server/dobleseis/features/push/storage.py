"""Subscriptions, and the notices on their way. Tournaments and queues send these without SQL.

push:keys                     hash: the site's private and public VAPID keys
push:devices:{player}         hash: a device's id -> its `Subscription`
push:owners                   hash: an endpoint's SHA-1 -> "player device"
push:daily                    sorted set: who wants the daily deals, by when they are next told
push:outbox                   sorted set of `Letter`s, by when each is next tried
push:receipt:{player}:{key}   set: `asked`, the letters still to be sent, and `page` or `push` once
                              the notice has reached one of those
push:receipts:{player}        sorted set: the receipts to or from them, by when those expire
push:deliveries               list: the latest `Delivery`s, the newest first
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct, json

from dobleseis.features.push.bodies import NoticeKind, Reach
from dobleseis.features.push.notices import KINDS, Notice
from dobleseis.identity import PlayerId
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.words import Language

OUTBOX, DAILY = "push:outbox", "push:daily"
DELIVERIES_KEPT = 200

Outcome: TypeAlias = Literal["taken", "gone", "refused", "busy", "unreachable", "no_answer"]


class Subscription(Struct, frozen=True, kw_only=True):
    endpoint: str
    p256dh: str
    auth: str
    kinds: tuple[NoticeKind, ...]
    language: Language
    time_zone: str
    site: str
    """This site as the device knows it, which is how a push service can reach its operator."""
    since: int


class Letter(Struct, frozen=True, array_like=True):
    """A notice for one device."""

    player: PlayerId
    device: str
    notice: Notice
    tries: int


class Claimed(NamedTuple):
    encoded: bytes
    letter: Letter
    subscription: Subscription
    sender_name: str


class Delivery(Struct, frozen=True):
    at: int
    service: str
    outcome: Outcome
    status: int | None = None


class PushStore:
    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def keys(self) -> tuple[str, str] | None:
        """The private one, and the public one."""
        private, public = await self._store.call("HMGET", "push:keys", "private", "public")
        return (private.decode(), public.decode()) if private else None

    async def keep_keys(self, private: str, public: str) -> tuple[str, str]:
        """Returns the site's keys, which are these unless it had some already."""
        kept = await self._store.run("push/keys_keep", private, public)
        return kept[0].decode(), kept[1].decode()

    async def subscriptions(self, player: PlayerId) -> dict[str, Subscription]:
        """By device. Those of devices that are no longer signed in are removed first."""
        rows = await self._store.run("push/subscriptions_read", player)
        return {device.decode(): json.decode(each, type=Subscription) for device, each in rows}

    async def subscribe(
        self, player: PlayerId, device: str, subscription: Subscription, daily_at: int
    ) -> None:
        encoded = json.encode(subscription)
        await self._store.run("push/subscribe", player, device, encoded, daily_at)

    async def unsubscribe(self, player: PlayerId, device: str) -> None:
        await self._store.run("push/unsubscribe", player, device)

    async def forget(self, player: PlayerId) -> None:
        await self._store.run("push/forget", player)

    async def post(self, notices: Iterable[tuple[Notice, Sequence[PlayerId]]]) -> int:
        """Returns how many letters it put in the outbox."""
        rows = [(json.encode(each), KINDS[each.subject], " ".join(to)) for each, to in notices]
        return int(await self._store.run("push/post", *chain(*rows))) if rows else 0

    async def claim(self, most: int, lease_ms: int) -> list[Claimed]:
        """Letters that are due. Those that have lapsed, or may no longer be sent, are dropped."""
        return [
            Claimed(
                letter,
                json.decode(letter, type=Letter),
                json.decode(subscription, type=Subscription),
                name.decode(),
            )
            for letter, subscription, name in await self._store.run("push/claim", most, lease_ms)
        ]

    async def settle(self, claimed: Claimed, delivery: Delivery, again_at: int | None) -> None:
        """Records a try. A subscription that is `gone` is removed, unless it has been replaced."""
        letter = claimed.letter
        retry = Letter(letter.player, letter.device, letter.notice, letter.tries + 1)
        await self._store.run(
            "push/settle",
            claimed.encoded,
            claimed.subscription.endpoint,
            json.encode(delivery),
            DELIVERIES_KEPT,
            *((json.encode(retry), again_at) if again_at else ()),
        )

    async def reach(self, player: PlayerId, key: str) -> Reach:
        members = set(await self._store.call("SMEMBERS", f"push:receipt:{player}:{key}"))
        if b"page" in members:
            return "page"
        if b"push" in members:
            return "push"
        return "sending" if members - {b"asked"} else "unknown"

    async def daily_due(self, now: int, most: int) -> dict[PlayerId, int]:
        """Each with the time at which they were due."""
        rows = await self._store.run("push/daily_due", now, most)
        return {PlayerId(player.decode()): int(at) for player, at in rows}

    async def postpone_daily(self, player: PlayerId, until: int) -> None:
        await self._store.call("ZADD", DAILY, "XX", until, player)

    async def deliveries(self) -> list[Delivery]:
        rows = await self._store.call("LRANGE", "push:deliveries", 0, -1)
        return [json.decode(row, type=Delivery) for row in rows]

    async def count_subscriptions(self) -> int:
        return int(await self._store.call("HLEN", "push:owners"))
