"""Moves what store format 1 kept in Redis into the journal, and so to SQL.

match:{match}             list: the record's blob, then each seat as JSON [player, name, bot, side]
history:{player}          list of JSON arrays, oldest first
listed:{player}           list: the places in the history of its queue matches
totals:{player}           hash: "{mode}:{count}", and mu, sigma and games
partners:{player}         sorted set: "{mode}:{partner}", scored by three counts in base 2**17
ratings:{mode}:{player}   list: "time rating" after each ranked match
leaderboard:{mode}        sorted set

Totals and ratings are copied and not recounted, since an abandoned match has no record.
"""

import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from msgspec import Struct, json
from sqlalchemy import Connection

from dobleseis.features.history import schema
from dobleseis.features.history.entries import RecordedMatch, Seat, key_of
from dobleseis.features.history.ledger import Ledger
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.journal.storage import Entry, new_entry
from dobleseis.infra.redis.bulk import scan
from dobleseis.infra.redis.store import Argument, RedisStore
from dobleseis.infra.sql.schema import upsert

log = logging.getLogger(__name__)

OLD_RECORD = "old_record"
OLD_PLAYER = "old_player"
PROGRESS_EVERY_S = 2
_MODES = ("dominicano", "duplas")
_BASE = 2**17
_RESULT_FIELDS = (
    "match",
    "mode",
    "queue",
    "at",
    "seat",
    "won",
    "lisa",
    "left",
    "abandoned",
    "score",
    "rating_change",
)


class OldPlayer(Struct):
    player: PlayerId
    banned: bool
    history: list[list[Any]]
    totals: dict[str, float]
    partners: list[tuple[str, PlayerId, int]]
    ratings: dict[str, list[tuple[int, int]]]


async def move_to_journal(store: RedisStore, journal: Journal) -> None:
    """One script appends each entry and deletes its keys, so this may be cut short at any point."""
    await _move(store, journal, "records", "match:*", _records)
    await _move(store, journal, "players", "history:*", _players)
    await store.call("UNLINK", *(f"leaderboard:{mode}" for mode in _MODES))
    await journal.drain()


def store_players(connection: Connection, entries: Sequence[Entry]) -> None:
    players = [old for entry in entries if (old := json.decode(entry.data, type=OldPlayer)).player]
    ledger, results, partners, ratings = (
        Ledger(connection, [old.player for old in players]),
        [],
        [],
        [],
    )
    for old in players:
        own, history = {"player": old.player}, ledger.history(old.player)
        history["banned"] = old.banned
        for values in old.history:
            row = dict(zip(_RESULT_FIELDS, values, strict=True))
            history["matches"] += 1
            history["listed"] += bool(row["queue"])
            row |= {"place": history["matches"], "listed": row["queue"] and history["listed"]}
            row |= {"score": json.encode(row["score"]).decode()}
            results.append(row | own | {"removed": False, "with_bots": False, "partner": None})
        for field, value in old.totals.items():
            mode, name = field.split(":")
            ledger.totals(old.player, mode)[name] = value if name in ("mu", "sigma") else int(value)
        for mode, partner, score in old.partners:
            counts = {
                "played": score // _BASE**2,
                "won": score // _BASE % _BASE,
                "lisas": score % _BASE,
            }
            partners += [own | {"mode": mode, "partner": partner} | counts] if partner else []
        for mode, points in old.ratings.items():
            for game, (at, rating) in enumerate(points, 1):
                point = {"game": game, "at": at, "rating": rating, "match": None, "points": 0}
                ratings.append(own | {"mode": mode} | point)
    upsert(connection, schema.results, results)
    upsert(connection, schema.partners, partners)
    upsert(connection, schema.ratings, ratings)
    ledger.save()


async def _move(
    store: RedisStore,
    journal: Journal,
    what: str,
    pattern: str,
    convert: Callable[[RedisStore, list[str]], Awaitable[list[Argument]]],
) -> None:
    done, told = 0, time.monotonic()
    async for keys in scan(store, pattern):
        ids = [key.decode().partition(":")[2] for key in keys]
        done += await store.run("history/upgrade", *await convert(store, ids))
        # Redis may be nearly full, so each batch goes on to SQL before the next is made.
        await journal.drain()
        if time.monotonic() - told > PROGRESS_EVERY_S:
            told = time.monotonic()
            log.info("upgrading: %d %s moved so far", done, what)
    log.info("upgrading: all %d %s moved", done, what)


async def _records(store: RedisStore, matches: list[str]) -> list[Argument]:
    found = await store.call_all(("LRANGE", f"match:{match}", 0, -1) for match in matches)
    moves: list[Argument] = []
    for match, stored in zip(matches, found, strict=True):
        if stored:
            sat = [json.decode(seat) for seat in stored[1:]]
            seats = [
                Seat(player, side, bot, "" if player else name) for player, name, bot, side in sat
            ]
            names = {player: name for player, name, _, _ in sat if player}
            data = RecordedMatch(MatchId(match), seats)
            entry = new_entry(OLD_RECORD, data, names, key_of(data.match))
            moves += [json.encode([f"match:{match}"]), json.encode(entry), stored[0]]
    return moves


async def _players(store: RedisStore, players: list[str]) -> list[Argument]:
    moves: list[Argument] = []
    for player in map(PlayerId, players):
        lists = [f"history:{player}", *(f"ratings:{mode}:{player}" for mode in _MODES)]
        pipeline = store.redis.pipeline(transaction=False)
        pipeline.hexists(f"person:{player}", "banned")
        pipeline.hgetall(f"totals:{player}")
        pipeline.zrange(f"partners:{player}", 0, -1, withscores=True)
        for key in lists:
            pipeline.lrange(key, 0, -1)
        banned, totals, partners, history, *ratings = await store.guarded(pipeline.execute())
        old = OldPlayer(
            player,
            bool(banned),
            [json.decode(line) for line in history],
            {field.decode(): float(value) for field, value in totals.items()},
            [_partner(member, score) for member, score in partners],
            {
                mode: [(int(at), int(rating)) for at, rating in map(bytes.split, points)]
                for mode, points in zip(_MODES, ratings, strict=True)
            },
        )
        names = dict.fromkeys([player, *(partner for _, partner, _ in old.partners)], "")
        keys = [*lists, *(f"{kind}:{player}" for kind in ("listed", "totals", "partners"))]
        moves += [json.encode(keys), json.encode(new_entry(OLD_PLAYER, old, names)), b""]
    return moves


def _partner(member: bytes, score: float) -> tuple[str, PlayerId, int]:
    mode, partner = member.decode().split(":")
    return mode, PlayerId(partner), int(score)
