"""Adds clubs to a node."""

from dobleseis.engine.protocol.requests import CreateClubTable, FollowClub
from dobleseis.features.accounts.events import Deleted, Sanctioned
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.clubs import counting, people, people_routes, results, routes
from dobleseis.features.clubs.bodies import ClubsData
from dobleseis.features.clubs.followers import LOOK_EVERY_S, Followers
from dobleseis.features.clubs.identities import Identities
from dobleseis.features.clubs.open_tables import OpenTables
from dobleseis.features.clubs.seasons import Seasons
from dobleseis.features.clubs.service import Clubs
from dobleseis.features.clubs.storage import ClubStore
from dobleseis.features.clubs.tournaments import ClubTournaments
from dobleseis.features.history.entries import FINISHED
from dobleseis.features.play.context import RoomContext
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.service import Tables
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.features.tournaments.events import TournamentFinished
from dobleseis.features.tournaments.service import Tournaments
from dobleseis.identity import PlayerId
from dobleseis.infra.node import Node


def install(
    node: Node,
    names: NameFilter,
    public_names: PublicNames,
    players: ConnectedPlayers,
    rooms: Rooms,
    context: RoomContext,
    tables: Tables,
    tournaments: Tournaments,
) -> None:
    store = ClubStore(node.store)
    clubs = node.add(Clubs(node, store, names))
    seasons = node.add(Seasons(node.journal, node.store, public_names))
    open_tables = node.add(OpenTables(node, store, clubs, tables, rooms, context.logs))
    tournaments.clubs = club_tournaments = node.add(ClubTournaments(node, clubs, tournaments))
    identities = node.add(Identities(node, clubs, seasons, names))
    followers = node.add(Followers(clubs, open_tables, club_tournaments, public_names))

    async def export(player: PlayerId) -> dict[str, object]:
        memberships, played = await clubs.of_player(player), await seasons.results_of(player)
        claims = await identities.claims_of(player)
        return {"clubs": ClubsData(memberships=memberships.clubs, results=played, claims=claims)}

    async def reconcile() -> None:
        await clubs.delete_again(await node.journal.read(results.all_deleted))

    node.routes += [*routes.routes, *people_routes.routes]
    node.handle(CreateClubTable, open_tables.create)
    node.handle(FollowClub, followers.follow)
    node.every(LOOK_EVERY_S, followers.look)
    players.listeners.append(followers)
    node.events.on(TournamentFinished, club_tournaments.count)
    node.events.on(Sanctioned, clubs.follow_sanction)
    node.events.on(Deleted, clubs.forget)
    node.journal.on(FINISHED, results.count_table_matches)
    node.journal.on(results.DELETED, results.delete_clubs)
    node.journal.on(results.STRUCK, results.strike_each)
    node.journal.on(counting.OLD_ENTRY, counting.note_old_entries)
    node.journal.on_erase.append(people.erase)
    node.on_upgrade.append(club_tournaments.upgrade)
    node.agreement.on_reconciled.append(reconcile)
    node.on_export.append(export)
