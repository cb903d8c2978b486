"""Adds friends and blocks to a node."""

from dobleseis.features.friends.blocking import Blocking
from dobleseis.features.friends.news import MissedNews
from dobleseis.features.friends.routes import routes
from dobleseis.features.friends.service import Friends
from dobleseis.features.friends.storage import INVITED, ContactStore
from dobleseis.features.play.context import RoomContext
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.infra.node import BEAT_S, Node


def install(node: Node) -> None:
    store = node.add(ContactStore(node.store, node.clock))
    friends, news = node.add(Friends(node, store)), MissedNews(store)
    node.add(Blocking(node, store))
    node.get(RoomContext).on_setup_committed.append(friends.note_who_met)
    node.get(ConnectedPlayers).listeners.append(news)

    node.routes += routes
    node.every(BEAT_S, store.review_invitations, work_in=INVITED)
    node.on_resync.append(news.resync)
    node.on_export.append(friends.export)
    node.on_delete.append(store.forget)
