"""Adds Web Push to a node."""

from dobleseis.engine.protocol import requests
from dobleseis.features.accounts.events import Deleted, DeviceSignedOut
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.features.presence.storage import PresenceStore
from dobleseis.features.push.courier import Courier
from dobleseis.features.push.hidden_pages import HiddenPages
from dobleseis.features.push.routes import routes
from dobleseis.features.push.service import Pushes
from dobleseis.features.push.storage import OUTBOX, PushStore
from dobleseis.infra.node import BEAT_S, Node


def install(node: Node, players: ConnectedPlayers, presence: PresenceStore) -> None:
    store = node.add(PushStore(node.store))
    courier = node.add(Courier(node, store))
    pushes = node.add(Pushes(node, store, courier))
    pages = HiddenPages(node, presence, pushes)
    players.listeners.append(pages)

    node.routes += routes
    node.handle(requests.PageVisibility, pages.note)
    node.every(BEAT_S, courier.send_due, work_in=OUTBOX)
    node.events.on(Deleted, lambda gone: store.forget(gone.player))
    # Reading a player's subscriptions removes those of devices that have gone.
    node.events.on(DeviceSignedOut, lambda out: store.subscriptions(out.player))
    # The guest's phone is the account's from now on, and could no longer turn their notices off.
    node.on_handover.append(lambda guest, account: store.forget(guest))
    node.on_export.append(pushes.export)
    node.on_stop.append(courier.close)
    node.metrics.counter("pushes", "Notices that a push service took", lambda: courier.taken)
    node.metrics.counter("push_failures", "Tries that one did not", lambda: courier.failed)
