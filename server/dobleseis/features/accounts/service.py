"""Who a token belongs to, and guests: people who have only ever given a name."""

import re
import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from dobleseis.engine.protocol.terms import SignOut
from dobleseis.errors import Refused, ignoring
from dobleseis.features.accounts import names
from dobleseis.features.accounts.restrictions import Restriction
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.accounts.storage import People, refusal
from dobleseis.identity import Access, Person, PlayerId, Scope
from dobleseis.infra.ids import new_id
from dobleseis.infra.limits import NEW_GUESTS
from dobleseis.infra.redis.rate_limiter import RateLimiter
from dobleseis.infra.redis.store import RedisStore, Unavailable
from dobleseis.settings import Settings

_SECRET_BYTES = 20
_TOKEN = re.compile(rf"(?P<player>[0-9a-f]+)[0-9a-f]{{{2 * _SECRET_BYTES}}}")
_RANDOM = secrets.SystemRandom()


@dataclass(frozen=True, slots=True)
class Identity:
    person: Person
    device: str
    token: str = field(repr=False)
    scopes: tuple[Scope, ...] | None = None
    """Those of a token that was made for a program. None for a device that has signed in."""

    def require(self, access: Access) -> None:
        if self.scopes is not None and access not in self.scopes:
            lacking = "signing in" if access == "owner" else f"a token with the scope {access}"
            raise Refused("not_allowed", f"this needs {lacking}", reason="scope", scope=access)


def new_token(player: PlayerId) -> str:
    """It starts with its owner's id, so that it needs no key of its own to expire."""
    return player + secrets.token_hex(_SECRET_BYTES)


class Accounts:
    def __init__(
        self,
        store: RedisStore,
        settings: Settings,
        rate_limiter: RateLimiter,
        name_filter: NameFilter | None = None,
    ) -> None:
        self._filter = name_filter or NameFilter(store, settings.site_name)
        self._people = People(store)
        self._rate_limiter = rate_limiter
        self._guest_ttl_ms = settings.guest_ttl_ms

    async def guest(self, name: str | None, address: str, program: bool = False) -> Identity:
        """A name that looks like an account's is numbered. One like a bot's is replaced, and so is
        one that the filter refuses: a program with such a name must still be able to connect.
        """
        wanted = names.guest_name(name or "")
        await self._rate_limiter.spend(NEW_GUESTS, address)
        if wanted and (await self._filter.screen()).fault(wanted, "player"):
            wanted = ""
        candidates = _names_like(wanted)
        player, device = PlayerId(new_id()), new_id()
        token = new_token(player)
        while True:
            person = Person(player, next(candidates), account=False, program=program)
            if await self._people.create_guest(person, token, device, self._guest_ttl_ms):
                return Identity(person, device, token)

    async def identify(
        self, token: str, even_if_banned: bool = False, needs: Access = "owner"
    ) -> Identity:
        """Renews a guest's expiry, and numbers their name if an account has taken it since."""
        parts = _TOKEN.fullmatch(token)
        if not parts:
            raise refusal("bad_token")
        player = PlayerId(parts["player"])
        visit = await self._people.visit(player, token, self._guest_ttl_ms, even_if_banned)
        person = visit.person
        if visit.namesake:
            # A full Redis refuses the new name, but must not keep anyone from their table.
            with suppress(Unavailable):
                person = replace(person, name=await self._name_guest(player, person.name))
        identity = Identity(person, visit.device, token, visit.scopes)
        identity.require(needs)
        return identity

    async def rename(self, player: PlayerId, name: str) -> str:
        """For guests; the name is made distinct as `guest` does it."""
        wanted = names.guest_name(name)
        if not wanted:
            raise Refused("bad_name", "a name needs a visible character", reason="too_short")
        if not names.is_reserved(wanted):
            await self._filter.check(wanted, "player", by=player)
        return await self._name_guest(player, wanted)

    async def _name_guest(self, player: PlayerId, wanted: str) -> str:
        candidates = _names_like(wanted)
        while True:
            with ignoring("name_taken"):
                await self._people.rename_guest(player, name := next(candidates))
                return name

    async def people(self, players: Sequence[PlayerId]) -> list[Person]:
        """The players with their present names. Raises `bad_token` if any is gone or banned."""
        found = await self._people.several(players)
        people = [stored.person for stored in found if stored and not stored.banned]
        if len(people) < len(players):
            raise Refused("bad_token", "a player has been deleted or banned, or has expired")
        return people

    async def revocations(self, devices: Sequence[tuple[PlayerId, str]]) -> list[SignOut | None]:
        """Why each (player, device) is cut off, if it is: for when the news may have been lost."""
        return await self._people.revocations(devices)

    async def recovery_code_at(self, player: PlayerId) -> int | None:
        return (await self._people.recovery_of(player))[1]

    async def export(self, player: PlayerId) -> dict[str, object]:
        return {
            "recovery_code_at": await self.recovery_code_at(player),
            "devices": tuple(await self._people.signed_in_at(player)),
            "cooldown_until": await self.cooldown_until(player) or None,
        }

    async def require_no(self, restriction: Restriction, whose: PlayerId, **details: str) -> None:
        """Raises `Refused`, with `details` added, if the player is under the restriction."""
        await self._people.require_no(restriction, whose, **details)

    async def is_moderator(self, player: PlayerId) -> bool:
        return await self._people.is_moderator(player)

    async def cooldown_until(self, player: PlayerId) -> int:
        """When the player may next play ranked, or 0 if they may now."""
        return await self._people.cooldown_until(player)


def _names_like(wanted: str) -> Iterator[str]:
    """Endless names to try: `wanted`, then numbered forms of it, then random nicknames."""
    if wanted and not names.is_reserved(wanted):
        yield wanted
        for _ in range(3):
            if not names.is_reserved(numbered := names.numbered(wanted, _RANDOM)):
                yield numbered
    while True:
        yield names.nickname(_RANDOM)
