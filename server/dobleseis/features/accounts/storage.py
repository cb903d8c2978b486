"""Guests and accounts.

person:{player}       hash: name, skeleton, since, password (an Argon2 hash; accounts only), banned,
                      recovery (the SHA-256 of a recovery code), recovery_at, program, and the
                      fields of moderation/storage.py
devices:{player}      hash: a token's SHA-256 -> "device since". One that was made for a program
                      goes on with its scopes, between commas, and its name
username:{skeleton}   the player whose account has a name that looks like this
cooldown:{player}     hash: until, forgiven_at; expires once every desertion is forgiven
guests                sorted set: every guest, by when they expire
renamed:stamp         changes whenever anyone takes a new name, or registers

Signing out, a ban and a deletion are published on the channel player:{player}.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Literal, cast

from dobleseis.engine.protocol.terms import SignOut
from dobleseis.errors import ErrorCode, Refused
from dobleseis.features.accounts.censor import deleted_field
from dobleseis.features.accounts.names import skeleton
from dobleseis.features.accounts.restrictions import Restriction, restricted
from dobleseis.identity import Person, PlayerId, Scope
from dobleseis.infra.journal.storage import deletion_entry
from dobleseis.infra.redis.store import Argument, RedisStore

GUESTS = "guests"
MOST_DEVICES = 20
STAMPS = ("renamed:stamp", "withheld_names:stamp")
"""Keys of which one changes whenever anybody is renamed, registered, banned or deleted."""
BANNED = "banned"
"""The kind of journal entry whose data is a `Ban`."""

_REFUSALS: dict[ErrorCode, str] = {
    "bad_credentials": "the name or the password is wrong",
    "bad_token": "this token is not, or is no longer, anyone's",
    "banned": "this player is banned",
    "name_taken": "an account has that name, or one that looks like it",
    "not_allowed": "an account keeps its name",
    "not_found": "there is no such player",
}


def refusal(code: ErrorCode) -> Refused:
    return Refused(code, _REFUSALS[code])


@dataclass(frozen=True, slots=True)
class StoredPerson:
    player: PlayerId
    name: str
    since: int
    banned: bool
    password: str = field(repr=False)
    """The hash; empty for a guest."""
    program: bool = False

    @property
    def person(self) -> Person:
        return Person(self.player, self.name, bool(self.password), self.program)


@dataclass(frozen=True, slots=True)
class Visit:
    person: Person
    device: str
    namesake: bool
    """A guest whose name an account has since taken."""
    scopes: tuple[Scope, ...] | None


@dataclass(frozen=True, slots=True)
class StoredDevice:
    id: str
    since: int
    scopes: tuple[Scope, ...] | None = None
    """None unless it is a token that was made for a program."""
    name: str = ""

    @classmethod
    def read(cls, stored: bytes) -> "StoredDevice":
        device, since, *token = stored.decode().split(" ", 3)
        if not token:
            return cls(device, int(since))
        scopes, name = token
        return cls(device, int(since), cast(tuple[Scope, ...], tuple(scopes.split(","))), name)


@dataclass(frozen=True, slots=True)
class Revoked:
    """Published when some of a player's devices, or with None all, lose their tokens."""

    reason: SignOut
    devices: tuple[str, ...] | None = None
    kind: Literal["revoked"] = "revoked"


@dataclass(frozen=True, slots=True)
class Ban:
    player: PlayerId
    banned: bool
    """Whether they are off the leaderboards: banned, or only barred from ranking."""


class People:
    """Tokens go no further than this class: only their hashes reach Redis."""

    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def create_guest(self, guest: Person, token: str, device: str, ttl_ms: int) -> bool:
        """False if the name looks like an account's."""
        named = (guest.player, guest.name, skeleton(guest.name))
        rest = (_digest(token), device, ttl_ms, int(guest.program))
        return bool(await self._store.run("accounts/guest_create", *named, *rest))

    async def visit(
        self, player: PlayerId, token: str, ttl_ms: int, even_if_banned: bool = False
    ) -> Visit:
        """Checks a token, and renews a guest's expiry."""
        found = await self._store.run("accounts/person_identify", player, _digest(token), ttl_ms)
        if not found:
            raise refusal("bad_token")
        stored, name, account, program, banned, namesake = found
        if banned and not even_if_banned:
            raise refusal("banned")
        person = Person(player, name.decode(), bool(account), bool(program))
        device = StoredDevice.read(stored)
        return Visit(person, device.id, bool(namesake), device.scopes)

    async def rename_guest(self, player: PlayerId, name: str) -> None:
        await self._change("accounts/guest_rename", player, name, skeleton(name))

    async def several(self, players: Sequence[PlayerId]) -> list[StoredPerson | None]:
        rows = await self._store.run("accounts/people_several", *players) if players else []
        return [
            StoredPerson(
                player,
                name.decode(),
                int(since),
                bool(banned),
                (hashed or b"").decode(),
                bool(program),
            )
            if name
            else None
            for player, (name, since, banned, hashed, program) in zip(players, rows, strict=True)
        ]

    async def one(self, player: PlayerId) -> StoredPerson | None:
        return (await self.several([player]))[0] if player.isascii() else None

    async def named(self, username: str) -> StoredPerson | None:
        player = await self._store.call("GET", f"username:{skeleton(username)}")
        return await self.one(player.decode()) if player else None

    async def revocations(self, devices: Sequence[tuple[PlayerId, str]]) -> list[SignOut | None]:
        known = await self._store.call_all(("HVALS", f"devices:{player}") for player, _ in devices)
        people = await self.several([player for player, _ in devices])
        return list(map(_revocation, (device for _, device in devices), people, known))

    async def is_moderator(self, player: PlayerId) -> bool:
        return bool(await self._store.call("HEXISTS", f"person:{player}", "moderator"))

    async def require_no(self, restriction: Restriction, whose: PlayerId, **details: str) -> None:
        until = await self._store.call("HGET", f"person:{whose}", restriction)
        if until is not None:
            raise restricted(restriction, int(until) or None, **details)

    async def devices(self, player: PlayerId) -> list[StoredDevice]:
        """The oldest first, with the tokens that were made for programs."""
        stored = await self._store.call("HVALS", f"devices:{player}")
        return sorted(map(StoredDevice.read, stored), key=lambda device: device.since)

    async def signed_in_at(self, player: PlayerId) -> list[int]:
        return [device.since for device in await self.devices(player) if device.scopes is None]

    async def add_token(
        self, player: PlayerId, asking: str, token: str, made: StoredDevice, most: int
    ) -> bool:
        """False if the player has `most` already. Refused if `asking` has ended meanwhile."""
        stored = f"{made.id} {made.since} {','.join(made.scopes or ())} {made.name}"
        digests = (_digest(asking), _digest(token))
        added = await self._store.run("accounts/token_add", player, *digests, stored, most)
        if added == b"bad_token":
            raise refusal("bad_token")
        return bool(added)

    async def revoke_token(self, player: PlayerId, token_id: str) -> bool:
        """False if the player has no such token."""
        return bool(await self._store.run("accounts/token_revoke", player, token_id))

    async def make_program(self, account: StoredPerson) -> None:
        """Refused if the password has changed since `account` was read."""
        await self._change("accounts/account_program", account.player, account.password)

    async def cooldown_until(self, player: PlayerId) -> int:
        read = [("HGET", f"cooldown:{player}", "until"), ("TIME",)]
        until, (seconds, microseconds) = await self._store.call_all(read)
        return int(until) if int(until or 0) > seconds * 1000 + microseconds // 1000 else 0

    async def register(
        self,
        player: PlayerId,
        old_token: str,
        token: str,
        name: str,
        password_hash: str,
        recovery: str = "",
    ) -> None:
        digests = (_digest(old_token), _digest(token))
        await self._change(
            "accounts/account_register",
            player,
            *digests,
            name,
            skeleton(name),
            password_hash,
            recovery,
        )

    async def sign_in(
        self, account: StoredPerson, token: str, device: str, even_if_banned: bool = False
    ) -> None:
        """Refused if the password has changed since `account` was read, as are the next two."""
        checked = (account.player, account.password)
        added = (_digest(token), device, MOST_DEVICES)
        await self._change("accounts/account_sign_in", *checked, *added, int(even_if_banned))

    async def set_password(self, account: StoredPerson, hashed: str, kept_token: str = "") -> None:
        checked = (account.player, account.password)
        kept = _digest(kept_token) if kept_token else ""
        await self._change("accounts/account_password", *checked, hashed, kept)

    async def delete(self, person: StoredPerson) -> None:
        traces = (deletion_entry(person.player), deleted_field(person.player))
        await self._change("accounts/person_delete", person.player, person.password, *traces)

    async def mark_expired(self, players: Sequence[PlayerId]) -> None:
        """It does nothing to an account, or to a guest who has a time of their own."""
        await self._store.call("ZADD", GUESTS, "NX", *(each for p in players for each in (0, p)))

    async def recovery_of(self, player: PlayerId) -> tuple[str, int | None]:
        """The hash of the account's recovery code and when it was made, or else "" and None."""
        hashed, at = await self._store.call("HMGET", f"person:{player}", "recovery", "recovery_at")
        return (hashed.decode(), int(at)) if hashed else ("", None)

    async def set_recovery(self, account: StoredPerson, recovery: str) -> None:
        """Refused if the password has changed since `account` was read."""
        checked = (account.player, account.password)
        await self._change("accounts/account_recovery_code", *checked, recovery)

    async def recover(
        self,
        player: PlayerId,
        *,
        spent: str,
        password_hash: str,
        recovery: str,
        token: str,
        device: str,
        even_if_banned: bool,
    ) -> None:
        """Refused if `spent` is no longer the hash of the account's recovery code."""
        new = (password_hash, recovery, _digest(token), device)
        await self._change("accounts/account_recover", player, spent, *new, int(even_if_banned))

    async def sign_out(self, player: PlayerId, token: str) -> None:
        await self._change("accounts/account_sign_out", player, _digest(token))

    async def _change(self, script: str, *arguments: Argument) -> None:
        verdict = (await self._store.run(script, *arguments)).decode()
        if verdict != "ok":
            raise refusal(verdict)


def _revocation(device: str, person: StoredPerson | None, known: list[bytes]) -> SignOut | None:
    if person is None:
        return "deleted"
    if person.banned:
        return "banned"
    return None if device in (StoredDevice.read(each).id for each in known) else "signed_out"


def _digest(token: str) -> str:
    """A token is random, so a fast hash is enough."""
    return sha256(token.encode()).hexdigest()
