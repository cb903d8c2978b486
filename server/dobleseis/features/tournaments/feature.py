"""Adds tournaments and their score pads to a node."""

from collections.abc import Sequence
from functools import partial

from dobleseis.engine.protocol import requests
from dobleseis.features.accounts.events import Deleted, Renamed, Sanctioned
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.accounts.storage import People
from dobleseis.features.history.records import Records
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.events import FixtureChanged
from dobleseis.features.play.following import Following
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.transfers import Transfers
from dobleseis.features.presence.blocks import read_blocked_pairs
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.features.push.service import Pushes
from dobleseis.features.tournaments import organiser_routes, routes
from dobleseis.features.tournaments.archive import JOURNALLED, Archive, store_journalled
from dobleseis.features.tournaments.checks import Checks
from dobleseis.features.tournaments.events import TournamentFinished
from dobleseis.features.tournaments.followers import Followers
from dobleseis.features.tournaments.listings import Listings
from dobleseis.features.tournaments.online_tables import OnlineTables
from dobleseis.features.tournaments.pairer import Pairer, Solver
from dobleseis.features.tournaments.repository import Repository
from dobleseis.features.tournaments.service import Tournaments
from dobleseis.features.tournaments.storage import DUE_KEY, TournamentStore
from dobleseis.features.tournaments.upkeep import SWEEP_EVERY_S, Upkeep
from dobleseis.identity import PlayerId
from dobleseis.infra.batching import Batcher
from dobleseis.infra.node import Node


def install(
    node: Node,
    people: People,
    names: NameFilter,
    public_names: PublicNames,
    players: ConnectedPlayers,
    rooms: Rooms,
    context: RoomContext,
    records: Records,
    transfers: Transfers,
    following: Following,
    pushes: Pushes,
) -> None:
    async def banned_among(some: Sequence[PlayerId]) -> list[PlayerId]:
        return [each.player for each in await people.several(some) if each and each.banned]

    store, archive, solver = TournamentStore(node.store), Archive(node.journal), Solver()
    pairer = Pairer(solver, partial(read_blocked_pairs, node.store), banned_among)
    repository = Repository(node, store, archive, pairer, people)
    locations = Batcher(players.locations)
    tables = OnlineTables(node, rooms, context, records, transfers, following, locations)
    upkeep = Upkeep(node, store, repository, tables, pairer, pushes)
    listings = node.add(Listings(store, archive, repository, public_names))
    checks = Checks(names, people, pairer)
    tournaments = Tournaments(
        node, people, names, public_names, repository, listings, checks, pairer, tables, upkeep
    )
    followers = Followers(node, node.add(tournaments))

    node.routes += [*organiser_routes.routes, *routes.routes]
    node.handle(requests.FollowTournament, followers.follow)
    node.handle(requests.UnfollowTournament, followers.unfollow)
    node.handle(requests.SitInTournament, tournaments.sit)
    players.listeners += [followers, upkeep]
    node.events.on(FixtureChanged, upkeep.table_changed)
    node.events.on(TournamentFinished, lambda event: repository.archive(event.tournament))
    node.events.on(Renamed, tournaments.rename)
    node.events.on(Sanctioned, tournaments.exclude_if_banned)
    node.events.on(Deleted, tournaments.erase)
    node.every(SWEEP_EVERY_S, upkeep.sweep, work_in=DUE_KEY)
    node.journal.on(JOURNALLED, store_journalled)
    node.on_upgrade.append(upkeep.upgrade)
    node.on_export.append(tournaments.export)
    node.on_resync.append(followers.resync)
    node.on_stop.append(solver.close)
