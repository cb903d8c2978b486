"""The public records of a span of time: those of the queue matches that histories show anyone."""

from collections.abc import Iterator, Mapping, Sequence
from random import SystemRandom

from sqlalchemy import Connection, select

from dobleseis.encoding import encode
from dobleseis.features.accounts.censor import Censor
from dobleseis.features.history.entries import FINISHED, finished_match
from dobleseis.features.history.record_blob import Document
from dobleseis.features.history.records import document_in, stored_documents
from dobleseis.features.history.schema import results
from dobleseis.identity import MatchId
from dobleseis.infra.journal.storage import Entry, JournalStore

BATCH = 500


async def waiting_matches(journal: JournalStore) -> list[Entry]:
    """Those that have ended and are not yet in SQL, so this must be read first."""
    _, backlog = await journal.read(1)
    entries, _ = await journal.read(backlog.waiting + BATCH)
    return [entry for entry in entries if entry.kind == FINISHED]


def public_records(
    connection: Connection, waiting: Sequence[Entry], span: range, censor: Censor | None
) -> Iterator[bytes]:
    """A line for each that ended within `span`. Only a `censor` gives names, and the order of
    time: without one they are shuffled, since a line's place would say when it was played.
    """
    recent = _public_among(waiting, span)
    within = (results.c.at >= span.start, results.c.at < span.stop)
    public = (results.c.queue.is_not(None), results.c.listed.is_not(None))
    query = select(results.c.at, results.c.match).where(*within, *public).distinct()
    rows = connection.execute(query.order_by(results.c.at, results.c.match))
    matches = [*(row.match for row in rows if row.match not in recent), *recent]
    if censor is None:
        SystemRandom().shuffle(matches)
    for first in range(0, len(matches), BATCH):
        batch = matches[first : first + BATCH]
        found = {each["match"]: each for each in stored_documents(connection, batch)} | recent
        for document in filter(None, map(found.get, batch)):
            line = censor.in_json(encode(document)) if censor else encode(nameless(document))
            yield line + b"\n"


def nameless(document: Document) -> Document:
    """Only the play is copied. An id or a time would lead to the names, and a proof holds what the
    players chose to send. It is not anonymous: the same play is in the match's public record.
    """
    return _only(document, "format", "rules", "queue", "timed_out", "result") | {
        "hands": [_only(hand, "deal", "stock", "moves") for hand in document["hands"]],
        "players": [_only(each, "bot", "program") for each in document["players"]],
        "seating": [
            _only(each, "seat", "hand", "move", "bot", "program")
            for each in document.get("seating", ())
        ],
    }


def _only(fields: Mapping[str, object], *names: str) -> Document:
    return {name: fields[name] for name in names if name in fields}


def _public_among(entries: Sequence[Entry], span: range) -> dict[MatchId, Document]:
    found = {}
    for entry in entries:
        match = finished_match(entry)
        public = match.queue and any(each.counted and each.player for each in match.results)
        if public and match.at in span and (document := document_in(entry)):
            found[match.match] = document
    return found
