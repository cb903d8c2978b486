"""Checks each new name against the word list as it is at that moment."""

import asyncio
from collections.abc import Collection

from dobleseis.errors import Refused
from dobleseis.features.accounts.bodies import NameFault
from dobleseis.features.accounts.screening.screen import EXPLANATIONS, NameKind, Screen
from dobleseis.features.accounts.screening.storage import StoredWords
from dobleseis.features.accounts.screening.word_file import default_text, entries_of
from dobleseis.features.accounts.storage import People
from dobleseis.identity import PlayerId
from dobleseis.infra.limits import NEW_NAMES
from dobleseis.infra.pacing import charged
from dobleseis.infra.redis.rate_limiter import RateLimiter
from dobleseis.infra.redis.store import RedisStore

_MOST_ON_THE_LOOP = 8


class NameFilter:
    """Only names that are being chosen come here, so a stored name outlasts a change of list."""

    def __init__(
        self,
        store: RedisStore,
        site_name: str | None = None,
        rate_limiter: RateLimiter | None = None,
    ) -> None:
        self._rate_limiter = rate_limiter or RateLimiter(store, enabled=False)
        self._words = StoredWords(store)
        self._people = People(store)
        self._site_name = site_name or ""
        self._screen: Screen | None = None
        self._digest: bytes | None = None
        self._loading = asyncio.Lock()

    async def screen(self) -> Screen:
        digest = await self._words.digest()
        async with self._loading:
            if self._screen is None or digest != self._digest:
                digest, entries = await self._words.read()
                self._screen = await asyncio.to_thread(self._build, entries)
                self._digest = digest
            return self._screen

    async def check(self, name: str, kind: NameKind, by: PlayerId | None = None) -> None:
        """Refuses it as `bad_name`. If `by` is a moderator, a title may speak for the site."""
        if by:
            await self._rate_limiter.spend(NEW_NAMES, by)
        fault = (await self.screen()).fault(name, kind)
        if (fault, kind) == ("staff", "title") and by and await self._people.is_moderator(by):
            return
        if fault:
            raise _refusal(fault, name)

    async def check_labels(self, names: Collection[str]) -> None:
        """Refuses the first that has a fault."""
        screen = await self.screen()

        def check_each() -> None:
            for name in names:
                if fault := screen.fault(name, "label"):
                    raise _refusal(fault, name)

        if len(names) > _MOST_ON_THE_LOOP:
            await asyncio.to_thread(charged(check_each))
        else:
            check_each()

    def _build(self, entries: list[str] | None) -> Screen:
        return Screen(self._site_name, entries_of(default_text()) if entries is None else entries)


def _refusal(fault: NameFault, name: str) -> Refused:
    return Refused("bad_name", EXPLANATIONS[fault], reason=fault, name=name)
