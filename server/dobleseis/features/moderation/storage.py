"""Each player's sanctions in Redis, where they are enforced.

person:{player}   its field `sanctions` lists them as JSON; `banned`, `muted`, `barred` and
                  `name_locked` follow from those in force; `moderator` is the role;
                  `former_skeletons` are the usernames that a renamed account keeps
sanctions:due     players, by when their sanctions must next be looked at

The same script writes `withheld_names` (accounts/public_names.py).
"""

from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass

from msgspec import json

from dobleseis.engine.protocol.terms import RANKED
from dobleseis.errors import Refused
from dobleseis.features.accounts.censor import Withheld
from dobleseis.features.accounts.names import skeleton
from dobleseis.features.accounts.storage import refusal
from dobleseis.features.moderation.bodies import Sanction, SanctionNews
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.notices import notice
from dobleseis.infra.redis.bulk import scan
from dobleseis.infra.redis.store import RedisStore

DUE = "sanctions:due"
DUE_AT_ONCE = 100
KEYS_A_SEARCH_STEP = 300


@dataclass(frozen=True, slots=True, kw_only=True)
class Held:
    """A player's sanctions, the newest first, as they were read at `now`."""

    player: PlayerId
    name: str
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
        pipeline = self._store.redis.pipeline(transaction=False)
        pipeline.hmget(f"person:{player}", ["name", "banned", "barred", "sanctions"])
        pipeline.time()
        fields, (seconds, microseconds) = await self._store.guarded(pipeline.execute())
        name, banned, barred, stored = fields
        if name is None:
            return None
        return Held(
            player=player,
            name=name.decode(),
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
        change = {
            "player": before.player,
            "old_name": before.name,
            "name": writing.name,
            "skeleton": skeleton(writing.name),
            "restrictions": {field: str(value) for field, value in writing.restrictions.items()},
            "withheld": json.encode(writing.withheld).decode() if writing.withheld else "",
            "due": str(writing.due or ""),
            "news": notice(writing.news) if writing.news else "",
            "entries": writing.entries,
            "ranked": RANKED,
        }
        sanctions = json.encode(writing.sanctions) if writing.sanctions else b""
        verdict = await self._store.run(
            "moderation/sanctions_write", before.stored, sanctions, json.encode(change)
        )
        if verdict == b"name_taken":
            raise refusal("name_taken")
        return bool(verdict == b"ok")

    async def due(self, now: int) -> list[PlayerId]:
        found = await self._store.call("ZRANGEBYSCORE", DUE, "-inf", now, "LIMIT", 0, DUE_AT_ONCE)
        return [PlayerId(player.decode()) for player in found]

    async def drop_from_due(self, player: PlayerId) -> None:
        await self._store.call("ZREM", DUE, player)

    async def erase(self, player: PlayerId) -> None:
        await self._store.run("moderation/player_erase", player)

    async def set_moderator(
        self, player: PlayerId, moderator: bool, entry: Mapping[str, object]
    ) -> None:
        """The entry is appended only if the role changes."""
        if not await self._store.run(
            "moderation/role_set", player, int(moderator), json.encode(entry)
        ):
            raise Refused("account_required", "only an account can be a moderator")

    async def all_banned(self) -> AsyncIterator[PlayerId]:
        async for keys in scan(self._store, "person:*"):
            pipeline = self._store.redis.pipeline(transaction=False)
            for key in keys:
                pipeline.hexists(key, "banned")
            bans = await self._store.guarded(pipeline.execute())
            for key, banned in zip(keys, bans, strict=True):
                if banned:
                    yield PlayerId(key.decode().removeprefix("person:"))

    async def named_like(self, part: str, most: int) -> list[PlayerId]:
        """Guests have no index, so this walks the keys, in steps too short to delay a move."""
        found: dict[bytes, None] = {}
        cursor, wanted = None, skeleton(part)
        while wanted and cursor != b"0" and len(found) < most:
            cursor, players = await self._store.run(
                "moderation/people_search", cursor or 0, KEYS_A_SEARCH_STEP, wanted
            )
            found |= dict.fromkeys(players)
        return [PlayerId(player.decode()) for player in found][:most]

    async def is_watching(self, table: TableId, player: PlayerId) -> bool:
        marks = await self._store.call("SMEMBERS", f"watchers:{table}")
        return any(mark.decode().endswith(f"/{player}") for mark in marks)


def _decoded(stored: bytes | None) -> tuple[Sanction, ...]:
    return json.decode(stored, type=tuple[Sanction, ...]) if stored else ()
