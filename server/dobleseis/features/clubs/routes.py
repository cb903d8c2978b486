"""Clubs, their rosters, tables and seasons."""

from typing import Annotated, TypeAlias

from dobleseis.features.accounts.callers import Caller, CallerId, Viewer
from dobleseis.features.accounts.service import Accounts
from dobleseis.features.clubs import bodies
from dobleseis.features.clubs.bodies import Club, SeasonTable
from dobleseis.features.clubs.open_tables import OpenTables
from dobleseis.features.clubs.seasons import Seasons
from dobleseis.features.clubs.service import Clubs
from dobleseis.features.clubs.state import ClubState
from dobleseis.features.clubs.tournaments import ClubTournaments
from dobleseis.features.tournaments.bodies import Tournament, TournamentList
from dobleseis.features.tournaments.requests import NewTournament
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.limits import CLUB_CHANGES
from dobleseis.infra.node import Node
from dobleseis.infra.routes import Encoded, From, Number, Page, Routes

routes = Routes(largest_body=8192)
CLUB = "/api/clubs/{club}"
SEASON = CLUB + "/seasons/{season}"


async def _administered(club: str, me: CallerId, clubs: Clubs) -> ClubState:
    state = await clubs.state(club)
    state.require(me, "admin")
    return state


async def _joined(club: str, me: CallerId, clubs: Clubs) -> ClubState:
    state = await clubs.state(club)
    state.require(me, "member")
    return state


async def _readable(club: str, viewer: Viewer, clubs: Clubs) -> ClubState:
    return await clubs.readable(club, viewer)


Administered: TypeAlias = Annotated[ClubState, From(_administered, "the club's admins")]
Joined: TypeAlias = Annotated[ClubState, From(_joined, "the club's members")]
Readable: TypeAlias = Annotated[
    ClubState, From(_readable, "anyone if the club is open, or else its members", needs_token=False)
]


async def season_stamp(club: Readable, seasons: Seasons) -> object:
    return await seasons.stamp(club)


@routes.post("/api/clubs", stores=1000)
async def create_club(founder: Caller, body: bodies.ClubSettings, clubs: Clubs) -> Club:
    """Founds a club. It needs an account."""
    return await clubs.create(founder, body)


@routes.get("/api/me/clubs")
async def my_clubs(me: CallerId, clubs: Clubs) -> bodies.MyClubs:
    """The clubs that the caller is in or has asked to join."""
    return await clubs.of_player(me)


@routes.post("/api/me/clubs/handover", cost_ms=10)
async def hand_clubs_to_account(
    me: Caller, body: bodies.Handover, node: Node, accounts: Accounts, clubs: Clubs
) -> None:
    """A guest who signs in to an account gives it their clubs, groups and rivalries."""
    account = (await accounts.identify(body.account_token)).person
    await clubs.hand_to_account(me, account)
    for hand_over in node.on_handover:
        await hand_over(me.player, account.player)


@routes.get(CLUB, public=True)
async def read_club(club: str, viewer: Viewer, clubs: Clubs) -> Encoded[Club]:
    """A club's settings, the caller's role, the roster and the seasons."""
    return Encoded((await clubs.current(club)).encoded(viewer))


@routes.patch(CLUB, stores=1)
async def configure_club(
    club: Administered, me: CallerId, body: bodies.ClubSettings, clubs: Clubs
) -> Club:
    """Changes the settings that are given."""
    return await clubs.configure(club.id, me, body)


@routes.delete(CLUB)
async def delete_club(club: str, me: CallerId, clubs: Clubs) -> None:
    """Deletes a club with all its seasons. Only its owner may."""
    await clubs.delete(club, me)


@routes.post(CLUB + "/members", stores=300)
async def join_club(club: str, me: CallerId, clubs: Clubs) -> Club:
    """The caller joins, or becomes an applicant."""
    return await clubs.join(club, me)


@routes.put(CLUB + "/members/{player}")
async def set_role(
    club: Administered, me: CallerId, player: PlayerId, body: bodies.RoleChange, clubs: Clubs
) -> Club:
    """Lets an applicant in, or changes a role."""
    return await clubs.set_role(club.id, me, player, body.role)


@routes.delete(CLUB + "/members/{player}")
async def remove_member(club: str, me: CallerId, player: PlayerId, clubs: Clubs) -> Club:
    """The player leaves, or an admin removes or refuses them."""
    return await clubs.remove(club, me, player)


@routes.get(CLUB + "/tables", lists_tables=True)
async def club_tables(club: Joined, me: CallerId, tables: OpenTables) -> bodies.ClubTables:
    """The club's open tables, the newest first."""
    return await tables.listed(club, me)


@routes.get(CLUB + "/tournaments", public=True, cost_ms=3)
async def club_tournaments(club: Readable, tournaments: ClubTournaments) -> TournamentList:
    """The unfinished, the soonest first, and then the latest that have finished."""
    return await tournaments.listed(club)


@routes.post(CLUB + "/tournaments", stores=2000)
async def create_club_tournament(
    club: Administered, me: Caller, body: NewTournament, tournaments: ClubTournaments
) -> Tournament:
    """Makes a tournament of the club. Without `copy_of`, it has the club's rules and clock."""
    return await tournaments.create(club, me, body)


@routes.post(CLUB + "/seasons", stores=100)
async def begin_season(
    club: Administered, me: CallerId, body: bodies.NewSeason, clubs: Clubs
) -> Club:
    """Begins the next season, unless the one numbered `season` has begun."""
    return await clubs.begin_season(club.id, me, body)


@routes.get(SEASON + "/players", public=True, stamp=season_stamp)
async def season_players(
    club: Readable, season: Number, seasons: Seasons, *, page: Page = 1
) -> SeasonTable:
    """A season's table by player, 50 rows a page. Seasons count from 1."""
    return await seasons.table(club, season, "players", page)


@routes.get(SEASON + "/pairs", public=True, stamp=season_stamp)
async def season_pairs(
    club: Readable, season: Number, seasons: Seasons, *, page: Page = 1
) -> SeasonTable:
    """A season's table by pair, 50 rows a page."""
    return await seasons.table(club, season, "pairs", page)


@routes.get(SEASON + "/results", public=True, stamp=season_stamp)
async def season_results(
    club: Readable, season: Number, seasons: Seasons, *, page: Page = 1
) -> bodies.SeasonResults:
    """A season's matches, 50 a page, newest first."""
    return await seasons.results(club, season, page)


@routes.delete(CLUB + "/results/{match}", cost_ms=3)
async def strike_result(
    club: Administered, me: CallerId, match: MatchId, seasons: Seasons, node: Node
) -> None:
    """A match that was played at one of the club's tables no longer counts."""
    await node.rate_limiter.spend(CLUB_CHANGES, me)
    await seasons.strike(club, match)
