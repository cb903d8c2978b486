"""What happens with time: sanctions end, and old rows go."""

from dataclasses import dataclass
from functools import partial

from sqlalchemy import ColumnElement, Connection, and_, func, not_, or_, select

from dobleseis.features.moderation.entries import remove_reports
from dobleseis.features.moderation.sanctions import Sanctions
from dobleseis.features.moderation.schema import moderation_log, reports
from dobleseis.features.moderation.storage import SanctionStore
from dobleseis.infra.limits import LOG_KEPT_MS, REPORT_KEPT_MS
from dobleseis.infra.node import Node

EXPIRE_EVERY_S = 600
ROWS_AT_ONCE = 500


@dataclass(eq=False)
class Upkeep:
    _node: Node
    _store: SanctionStore
    _sanctions: Sanctions

    async def settle_due(self) -> None:
        for player in await self._store.due(self._node.clock.now()):
            if await self._store.read(player):
                await self._sanctions.settle(player)
            else:
                await self._store.erase(player)

    async def expire_as_of(self, now: int) -> None:
        while await self._node.journal.database.write(partial(_expire_some, now=now)):
            pass


def _expire_some(connection: Connection, now: int) -> bool:
    """Returns whether anything was old enough."""
    log = moderation_log.c
    old_reports = select(reports.c.report).where(reports.c.at < now - REPORT_KEPT_MS)
    old_actions = select(log.action).where(_over_before(now - LOG_KEPT_MS))
    report_ids = connection.scalars(old_reports.limit(ROWS_AT_ONCE)).all()
    action_ids = connection.scalars(old_actions.limit(ROWS_AT_ONCE)).all()
    remove_reports(connection, reports.c.report.in_(report_ids))
    connection.execute(moderation_log.delete().where(log.action.in_(action_ids)))
    return bool(report_ids or action_ids)


def _over_before(time: int) -> ColumnElement[bool]:
    """A sanction with no end is not over until it is undone, or its player deleted."""
    log = moderation_log.c
    endless = and_(log.reason.is_not(None), log.until.is_(None), log.player.is_not(None))
    over_at = func.coalesce(log.undone_at, log.until, log.at)
    return and_(or_(not_(endless), log.undone_at.is_not(None)), over_at < time)
