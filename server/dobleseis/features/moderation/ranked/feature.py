"""Adds shared addresses and the news of refunds to a node."""

from dobleseis.features.moderation.ranked.addresses import Addresses
from dobleseis.features.moderation.ranked.company import Companies
from dobleseis.features.moderation.ranked.refund_notices import RefundNotices
from dobleseis.features.moderation.ranked.storage import AddressStore, RefundStore
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.infra.node import Node

SWEEP_EVERY_S = 60


def install(node: Node) -> None:
    address_store, refund_store = AddressStore(node.store), RefundStore(node.store)
    addresses, notices = Addresses(node, address_store), node.add(RefundNotices(node, refund_store))
    node.add(Companies(node, address_store))
    node.get(ConnectedPlayers).listeners += [addresses, notices]

    node.every(1, notices.tell_of_new)
    node.every(SWEEP_EVERY_S, address_store.sweep)
    node.on_export.append(addresses.export)
    node.on_delete += [address_store.forget, refund_store.forget]
