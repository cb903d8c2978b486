"""Reviews of matches, and claims to be working on one. Both expire.

review:{format}:{match}          a finished `ReviewProgress` as JSON, compressed with zlib
review:{format}:{match}:claim    an unfinished one as JSON, while some node keeps renewing it
"""

import zlib
from typing import NamedTuple

from dobleseis.encoding import encode
from dobleseis.engine.protocol.review import REVIEW_FORMAT, ReviewProgress
from dobleseis.infra.redis.store import RedisStore

KEPT_S = 7 * 86_400
CLAIM_S = 10


class StoredReview(NamedTuple):
    finished: bool
    json: bytes


class ReviewCache:
    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def read(self, match: str) -> StoredReview | None:
        review, claim = await self._store.call("MGET", _key(match), _claim(match))
        if review:
            return StoredReview(True, zlib.decompress(review))
        return StoredReview(False, claim) if claim else None

    async def claim(self, match: str) -> bool:
        """False if another node, or another request, got there first."""
        waiting = encode(ReviewProgress(0, 0))
        return bool(await self._store.call("SET", _claim(match), waiting, "NX", "EX", CLAIM_S))

    async def renew(self, match: str, progress: ReviewProgress) -> None:
        await self._store.call("SET", _claim(match), encode(progress), "XX", "EX", CLAIM_S)

    async def keep(self, match: str, json: bytes) -> None:
        await self._store.call("SET", _key(match), zlib.compress(json), "EX", KEPT_S)

    async def release(self, match: str) -> None:
        await self._store.call("DEL", _claim(match))


def _key(match: str) -> str:
    return f"review:{REVIEW_FORMAT}:{match}"


def _claim(match: str) -> str:
    return f"{_key(match)}:claim"
