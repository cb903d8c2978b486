"""Adds rivalries and private totals to a node."""

from dobleseis.features.accounts.storage import People
from dobleseis.features.friends.storage import ContactStore
from dobleseis.features.history.entries import FINISHED
from dobleseis.features.history.upgrade import OLD_RECORD
from dobleseis.features.rivals import counting
from dobleseis.features.rivals.routes import routes
from dobleseis.features.rivals.service import Rivals
from dobleseis.infra.node import Node


def install(node: Node, people: People, contacts: ContactStore) -> None:
    rivals = node.add(Rivals(node.journal, people, contacts))
    node.routes += routes
    node.journal.on(FINISHED, counting.count_matches, first=True)
    node.journal.on(OLD_RECORD, counting.note_old_records)
    node.on_handover.append(rivals.hand_over)
    node.on_export.append(rivals.export)
