"""Tables in Redis: each an append-only log that any node may extend.

table:{id}      the log; an entry is its 16-character id, then its JSON. Also the table's channel
checkpoint:{id} hash: `table`, as JSON, and how many of the log's first entries it `covers`
hands:{id}      the archive of a long match's older hands, each as JSON
unreadable:...  those three keys of a table that was set aside, for 30 days
deadlines       every table, by when it must next be looked at
changed         the tables that changed in the last few seconds, by when they last did
invite:{code}   a private table's id
waitlisted:{player} the table in whose line the player waits
live            queue tables in play, by when they began
live:listings   their listings

A message on a table's channel is one of:
  e, the id before, the entry      a commit
  s, a node's id, a Remark         someone spoke
  ?                                someone came or went
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain, count, starmap
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Raw, json

from dobleseis.encoding import decode, encode
from dobleseis.engine.protocol.listings import LiveTable
from dobleseis.engine.table.archive import ArchivedHand, read_hand, wants_checkpoint, write_hand
from dobleseis.engine.table.change import Change
from dobleseis.engine.table.effects import Effects
from dobleseis.engine.table.facts import (
    LogEntry,
    read_checkpoint,
    read_entry,
    write_checkpoint,
    write_entry,
)
from dobleseis.engine.table.state import Table
from dobleseis.features.history.entries import desertion_entry, finish_entry
from dobleseis.features.play.attempts import attempt_entry
from dobleseis.features.play.directory import entries_after
from dobleseis.features.play.events import events_of
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.notices import notice
from dobleseis.infra.redis.bulk import scan
from dobleseis.infra.redis.format import check_format
from dobleseis.infra.redis.heartbeat import NODE_ID_SIZE
from dobleseis.infra.redis.pubsub import PubSub
from dobleseis.infra.redis.store import Argument, RedisStore

ID_SIZE = 16
MOST_LISTED = 100


Commit: TypeAlias = tuple[Argument, ...]


class CommitResult(NamedTuple):
    kind: Literal[
        "ok",
        "behind",
        "busy",
        "ticket_gone",
        "blocked",
        "blocker",
        "invite_taken",
        "old_table_changed",
        "error",
    ]
    detail: str = ""
    """Who is busy, is blocked or has blocked, or what the error was."""
    place: str = ""
    """What holds them: `table:ID` or `ticket:ID`."""


class OldTableChanged(Exception):
    """A table that was to be left has moved on since its leaving was drafted. Draft it again."""


class Unreadable(Exception):
    """What is stored of a table is damaged."""


@contextmanager
def as_unreadable() -> Iterator[None]:
    """Around decoding or applying what was stored, where any failure is the data's."""
    try:
        yield
    except Exception as error:
        raise Unreadable(f"{type(error).__name__}: {error}"[:200]) from None


class Leaving(NamedTuple):
    """A drafted change in which people leave their table."""

    change: Change
    due: int
    effects: Effects


class Places(NamedTuple):
    """What players give up in the same step as they are granted a new seat or ticket."""

    tables: tuple[Leaving, ...] = ()
    tickets_of: tuple[PlayerId, ...] = ()

    def json(self) -> bytes:
        tables = [
            {
                "table": change.after.id,
                "previous": change.before.head,
                "entry": _stored(change).decode(),
                "due": due,
                "effects": _fields(change, effects)[0],
            }
            for change, due, effects in self.tables
        ]
        return json.encode({"tables": tables, "tickets_of": self.tickets_of})


class Reading(NamedTuple):
    entries: list[tuple[str, LogEntry]]
    whole: bool
    """True if these are the whole log (none: the table is gone), not what follows the head."""
    checkpoint: Table | None = None
    """What stands for the start of a whole log."""


class Committed(NamedTuple):
    previous: str
    head: str
    entry: LogEntry


class Spoken(NamedTuple):
    frame: bytes


class PresenceChanged(NamedTuple):
    pass


_OK = CommitResult("ok")
NO_PLACES = Places()


def channel(table: TableId) -> str:
    return f"table:{table}"


def commit_of(change: Change, due: int, effects: Effects | None, given_up: Places) -> Commit:
    """`given_up` takes effect only if the change seats somebody."""
    after = change.after
    entry = _stored(change)
    checkpoint = write_checkpoint(after) if wants_checkpoint(change) else b""
    if effects is None:
        return after.id, change.before.head, entry, due, checkpoint, b""
    return (
        after.id,
        change.before.head,
        entry,
        due,
        checkpoint,
        *_effects(change, effects, given_up),
    )


class TableLogs:
    def __init__(self, store: RedisStore, pubsub: PubSub, node_id: str) -> None:
        assert len(node_id) == NODE_ID_SIZE
        self._store = store
        self._pubsub = pubsub
        self._node_id = node_id
        self._own = node_id.encode()
        self._serial = count()
        self._connection = store.dedicated_connection()

    def new_head(self) -> str:
        """An id, not a length, names a log's end: after a failover, equal lengths can differ."""
        return f"{self._node_id}{next(self._serial) & 0xFFFFFF:06x}"

    def wrote(self, head: str) -> bool:
        return head.startswith(self._node_id)

    async def commit(self, commits: Iterable[Commit]) -> list[CommitResult]:
        """Appends each commit to its table's log, unless that has moved on. Safe to repeat."""
        listening = int(self._pubsub.connected)
        replies = await self._store.run_on(
            self._connection, "play/table_commit", listening, *chain(*commits)
        )
        return [
            _OK if reply == 1 else CommitResult(*(part.decode() for part in reply))
            for reply in replies
        ]

    async def read(self, table: TableId, head: str) -> Reading:
        reply = await self._store.run("play/table_read", table, head)
        if isinstance(reply, bytes):
            raise Unreadable(reply.decode())
        whole, entries, *checkpoint = reply
        with as_unreadable():
            return Reading(
                list(map(_entry, entries)), bool(whole), *map(read_checkpoint, checkpoint)
            )

    async def archive(self, table: TableId) -> list[ArchivedHand]:
        hands = await self._store.call("LRANGE", f"hands:{table}", 0, -1)
        with as_unreadable():
            return list(map(read_hand, hands))

    async def set_aside(self, table: TableId) -> bool:
        """Ends a table without reading it, and frees its players. False if it was gone already."""
        # What a later release wrote is not damaged.
        await check_format(self._store)
        cursor, referring = None, []
        while cursor != b"0":
            cursor, keys = await self._store.run("play/table_references", table, cursor or 0)
            referring += keys
        return bool(await self._store.run("play/table_set_aside", table, *referring))

    async def free(self, player: PlayerId, table: TableId) -> None:
        """Frees a player from a table, if it no longer exists."""
        await self._store.run("play/table_free_player", table, player)

    async def heads(self, tables: Sequence[TableId]) -> list[str]:
        heads = await self._store.run("play/table_heads", *tables)
        return [head.decode(errors="replace") for head in heads]

    async def changed(self, after: int) -> tuple[list[TableId], int]:
        """The tables that have come to rest since `after`, and the `after` of the next call."""
        up_to, tables = await self._store.run("play/table_changed", after)
        return [TableId(table.decode()) for table in tables], up_to

    async def fence(self) -> None:
        """For an upgrade: keeps nodes of the earlier release from writing to the tables in play."""
        async for keys in scan(self._store, "table:*"):
            await self._store.run("play/table_fence", *keys)

    async def overdue(self) -> list[TableId]:
        return [TableId(table.decode()) for table in await self._store.run("play/table_overdue")]

    async def make_all_overdue(self) -> None:
        await self._store.call("ZUNIONSTORE", "deadlines", 1, "deadlines", "WEIGHTS", 0)

    async def postpone(
        self, table: Table, due: int, due_if_deserted: int, players: Iterable[PlayerId]
    ) -> None:
        """The table is deserted if none of `players` is connected. One who connects wakes it."""
        await self._store.run(
            "play/table_postpone", table.id, table.head, due, due_if_deserted, *players
        )

    async def table_of(self, invite: str) -> TableId | None:
        found: bytes | None = await self._store.call("GET", f"invite:{invite}")
        return TableId(found.decode()) if found else None

    async def live(self) -> bytes:
        """A JSON array of `LiveTable`."""
        listings = await self._store.run("play/table_listings", MOST_LISTED)
        return b"[%b]" % b",".join(starmap(_live_table, listings))

    async def speak(self, table: TableId, frame: bytes) -> None:
        await self._store.call("PUBLISH", channel(table), b"s" + self._own + frame)

    def news(self, message: bytes) -> Committed | Spoken | PresenceChanged | None:
        """Decodes a message on a table's channel. None if this node sent it, or it is unknown."""
        kind = message[:1]
        if kind == b"e" and not message.startswith(self._own, 1 + ID_SIZE):
            with as_unreadable():
                previous, entry = message[1 : 1 + ID_SIZE], message[1 + ID_SIZE :]
                return Committed(previous.decode(), *_entry(entry))
        if kind == b"s" and not message.startswith(self._own, 1):
            return Spoken(message[1 + NODE_ID_SIZE :])
        return PresenceChanged() if kind == b"?" else None


@lru_cache(maxsize=2 * MOST_LISTED)
def _live_table(stored: bytes, spectators: int) -> bytes:
    """A busy site's list differs at every poll, but only in a few of its tables."""
    listing = decode(LiveTable, stored)
    listing.spectators = spectators
    return encode(listing)


def _entry(raw: bytes) -> tuple[str, LogEntry]:
    return raw[:ID_SIZE].decode(), read_entry(raw[ID_SIZE:])


def _stored(change: Change) -> bytes:
    return change.after.head.encode() + write_entry(change.entry)


def _effects(change: Change, effects: Effects, given_up: Places) -> tuple[Argument, Argument]:
    places = given_up if effects.hold else NO_PLACES
    fields, blob = _fields(change, effects)
    return json.encode(fields | {"given_up": Raw(places.json())}), blob


def _fields(change: Change, effects: Effects) -> tuple[dict[str, object], bytes]:
    """What lua/lib/commit.lua reads, and the blob of the match's record, if there is one."""
    finish, blob = effects.finish, b""
    journal = [desertion_entry(finish, d) for d in effects.desertions if finish and d.rating]
    if effects.attempt:
        journal.append(attempt_entry(effects.attempt))
    if finish and effects.over and finish.policy.recorded:
        entry, blob = finish_entry(finish, effects.record)
        journal.append(entry)
    return {
        "restart_log": effects.restart_log,
        "archive": [write_hand(hand).decode() for hand in effects.archive],
        "close": effects.close,
        "hold": effects.hold,
        "release": effects.release,
        "rose": effects.rose,
        "lined_up": effects.lined_up,
        "left_line": effects.left_line,
        "tickets": effects.tickets,
        "newcomers": effects.newcomers,
        "company": effects.company,
        "directory": entries_after(change),
        "notices": {player: notice(frame) for player, frame in effects.turned_down.items()},
        "cooldowns": effects.cooldowns,
        "journal": journal,
        "events": list(events_of(change, effects.over)),
        # Lua's JSON null is true, so false stands for none.
        "old_invite": effects.old_invite or False,
        "new_invite": effects.new_invite or False,
        "listing": encode(effects.listing).decode() if effects.listing else False,
    }, blob
