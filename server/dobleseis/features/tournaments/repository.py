"""Reading a tournament from wherever it is, and changing it safely from any node."""

import asyncio
import re
import secrets
from collections.abc import Awaitable, Callable, Set
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias
from weakref import WeakValueDictionary

from msgspec.structs import replace

from dobleseis.errors import Refused
from dobleseis.features.accounts.censor import Censor
from dobleseis.features.accounts.storage import People
from dobleseis.features.tournaments.archive import Archive
from dobleseis.features.tournaments.bodies import Participation, Tournament, TournamentSummary
from dobleseis.features.tournaments.model import online, staff, timetable, views
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.state import State, write_state
from dobleseis.features.tournaments.model.stored import read_state
from dobleseis.features.tournaments.page import Page, PageMaker
from dobleseis.features.tournaments.pairer import Pairer
from dobleseis.features.tournaments.storage import Saving, TournamentStore
from dobleseis.identity import PlayerId
from dobleseis.infra.ids import new_id
from dobleseis.infra.node import Node
from dobleseis.infra.quota import storing
from dobleseis.infra.steps import in_thread_if
from dobleseis.infra.writes import attempts

MOST_CACHED = 32

Decision: TypeAlias = Callable[[Edit], Awaitable[None] | None]
"""Changes `edit.state`, or raises `Refused`. It is called again if another node gets in first."""
Check: TypeAlias = Callable[[Edit, State], Awaitable[None]]
"""Sees a change with all that follows from it, and the state before. It may raise `Refused`."""

_ID = re.compile("[0-9a-f]{24}")
_RANDOM = secrets.SystemRandom()


@dataclass(frozen=True)
class Copy:
    """A tournament as it was read or saved. It is shared, so nothing may change its `state`."""

    state: State
    size: int
    """The bytes that it takes in Redis."""
    stamp: str
    """Empty for one that is only in SQL."""
    maker: PageMaker
    """Handed on from each version to the next."""
    _censored: dict[bytes | None, "Copy | None"] = field(default_factory=dict)
    """By the stamp of the latest censor. None if that one withholds nobody here."""
    _participations: dict[PlayerId, Participation] = field(default_factory=dict)

    def censored(self, censor: Censor) -> "Copy":
        """As anyone may see it. Nothing may be saved from this copy."""
        if censor.stamp not in self._censored:
            people = [
                replace(each, name=censor.shown(each.player, each.name)) if each.player else each
                for each in self.state.people
            ]
            shown = Copy(replace(self.state, people=people), self.size, self.stamp, self.maker)
            self._censored.clear()
            self._censored[censor.stamp] = None if people == self.state.people else shown
        return self._censored[censor.stamp] or self

    @cached_property
    def course(self) -> Course:
        return Course(self.state)

    @cached_property
    def summary(self) -> TournamentSummary:
        return views.summary(self.course)

    async def view(self) -> Tournament:
        """Built once for all who ask, whichever of them goes away meanwhile. So is its page."""
        return await asyncio.shield(self._view)

    async def page(self) -> Page:
        await self.view()
        return await asyncio.shield(self._page)

    def participation(self, player: PlayerId) -> Participation:
        """Its `role` takes no account of a club's admins."""
        found = self._participations.get(player) or views.participation(self.course, player)
        if found.entrant:
            self._participations[player] = found
        return found

    @cached_property
    def _view(self) -> asyncio.Task[Tournament]:
        return asyncio.create_task(self.maker.view(self.course))

    @cached_property
    def _page(self) -> asyncio.Task[Page]:
        return asyncio.create_task(self.maker.page(self._view.result()))


class Locks:
    """A lock for each tournament, for as long as anything holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def of(self, tournament: str) -> asyncio.Lock:
        return self._locks.setdefault(tournament, asyncio.Lock())


class Repository:
    def __init__(
        self, node: Node, store: TournamentStore, archive: Archive, pairer: Pairer, people: People
    ) -> None:
        self._rate_limiter = node.rate_limiter
        self._store = store
        self._archive = archive
        self._pairer = pairer
        self._people = people
        self._clock = node.clock
        self._cache: dict[str, Copy] = {}
        """The one used longest ago comes first."""
        self._locks = Locks()

    async def live(self, tournament: str) -> Copy | None:
        """As Redis has it now, if it does."""
        cached = self._cache.get(tournament)
        found = await self._store.read(tournament, cached.stamp if cached else "")
        if found is None:
            return None
        stamp, encoded = found
        # Requests that came together need not each decode it.
        for copy in (cached, self._cache.get(tournament)):
            if copy and copy.stamp == stamp:
                return self._remember(copy)
        return self._remember(self._copy(read_state(encoded), len(encoded), stamp))

    async def live_of(self, player: PlayerId) -> list[Copy]:
        copies = await asyncio.gather(*map(self.live, await self._store.of_player(player)))
        return [copy for copy in copies if copy]

    async def read(self, tournament: str) -> Copy:
        if _ID.fullmatch(tournament):
            if copy := await self.live(tournament):
                return copy
            cached = self._cache.get(tournament)
            known = cached.state if cached and not cached.stamp else None
            if state := await self._archive.state(tournament, known):
                cached = self._cache.get(tournament)
                if cached and not cached.stamp and cached.state == state:
                    return self._remember(cached)
                return self._remember(self._copy(state, 0, ""))
        raise Refused("not_found", "there is no such tournament")

    async def add(self, state: State) -> Copy:
        if saved := await self._save(state, None):
            return saved
        raise Refused("bad_token", "this player has been deleted")

    async def change(
        self,
        tournament: str,
        decide: Decision,
        actor: PlayerId | None = None,
        admins: Set[PlayerId] | None = None,
        check: Check | None = None,
    ) -> Copy:
        """Saves what `decide` makes of it. One that was only in SQL comes back to Redis."""
        deleted: list[PlayerId] = []
        async with self._locks.of(tournament):
            async for _ in attempts():
                before = await self.read(tournament)
                edit = Edit(before.state.draft(), self._clock.now(), _RANDOM, actor, admins)
                if deciding := decide(edit):
                    await deciding
                for player in deleted:
                    staff.erase(edit.by_server(), player)
                await self._pairer.conclude(edit)
                if edit.state == before.state:
                    return before
                if check:
                    await check(edit, before.state)
                if saved := await self._save(edit.state, before):
                    return saved
                joined = list(edit.state.players - _indexed(before))
                found = await self._people.several(joined)
                deleted += [player for player, each in zip(joined, found, strict=True) if not each]
        raise AssertionError("`attempts` raises when it runs out")

    async def archive(self, tournament: str) -> None:
        """Brings SQL up to date with a tournament that has finished, or has been opened again."""
        if copy := await self.live(tournament):
            await self._archive.store(copy.course)

    async def remove(self, copy: Copy) -> bool:
        """Takes it out of Redis, which deletes one that has not finished. False if it changed."""
        if copy.state.ever_finished:
            await self._archive.store(copy.course)
        self._cache.pop(copy.state.id, None)
        return await self._store.remove(copy.state, copy.stamp)

    async def _save(self, state: State, before: Copy | None) -> Copy | None:
        now, was = self._clock.now(), before.state if before else None
        # Closing a table is noted too, but changes nothing that is told.
        told = was is None or state != replace(was, retired=state.retired)
        if told:
            state.version, state.changed_at = state.version + 1, now
        encoded = write_state(state)
        copy = self._copy(state, len(encoded), new_id())
        players, indexed = state.players, _indexed(before)
        saving = Saving(
            state=state,
            encoded=encoded,
            summary=await in_thread_if(state.is_large, lambda: copy.summary),
            previous=before.stamp if before else "",
            stamp=copy.stamp,
            joined=players - indexed,
            gone=indexed - players,
            due=timetable.due_at(state, now, attended=False),
            seating=online.awaits_players(state),
            finished=told and bool(state.finished_at or (was and was.finished_at)),
        )
        growth = copy.size - (before.size if before else 0)
        # Twice, since SQL will hold it too.
        async with storing(self._rate_limiter, 2 * growth):
            return self._remember(copy) if await self._store.save(saving) else None

    def _copy(self, state: State, size: int, stamp: str) -> Copy:
        earlier = self._cache.get(state.id)
        return Copy(state, size, stamp, earlier.maker if earlier else PageMaker())

    def _remember(self, copy: Copy) -> Copy:
        self._cache.pop(copy.state.id, None)
        self._cache[copy.state.id] = copy
        if len(self._cache) > MOST_CACHED:
            del self._cache[next(iter(self._cache))]
        return copy


def _indexed(copy: Copy | None) -> set[PlayerId]:
    return copy.state.players if copy and copy.stamp else set()
