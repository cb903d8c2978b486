"""Adds parties and queues to a node."""

from functools import partial

from dobleseis.engine.protocol import requests
from dobleseis.features.accounts.service import Accounts
from dobleseis.features.history.service import Profiles
from dobleseis.features.matchmaking.matchmaker import Matchmaker
from dobleseis.features.matchmaking.offers import OfferStore
from dobleseis.features.matchmaking.practice import SearchPractice
from dobleseis.features.matchmaking.rematches import Rematches
from dobleseis.features.matchmaking.routes import routes
from dobleseis.features.matchmaking.service import Queues
from dobleseis.features.matchmaking.status import QueueStatus
from dobleseis.features.matchmaking.storage import QueueStore
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.costs import next_match_bytes, queued_match_bytes, usual_match_bytes
from dobleseis.features.play.following import Following
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.service import Tables
from dobleseis.features.play.transfers import Transfers
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.infra.node import BEAT_S, Node
from dobleseis.infra.session import Session


def install(
    node: Node,
    accounts: Accounts,
    profiles: Profiles,
    players: ConnectedPlayers,
    rooms: Rooms,
    context: RoomContext,
    tables: Tables,
    transfers: Transfers,
    following: Following,
) -> None:
    store, offers = QueueStore(node.store), OfferStore(node.store)
    matchmaker = node.add(Matchmaker(node, store, offers, rooms, context))
    queues = node.add(
        Queues(node, store, matchmaker, rooms, transfers, players, accounts, profiles)
    )
    status = QueueStatus(node, store)
    practice = SearchPractice(node, store, rooms, following, players)
    players.listeners += [status, practice]

    async def pair_the_waiting() -> None:
        for pool in await store.sweep():
            matchmaker.wake(*pool.split(":"))

    async def accept(session: Session, request: requests.AcceptTable) -> None:
        await offers.accept(request.offer, session.player)
        await matchmaker.seat_accepted()

    node.routes += routes
    searches = requests.JoinQueue | requests.Propose
    node.handle(requests.LobbyRequest, queues.handle, but=searches)
    node.handle(searches, queues.handle, stores=queued_match_bytes)
    node.handle(requests.AcceptTable, accept)
    longest = max(map(usual_match_bytes, node.settings.queue_games))
    node.handle(requests.Practise, practice.open, stores=longest)
    rematches = Rematches(node.store, store, queues, tables, rooms, players)
    node.handle(requests.Rematch, rematches.ask, stores=partial(next_match_bytes, rooms))
    node.heartbeat.on_set_back.append(store.restart_waits)
    node.every(BEAT_S, pair_the_waiting, work_in="queue:sizes")
    node.every(BEAT_S, matchmaker.seat_accepted, work_in="offers")
    node.every(1, status.tell_sizes)
    node.every(1, status.tell_outlooks)
