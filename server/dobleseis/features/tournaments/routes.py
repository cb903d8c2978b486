"""Reading and entering a tournament, and score pads. The organiser's are in organiser_routes.py."""

import asyncio
from functools import partial
from typing import Annotated, Literal, TypeAlias, get_args

from aiohttp import web

from dobleseis.engine.rules.mode import Goal
from dobleseis.features.accounts.callers import Caller, CallerId
from dobleseis.features.tournaments import bodies, calendars, requests, spreadsheets
from dobleseis.features.tournaments.bodies import Participation, ScorePad
from dobleseis.features.tournaments.listings import Listings
from dobleseis.features.tournaments.model import clocks, entry, pads, results, stage_terms, views
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.repository import Copy
from dobleseis.features.tournaments.service import Tournaments
from dobleseis.infra.http import origin_of
from dobleseis.infra.node import Node
from dobleseis.infra.pacing import charged
from dobleseis.infra.routes import Encoded, File, From, Number, Page, Routes
from dobleseis.infra.words import Language

routes = Routes(largest_body=8192)
ONE = "/api/tournaments/{tournament}"
ENTRANT = ONE + "/entrants/{entrant}"
ROUND = ONE + "/rounds/{round}"
TABLE = ROUND + "/tables/{number}"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


async def _found(tournament: str, tournaments: Tournaments) -> Copy:
    return await tournaments.read(tournament)


async def _good_pad(pad: str, tournaments: Tournaments) -> str:
    pads.address_of((await tournaments.read(pads.tournament_of(pad))).state, pad)
    return pad


async def _listed(listings: Listings, node: Node) -> bytes:
    return await listings.public_as_stored(node.clock.now())


Found: TypeAlias = Annotated[Copy, From(_found)]
GoodPad: TypeAlias = Annotated[str, From(_good_pad, "whoever has the link", needs_token=False)]
Whole: TypeAlias = Encoded[bodies.Tournament]


async def whole(copy: Copy) -> Whole:
    """It is encoded and compressed once for all who ask for it."""
    page = await copy.page()
    return Encoded(page.body, gzipped=page.gzipped_body, etag=page.etag)


@routes.get("/api/tournaments", public=True, stamp=_listed)
async def listed_tournaments(
    stored: Annotated[bytes, From(_listed)], listings: Listings
) -> bodies.TournamentList:
    """Up to 100 tournaments that are listed and not finished."""
    return bodies.TournamentList(tournaments=tuple(await listings.public(stored)))


@routes.get("/api/tournament-templates", public=True)
async def tournament_templates(*, goal: Goal = 200) -> bodies.TournamentTemplates:
    """The settings that each `template` stands for, in a game to `goal`."""
    names = get_args(bodies.TournamentTemplate)
    terms = (bodies.TemplateTerms(template=n, **stage_terms.template(n, goal)) for n in names)
    return bodies.TournamentTemplates(templates=tuple(terms))


@routes.get("/api/me/tournaments", cost_ms=3)
async def my_tournaments(me: CallerId, tournaments: Tournaments) -> bodies.MyTournaments:
    """The tournaments that the caller entered or runs."""
    return bodies.MyTournaments(tournaments=tuple(await tournaments.of_player(me)))


@routes.get(ONE, public=True, cost_ms=0.2)
async def read_tournament(copy: Found) -> Whole:
    """Settings, entrants, rounds, standings, the bracket and the latest acts."""
    return await whole(copy)


@routes.get(ONE + "/me", cost_ms=0.2)
async def participation(me: CallerId, copy: Found, tournaments: Tournaments) -> Participation:
    """The caller's role, entrant, rank and next match."""
    return await tournaments.participation(copy, me)


@routes.get(ONE + "/log", public=True)
async def tournament_log(copy: Found, *, page: Page = 1) -> bodies.TournamentLog:
    """What has been done, 50 acts a page, newest first."""
    return views.log(copy.state, page)


@routes.get(ONE + "/standings.csv", public=True)
async def standings_csv(
    copy: Found,
    *,
    language: Language = "en",
    separator: Literal["comma", "semicolon"] = "comma",
) -> Annotated[bytes, File("text/csv; charset=utf-8", "standings.csv")]:
    """The standings. Semicolons suit a spreadsheet that writes decimals with a comma."""
    return spreadsheets.standings_csv(await copy.view(), language, separator)


@routes.get(ONE + "/standings.xlsx", public=True, cost_ms=20)
async def standings_xlsx(
    copy: Found, *, language: Language = "en"
) -> Annotated[bytes, File(XLSX, "standings.xlsx")]:
    """The standings, each stage's table and every match, as a workbook."""
    write = partial(spreadsheets.workbook, await copy.view(), language)
    return await asyncio.to_thread(charged(write))


@routes.get(ONE + "/calendar.ics", public=True)
async def calendar(
    copy: Found, request: web.Request, node: Node, *, entrant: str | None = None
) -> Annotated[bytes, File("text/calendar; charset=utf-8", "tournament.ics")]:
    """A feed with the start time or, by date, each round's dates, or those of an `entrant`."""
    link = f"{origin_of(request)}/tournaments/{copy.state.id}"
    write = partial(calendars.calendar_file, await copy.view(), entrant, link, node.clock.now())
    return await asyncio.to_thread(charged(write))


@routes.post(ONE + "/entrants", scope="play")
async def enter(
    me: Caller, copy: Found, body: requests.TournamentEntry, tournaments: Tournaments
) -> Participation:
    """Enters the caller, or their party as a pair; completes a pair; or waits to substitute."""
    return await tournaments.enter(copy.state.id, me, body)


@routes.patch(ENTRANT)
async def change_entrant(
    me: CallerId, copy: Found, entrant: str, body: requests.EntrantChanges, tournaments: Tournaments
) -> Whole:
    """Checks an entrant in, withdraws or disqualifies them, or corrects who they are."""
    decide = partial(entry.change_entrant, entrant_id=entrant, body=body)
    return await whole(await tournaments.change(copy.state.id, me, decide))


@routes.delete(ENTRANT)
async def remove_entrant(
    me: CallerId, tournament: str, entrant: str, tournaments: Tournaments
) -> Whole:
    """The caller leaves, and a partner stays. One who has been in a round is withdrawn instead."""
    decide = partial(entry.remove, entrant_id=entrant)
    return await whole(await tournaments.change(tournament, me, decide))


@routes.patch(TABLE)
async def change_table(
    me: CallerId,
    copy: Found,
    round: Number,
    number: Number,
    body: requests.TableChanges,
    tournaments: Tournaments,
) -> Whole:
    """Moves a table of an online round to real tiles, or back; or sets a fixture's dates."""

    def change(edit: Edit) -> None:
        if body.by_hand is not None:
            edit.require_staff()
            results.set_by_hand(edit, round, number, body.by_hand)
        if body.by_hand is None or body.model_fields_set != {"by_hand"}:
            clocks.set_dates(edit, round, number, body)

    look_first = body.by_hand is not None
    return await whole(await tournaments.change(copy.state.id, me, change, look_first))


@routes.post(TABLE + "/report")
async def report_result(
    me: CallerId,
    copy: Found,
    round: Number,
    number: Number,
    body: requests.ResultReport,
    tournaments: Tournaments,
) -> Whole:
    """By date, a player reports their fixture's score, or confirms the other side's."""
    decide = partial(results.report, round_number=round, number=number, body=body)
    return await whole(await tournaments.change(copy.state.id, me, decide))


@routes.delete(TABLE + "/report")
async def withdraw_report(
    me: CallerId, tournament: str, round: Number, number: Number, tournaments: Tournaments
) -> Whole:
    """A player takes back their side's report, or disputes the other's."""
    decide = partial(results.withdraw_report, round_number=round, number=number)
    return await whole(await tournaments.change(tournament, me, decide))


@routes.get("/api/pads/{pad}", public=True, cost_ms=0.2)
async def read_pad(pad: str, tournaments: Tournaments) -> ScorePad:
    """Who plays at a table, the entries so far, and the clock."""
    return await tournaments.pad(pad)


@routes.put("/api/pads/{pad}", public=True, largest_body=32 * 2**10)
async def write_pad(pad: GoodPad, body: requests.PadSheet, tournaments: Tournaments) -> ScorePad:
    """Writes a table's whole sheet."""
    return await tournaments.pad(pad, body)
