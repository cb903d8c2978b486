"""Who must not sit together.

blocks:{player}   the ids that the player has blocked. It is only read here
"""

from collections.abc import Collection, Iterable, Set
from typing import TypeAlias

from dobleseis.errors import Refused
from dobleseis.identity import PlayerId
from dobleseis.infra.redis.store import RedisStore

BlockedPairs: TypeAlias = Set[frozenset[PlayerId]]
"""Pairs in which either has blocked the other."""

NO_BLOCKS: BlockedPairs = frozenset()


def any_blocked(
    some: Iterable[PlayerId], others: Collection[PlayerId], blocked: BlockedPairs
) -> bool:
    return bool(blocked) and any(frozenset((a, b)) in blocked for a in some for b in others)


async def read_blocked_pairs(
    store: RedisStore, some: Collection[PlayerId], others: Collection[PlayerId] = ()
) -> BlockedPairs:
    """The blocks among `some`, and between one of `some` and one of `others`."""
    if not some:
        return NO_BLOCKS
    pairs = await store.run("presence/blocks_read", len(some), *some, *others)
    return {frozenset(PlayerId(player.decode()) for player in pair) for pair in pairs}


def has_blocked() -> Refused:
    return Refused("not_allowed", "you have blocked someone here", reason="blocked")


async def has_blocked_any(store: RedisStore, player: PlayerId, others: Iterable[PlayerId]) -> bool:
    return any(await store.call("SMISMEMBER", f"blocks:{player}", player, *others))
