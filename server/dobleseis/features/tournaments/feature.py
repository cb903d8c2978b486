"""Adds tournaments and their score pads to a node."""

from functools import partial

from dobleseis.engine.protocol import requests
from dobleseis.features.play.context import RoomContext
from dobleseis.features.presence.blocks import read_blocked_pairs
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.features.tournaments import archive, organiser_routes, routes
from dobleseis.features.tournaments.followers import Followers
from dobleseis.features.tournaments.online_tables import OnlineTables
from dobleseis.features.tournaments.pairer import Pairer
from dobleseis.features.tournaments.repository import Repository
from dobleseis.features.tournaments.service import Tournaments
from dobleseis.features.tournaments.storage import TournamentStore
from dobleseis.features.tournaments.upkeep import SWEEP_EVERY_S, Upkeep
from dobleseis.infra.node import Node


def install(node: Node) -> None:
    store, context = TournamentStore(node.store), node.get(RoomContext)
    node.add(Repository(store, node.add(archive.Archive(node.journal)), node.clock))
    node.add(OnlineTables(node))
    pairer = node.add(Pairer(partial(read_blocked_pairs, node.store)))
    upkeep = node.add(Upkeep(node, store))
    tournaments, followers = node.add(Tournaments(node, store)), Followers(node)

    node.routes += [*organiser_routes.routes, *routes.routes]
    node.handle(requests.FollowTournament, followers.follow)
    node.handle(requests.UnfollowTournament, followers.unfollow)
    node.handle(requests.SitInTournament, tournaments.sit)
    node.get(ConnectedPlayers).listeners += [followers, tournaments]
    context.on_setup_committed.append(upkeep.table_changed)
    context.on_score_committed.append(upkeep.table_changed)
    node.every(SWEEP_EVERY_S, upkeep.sweep, work_in="tournaments:due")
    node.journal.on(archive.FINISHED, archive.store_finished)
    node.journal.on_erase.append(archive.erase)
    node.on_delete.append(tournaments.erase)
    node.on_export.append(tournaments.export)
    node.on_resync.append(followers.resync)
    node.on_stop.append(pairer.close)
