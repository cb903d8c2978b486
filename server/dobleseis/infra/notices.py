"""Frames for particular players, published on the channel player:{id} that their nodes follow."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from dobleseis.encoding import Sendable, encode
from dobleseis.identity import PlayerId
from dobleseis.infra.redis.store import RedisStore


@dataclass(frozen=True, slots=True)
class Notice:
    frame: str
    kind: Literal["frame"] = "frame"


@dataclass(frozen=True, slots=True)
class Mark:
    """A point in the published messages, which every node of the player passes."""

    label: str
    kind: Literal["mark"] = "mark"


def channel(player: PlayerId) -> str:
    return f"player:{player}"


def notice(frame: Sendable) -> str:
    """The message that has `frame` sent to a player's sockets. A Lua script may publish it."""
    return encode(Notice(encode(frame).decode())).decode()


async def publish(store: RedisStore, players: Iterable[PlayerId], frame: Sendable) -> None:
    message = notice(frame)
    await store.call_all(("PUBLISH", channel(player), message) for player in players)
