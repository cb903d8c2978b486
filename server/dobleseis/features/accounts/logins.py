"""All that takes a password: registering, signing in, changing or recovering it, deletion."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dobleseis.errors import Refused
from dobleseis.features.accounts import names, recovery_codes
from dobleseis.features.accounts.bodies import LONGEST_NAME, Recovery, SignedIn
from dobleseis.features.accounts.passwords import Passwords, check_length
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.accounts.service import Identity, new_token
from dobleseis.features.accounts.storage import People, StoredPerson, refusal
from dobleseis.infra.ids import new_id
from dobleseis.infra.limits import (
    GUESSES_FROM_ADDRESS,
    GUESSES_IN_ALL,
    PASSWORD_CHECKS,
    REGISTRATIONS,
)
from dobleseis.infra.redis.rate_limiter import RateLimiter
from dobleseis.infra.redis.store import RedisStore


class Logins:
    def __init__(
        self, store: RedisStore, rate_limiter: RateLimiter, name_filter: NameFilter | None = None
    ) -> None:
        self._filter = name_filter or NameFilter(store)
        self._people = People(store)
        self._rate_limiter = rate_limiter
        self._passwords = Passwords()

    async def register(
        self, guest: Identity, username: str, password: str, address: str
    ) -> SignedIn:
        if guest.person.account:
            raise Refused("already_registered", "this player already has an account")
        name = names.account_name(username)
        if name != guest.person.name:
            await self._people.require_no("name_locked", guest.person.player)
        await self._filter.check(name, "player", by=guest.person.player)
        check_length(password)
        # Saves a hash; the script that takes the name has the last word.
        if await self._people.named(name):
            raise refusal("name_taken")
        await self._rate_limiter.spend(REGISTRATIONS, address)
        player = guest.person.player
        token = new_token(player)
        hashed = await self._passwords.hash(password)
        code = recovery_codes.new_code()
        recovery = recovery_codes.digest(code)
        await self._people.register(player, guest.token, token, name, hashed, recovery)
        return SignedIn(player=player, token=token, name=name, recovery_code=code)

    async def sign_in(
        self, username: str, password: str, address: str, even_if_banned: bool = False
    ) -> SignedIn:
        name = names.tidy(username)
        if len(name) > LONGEST_NAME:
            raise refusal("bad_credentials")
        found, wrong = await self._people.named(name), refusal("bad_credentials")
        account = await self._check(found, name, password, address, wrong)
        token = new_token(account.player)
        await self._people.sign_in(account, token, new_id(), even_if_banned)
        return SignedIn(player=account.player, token=token, name=account.name)

    async def sign_out(self, who: Identity) -> None:
        await self._people.sign_out(who.person.player, who.token)

    async def change_password(self, who: Identity, old: str, new: str, address: str) -> None:
        """Signs out every other device, and ends the recovery code."""
        if not who.person.account:
            raise Refused("account_required", "a guest has no password")
        check_length(new)
        account = await self._confirm(who, old, address)
        await self._people.set_password(account, await self._passwords.hash(new), who.token)

    async def new_recovery_code(self, who: Identity, password: str, address: str) -> str:
        """Makes a recovery code for the account, in place of any earlier one."""
        if not who.person.account:
            raise Refused("account_required", "a guest has no password to recover")
        account = await self._confirm(who, password, address)
        code = recovery_codes.new_code()
        await self._people.set_recovery(account, recovery_codes.digest(code))
        return code

    async def recover(self, body: Recovery, address: str) -> SignedIn:
        """Spends a recovery code on a new password, and signs out every other device."""
        check_length(body.new_password)
        wrong = Refused("bad_credentials", "the name or the code is wrong", reason="recovery_code")
        name, spent = names.tidy(body.username), recovery_codes.digest(body.recovery_code)
        if len(name) > LONGEST_NAME:
            raise wrong
        account = await self._people.named(name)
        # Counted apart from passwords, which whoever comes here may just have run out of.
        async with self._guess(f"code:{names.skeleton(name)}", address):
            stored, _ = await self._people.recovery_of(account.player) if account else ("", None)
            if account is None or not secrets.compare_digest(stored, spent):
                raise wrong
        token, code = new_token(account.player), recovery_codes.new_code()
        await self._people.recover(
            account.player,
            spent=spent,
            password_hash=await self._passwords.hash(body.new_password),
            recovery=recovery_codes.digest(code),
            token=token,
            device=new_id(),
            even_if_banned=body.even_if_banned,
        )
        return SignedIn(player=account.player, token=token, name=account.name, recovery_code=code)

    async def make_program(self, who: Identity, password: str, address: str) -> None:
        await self._people.make_program(await self._confirm(who, password, address))

    async def reset_password(self, account: StoredPerson) -> str:
        """For the operator: a random password, no recovery code, and every device signed out."""
        if not account.password:
            raise Refused("account_required", "a guest has no password")
        password = secrets.token_hex(8)
        await self._people.set_password(account, await self._passwords.hash(password))
        return password

    async def delete(self, who: Identity, password: str, address: str) -> None:
        stored = await self._people.one(who.person.player)
        if stored is None:
            raise refusal("bad_token")
        if stored.password:
            stored = await self._confirm(who, password, address)
        await self._people.delete(stored)

    async def _confirm(self, who: Identity, password: str, address: str) -> StoredPerson:
        """For someone who is signed in, and so has typed no name."""
        wrong = Refused("bad_credentials", "the password is wrong", reason="password")
        stored = await self._people.one(who.person.player)
        return await self._check(stored, who.person.name, password, address, wrong)

    async def _check(
        self, account: StoredPerson | None, name: str, password: str, address: str, wrong: Refused
    ) -> StoredPerson:
        """A wrong password counts against every spelling of `name`."""
        async with self._guess(names.skeleton(name), address):
            if account is None or not await self._passwords.matches(account.password, password):
                raise wrong
        return account

    @asynccontextmanager
    async def _guess(self, target: str, address: str) -> AsyncIterator[None]:
        """Counts a guess at `target`, and takes it back unless the block raises."""
        guesses = ((GUESSES_FROM_ADDRESS, f"{address} {target}"), (GUESSES_IN_ALL, target))
        for limit, subject in ((PASSWORD_CHECKS, address), *guesses):
            await self._rate_limiter.spend(limit, subject)
        yield
        for limit, subject in guesses:
            await self._rate_limiter.refund(limit, subject)
