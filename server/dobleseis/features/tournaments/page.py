"""A tournament as `GET /api/tournaments/{id}` sends it.

The largest take tens of milliseconds to build, so that is done in steps with rests between them.
"""

import asyncio
import gzip
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from time import perf_counter
from typing import TypeVar

from dobleseis.encoding import encode
from dobleseis.features.tournaments.model import views
from dobleseis.features.tournaments.model.standings import standings
from dobleseis.features.tournaments.model.state import State

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Page:
    body: bytes
    gzipped_body: bytes
    etag: str


async def page_of(state: State) -> Page:
    rows = await _step(standings, state)
    rounds = [await _step(views.round_at, state, n) for n in range(1, len(state.rounds) + 1)]
    view = await _step(views.tournament_with, state, rows, rounds)
    return await _step(_packed, await _step(encode, view))


def _packed(body: bytes) -> Page:
    return Page(body, gzip.compress(body, compresslevel=3), sha256(body).hexdigest()[:24])


async def _step(work: Callable[..., T], *arguments: object) -> T:
    """Rests for as long as it worked. A move takes several turns of the event loop to go through,
    so yielding for only one would let each step hold up the same moves again.
    """
    started = perf_counter()
    result = work(*arguments)
    await asyncio.sleep(perf_counter() - started)
    return result
