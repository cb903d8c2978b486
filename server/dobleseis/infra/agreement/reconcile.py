"""Makes a Redis and a database that disagree into one site again, with what they still hold."""

import asyncio
import time

from sqlalchemy import Connection

from dobleseis.infra.agreement.service import write_site
from dobleseis.infra.agreement.sides import (
    Disagreement,
    SqlSide,
    Trouble,
    both_sides,
    trouble_between,
)
from dobleseis.infra.ids import new_id
from dobleseis.infra.redis.heartbeat import nodes_running
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.setup_error import SetupError
from dobleseis.infra.sql.database import Database
from dobleseis.infra.sql.migrate import migrate, start_afresh

LEASES_END_WITHIN_S = 10


async def reconcile(store: RedisStore, database: Database, replace: bool) -> Trouble | None:
    """Returns what was wrong. It deletes nothing, unless `replace` lets it empty the database.

    The pair gets a new id, so that the copies which were given up are never taken for it.
    """
    before, sql, after = await both_sides(store, database)
    trouble = trouble_between(before, sql, after)
    if not (trouble or sql.site) and after.database:
        trouble = Trouble.DATABASE_LOST
    if trouble is None:
        return None
    if trouble is Trouble.ANOTHER_SITE and not replace:
        raise Disagreement(trouble)
    await _wait_for_nodes_to_halt(store)
    mended = SqlSide(after.site or sql.site or new_id(), new_id(), max(sql.tick, after.offered))

    def prepare(connection: Connection) -> None:
        (start_afresh if replace else migrate)(connection)
        write_site(connection, mended)

    database.make_file()
    # Redis first: killed between the two, this leaves a trouble that a second run mends.
    await store.run("infra/agreement/accept", str(mended.site), str(mended.database), mended.tick)
    await database.write(prepare)
    return trouble


async def _wait_for_nodes_to_halt(store: RedisStore) -> None:
    deadline = time.monotonic() + LEASES_END_WITHIN_S
    while await nodes_running(store):
        if time.monotonic() > deadline:
            raise SetupError(
                "a node is playing on this Redis, so it has found no disagreement; give this"
                " command that node's database, or stop the node first"
            )
        await asyncio.sleep(0.25)
