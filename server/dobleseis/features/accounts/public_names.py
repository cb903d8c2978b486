"""Names that public pages leave out: a banned player's, and those that a moderator replaced.

They are left out as a page is read, and nothing stored is changed, so that an undo is exact.

withheld_names         hash: a player -> their `Withheld`. It outlasts a guest, as records do
withheld_names:stamp   changes with it, so that each node can keep a copy
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from msgspec import Struct, json

from dobleseis.infra.batching import Batcher
from dobleseis.infra.redis.store import RedisStore

T = TypeVar("T")


class Withheld(Struct, frozen=True):
    banned: bool
    replaced: list[str]
    """Former names, in place of which `name` is shown."""
    name: str


@dataclass(frozen=True, slots=True)
class Censor:
    """The withheld names at one moment."""

    stamp: bytes | None
    withheld: Mapping[str, Withheld]

    def shown(self, player: str | None, name: str) -> str:
        """What stands for a name that the player has or had. Empty if they are banned."""
        withheld = self.withheld.get(player or "")
        if withheld is None:
            return name
        if withheld.banned:
            return ""
        return withheld.name if name in withheld.replaced else name

    def applied_to(self, body: T) -> T:
        """A copy of a body, with `shown` applied to every `name` that has a `player` beside it."""
        return cast(T, self._copy(body)) if self.withheld else body

    def _copy(self, value: Any) -> Any:
        if isinstance(value, tuple | list):
            return type(value)(map(self._copy, value))
        if isinstance(value, dict):
            copy = {key: self._copy(inner) for key, inner in value.items()}
            if "player" in copy and "name" in copy:
                copy["name"] = self.shown(copy["player"], copy["name"])
            return copy
        if is_dataclass(value) and not isinstance(value, type):
            before = {field.name: getattr(value, field.name) for field in fields(value)}
            after = self._copy(before)
            return value if after == before else replace(value, **after)
        return value


NO_CENSOR = Censor(None, {})


class PublicNames:
    def __init__(self, store: RedisStore) -> None:
        self._store = store
        self._censor = NO_CENSOR
        self._reads = Batcher(self._read_for)

    async def censor(self) -> Censor:
        return await self._reads.add(None)

    async def _read_for(self, waiters: Sequence[None]) -> list[Censor]:
        # The stamp comes first, so a change between the two reads only costs another reading.
        stamp = await self._store.call("GET", "withheld_names:stamp")
        if stamp != self._censor.stamp:
            stored = await self._store.call("HGETALL", "withheld_names")
            withheld = {p.decode(): json.decode(raw, type=Withheld) for p, raw in stored.items()}
            self._censor = Censor(stamp, withheld)
        return [self._censor] * len(waiters)
