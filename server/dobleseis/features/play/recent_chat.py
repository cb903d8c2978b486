"""What was lately said at each table, kept only so that a report can carry it.

chat:{table}       its last lines, each a `Line` as JSON
chat:of:{player}   `TABLE MATCH` for each table where the player sat or spoke as a line was said

A line is dropped by the first that comes `RECENT_MS` after it, or else with the whole list,
`RECENT_MS` after the last. So none is kept for twice that.
"""

from msgspec import Struct, json

from dobleseis.engine.protocol.terms import Phrase
from dobleseis.identity import MatchId, PlayerId, TableId
from dobleseis.infra.limits import CHAT_KEPT_MS, CHAT_LINES_KEPT
from dobleseis.infra.redis.store import RedisStore

RECENT_MS = CHAT_KEPT_MS // 2


class Line(Struct, frozen=True):
    at: int
    player: PlayerId
    name: str
    seat: int | None
    text: str | None
    phrase: Phrase | None


class RecentChat:
    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def add(
        self, table: TableId, match: MatchId | None, line: Line, seated: list[PlayerId]
    ) -> None:
        limits = CHAT_LINES_KEPT, RECENT_MS
        present = {line.player, *seated}
        await self._store.run(
            "play/chat_add", table, match or "", json.encode(line), *limits, *present
        )

    async def lines(self, table: TableId) -> list[Line]:
        """The oldest first."""
        stored = await self._store.call("LRANGE", f"chat:{table}", 0, -1)
        return [json.decode(line, type=Line) for line in stored]

    async def tables_of(self, player: PlayerId) -> list[tuple[TableId, MatchId | None]]:
        """The latest first. A table comes once for each match."""
        stored = await self._store.call("ZRANGE", f"chat:of:{player}", 0, -1)
        pairs = (each.decode().split(" ") for each in reversed(stored))
        return [(TableId(table), MatchId(match) or None) for table, match in pairs]

    async def said_by(self, player: PlayerId) -> list[Line]:
        tables = {table for table, _ in await self.tables_of(player)}
        lines = [line for table in tables for line in await self.lines(table)]
        return sorted((line for line in lines if line.player == player), key=lambda line: line.at)

    async def erase(self, player: PlayerId) -> None:
        await self._store.run("play/chat_erase", player)
