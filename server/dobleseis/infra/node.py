"""One server process: what its features share, what they register, and the heartbeat."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from inspect import signature
from itertools import count
from typing import Any, TypeAlias, TypeVar, cast, get_args

from dobleseis.encoding import Sendable
from dobleseis.identity import PlayerId
from dobleseis.infra import notices
from dobleseis.infra.agreement.service import Agreement
from dobleseis.infra.agreement.sides import RECONCILED_KEY
from dobleseis.infra.events import EVENTS_KEY, Events
from dobleseis.infra.journal.service import RETRY_EVERY_S, Journal
from dobleseis.infra.metrics import Metrics
from dobleseis.infra.overload import Overload
from dobleseis.infra.redis.format import upgrade
from dobleseis.infra.redis.heartbeat import NODE_ID_SIZE, Heartbeat
from dobleseis.infra.redis.pubsub import PubSub
from dobleseis.infra.redis.rate_limiter import RateLimiter
from dobleseis.infra.redis.store import RedisStore, Unavailable
from dobleseis.infra.routes import Route
from dobleseis.infra.session import Session
from dobleseis.infra.sql.urls import database_for
from dobleseis.infra.tasks import Tasks
from dobleseis.settings import Settings

log = logging.getLogger(__name__)

BEAT_S = 0.25
COUNT_EVENTS_EVERY_S = 10
"""Keeps the gauge true on a node to which no event comes."""

T = TypeVar("T")
Work: TypeAlias = Callable[[], Coroutine[Any, Any, object]]
Handler: TypeAlias = Callable[[Session, Any], Awaitable[None]]
Stores: TypeAlias = int | Callable[[Any], Awaitable[int]]


@dataclass
class _Job:
    work: Work
    beats: int
    work_in: str | None
    running: bool = False


class Node:
    """Each feature's `install` adds its services, and fills the lists below."""

    def __init__(self, settings: Settings, store: RedisStore) -> None:
        self.id = secrets.token_hex(NODE_ID_SIZE // 2)
        self._services: dict[type, object] = {}
        self.settings = settings
        self.store = store
        self.ready = False
        """Whether the last heartbeat reached a Redis that takes writes."""
        self.store_is_full = False
        """Whether the last heartbeat was refused only for want of memory."""
        self.tasks = Tasks()
        self.metrics = Metrics()
        self.rate_limiter = RateLimiter(store, settings.rate_limits)
        self._resync_wanted = asyncio.Event()
        self.pubsub = PubSub(store, self.request_resync)
        self.heartbeat = Heartbeat(store, self.id)
        self.clock = self.heartbeat.clock
        self.agreement = Agreement(store, database_for(settings), settings)
        self.journal = self.add(Journal(store, self.agreement))
        self.events = Events(store, self.tasks)

        self.routes: list[Route] = []
        self.handlers: dict[type, Handler] = {}
        self.stored_by: dict[type, Stores] = {}
        self.background: list[Work] = [
            self.pubsub.run,
            self._beat,
            self._resync,
            self.journal.run,
            self.agreement.run,
        ]
        """Each runs in a task of its own until the node stops."""
        self.on_resync: list[Work] = []
        """Called in order whenever a write or a published message may have been lost."""
        self.on_stop: list[Work] = [self.journal.close, self.events.close]
        """Called from the last to the first, so that each may still use what came before it."""
        self.on_upgrade: list[Work] = []
        """Each converts some data of an earlier store format, before the node serves."""
        self.on_export: list[Callable[[PlayerId], Awaitable[Mapping[str, object]]]] = []
        """Each gives some fields of a player's `MyData`."""
        self.on_handover: list[Callable[[PlayerId, PlayerId], Awaitable[None]]] = []
        """Each gives something of a guest's to the account that they are signing in to."""
        self._jobs: list[_Job] = []
        self._outages_seen = 0
        self._overload = Overload(self.metrics)
        self.every(RETRY_EVERY_S, self.journal.retry_failed)
        self.every(BEAT_S, self.events.deliver_due, work_in=EVENTS_KEY)
        self.every(COUNT_EVENTS_EVERY_S, self.events.deliver_due)
        self.every(BEAT_S, self.agreement.finish_reconciling, work_in=RECONCILED_KEY)
        self.heartbeat.on_set_back.append(self.events.end_all_claims)
        self.metrics.gauge("events", "Events yet to be handled", lambda: self.events.waiting)
        self.metrics.counter("event_failures", "Handlers that raised", lambda: self.events.failures)
        self.metrics.gauge("ready", "1 while this node can play", lambda: self.ready)
        self.metrics.gauge(
            "halted", "1 while its stores are unfit or disagree", lambda: store.halted
        )
        self.metrics.counter("store_failures", "Failed calls to Redis", lambda: store.outages)
        journal = self.journal
        self.metrics.gauge(
            "journal_entries", "Entries yet to apply", lambda: journal.backlog.waiting
        )
        self.metrics.gauge("journal_failed", "Entries set aside", lambda: journal.backlog.failed)
        self.metrics.gauge(
            "database_ready", "1 while SQL works", lambda: self.journal.database.available
        )

    def add(self, service: T) -> T:
        """Offers a service to routes and to later features, which name it by its class."""
        self._services[type(service)] = service
        return service

    def get(self, kind: type[T]) -> T:
        return cast(T, self._services[kind])

    def install(self, install: Callable[..., object]) -> None:
        """Calls a feature's `install` with the node and the services that it names."""
        _, *needs = signature(install).parameters.values()
        install(self, *(self.get(need.annotation) for need in needs))

    def handle(self, requests: Any, handler: Handler, stores: Stores = 0, but: Any = ()) -> None:
        """Sends socket messages of a class, or of a union of classes, to `handler`.

        `stores` is the bytes that each is charged to its sender's address, or finds them.
        `but` is a union of those that another handler takes.
        """
        for kind in get_args(requests) or [requests]:
            if kind in get_args(but):
                continue
            assert kind not in self.handlers, f"{kind.__name__} has a handler already"
            self.handlers[kind], self.stored_by[kind] = handler, stores

    def every(self, seconds: float, work: Work, work_in: str | None = None) -> None:
        """Runs `work` periodically on every node while Redis is available, never twice at once.

        With `work_in`, only while that key exists or, if it is a sorted set of times, one has come.
        """
        self._jobs.append(_Job(work, round(seconds / BEAT_S), work_in))
        if work_in:
            self.heartbeat.has_work[work_in] = False

    async def notify(self, players: Iterable[PlayerId], frame: Sendable) -> None:
        """Sends a frame to every socket that these players have open, on whatever node."""
        await notices.publish(self.store, players, frame)

    def request_resync(self) -> None:
        self._resync_wanted.set()

    async def start(self) -> None:
        await self.journal.open()
        await upgrade(self.store, self.on_upgrade)
        await self.agreement.finish_reconciling()
        try:
            await self.heartbeat.beat()
            self.ready = True
        except Unavailable as outage:
            if not outage.is_full:
                raise
            self._note(outage)
        for work in self.background:
            self.tasks.spawn(work())

    async def stop(self) -> None:
        self.ready = False
        await self.tasks.close()
        for work in reversed(self.on_stop):
            await work()
        with suppress(Unavailable):
            await self.heartbeat.retire()

    async def _beat(self) -> None:
        for number in count():
            try:
                await self._beat_once()
                for job in self._jobs:
                    idle = job.work_in and not self.heartbeat.has_work[job.work_in]
                    if number % job.beats == job.beats - 1 and not (idle or job.running):
                        self.tasks.spawn(_run(job))
            except Unavailable as outage:
                self._note(outage)
            except Exception:
                log.exception("a heartbeat failed")
            self._overload.look(self.ready and self.agreement.database.available)
            await asyncio.sleep(BEAT_S)

    def _note(self, outage: Unavailable) -> None:
        if outage.is_full and not self.store_is_full:
            log.error("Redis is full, so nobody can play until it has room; raise its maxmemory")
        elif not (outage.is_full or self.store.halted) and (self.ready or self.store_is_full):
            log.error("Redis is unavailable: %s", outage.__cause__)
        self.ready, self.store_is_full = False, outage.is_full

    async def _beat_once(self) -> None:
        started = time.monotonic()
        lease_lapsed = await self.heartbeat.beat()
        self.metrics.heartbeat_seconds.observe(time.monotonic() - started)
        if not self.ready:
            log.info("Redis is back")
        self.ready, self.store_is_full = True, False
        outages, self._outages_seen = self._outages_seen, self.store.outages
        if lease_lapsed or outages != self._outages_seen:
            self.request_resync()

    async def _resync(self) -> None:
        while await self._resync_wanted.wait():
            self._resync_wanted.clear()
            try:
                for work in self.on_resync:
                    await work()
            except Unavailable:
                pass  # It counts as an outage, so the next good heartbeat asks for this again.
            except Exception:
                log.exception("recovering from an outage failed")


async def _run(job: _Job) -> None:
    job.running = True
    try:
        await job.work()
    finally:
        job.running = False
