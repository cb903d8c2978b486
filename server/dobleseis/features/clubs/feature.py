"""Adds clubs to a node."""

from dobleseis.engine.protocol.requests import CreateClubTable
from dobleseis.features.accounts.events import Sanctioned
from dobleseis.features.clubs import results
from dobleseis.features.clubs.bodies import ClubsData
from dobleseis.features.clubs.open_tables import OpenTables
from dobleseis.features.clubs.routes import routes
from dobleseis.features.clubs.seasons import Seasons
from dobleseis.features.clubs.service import Clubs
from dobleseis.features.clubs.storage import ClubStore
from dobleseis.features.clubs.tournaments import ClubTournaments
from dobleseis.features.history.entries import FINISHED
from dobleseis.features.tournaments.events import TournamentFinished
from dobleseis.identity import PlayerId
from dobleseis.infra.node import Node


def install(node: Node) -> None:
    store = ClubStore(node.store)
    clubs, seasons = node.add(Clubs(node, store)), node.add(Seasons(node))
    tables = node.add(OpenTables(node, store))
    node.events.on(TournamentFinished, node.add(ClubTournaments(node)).count)

    async def export(player: PlayerId) -> dict[str, object]:
        memberships, played = await clubs.of_player(player), await seasons.results_of(player)
        return {"clubs": ClubsData(memberships=memberships.clubs, results=played)}

    node.routes += routes
    node.handle(CreateClubTable, tables.create)
    node.journal.on(FINISHED, results.count_table_matches)
    node.journal.on(results.PLAYED, results.count_tournaments)
    node.journal.on(results.STRUCK, results.strike)
    node.journal.on(results.DELETED, results.delete_clubs)
    node.journal.on_erase.append(results.erase)
    node.events.on(Sanctioned, clubs.follow_sanction)
    node.on_export.append(export)
    node.on_delete.append(clubs.forget)
