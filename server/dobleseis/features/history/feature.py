"""Adds records, profiles and leaderboards to a node."""

from functools import partial

from dobleseis.features.accounts.storage import BANNED, People
from dobleseis.features.history import counting, entries, upgrade
from dobleseis.features.history.expired_guests import delete_swept_guests
from dobleseis.features.history.records import Records, store_records
from dobleseis.features.history.refunds import REFUND, Refunds
from dobleseis.features.history.routes import routes
from dobleseis.features.history.service import Profiles
from dobleseis.infra.node import Node


def install(node: Node, people: People) -> None:
    journal = node.journal
    profiles = node.add(Profiles(people, journal, node.settings.queue_games))
    node.add(Records(journal))
    journal.on(entries.FINISHED, counting.count_matches)
    refunds = node.add(Refunds())
    journal.on(entries.FINISHED, refunds.for_late_wins)
    journal.on(REFUND, refunds.for_cheats)
    journal.on(entries.DESERTED, counting.count_desertions)
    journal.on(BANNED, counting.note_bans)
    journal.on(upgrade.OLD_RECORD, store_records)
    journal.on(upgrade.OLD_PLAYER, upgrade.store_players)
    journal.on_erase.append(counting.erase)
    node.routes += routes
    node.on_export.append(profiles.export)
    node.on_upgrade.append(partial(upgrade.move_to_journal, node.store, journal))
    node.on_upgrade.append(partial(delete_swept_guests, node.store, journal))
