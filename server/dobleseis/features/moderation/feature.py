"""Adds moderation to a node."""

from dobleseis.features.accounts.events import Banned, Deleted
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.accounts.storage import People
from dobleseis.features.clubs.service import Clubs
from dobleseis.features.history.records import Records
from dobleseis.features.history.refunds import Refunds
from dobleseis.features.history.service import Profiles
from dobleseis.features.moderation import entries, flag_routes, player_routes
from dobleseis.features.moderation.actions import Actions
from dobleseis.features.moderation.log import Log
from dobleseis.features.moderation.news import MissedSanctions
from dobleseis.features.moderation.players import PlayerFiles
from dobleseis.features.moderation.ranked.addresses import Addresses
from dobleseis.features.moderation.ranked.company import Companies
from dobleseis.features.moderation.ranked.refund_notices import RefundNotices
from dobleseis.features.moderation.ranked.storage import AddressStore, RefundStore
from dobleseis.features.moderation.reconciling import Reconciler
from dobleseis.features.moderation.reporting import Reporting
from dobleseis.features.moderation.reports import ReportReader
from dobleseis.features.moderation.routes import routes
from dobleseis.features.moderation.sanctions import Sanctions
from dobleseis.features.moderation.storage import DUE, SanctionStore
from dobleseis.features.moderation.subjects import Subjects
from dobleseis.features.moderation.upkeep import EXPIRE_EVERY_S, Upkeep
from dobleseis.features.play.recent_chat import RecentChat
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.features.tournaments.service import Tournaments
from dobleseis.infra.node import BEAT_S, Node

SWEEP_ADDRESSES_EVERY_S = 60


def install(
    node: Node,
    people: People,
    names: NameFilter,
    public_names: PublicNames,
    profiles: Profiles,
    records: Records,
    refunds: Refunds,
    players: ConnectedPlayers,
    rooms: Rooms,
    chat: RecentChat,
    tournaments: Tournaments,
    clubs: Clubs,
) -> None:
    store, sanctions = SanctionStore(node.store), node.add(Sanctions(node.store))
    subjects, news = Subjects(people, clubs, tournaments), MissedSanctions(store)
    reports = node.add(ReportReader(node.journal, people))
    log = node.add(Log(node.journal, people, node.clock))
    files = node.add(PlayerFiles(node, people, profiles, sanctions, reports, log, chat))
    upkeep = node.add(Upkeep(node, store, sanctions))
    node.add(Reporting(node, store, subjects, chat, records, rooms, players))
    node.add(Actions(node, people, names, sanctions, subjects, reports, log))
    address_store, refund_store = AddressStore(node.store), RefundStore(node.store)
    addresses = Addresses(node, address_store)
    refund_notices = node.add(RefundNotices(node, refund_store, refunds))
    node.add(Companies(node, address_store, people))
    players.listeners += [addresses, refund_notices, news]

    node.routes += [*routes, *flag_routes.routes, *player_routes.routes]
    node.journal.on(entries.REPORTED, entries.store_reports)
    node.journal.on(entries.MODERATED, entries.store_actions)
    node.journal.on_erase.append(entries.erase)
    node.events.on(Banned, lambda ban: players.evict(ban.player))
    node.events.on(Deleted, lambda gone: store.erase(gone.player))
    node.events.on(Deleted, lambda gone: address_store.forget(gone.player))
    node.events.on(Deleted, lambda gone: refund_store.forget(gone.player))
    node.every(BEAT_S, upkeep.settle_due, work_in=DUE)
    node.every(EXPIRE_EVERY_S, lambda: upkeep.expire_as_of(node.clock.now()))
    node.every(1, refund_notices.tell_of_new)
    node.every(SWEEP_ADDRESSES_EVERY_S, address_store.sweep)
    node.on_resync.append(news.resync)
    node.on_upgrade += [sanctions.adopt_old_bans, node.journal.drain]
    reconciler = Reconciler(node.store, node.journal, people, public_names, sanctions, log)
    node.agreement.on_reconciled.append(reconciler.mend)
    node.on_export += [addresses.export, files.export]
