"""The records of finished matches. They never expire.

The seats stand apart from the blob so that a name can be erased, and a history can list them.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from msgspec import json
from sqlalchemy import Connection, select

from dobleseis.engine.rules.record import Record
from dobleseis.features.history.entries import RecordedMatch, key_of
from dobleseis.features.history.record_blob import Document, unpack
from dobleseis.features.history.schema import records, seats
from dobleseis.identity import MatchId
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.journal.storage import Entry

Row = dict[str, Any]


class Records:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    async def document(self, match: MatchId) -> Document | None:
        """The record as it was written, untouched by whatever today's rules make of it."""
        if not (match.isascii() and match.isalnum()):
            return None
        # The journal comes first: in the other order, a record on its way could be missed in both.
        if entry := await self._journal.entries.entry(key_of(match)):
            return document_in(entry)
        found = await self._journal.database.read(lambda sql: stored_documents(sql, [match]))
        return found[0] if found else None

    async def record(self, match: MatchId) -> Record | None:
        document = await self.document(match)
        return None if document is None else Record.model_validate(document)


def store_records(connection: Connection, entries: Sequence[Entry]) -> None:
    blobs = [{"match": _recorded(entry).match, "blob": entry.blob} for entry in entries]
    connection.execute(records.insert(), blobs)
    if rows := [row for entry in entries for row in _seat_rows(entry)]:
        connection.execute(seats.insert(), rows)


def _recorded(entry: Entry) -> RecordedMatch:
    return json.decode(entry.data, type=RecordedMatch)


def _seat_rows(entry: Entry) -> list[Row]:
    recorded = _recorded(entry)
    return [
        {
            "match": recorded.match,
            "place": place,
            "former": seat.former,
            "player": seat.player or None,
            "name": entry.names[seat.player] if seat.player else seat.bot_name,
            "bot": seat.bot,
            "side": seat.side,
            "program": seat.program,
        }
        for place, seat in enumerate(recorded.seats)
    ]


def document_in(entry: Entry) -> Document | None:
    return _document(entry.blob, _seat_rows(entry))


def stored_documents(connection: Connection, matches: Sequence[MatchId]) -> list[Document]:
    """In the order given, without the matches that have no record."""
    found = connection.execute(select(records).where(records.c.match.in_(matches)))
    blobs, sat = {row.match: row.blob for row in found}, defaultdict(list)
    in_order = select(seats).where(seats.c.match.in_(matches)).order_by(seats.c.place)
    for row in connection.execute(in_order).mappings():
        sat[row.match].append(dict(row))
    return [each for match in matches if (each := _document(blobs.get(match), sat[match]))]


def _document(blob: bytes | None, rows: Sequence[Row]) -> Document | None:
    if not blob:
        return None
    document = unpack(blob)
    document["players"] = [
        {field: row[field] for field in ("player", "name", "bot")}
        | ({"program": True} if row["program"] else {})
        for row in rows
        if not row["former"]
    ] or None
    for held in document.get("seating", ()):
        if (place := held["player"]) is not None:
            held |= {"player": rows[place]["player"], "name": rows[place]["name"]}
    return document
