"""Takes letters from the outbox to their push services. Any node does, and each is claimed once."""

import asyncio

import aiohttp
from yarl import URL

from dobleseis.encoding import encode
from dobleseis.features.push import crypto
from dobleseis.features.push.notices import payload_of
from dobleseis.features.push.origins import listed_origin
from dobleseis.features.push.storage import Claimed, Delivery, Outcome, PushStore
from dobleseis.infra import limits
from dobleseis.infra.node import Node

LEASE_MS = 60_000
MOST_IN_HAND = 256
CLAIMED_AT_ONCE = 64
FIRST_RETRY_MS = 2_000


class Courier:
    def __init__(self, node: Node, store: PushStore) -> None:
        self.taken = self.failed = 0
        self._node = node
        self._store = store
        self._in_hand = 0
        self._sealing = asyncio.Lock()
        self._http: aiohttp.ClientSession | None = None

    async def keys(self) -> tuple[str, str]:
        """The private one and the public one. The first node that needs them makes them."""
        if found := await self._store.keys():
            return found
        return await self._store.keep_keys(*await asyncio.to_thread(crypto.new_keys))

    async def send_due(self) -> None:
        room = min(CLAIMED_AT_ONCE, MOST_IN_HAND - self._in_hand)
        if room <= 0:
            return
        for claimed in await self._store.claim(room, LEASE_MS):
            self._in_hand += 1
            self._node.tasks.spawn(self._send(claimed))

    async def close(self) -> None:
        if self._http:
            await self._http.close()

    async def _send(self, claimed: Claimed) -> None:
        try:
            service = listed_origin(claimed.subscription.endpoint, self._node.settings.push_origins)
            # The operator may have taken its service off the list.
            outcome, status, wait_ms = await self._post(claimed) if service else ("gone", None, 0)
        finally:
            self._in_hand -= 1
        now, tries, again_at = self._node.clock.now(), claimed.letter.tries + 1, None
        # One that got no answer may have arrived, so it is not sent again.
        if outcome in ("busy", "unreachable") and tries < limits.PUSH_TRIES:
            again_at = now + max(wait_ms, FIRST_RETRY_MS * tries**2)
            again_at = again_at if again_at < claimed.letter.notice.until else None
        self.taken += outcome == "taken"
        self.failed += outcome not in ("taken", "gone")
        await self._store.settle(claimed, Delivery(now, service or "", outcome, status), again_at)

    async def _post(self, claimed: Claimed) -> tuple[Outcome, int | None, int]:
        """Also the answer's status, and how many milliseconds it asked us to wait."""
        subscription, notice = claimed.subscription, claimed.letter.notice
        url, (private_key, _) = URL(subscription.endpoint), await self.keys()
        payload = encode(payload_of(notice, subscription.language, claimed.sender_name))

        def seal() -> tuple[bytes, str]:
            body = crypto.encrypt(payload, subscription.p256dh, subscription.auth)
            return body, crypto.authorization(private_key, str(url.origin()), subscription.site)

        async with self._sealing:
            body, authorization = await asyncio.to_thread(seal)
        headers = {
            "Authorization": authorization,
            "Content-Encoding": "aes128gcm",
            "TTL": str(max(0, notice.until - self._node.clock.now()) // 1000),
            "Urgency": "normal" if notice.subject == "daily" else "high",
        }
        # The service must get its own path back just as it wrote it.
        path = URL(subscription.endpoint, encoded=True).raw_path_qs
        target = URL(f"{url.origin()}{path}", encoded=True)
        try:
            async with self._session().post(
                target, data=body, headers=headers, allow_redirects=False
            ) as answer:
                wait = answer.headers.get("Retry-After", "")
                wait_ms = 1000 * int(wait[:6]) if wait.isdecimal() else 0
                return _outcome_of(answer.status), answer.status, wait_ms
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
            return "unreachable", None, 0
        except (aiohttp.ClientError, TimeoutError):
            return "no_answer", None, 0

    def _session(self) -> aiohttp.ClientSession:
        """A service that hangs can fill only its own share of the connections."""
        if self._http is None:
            most, patience_s = limits.PUSHES_AT_ONCE, limits.PUSH_PATIENCE_S
            self._http = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=4 * most, limit_per_host=most),
                timeout=aiohttp.ClientTimeout(total=patience_s, connect=patience_s / 2),
                cookie_jar=aiohttp.DummyCookieJar(),
            )
        return self._http


def _outcome_of(status: int) -> Outcome:
    if 200 <= status < 300:
        return "taken"
    if status in (404, 410):
        return "gone"
    return "busy" if status == 429 or status >= 500 else "refused"
