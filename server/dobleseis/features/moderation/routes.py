"""What moderators read and do. They see every name."""

from typing import Annotated, Literal

from pydantic import Field

from dobleseis.features.accounts.callers import Moderator
from dobleseis.features.moderation import bodies
from dobleseis.features.moderation.actions import Actions
from dobleseis.features.moderation.bodies import ModeratorAction
from dobleseis.features.moderation.log import Log
from dobleseis.features.moderation.players import PlayerFiles
from dobleseis.features.moderation.ranked.company import Companies
from dobleseis.features.moderation.reports import ReportReader
from dobleseis.features.site.figures import Company, Figures
from dobleseis.features.site.service import Monitor
from dobleseis.identity import PlayerId
from dobleseis.infra.routes import Page, Routes

routes = Routes(cost_ms=3, largest_body=8192, withholds_names=False)


@routes.get("/api/moderation/reports")
async def reports(
    me: Moderator,
    reader: ReportReader,
    *,
    status: Literal["open", "closed"] = "open",
    page: Page = 1,
) -> bodies.Reports:
    """The open reports, or the closed ones."""
    return await reader.listed(me.player, status == "closed", page)


@routes.post("/api/moderation/reports/{report}/close")
async def close_report(me: Moderator, report: str, actions: Actions) -> ModeratorAction:
    """Closes a report with no sanction."""
    return await actions.close_report(me, report)


@routes.get("/api/moderation/players")
async def find_players(
    me: Moderator, files: PlayerFiles, *, name: Annotated[str, Field(min_length=1, max_length=100)]
) -> bodies.FoundPlayers:
    """Up to 30 guests and accounts, by part of a name or by id."""
    return bodies.FoundPlayers(players=await files.find(me.player, name))


@routes.get("/api/moderation/players/{player}")
async def player_file(me: Moderator, player: PlayerId, files: PlayerFiles) -> bodies.PlayerFile:
    """A player's profile and sanctions, and the last 50 reports and actions about them."""
    return await files.file(me.player, player)


@routes.get("/api/moderation/players/{player}/company")
async def company(_: Moderator, player: PlayerId, companies: Companies) -> Company:
    """A player's repeated opponents, and the accounts that share an address with them."""
    return await companies.of(player)


@routes.post("/api/moderation/actions")
async def sanction(me: Moderator, body: bodies.NewSanction, actions: Actions) -> ModeratorAction:
    """Gives a sanction, and closes the `reports` that it names."""
    return await actions.sanction(me, body)


@routes.post("/api/moderation/actions/{action}/undo")
async def undo(me: Moderator, action: str, actions: Actions) -> ModeratorAction:
    """Undoes an action."""
    return await actions.undo(me, action)


@routes.get("/api/moderation/log")
async def moderation_log(me: Moderator, log: Log, *, page: Page = 1) -> bodies.ModerationLog:
    """What moderators have done. `moderator` is null for the operator's commands."""
    return await log.page(me.player, page)


@routes.get("/api/moderation/figures")
async def figures(_: Moderator, monitor: Monitor) -> Figures:
    """Who is online, how long people wait, and how full the stores are."""
    return await monitor.figures()
