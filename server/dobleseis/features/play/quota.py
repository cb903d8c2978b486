"""The limit on the private tables that one address has open.

opened:{hash of an address}   its tables; one that is still being opened, by when it must exist
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from hashlib import sha256

from dobleseis.errors import Refused
from dobleseis.identity import TableId
from dobleseis.infra import limits
from dobleseis.infra.node import Node
from dobleseis.infra.redis.store import Unavailable

RETRY_AFTER_MS = 60_000


@asynccontextmanager
async def counted_against(node: Node, address: str, table: TableId) -> AsyncIterator[None]:
    """Counts the table that the block opens against the address, or raises `rate_limited`."""
    if not node.settings.rate_limits:
        yield
        return
    key = f"opened:{sha256(address.encode(errors='replace')).hexdigest()[:24]}"
    quota = (limits.LIVE_TABLES_AN_ADDRESS, limits.TABLE_QUOTA_KEPT_MS)
    if not await node.store.run("play/table_quota", key, table, *quota):
        raise Refused(
            "rate_limited",
            f"an address may have {limits.LIVE_TABLES_AN_ADDRESS} tables open",
            reason="live_tables",
            retry_after_ms=RETRY_AFTER_MS,
        )
    try:
        yield
    finally:
        with suppress(Unavailable):
            await node.store.call("ZADD", key, "XX", 0, table)
