"""Adds friends and blocks to a node."""

from dobleseis.features.accounts.events import Deleted
from dobleseis.features.accounts.storage import People
from dobleseis.features.friends.blocking import Blocking
from dobleseis.features.friends.news import MissedNews
from dobleseis.features.friends.routes import routes
from dobleseis.features.friends.service import Friends
from dobleseis.features.friends.storage import INVITED, ContactStore
from dobleseis.features.matchmaking.storage import QueueStore
from dobleseis.features.play.events import PlayersMet
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.features.push.service import Pushes
from dobleseis.infra.node import BEAT_S, Node


def install(
    node: Node, people: People, players: ConnectedPlayers, rooms: Rooms, pushes: Pushes
) -> None:
    store = node.add(ContactStore(node.store, node.clock))
    friends, news = (
        node.add(Friends(node, store, people, players, rooms, pushes)),
        MissedNews(store),
    )
    node.add(Blocking(store, QueueStore(node.store), players, rooms, node.rate_limiter))
    players.listeners.append(news)

    node.routes += routes
    node.every(BEAT_S, store.review_invitations, work_in=INVITED)
    node.on_resync.append(news.resync)
    node.on_export.append(friends.export)
    node.events.on(PlayersMet, lambda met: store.add_recent(met.players))
    node.events.on(Deleted, lambda gone: store.forget(gone.player))
