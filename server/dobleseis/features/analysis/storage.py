"""Reviews of matches, and claims to be working on one. All expire.

Those that grading leaves are many, and are in SQL. Those that were asked for are in Redis:

review:{format}.{grader}:{match}         a finished `ReviewProgress` as JSON, compressed with zlib
review:{format}.{grader}:{match}:claim   an unfinished one as JSON, while a node renews it
"""

import zlib
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import select

from dobleseis.encoding import encode
from dobleseis.engine.protocol.review import GRADER, REVIEW_FORMAT, ReviewProgress
from dobleseis.features.analysis.schema import reviews
from dobleseis.identity import MatchId
from dobleseis.infra.redis.heartbeat import Clock
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.sql.database import Database
from dobleseis.infra.sql.schema import upsert

KEPT_S = 7 * 86_400
CLAIM_S = 10


class StoredReview(NamedTuple):
    finished: bool
    json: bytes


@dataclass(eq=False)
class GradedReviews:
    _database: Database
    _clock: Clock

    async def read(self, match: MatchId) -> StoredReview | None:
        query = select(reviews.c.blob).where(reviews.c.match == match, reviews.c.grader == GRADER)
        blob = await self._database.read(lambda sql: sql.scalar(query))
        return StoredReview(True, zlib.decompress(blob)) if blob else None

    async def keep(self, match: MatchId, json: bytes) -> None:
        row = {"match": match, "grader": GRADER, "at": self._clock.now()}
        await self._database.write(
            lambda sql: upsert(sql, reviews, [row | {"blob": zlib.compress(json)}])
        )

    async def remove_old(self) -> None:
        old = reviews.c.at < self._clock.now() - 1000 * KEPT_S
        await self._database.write(lambda sql: sql.execute(reviews.delete().where(old)))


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
    return f"review:{REVIEW_FORMAT}.{GRADER}:{match}"


def _claim(match: str) -> str:
    return f"{_key(match)}:claim"
