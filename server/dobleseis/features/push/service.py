"""Subscribing, and sending: what routes and other features call."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence, Set
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from yarl import URL

from dobleseis.errors import Refused
from dobleseis.features.accounts.service import Identity
from dobleseis.features.push import crypto
from dobleseis.features.push.bodies import USUAL_KINDS, PushSubscription, Reach, Subscribe
from dobleseis.features.push.courier import Courier
from dobleseis.features.push.notices import Notice
from dobleseis.features.push.origins import listed_origin
from dobleseis.features.push.storage import PushStore, Subscription
from dobleseis.identity import PlayerId
from dobleseis.infra import limits
from dobleseis.infra.node import Node

DAILY_AT = time(10)
DAILY_LASTS_MS = 10 * 3_600_000
DAILY_AT_ONCE = 50


@dataclass(eq=False)
class Pushes:
    _node: Node
    _store: PushStore
    _courier: Courier

    async def send(self, notices: Iterable[tuple[Notice, Sequence[PlayerId]]]) -> None:
        """To each of a notice's players who is not looking at a page. It waits only for Redis."""
        if await self._store.post(notices):
            self._node.tasks.spawn(self._courier.send_due())

    async def reach(self, player: PlayerId, key: str) -> Reach:
        """What has become of a notice."""
        return await self._store.reach(player, key)

    async def subscribe(self, device: Identity, request: Subscribe, host: str) -> None:
        """`host` is this site's name as the browser knows it."""
        player, settings, now = device.person.player, self._node.settings, self._node.clock.now()
        if not listed_origin(request.endpoint, settings.push_origins):
            message = "endpoint: this site does not send to that push service"
            raise Refused("bad_message", message, reason="push_service")
        await self._node.rate_limiter.spend(limits.PUSH_CHANGES, player)
        if not await asyncio.to_thread(crypto.is_public_key, request.keys.p256dh):
            raise Refused("bad_message", "keys.p256dh: it is not a P-256 public key")
        old = (await self._store.subscriptions(player)).get(device.device)
        kinds = old.kinds if old else USUAL_KINDS
        zone = self._zone(request.time_zone or (old.time_zone if old else ""))
        subscription = Subscription(
            endpoint=request.endpoint,
            p256dh=request.keys.p256dh,
            auth=request.keys.auth,
            kinds=kinds if request.kinds is None else tuple(dict.fromkeys(request.kinds)),
            language=request.language or (old.language if old else "es"),
            time_zone=zone.key,
            site=f"https://{host}",
            since=old.since if old else now,
        )
        await self._store.subscribe(player, device.device, subscription, _next_daily(zone, now))

    async def subscriptions(self, player: PlayerId) -> dict[str, PushSubscription]:
        """By device."""
        return {
            device: PushSubscription(
                service=str(URL(each.endpoint).origin()),
                kinds=each.kinds,
                language=each.language,
                time_zone=each.time_zone,
                since=each.since,
            )
            for device, each in (await self._store.subscriptions(player)).items()
        }

    async def export(self, player: PlayerId) -> dict[str, object]:
        return {"push": tuple((await self.subscriptions(player)).values())}

    async def send_daily(
        self, have_played: Callable[[Sequence[PlayerId]], Awaitable[Set[PlayerId]]]
    ) -> None:
        """To some of those whose hour has come, unless they have played today's deals already."""
        now = self._node.clock.now()
        due = await self._store.daily_due(now, DAILY_AT_ONCE)
        played = await have_played(list(due))
        await self.send(
            (
                Notice(subject="daily", key="daily", path="/today", until=at + DAILY_LASTS_MS),
                [player],
            )
            for player, at in due.items()
            if player not in played
        )
        for player in due:
            subscriptions = (await self._store.subscriptions(player)).values()
            for zone in [each.time_zone for each in subscriptions if "daily" in each.kinds][:1]:
                await self._store.postpone_daily(player, _next_daily(self._zone(zone), now))

    def _zone(self, name: str) -> ZoneInfo:
        try:
            return ZoneInfo(name)
        except (ValueError, LookupError, OSError):
            return self._node.settings.time_zone


def _next_daily(zone: ZoneInfo, now: int) -> int:
    local = datetime.fromtimestamp(now / 1000, zone)
    day = local.date() + timedelta(local.time() >= DAILY_AT)
    return int(datetime.combine(day, DAILY_AT, zone).timestamp() * 1000)
