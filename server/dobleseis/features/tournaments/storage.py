"""Tournaments in Redis: each is one document, which any node replaces by compare-and-set.

tournament:{id}            hash: stamp, state, summary. Also its channel
tournaments:due            every tournament, by when it must next be looked at
tournaments:listed         the unfinished that are listed, by their start or last change
tournaments:of:{player}    those that name a player
tournaments:club:{club}    a club's

The stamp is random, since after a failover two different states can have one version.
"""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass

from msgspec import json

from dobleseis.features.tournaments.bodies import TournamentSummary
from dobleseis.features.tournaments.model.state import State
from dobleseis.identity import PlayerId
from dobleseis.infra.redis.store import RedisStore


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
    indexed: Set[PlayerId]
    """The players whom the stored state names."""
    due: int
    journal_entry: Mapping[str, object] | None


def channel(tournament: str) -> str:
    return f"tournament:{tournament}"


def read_news(message: bytes) -> News:
    return json.decode(message, type=News)


class TournamentStore:
    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def read(self, tournament: str, known: str) -> tuple[str, bytes] | None:
        """Its stamp and its state, which is empty if the stamp is `known`."""
        found = await self._store.run("tournaments/read", tournament, known)
        return (found[0].decode(), found[1]) if found else None

    async def save(self, saving: Saving) -> bool | list[PlayerId]:
        """Whether it was saved, or else the players in it who turn out to have been deleted."""
        state, players = saving.state, saving.state.players
        listed = state.settings.listed and not state.finished_at
        fields = {
            "id": state.id,
            "previous": saving.previous,
            "stamp": saving.stamp,
            "joined": players - saving.indexed,
            "gone": saving.indexed - players,
            "club": state.club or "",
            "due": saving.due,
            "listed_at": max(state.settings.starts_at or 0, state.changed_at) if listed else 0,
            "news": json.encode(News(state.version, len(state.entrants))).decode(),
        }
        entry = json.encode(saving.journal_entry) if saving.journal_entry else b""
        texts = json.encode(fields), saving.encoded, json.encode(saving.summary), entry
        reply = await self._store.run("tournaments/save", *texts)
        return [PlayerId(p.decode()) for p in reply] if isinstance(reply, list) else bool(reply)

    async def remove(self, state: State, stamp: str, deleted: bool) -> bool:
        """False if it has changed. Unless it is `deleted`, it lives on in SQL."""
        news = json.encode(News(None)) if deleted else b""
        which = state.id, stamp, state.club or ""
        return bool(await self._store.run("tournaments/remove", *which, news, *state.players))

    async def claim_due(self, most: int, lease_ms: int) -> list[str]:
        return _decoded(await self._store.run("tournaments/claim_due", most, lease_ms))

    async def postpone(self, tournament: str, stamp: str, due: int) -> None:
        await self._store.run("tournaments/postpone", tournament, stamp, due)

    async def of_player(self, player: PlayerId) -> list[str]:
        return _decoded(await self._store.call("SMEMBERS", f"tournaments:of:{player}"))

    async def of_club(self, club: str) -> list[TournamentSummary]:
        return await self._summaries(await self._store.call("SMEMBERS", f"tournaments:club:{club}"))

    async def listed(self, since: int, most: int) -> list[TournamentSummary]:
        span = "tournaments:listed", since, "+inf"
        return await self._summaries(
            await self._store.call("ZRANGEBYSCORE", *span, "LIMIT", 0, most)
        )

    async def _summaries(self, ids: Iterable[bytes]) -> list[TournamentSummary]:
        pipeline = self._store.redis.pipeline(transaction=False)
        for tournament in _decoded(ids):
            pipeline.hget(f"tournament:{tournament}", "summary")
        found = await self._store.guarded(pipeline.execute())
        return [json.decode(summary, type=TournamentSummary) for summary in found if summary]


def _decoded(ids: Iterable[bytes]) -> list[str]:
    return [each.decode() for each in ids]
