"""Addresses' hashes, and the refunds that players have yet to see.

addresses:salt          the site's secret
addresses:of:{player}   the hashes of an account's addresses, by when each was last used
addresses:at:{hash}     the accounts at an address, likewise
addresses:used          each `HASH PLAYER`, likewise, so that it is removed on time
refunds:{player}        hash: given:{mode} and seen:{mode}, in points. SQL has the refunds
"""

import hmac
import secrets
from collections.abc import Sequence
from itertools import chain

from dobleseis.features.moderation.ranked.bodies import Refund, RefundNews
from dobleseis.identity import PlayerId
from dobleseis.infra import limits
from dobleseis.infra.redis.store import RedisStore

SWEPT_AT_ONCE = 200


class AddressStore:
    """An address goes no further than this class: only its hash reaches Redis."""

    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def note(self, uses: Sequence[tuple[PlayerId, str]]) -> None:
        # The salt is read each time, so that all nodes agree on it whatever befalls Redis.
        salt = await self._store.run("moderation/ranked/address_salt", secrets.token_hex(32))
        hashed = ((player, _hash(salt, address)) for player, address in uses)
        bounds = (limits.ADDRESSES_A_PLAYER, limits.PLAYERS_AN_ADDRESS)
        await self._store.run("moderation/ranked/address_note", *bounds, *chain(*hashed))

    async def of(self, player: PlayerId) -> dict[str, dict[PlayerId, int]]:
        """For the hash of each of the player's addresses, when each account last used it."""
        found = await self._store.run("moderation/ranked/address_read", player)
        return {
            hashed.decode(): {
                PlayerId(user.decode()): int(at)
                for user, at in zip(users[::2], users[1::2], strict=True)
            }
            for hashed, users in found
        }

    async def sweep(self) -> None:
        while await self._store.run(
            "moderation/ranked/address_sweep", limits.ADDRESS_KEPT_MS, SWEPT_AT_ONCE
        ):
            pass

    async def forget(self, player: PlayerId) -> None:
        await self._store.run("moderation/ranked/address_forget", player)


class RefundStore:
    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def raise_totals(self, totals: Sequence[tuple[PlayerId, str, int]]) -> list[PlayerId]:
        """Each is a player, a mode and all their points. Returns those for whom that is news."""
        triples = ((player, mode, str(points)) for player, mode, points in totals)
        raised = await self._store.run("moderation/ranked/refunds_raise", *chain(*triples))
        return sorted({PlayerId(player.decode()) for player in raised})

    async def news(self, players: Sequence[PlayerId]) -> list[RefundNews]:
        return [
            RefundNews(
                refunds=tuple(Refund(mode.decode(), points) for mode, points in sorted(unseen)),
                total=total,
            )
            for total, unseen in await self._store.run("moderation/ranked/refunds_read", *players)
        ]

    async def mark_seen(self, player: PlayerId, total: int) -> bool:
        return bool(await self._store.run("moderation/ranked/refunds_seen", player, total))

    async def forget(self, player: PlayerId) -> None:
        await self._store.call("DEL", f"refunds:{player}")


def _hash(salt: bytes, address: str) -> str:
    return hmac.digest(salt, address.encode(), "sha256").hex()[:32]
