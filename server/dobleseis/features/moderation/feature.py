"""Adds moderation to a node."""

from dobleseis.features.moderation import entries, flag_routes, player_routes
from dobleseis.features.moderation.actions import Actions
from dobleseis.features.moderation.log import Log
from dobleseis.features.moderation.news import MissedSanctions
from dobleseis.features.moderation.players import PlayerFiles
from dobleseis.features.moderation.ranked import feature as ranked
from dobleseis.features.moderation.reporting import Reporting
from dobleseis.features.moderation.reports import ReportReader
from dobleseis.features.moderation.routes import routes
from dobleseis.features.moderation.sanctions import Sanctions
from dobleseis.features.moderation.storage import DUE, SanctionStore
from dobleseis.features.moderation.subjects import Subjects
from dobleseis.features.moderation.upkeep import EXPIRE_EVERY_S, Upkeep
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.infra.node import BEAT_S, Node


def install(node: Node) -> None:
    ranked.install(node)
    store, sanctions = SanctionStore(node.store), node.add(Sanctions(node.store))
    node.add(Subjects(node))
    node.add(Reporting(node))
    node.add(ReportReader(node))
    node.add(Log(node))
    node.add(Actions(node))
    files, upkeep = node.add(PlayerFiles(node)), node.add(Upkeep(node))
    news = MissedSanctions(store)
    node.get(ConnectedPlayers).listeners.append(news)

    node.routes += routes
    node.routes += flag_routes.routes
    node.routes += player_routes.routes
    node.journal.on(entries.REPORTED, entries.store_reports)
    node.journal.on(entries.MODERATED, entries.store_actions)
    node.journal.on_erase.append(entries.erase)
    node.every(BEAT_S, upkeep.settle_due, work_in=DUE)
    node.every(EXPIRE_EVERY_S, upkeep.expire)
    node.on_resync.append(news.resync)
    node.on_upgrade += [sanctions.adopt_old_bans, node.journal.drain]
    node.on_export.append(files.export)
    node.on_delete.append(store.erase)
