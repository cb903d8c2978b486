"""The operator's figures as Prometheus gauges."""

import asyncio
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from prometheus_client.core import GaugeMetricFamily, Metric

from dobleseis.errors import Refused
from dobleseis.features.site.figures import Figures
from dobleseis.features.site.service import Monitor
from dobleseis.infra.node import Node

PATIENCE_S = 1.0
FRESH_S = 1.0
"""`/metrics` needs no login, so no number of requests reads the figures more often than this."""


class Gauges:
    def __init__(self, node: Node, monitor: Monitor) -> None:
        self._node = node
        self._monitor = monitor
        self._figures: Figures | None = None
        self._stale_at = 0.0
        self._reading = asyncio.Lock()

    async def read(self) -> Iterable[Metric]:
        """None while Redis is away: the node's other metrics must still be served."""
        async with self._reading:
            if time.monotonic() >= self._stale_at:
                self._figures = None
                if self._node.ready or self._node.store_is_full:
                    with suppress(Refused, TimeoutError):
                        async with asyncio.timeout(PATIENCE_S):
                            self._figures = await self._monitor.numbers()
                self._stale_at = time.monotonic() + FRESH_S
            return families(self._figures) if self._figures else ()


def families(figures: Figures) -> Iterator[Metric]:
    seats, queues, stores = figures.seats, figures.queues, figures.stores
    yield _gauge("site_online", "People connected to any node", [], [(figures.online,)])
    yield _gauge("site_playing", "People connected who are in a match", [], [(figures.playing,)])
    held = [("people", seats.people), ("bots", seats.bots)]
    yield _gauge("site_seats", "Seats of queue matches in play", ["held_by"], held)
    yield _gauge("site_people_seat_ratio", "People's share of those seats", [], [(seats.share,)])

    pool = ["queue", "mode"]
    waiting = [(each.queue, each.mode, each.waiting) for each in queues]
    yield _gauge("queue_waiting", "People in the queue", pool, waiting)
    longest = [(each.queue, each.mode, _seconds(each.longest_ms or 0)) for each in queues]
    yield _gauge("queue_longest_wait_seconds", "The longest present wait", pool, longest)
    seated = [(each.queue, each.mode, each.seated) for each in queues]
    yield _gauge("queue_seated", "People seated in the past hour, up to 200", pool, seated)
    medians = [(each.queue, each.mode, _seconds(each.median_ms)) for each in queues]
    yield _gauge("queue_median_wait_seconds", "The median wait of those seated", pool, medians)
    slowest = [(each.queue, each.mode, _seconds(each.p90_ms)) for each in queues]
    yield _gauge("queue_p90_wait_seconds", "Their 90th percentile", pool, slowest)

    used = [(each.name, each.used) for each in stores]
    yield _gauge("store_used_bytes", "Redis's memory, and this node's disk", ["store"], used)
    limits = [(each.name, each.limit) for each in stores]
    yield _gauge("store_limit_bytes", "What the store may grow to", ["store"], limits)
    warnings = [(each.name, each.warning) for each in stores]
    yield _gauge("store_nearly_full", "1 while the store needs room", ["store"], warnings)


def _gauge(
    name: str, meaning: str, labels: list[str], rows: Sequence[tuple[str | float | None, ...]]
) -> Metric:
    """Each row is the labels' values and then the gauge's. One whose value is None is left out."""
    family = GaugeMetricFamily(f"dobleseis_{name}", meaning, labels=labels)
    for *labelled, value in rows:
        if value is not None:
            family.add_metric(list(map(str, labelled)), float(value))
    return family


def _seconds(milliseconds: int | None) -> float | None:
    return None if milliseconds is None else milliseconds / 1000
