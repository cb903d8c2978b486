"""Reading a tournament from wherever it is, and changing it safely from any node."""

import asyncio
import re
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias
from weakref import WeakValueDictionary

from msgspec.structs import replace

from dobleseis.errors import Refused
from dobleseis.features.accounts.public_names import Censor
from dobleseis.features.tournaments.archive import Archive, entry_of
from dobleseis.features.tournaments.bodies import Participation, Standing, Tournament
from dobleseis.features.tournaments.model import rounds, staff, timetable, views
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.standings import standings
from dobleseis.features.tournaments.model.state import Member, State, read_state, write_state
from dobleseis.features.tournaments.page import Page, page_of
from dobleseis.features.tournaments.storage import Saving, TournamentStore
from dobleseis.identity import PlayerId
from dobleseis.infra.ids import new_id
from dobleseis.infra.redis.heartbeat import Clock
from dobleseis.infra.redis.store import Unavailable

MOST_ATTEMPTS = 100
MOST_CACHED = 32
LONGEST_BACK_OFF_S = 0.05

Decision: TypeAlias = Callable[[Edit], Awaitable[None] | None]
"""Changes `edit.state`, or raises `Refused`. It is called again if another node gets in first."""

_ID = re.compile("[0-9a-f]{24}")
_RANDOM = secrets.SystemRandom()


@dataclass(frozen=True)
class Copy:
    """A tournament as it was read or saved. It is shared, so nothing may change its `state`."""

    state: State
    encoded: bytes
    stamp: str
    """Empty for one that is only in SQL."""
    _censored: dict[bytes | None, "Copy | None"] = field(default_factory=dict, compare=False)
    """By the stamp of the latest censor. None if that one withholds nobody here."""

    def censored(self, censor: Censor) -> "Copy":
        """As anyone may see it. Nothing may be saved from this copy."""
        if censor.stamp not in self._censored:
            people = [Member(censor.shown(m.player, m.name), m.player) for m in self.state.people]
            shown = Copy(replace(self.state, people=people), b"", self.stamp)
            self._censored.clear()
            self._censored[censor.stamp] = None if people == self.state.people else shown
        return self._censored[censor.stamp] or self

    @cached_property
    def view(self) -> Tournament:
        return views.tournament(self.state)

    async def page(self) -> Page:
        """Built once for all who ask, whichever of them goes away meanwhile."""
        return await asyncio.shield(self._page)

    @cached_property
    def _page(self) -> asyncio.Task[Page]:
        return asyncio.create_task(page_of(self.state))

    @cached_property
    def _standings(self) -> tuple[Standing, ...]:
        return () if self.state.status == "open" else standings(self.state)

    def participation(self, player: PlayerId) -> Participation:
        return views.participation(self.state, player, self._standings)


class Locks:
    """A lock for each tournament, for as long as anything holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def of(self, tournament: str) -> asyncio.Lock:
        return self._locks.setdefault(tournament, asyncio.Lock())


class Repository:
    def __init__(self, store: TournamentStore, archive: Archive, clock: Clock) -> None:
        self._store = store
        self._archive = archive
        self._clock = clock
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
        return self._remember(Copy(read_state(encoded), encoded, stamp))

    async def read(self, tournament: str) -> Copy:
        if _ID.fullmatch(tournament):
            if copy := await self.live(tournament):
                return copy
            if state := await self._archive.state(tournament):
                archived, cached = Copy(state, write_state(state), ""), self._cache.get(tournament)
                same = cached and (cached.stamp, cached.encoded) == ("", archived.encoded)
                return self._remember(cached if cached and same else archived)
        raise Refused("not_found", "there is no such tournament")

    async def add(self, state: State) -> Copy:
        saved = await self._save(state, None)
        if saved is None or not saved.state.players:
            raise Refused("bad_token", "this player has been deleted")
        return saved

    async def change(
        self, tournament: str, decide: Decision, actor: PlayerId | None = None
    ) -> Copy:
        """Saves what `decide` makes of it. One that was only in SQL comes back to Redis."""
        async with self._locks.of(tournament):
            for _ in range(MOST_ATTEMPTS):
                before = await self.read(tournament)
                edit = Edit(read_state(before.encoded), self._clock.now(), _RANDOM, actor)
                if deciding := decide(edit):
                    await deciding
                rounds.settle(edit)
                if edit.state == before.state:
                    return before
                if saved := await self._save(edit.state, before):
                    return saved
                await asyncio.sleep(_RANDOM.random() * LONGEST_BACK_OFF_S)
        raise Unavailable

    async def remove(self, copy: Copy) -> bool:
        """Takes it out of Redis, which deletes one that never finished. False if it has changed."""
        if copy.state.ever_finished:
            await self._archive.catch_up()
        self._cache.pop(copy.state.id, None)
        return await self._store.remove(copy.state, copy.stamp, not copy.state.ever_finished)

    async def _save(self, state: State, before: Copy | None) -> Copy | None:
        now = self._clock.now()
        # Closing a table and calling the hooks are noted too, but change nothing that is told.
        told = before is None or _as_told(state) != _as_told(before.state)
        if told:
            state.version, state.changed_at = state.version + 1, now
            state.hooks_due = state.finished_at is not None
        while True:
            saving = Saving(
                state=state,
                encoded=write_state(state),
                summary=views.summary(state),
                previous=before.stamp if before else "",
                stamp=new_id(),
                indexed=before.state.players if before and before.stamp else set(),
                due=timetable.due_at(state, now),
                journal_entry=entry_of(_as_told(state)) if told and state.finished_at else None,
            )
            outcome = await self._store.save(saving)
            if isinstance(outcome, bool):
                return (
                    self._remember(Copy(state, saving.encoded, saving.stamp)) if outcome else None
                )
            for deleted in outcome:
                staff.erase(Edit(state, now, _RANDOM), deleted)

    def _remember(self, copy: Copy) -> Copy:
        self._cache.pop(copy.state.id, None)
        self._cache[copy.state.id] = copy
        if len(self._cache) > MOST_CACHED:
            del self._cache[next(iter(self._cache))]
        return copy


def _as_told(state: State) -> State:
    return replace(state, retired=[], hooks_due=False)
