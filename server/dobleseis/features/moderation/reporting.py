"""Filing a report, with the match and the chat that the server itself saw."""

from dataclasses import dataclass
from typing import NamedTuple

from dobleseis.errors import Refused, ignoring
from dobleseis.features.history.records import Records
from dobleseis.features.moderation.bodies import NewReport
from dobleseis.features.moderation.entries import Filed, report_entry
from dobleseis.features.moderation.storage import SanctionStore
from dobleseis.features.moderation.subjects import Subjects
from dobleseis.features.play.recent_chat import RecentChat
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.features.tournaments.model.settings import lines_of
from dobleseis.identity import MatchId, PlayerId, TableId
from dobleseis.infra.ids import new_id
from dobleseis.infra.limits import REPORTS, REPORTS_FROM_ADDRESS
from dobleseis.infra.node import Node


class Scene(NamedTuple):
    table: TableId | None
    match: MatchId | None


@dataclass(eq=False)
class Reporting:
    _node: Node
    _store: SanctionStore
    _subjects: Subjects
    _chat: RecentChat
    _records: Records
    _rooms: Rooms
    _players: ConnectedPlayers

    async def file(self, reporter: PlayerId, address: str, body: NewReport) -> str:
        await self._node.rate_limiter.spend(REPORTS, reporter)
        await self._node.rate_limiter.spend(REPORTS_FROM_ADDRESS, address)
        about = await self._subjects.named_in(body)
        if about.player == reporter:
            raise Refused("not_allowed", "you cannot report yourself", reason="self")
        table, match = await self._scene(reporter, body)
        chat = await self._chat.lines(table) if table else []
        meant = (body.player, body.said)
        places = [
            n for n, line in enumerate(chat) if (line.player, line.text or line.phrase) == meant
        ]
        filed = Filed(
            report=new_id(),
            at=self._node.clock.now(),
            about=about,
            reason=body.reason,
            text=lines_of(body.text or ""),
            reporter=reporter,
            match=match,
            table=table,
            line=max(places, default=None),
        )
        await self._node.journal.entries.append(report_entry(filed, chat))
        return filed.report

    async def _scene(self, reporter: PlayerId, body: NewReport) -> Scene:
        """Anyone may name a finished match, whose record is public, but only a witness a table."""
        theirs = await self._scenes_of(body.player) if body.player else []
        witnessed = await self._scenes_of(reporter)
        for table in {body.table, *(scene.table for scene in theirs)}:
            if table and table.isascii() and await self._store.is_watching(table, reporter):
                witnessed = await self._scene_now(table) + witnessed
        if body.table is not None:
            witnessed = [scene for scene in witnessed if scene.table == body.table]
            if not witnessed:
                raise Refused("not_allowed", "you were not at that table", reason="not_at_table")
        if body.match is not None:
            if of_match := [scene for scene in witnessed if scene.match == body.match]:
                return of_match[0]
            if await self._records.document(body.match) is None:
                raise Refused("not_found", "no match has that id, or you were not at its table")
        tables = {body.table, *(scene.table for scene in theirs)}
        shared = next((scene for scene in witnessed if scene.table in tables), Scene(None, None))
        return Scene(shared.table, body.match or shared.match)

    async def _scenes_of(self, player: PlayerId) -> list[Scene]:
        """Where they sit, and then where they lately were while something was said."""
        (location,) = await self._players.locations([player])
        table = location.table or location.finished_table
        now = await self._scene_now(table) if table else []
        return now + [Scene(*each) for each in await self._chat.tables_of(player)]

    async def _scene_now(self, table: TableId) -> list[Scene]:
        """Empty if the table has closed."""
        with ignoring("not_found"):
            async with self._rooms.at(table) as room:
                return [Scene(table, room.table.play.setup.match)]
        return []
