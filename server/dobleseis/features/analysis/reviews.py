"""Reviews matches and files, one at a time, in a worker that yields to everything else."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from hashlib import sha256

from dobleseis.encoding import encode
from dobleseis.engine.protocol.review import ReviewProgress, check_reviewable, encoded_review
from dobleseis.engine.rules.record import Record
from dobleseis.errors import Refused
from dobleseis.features.analysis.storage import GradedReviews, ReviewCache, StoredReview
from dobleseis.features.history.records import Records
from dobleseis.features.play.kernel_cache import NO_NUMBA, choose_kernel_cache, has_numba
from dobleseis.identity import MatchId
from dobleseis.infra.limits import NEW_REVIEWS
from dobleseis.infra.quota import storing
from dobleseis.infra.redis.rate_limiter import RateLimiter
from dobleseis.infra.redis.store import RedisStore, Unavailable
from dobleseis.infra.tasks import Tasks
from dobleseis.infra.worker_process import report_progress
from dobleseis.infra.workers import WorkerLost, WorkerPool

log = logging.getLogger(__name__)

MOST_WAITING = 8
BYTES_A_MOVE = 40
"""In a stored review."""
RENEW_EVERY_S = 0.3
LONGEST_REVIEW_S = 600


def check_numba() -> None:
    if not has_numba():
        raise Refused("unavailable", f"there are no reviews: {NO_NUMBA}", reason="no_reviews")


class Reviews:
    def __init__(
        self,
        store: RedisStore,
        records: Records,
        graded: GradedReviews,
        rate_limiter: RateLimiter,
        pool: WorkerPool,
    ) -> None:
        self._records = records
        self._graded = graded
        self._cache = ReviewCache(store)
        self._rate_limiter = rate_limiter
        self._tasks = Tasks()
        self._claimed: dict[str, ReviewProgress] = {}
        self._pool = pool

    async def follow(self, match: MatchId) -> StoredReview:
        stored = await self._stored(match)
        if stored is None:
            raise Refused("not_found", "there is no review of that match; POST asks for one")
        return stored

    async def ask(self, match: MatchId, address: str) -> StoredReview:
        async def read() -> Record:
            record = await self._records.record(match)
            if record is None:
                raise Refused("not_found", "there is no such finished match")
            return record

        return await self._stored(match) or await self._begin(match, read, address)

    async def ask_for_file(
        self, data: bytes, referee: Callable[[], Awaitable[Record]], address: str
    ) -> StoredReview:
        """A file's review goes by its digest: the match id in it is only its author's word."""
        digest = sha256(data).hexdigest()
        return await self._cache.read(digest) or await self._begin(digest, referee, address)

    async def _begin(
        self, match: str, read: Callable[[], Awaitable[Record]], address: str
    ) -> StoredReview:
        """Counts against `address` if it starts a review, or reads a record that is too long."""
        self._check_room()
        await self._rate_limiter.spend(NEW_REVIEWS, address)
        try:
            record = await read()
            self._check_room()
        except Refused:
            await self._rate_limiter.refund(NEW_REVIEWS, address)
            raise
        check_reviewable(record)
        waiting = ReviewProgress(0, 0)
        moves = sum(len(hand.moves) for hand in record.hands)
        async with storing(self._rate_limiter, BYTES_A_MOVE * moves):
            claimed = await self._cache.claim(match)
        if not claimed:
            await self._rate_limiter.refund(NEW_REVIEWS, address)
        elif match not in self._claimed:
            self._claimed[match] = waiting
            self._tasks.spawn(self._review(match, record))
            self._tasks.spawn(self._hold_claim(match))
        return StoredReview(False, encode(waiting))

    def _check_room(self) -> None:
        check_numba()
        if len(self._claimed) >= MOST_WAITING:
            raise Refused("unavailable", "other matches are being reviewed; try again soon")

    async def close(self) -> None:
        await self._tasks.close()

    async def _stored(self, match: MatchId) -> StoredReview | None:
        if not (match.isascii() and match.isalnum()):
            return None
        return await self._cache.read(match) or await self._graded.read(match)

    async def _hold_claim(self, match: str) -> None:
        """If this node dies the claim lapses, and any other may be asked."""
        while progress := self._claimed.get(match):
            with suppress(Unavailable):
                await self._cache.renew(match, progress)
            await asyncio.sleep(RENEW_EVERY_S)

    async def _review(self, match: str, record: Record) -> None:
        def note(done: int, total: int) -> None:
            self._claimed[match] = ReviewProgress(done, total)

        try:
            json = await self._pool.run(
                _review_json, record, timeout_s=LONGEST_REVIEW_S, on_progress=note
            )
            await self._cache.keep(match, json)
        except (WorkerLost, TimeoutError) as error:
            log.error("the review of match %s failed: %s", match, str(error) or "it took too long")
        finally:
            del self._claimed[match]
            await self._cache.release(match)


def _review_json(record: Record) -> bytes:
    """Runs in a worker, which alone loads the kernel. Returns an encoded `ReviewProgress`."""
    choose_kernel_cache()
    from dobleseis.engine.grading.analysis import review_of

    return encoded_review(review_of(record, report_progress))
