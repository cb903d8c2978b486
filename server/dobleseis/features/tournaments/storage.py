"""Tournaments in Redis: each is one document, which any node replaces by compare-and-set.

tournament:{id}            hash: stamp, state, summary. Also its channel
tournaments:due            every tournament, by when it must next be looked at
tournaments:listed         the unfinished that are listed, by their start or last change
tournaments:seating        those with an online table that awaits its players
tournaments:of:{player}    those that name a player
tournaments:club:{club}    a club's

The stamp is random, since after a failover two different states can have one version.
"""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass

from msgspec import json

from dobleseis.features.tournaments.bodies import TournamentSummary
from dobleseis.features.tournaments.events import TournamentFinished
from dobleseis.features.tournaments.model.state import State
from dobleseis.identity import PlayerId
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.writes import Write

DUE_KEY = "tournaments:due"
_LISTED = "tournaments:listed"
_SEATING = "tournaments:seating"


@dataclass(frozen=True, slots=True)
class News:
    """Published on a tournament's channel after each change."""

    version: int | None
    """None if it has been deleted."""
    entrants: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Saving:
    state: State
    encoded: bytes
    summary: TournamentSummary
    previous: str
    """The stamp that it must still have; empty if it must not be in Redis."""
    stamp: str
    joined: Set[PlayerId]
    """The players whom the stored state does not name. None of them may have been deleted."""
    gone: Set[PlayerId]
    due: int
    seating: bool
    finished: bool
    """Whether to emit `TournamentFinished`."""


def channel(tournament: str) -> str:
    return f"tournament:{tournament}"


def read_news(message: bytes) -> News:
    return json.decode(message, type=News)


def read_summaries(stored: bytes) -> list[TournamentSummary]:
    return json.decode(stored, type=list[TournamentSummary])


class TournamentStore:
    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def read(self, tournament: str, known: str) -> tuple[str, bytes] | None:
        """Its stamp and its state, which is empty if the stamp is `known`."""
        found = await self._store.run("tournaments/read", tournament, known)
        return (found[0].decode(), found[1]) if found else None

    async def save(self, saving: Saving) -> bool:
        state, key, write = saving.state, channel(saving.state.id), Write()
        write.expect(saving.previous, "HGET", key, "stamp")
        summary = json.encode(saving.summary)
        write.do("HSET", key, "stamp", saving.stamp, "state", saving.encoded, "summary", summary)
        write.do("ZADD", DUE_KEY, saving.due, state.id)
        write.do("SADD" if saving.seating else "SREM", _SEATING, state.id)
        for player in saving.joined:
            write.expect(1, "EXISTS", f"person:{player}")
            write.do("SADD", f"tournaments:of:{player}", state.id)
        for player in saving.gone:
            write.do("SREM", f"tournaments:of:{player}", state.id)
        if state.club:
            write.do("SADD", f"tournaments:club:{state.club}", state.id)
        if state.settings.listed and not state.finished_at:
            write.do(
                "ZADD", _LISTED, max(state.settings.starts_at or 0, state.changed_at), state.id
            )
        else:
            write.do("ZREM", _LISTED, state.id)
        if saving.finished:
            write.emit(TournamentFinished(state.id))
        write.do("PUBLISH", key, json.encode(News(state.version, len(state.entrants))))
        return await write.commit(self._store)

    async def remove(self, state: State, stamp: str) -> bool:
        """False if it has changed. One that has finished lives on in SQL."""
        key, write = channel(state.id), Write()
        write.expect(stamp, "HGET", key, "stamp")
        write.do("DEL", key)
        for index in (DUE_KEY, _LISTED):
            write.do("ZREM", index, state.id)
        of_players = (f"tournaments:of:{player}" for player in state.players)
        for index in (_SEATING, f"tournaments:club:{state.club}", *of_players):
            write.do("SREM", index, state.id)
        if not state.finished_at:
            write.do("PUBLISH", key, json.encode(News(None)))
        return await write.commit(self._store, even_if_full=True)

    async def claim_due(self, most: int, lease_ms: int) -> list[str]:
        return _decoded(await self._store.run("tournaments/claim_due", most, lease_ms))

    async def postpone(self, tournament: str, stamp: str, due: int) -> None:
        await self._store.run("tournaments/postpone", tournament, stamp, due)

    async def all(self) -> list[str]:
        return _decoded(await self._store.call("ZRANGE", DUE_KEY, 0, -1))

    async def of_player(self, player: PlayerId) -> list[str]:
        return _decoded(await self._store.call("SMEMBERS", f"tournaments:of:{player}"))

    async def seating(self, players: Sequence[PlayerId]) -> list[list[str]]:
        """For each player, those of their tournaments that have a table awaiting somebody."""
        pipeline = self._store.redis.pipeline(transaction=False)
        for player in players:
            pipeline.sinter([_SEATING, f"tournaments:of:{player}"])
        return list(map(_decoded, await self._store.guarded(pipeline.execute())))

    async def of_club(self, club: str) -> list[TournamentSummary]:
        return read_summaries(await self._summaries("SMEMBERS", f"tournaments:club:{club}"))

    async def listed(self, since: int, most: int) -> bytes:
        """For `read_summaries`."""
        return await self._summaries("ZRANGEBYSCORE", _LISTED, since, "+inf", "LIMIT", 0, most)

    async def _summaries(self, *command: str | int) -> bytes:
        found: bytes = await self._store.run("tournaments/summaries", *command)
        return found


def _decoded(ids: Iterable[bytes]) -> list[str]:
    return [each.decode() for each in ids]
