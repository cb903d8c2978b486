"""What happens with time: sanctions end, banned players lose their seats, and old rows go."""

from contextlib import suppress

from sqlalchemy import ColumnElement, Connection, and_, func, not_, or_, select

from dobleseis.features.moderation.entries import remove_reports
from dobleseis.features.moderation.sanctions import Sanctions
from dobleseis.features.moderation.storage import SanctionStore
from dobleseis.features.moderation.tables import moderation_log, reports
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.infra.limits import LOG_KEPT_MS, REPORT_KEPT_MS
from dobleseis.infra.node import Node
from dobleseis.infra.sql.database import DatabaseUnavailable

EXPIRE_EVERY_S = 600
ROWS_AT_ONCE = 500


class Upkeep:
    def __init__(self, node: Node) -> None:
        self._store = SanctionStore(node.store)
        self._sanctions = node.get(Sanctions)
        self._players = node.get(ConnectedPlayers)
        self._database = node.journal.database
        self._clock = node.clock

    async def settle_due(self) -> None:
        for player in await self._store.due(self._clock.now()):
            held = await self._store.read(player)
            if held is None:
                await self._store.erase(player)
                continue
            if held.banned:
                await self._players.evict(player)
            await self._sanctions.settle(player)

    async def expire(self) -> None:
        with suppress(DatabaseUnavailable):
            await self.expire_as_of(self._clock.now())

    async def expire_as_of(self, now: int) -> None:
        while await self._expire_some(now):
            pass

    async def _expire_some(self, now: int) -> bool:
        log = moderation_log.c

        def old(connection: Connection) -> tuple[list[str], list[str]]:
            old_reports = select(reports.c.report).where(reports.c.at < now - REPORT_KEPT_MS)
            old_actions = select(log.action).where(_over_before(now - LOG_KEPT_MS))
            return (
                list(connection.scalars(old_reports.limit(ROWS_AT_ONCE))),
                list(connection.scalars(old_actions.limit(ROWS_AT_ONCE))),
            )

        def remove(connection: Connection) -> None:
            remove_reports(connection, reports.c.report.in_(report_ids))
            connection.execute(moderation_log.delete().where(log.action.in_(action_ids)))

        report_ids, action_ids = await self._database.read(old)
        if not (report_ids or action_ids):
            return False
        await self._database.write(remove)
        return True


def _over_before(time: int) -> ColumnElement[bool]:
    """A sanction with no end is not over until it is undone, or its player deleted."""
    log = moderation_log.c
    endless = and_(log.reason.is_not(None), log.until.is_(None), log.player.is_not(None))
    over_at = func.coalesce(log.undone_at, log.until, log.at)
    return and_(or_(not_(endless), log.undone_at.is_not(None)), over_at < time)
