"""A player's own records, as a stream."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection, select

from dobleseis.encoding import encode
from dobleseis.features.accounts.callers import CallerId
from dobleseis.features.accounts.censor import Censor
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.history.record_blob import Document
from dobleseis.features.history.records import stored_documents
from dobleseis.features.history.schema import results
from dobleseis.identity import PlayerId
from dobleseis.infra.limits import RECORD_STREAMS
from dobleseis.infra.node import Node
from dobleseis.infra.pacing import charged
from dobleseis.infra.routes import File, Routes

routes = Routes()
BATCH = 50


@routes.get("/api/me/records", cost_ms=3)
async def my_records(
    me: CallerId,
    node: Node,
    names: PublicNames,
    *,
    since: Annotated[int, Field(ge=0, lt=2**53)] = 0,
) -> Annotated[AsyncIterator[bytes], File("application/x-ndjson", "records.ndjson")]:
    """The records of the caller's matches that ended after `since`: one a line, oldest first."""
    await node.rate_limiter.spend(RECORD_STREAMS, me)
    await node.journal.catch_up(me)

    async def batches() -> AsyncIterator[bytes]:
        place: int | None = 0
        while place is not None:
            documents, place = await node.journal.database.read(partial(_batch, me, since, place))
            lines = partial(_lines, documents, await names.censor(), me)
            yield await asyncio.to_thread(charged(lines))

    return batches()


def _batch(
    player: PlayerId, since: int, after: int, connection: Connection
) -> tuple[list[Document], int | None]:
    """Some records, and the place in the player's history to go on from, if there may be more."""
    later = (results.c.player == player, results.c.place > after, results.c.at > since)
    query = select(results.c.match, results.c.place).where(*later).order_by(results.c.place)
    rows = connection.execute(query.limit(BATCH)).all()
    documents = stored_documents(connection, [row.match for row in rows])
    return documents, rows[-1].place if len(rows) == BATCH else None


def _lines(documents: Sequence[Document], censor: Censor, viewer: PlayerId) -> bytes:
    return b"".join(censor.in_json(encode(document), viewer) + b"\n" for document in documents)
