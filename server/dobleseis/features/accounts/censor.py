"""The rules about whose name may be shown. Every HTTP answer and every frame passes through them.

They find a name by the `player` beside it, so a body must never hold a person's name alone.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from typing import TypeAlias

from msgspec import Raw, Struct, json

from dobleseis.identity import PlayerId

ANONYMOUS = PlayerId("0" * 24)
"""Stands for the id of a player who appears offline."""
OFFLINE = "offline:"
DELETED = "deleted:"

Naming: TypeAlias = Callable[[str | None, str], str]

_LONGEST_PARSED = 100_000
_ID = re.compile(rb'"([0-9a-f]{24})"')


class Withheld(Struct, frozen=True):
    banned: bool
    replaced: list[str]
    """Former names, in place of which `name` is shown."""
    name: str


@dataclass(frozen=True, slots=True)
class Censor:
    """What is withheld as of `stamp`, or later."""

    stamp: bytes | None
    withheld: Mapping[str, str]
    """The hash `withheld_names`: see public_names.py."""

    def shown(self, player: str | None, name: str) -> str:
        """What stands for a name that the player has or had: "" if they are banned or deleted."""
        if not (player and self._withholds(player)):
            return name
        if (stored := self.withheld.get(player)) is None:
            return ""
        withheld = json.decode(stored, type=Withheld)
        if withheld.banned:
            return ""
        return withheld.name if name in withheld.replaced else name

    def sparing(self, player: PlayerId) -> "Censor":
        """For a player's own download, which has their name whatever others are shown."""
        others = {field: value for field, value in self.withheld.items() if field != player}
        return Censor((self.stamp or b"") + player.encode(), others)

    def appears_offline(self, player: str) -> bool:
        return OFFLINE + player in self.withheld

    def in_json(self, body: bytes, viewer: PlayerId | None = None) -> bytes:
        """The body with `shown` applied to every name in it but the viewer's own."""
        if not (self.withheld and b'"name"' in body):
            return body
        if not any(map(self._withholds, _ids_in(body))):
            return body
        return _renamed(body, lambda who, name: name if who == viewer else self.shown(who, name))

    def from_outside(self, body: bytes, viewer: PlayerId | None = None) -> bytes:
        """A body about tables that anyone can find, as someone who does not sit there may see it.

        A player who appears offline has no name in it, and the id `ANONYMOUS`.
        """
        if not self.withheld:
            return body
        hidden = {each for each in _ids_in(body) if each != viewer and self.appears_offline(each)}
        if hidden:
            body = _renamed(body, lambda who, name: "" if who in hidden else name)
        for player in hidden:
            body = body.replace(player.encode(), ANONYMOUS.encode())
        return body

    def _withholds(self, player: str) -> bool:
        return player in self.withheld or deleted_field(player) in self.withheld


@lru_cache(maxsize=4096)
def deleted_field(player: str) -> str:
    """It holds a digest, since a deleted player's id must be nowhere in Redis."""
    return DELETED + sha256(player.encode()).hexdigest()[:32]


@lru_cache(maxsize=8)
def _ids_in(body: bytes) -> frozenset[str]:
    """Cached, since a crowd of spectators is sent the same frame."""
    return frozenset(found[1].decode() for found in _ID.finditer(body))


def _renamed(body: bytes, naming: Naming) -> bytes:
    document = _in_parts(body, naming) if len(body) > _LONGEST_PARSED else json.decode(body)
    _rename(document, naming)
    return json.encode(document)


def _in_parts(body: bytes, naming: Naming) -> object:
    """Parsing it in one call would hold up the event loop, even from a thread. What is left `Raw`
    has been renamed.
    """

    def renamed(part: Raw) -> Raw:
        return Raw(_renamed(bytes(part), naming))

    if body.startswith(b"["):
        return list(map(renamed, json.decode(body, type=list[Raw])))
    if body.startswith(b"{"):
        return {
            field: renamed(part) if len(part) > _LONGEST_PARSED else json.decode(part)
            for field, part in json.decode(body, type=dict[str, Raw]).items()
        }
    return Raw(body)


def _rename(value: object, naming: Naming) -> None:
    if isinstance(value, dict):
        if isinstance(value.get("player"), str) and value.get("name"):
            value["name"] = naming(value["player"], value["name"])
        if "played_by_ids" in value:
            value["played_by"] = list(map(naming, value["played_by_ids"], value["played_by"]))
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            _rename(inner, naming)
