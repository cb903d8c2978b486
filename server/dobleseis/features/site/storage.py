"""Reads the figures from what presence, the queues and tables keep anyway. Each read is bounded."""

from itertools import product
from math import ceil
from typing import get_args

from msgspec import Struct, json

from dobleseis.engine.protocol.terms import Queue
from dobleseis.features.matchmaking.waits import WAITS_KEPT_MS
from dobleseis.features.site.figures import OnlinePerson, QueueWaits, SeatShare
from dobleseis.identity import PlayerId
from dobleseis.infra.redis.store import RedisStore

MOST_PEOPLE = 100
TABLES_SAMPLED = 200


class _Seat(Struct):
    player: str | None


class _Listing(Struct):
    """As much of a `LiveTable` as is needed here."""

    seats: list[_Seat | None]


async def read_people(store: RedisStore) -> tuple[OnlinePerson, ...]:
    rows = await store.run("site/people_read", MOST_PEOPLE)
    people = (
        OnlinePerson(
            player=PlayerId(player.decode()),
            name=name.decode(),
            account=bool(account),
            doing=doing.decode(),
        )
        for player, name, account, doing in rows
    )
    return tuple(sorted(people, key=lambda person: (person.name.casefold(), person.player)))


async def read_activity(
    store: RedisStore, now: int, games: tuple[str, ...]
) -> tuple[SeatShare, list[QueueWaits]]:
    """The seats, and every queue."""
    pools: list[tuple[Queue, str]] = list(product(get_args(Queue), games))
    names = (f"{queue}:{mode}" for queue, mode in pools)
    tables, sample, queues = await store.run("site/activity_read", TABLES_SAMPLED, *names)
    waits = [_waits(now, *pool, *queue) for pool, queue in zip(pools, queues, strict=True)]
    return _seat_share(tables, sample[1::2]), waits


def _seat_share(tables: int, listings: list[bytes]) -> SeatShare:
    seats = [seat for each in listings for seat in json.decode(each, type=_Listing).seats]
    people = sum(bool(seat and seat.player) for seat in seats)
    scale = tables / len(listings) if listings else 0
    return SeatShare(
        people=round(people * scale),
        bots=round((len(seats) - people) * scale),
        share=people / len(seats) if seats else None,
    )


def _waits(
    now: int, queue: Queue, mode: str, waiting: int, first: int, noted: list[bytes]
) -> QueueWaits:
    pairs = (each.split() for each in noted)
    waits = [int(wait) for at, wait in pairs if int(at) > now - WAITS_KEPT_MS]
    return QueueWaits(
        queue=queue,
        mode=mode,
        waiting=waiting,
        longest_ms=max(now - first, 0) if first else None,
        seated=len(waits),
        median_ms=_quantile(waits, 0.5),
        p90_ms=_quantile(waits, 0.9),
    )


def _quantile(waits: list[int], share: float) -> int | None:
    """The shortest wait that this share of people did not exceed."""
    return sorted(waits)[ceil(share * len(waits)) - 1] if waits else None
