"""Each player's sanctions in Redis, where they are enforced.

person:{player}   its field `sanctions` lists them as JSON; `banned`, `muted`, `barred` and
                  `name_locked` follow from those in force; `moderator` is the role;
                  `former_skeletons` are the usernames that a renamed account keeps
sanctions:due     players, by when their sanctions must next be looked at

The same script writes `withheld_names` (accounts/public_names.py).
"""

from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from msgspec import json

from dobleseis.engine.protocol.terms import RANKED
from dobleseis.features.accounts.censor import Withheld
from dobleseis.features.accounts.events import Banned, Sanctioned
from dobleseis.features.accounts.names import skeleton
from dobleseis.features.accounts.restrictions import Restriction
from dobleseis.features.accounts.storage import refusal
from dobleseis.features.moderation.bodies import Sanction, SanctionNews
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.notices import channel, notice
from dobleseis.infra.redis.bulk import scan
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.writes import Write

DUE = "sanctions:due"
DUE_AT_ONCE = 100


@dataclass(frozen=True, slots=True, kw_only=True)
class Held:
    """A player's sanctions, the newest first, as they were read at `now`."""

    player: PlayerId
    name: str
    account: bool
    banned: bool
    barred: bool
    sanctions: tuple[Sanction, ...]
    stored: bytes
    now: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Writing:
    sanctions: Sequence[Sanction]
    name: str
    restrictions: Mapping[str, int]
    withheld: Withheld | None
    due: int | None
    news: SanctionNews | None
    entries: Sequence[Mapping[str, object]]


class SanctionStore:
    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def read(self, player: PlayerId) -> Held | None:
        read = ("HMGET", f"person:{player}", "name", "banned", "barred", "sanctions", "password")
        fields, (seconds, microseconds) = await self._store.call_all([read, ("TIME",)])
        name, banned, barred, stored, password = fields
        if name is None:
            return None
        return Held(
            player=player,
            name=name.decode(),
            account=password is not None,
            banned=banned is not None,
            barred=barred is not None,
            sanctions=_decoded(stored),
            stored=stored or b"",
            now=seconds * 1000 + microseconds // 1000,
        )

    async def of_several(self, players: Sequence[PlayerId]) -> list[tuple[Sanction, ...]]:
        return list(map(_decoded, await self._store.run("moderation/sanctions_read", *players)))

    async def write(self, before: Held, writing: Writing) -> bool:
        """False, with nothing written, if the player has changed since `before`."""
        player, person, write = before.player, f"person:{before.player}", Write()
        write.expect(before.name, "HGET", person, "name")
        write.expect(before.stored, "HGET", person, "sanctions")
        if writing.name != before.name:
            await self._rename(write, before, writing.name)
        write.do("HDEL", person, "sanctions", "banned", *get_args(Restriction))
        if writing.sanctions:
            write.do("HSET", person, "sanctions", json.encode(writing.sanctions))
        for field, until in writing.restrictions.items():
            write.do("HSET", person, field, until)
        write.do(*(("ZADD", DUE, writing.due) if writing.due else ("ZREM", DUE)), player)
        if writing.news:
            write.do("PUBLISH", channel(player), notice(writing.news))
        for entry in writing.entries:
            write.journal(entry)
        write.emit(Sanctioned(player))
        if "banned" in writing.restrictions:
            write.emit(Banned(player))
        withheld = json.encode(writing.withheld) if writing.withheld else ""
        arguments = (player, withheld, RANKED, *write.steps)
        return bool(await self._store.run("moderation/sanctions_write", *arguments))

    async def _rename(self, write: Write, before: Held, name: str) -> None:
        person, username = f"person:{before.player}", f"username:{skeleton(name)}"
        holder = await self._store.call("GET", username) or b""
        if holder not in (b"", before.player.encode()):
            raise refusal("name_taken")
        write.expect(holder, "GET", username)
        write.expect(int(before.account), "HEXISTS", person, "password")
        write.do("HSET", person, "name", name, "skeleton", skeleton(name))
        # An account keeps its old username too: its owner may know no other, and an undo needs it.
        if before.account:
            former = await self._store.call("HGET", person, "former_skeletons") or b""
            write.do("SET", username, before.player)
            write.do(
                "HSET", person, "former_skeletons", f"{former.decode()} {skeleton(before.name)}"
            )

    async def due(self, now: int) -> list[PlayerId]:
        found = await self._store.call("ZRANGEBYSCORE", DUE, "-inf", now, "LIMIT", 0, DUE_AT_ONCE)
        return [PlayerId(player.decode()) for player in found]

    async def erase(self, player: PlayerId) -> None:
        await self._store.call("ZREM", DUE, player)

    async def all_banned(self) -> AsyncIterator[PlayerId]:
        async for keys in scan(self._store, "person:*"):
            bans = await self._store.call_all(("HEXISTS", key, "banned") for key in keys)
            for key, banned in zip(keys, bans, strict=True):
                if banned:
                    yield PlayerId(key.decode().removeprefix("person:"))

    async def is_watching(self, table: TableId, player: PlayerId) -> bool:
        marks = await self._store.call("SMEMBERS", f"watchers:{table}")
        return any(mark.decode().endswith(f"/{player}") for mark in marks)


def _decoded(stored: bytes | None) -> tuple[Sanction, ...]:
    return json.decode(stored, type=tuple[Sanction, ...]) if stored else ()
