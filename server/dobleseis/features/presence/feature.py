"""Adds connected players, and their locations, to a node."""

from dobleseis.engine.protocol import requests
from dobleseis.features.accounts.events import Deleted
from dobleseis.features.accounts.service import Accounts
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.features.presence.storage import PresenceStore
from dobleseis.infra.node import BEAT_S, Node


def install(node: Node, accounts: Accounts) -> None:
    presence = node.add(PresenceStore(node.store, node.id))
    players = node.add(ConnectedPlayers(node, accounts, presence))

    async def sweep() -> None:
        if presence.needs_repair:
            node.request_resync()
        if node.heartbeat.dead_nodes:
            await presence.sweep()

    node.handle(requests.Rename, players.rename, stores=200)
    node.every(BEAT_S, sweep)
    node.on_resync += [presence.repair, players.resync]
    node.events.on(Deleted, lambda gone: players.evict(gone.player))
    node.metrics.gauge("players", "Players connected to this node", lambda: len(players))
