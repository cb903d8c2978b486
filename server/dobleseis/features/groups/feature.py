"""Adds groups to a node."""

from dobleseis.engine.protocol.requests import SitWithGroup
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.accounts.storage import People
from dobleseis.features.friends.storage import ContactStore
from dobleseis.features.groups import storage
from dobleseis.features.groups.live_tables import LiveTables
from dobleseis.features.groups.routes import routes
from dobleseis.features.groups.service import Groups
from dobleseis.features.history.entries import FINISHED
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.service import Tables
from dobleseis.infra.node import Node


def install(
    node: Node,
    people: People,
    contacts: ContactStore,
    names: NameFilter,
    rooms: Rooms,
    tables: Tables,
) -> None:
    groups = node.add(Groups(node, people, contacts, names, LiveTables(node.store, rooms, tables)))
    node.routes += routes
    node.handle(SitWithGroup, groups.sit)
    node.journal.on(FINISHED, storage.count_matches)
    node.journal.on_erase.append(storage.erase)
    node.on_handover.append(groups.hand_over)
    node.on_export.append(groups.export)
