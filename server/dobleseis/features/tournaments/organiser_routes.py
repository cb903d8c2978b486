"""What an organiser and their helpers do. The bodies are in protocol/tournament_requests.py."""

import asyncio

from aiohttp import web

from dobleseis.features.accounts.routes import caller
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.tournaments import requests as bodies
from dobleseis.features.tournaments.model import (
    entry,
    pads,
    pasted_list,
    results,
    rounds,
    settings,
    staff,
)
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import refusal
from dobleseis.features.tournaments.model.state import State
from dobleseis.features.tournaments.repository import Decision
from dobleseis.features.tournaments.routes import (
    ENTRANT,
    LARGEST_LIST_BODY,
    ONE,
    asker,
    body_of,
    copy_of,
    whole,
)
from dobleseis.features.tournaments.service import Tournaments
from dobleseis.identity import PlayerId
from dobleseis.infra.http import node_of, reply, service
from dobleseis.infra.limits import PASTED_LISTS

routes = web.RouteTableDef()
ROUND = ONE + "/rounds/{round:[0-9]{1,9}}"
TABLE = ROUND + "/tables/{number:[0-9]{1,9}}"


async def _act(request: web.Request, decide: Decision, look_first: bool = False) -> web.Response:
    tournaments = service(request, Tournaments)
    return await whole(request, await tournaments.act(*await asker(request), decide, look_first))


async def _state_for_staff(request: web.Request, player: PlayerId) -> State:
    state = (await copy_of(request)).state
    if state.role_of(player) is None:
        raise refusal("not_organiser")
    return state


def _round(request: web.Request) -> int:
    return int(request.match_info["round"])


def _table(request: web.Request) -> tuple[int, int]:
    return _round(request), int(request.match_info["number"])


@routes.post("/api/tournaments")
async def create(request: web.Request) -> web.Response:
    person = (await caller(request)).person
    body = await body_of(request, bodies.NewTournament)
    return reply(await service(request, Tournaments).create(person, body))


@routes.patch(ONE)
async def change_settings(request: web.Request) -> web.Response:
    body = await body_of(request, bodies.TournamentChanges)
    return await _act(request, lambda edit: settings.change_settings(edit, body))


@routes.delete(ONE)
async def delete(request: web.Request) -> web.Response:
    await service(request, Tournaments).delete(*await asker(request))
    return web.Response(status=204)


@routes.post(ONE + "/helpers")
async def add_helper(request: web.Request) -> web.Response:
    who, body = await asker(request), await body_of(request, bodies.NewHelper)
    return await whole(request, await service(request, Tournaments).add_helper(*who, body))


@routes.delete(ONE + "/helpers/{player}")
async def remove_helper(request: web.Request) -> web.Response:
    helper = PlayerId(request.match_info["player"])
    return await _act(request, lambda edit: staff.remove_helper(edit, helper))


@routes.post(ONE + "/entrants/preview")
async def preview_list(request: web.Request) -> web.Response:
    _, player = await asker(request)
    state = await _state_for_staff(request, player)
    await node_of(request).rate_limiter.spend(PASTED_LISTS, player)
    body = await body_of(request, bodies.PastedList, LARGEST_LIST_BODY)
    screen = await service(request, NameFilter).screen()
    return reply(await asyncio.to_thread(pasted_list.preview, state, body.text, screen))


@routes.post(ONE + "/entrants/list")
async def enter_list(request: web.Request) -> web.Response:
    body = await body_of(request, bodies.EntrantList, LARGEST_LIST_BODY)

    def add(edit: Edit) -> None:
        entry.add_names(edit, body.entrants, may_repeat=False)

    return await _act(request, add)


@routes.post(ENTRANT + "/substitute")
async def substitute(request: web.Request) -> web.Response:
    entrant, body = request.match_info["entrant"], await body_of(request, bodies.Substitution)
    return await _act(request, lambda edit: entry.substitute(edit, entrant, body))


@routes.put(ONE + "/seeds")
async def seed(request: web.Request) -> web.Response:
    body = await body_of(request, bodies.SeedOrder, LARGEST_LIST_BODY)
    return await _act(request, lambda edit: entry.seed(edit, body.entrants))


@routes.post(ONE + "/rounds")
async def next_round(request: web.Request) -> web.Response:
    who, body = await asker(request), await body_of(request, bodies.NextRound)
    return await whole(request, await service(request, Tournaments).next_round(*who, body))


@routes.delete(ROUND)
async def take_back(request: web.Request) -> web.Response:
    return await _act(
        request, lambda edit: rounds.take_back(edit, _round(request)), look_first=True
    )


@routes.post(ROUND + "/swap")
async def swap(request: web.Request) -> web.Response:
    one, other = (await body_of(request, bodies.PairingSwap)).entrants
    return await _act(
        request, lambda edit: rounds.swap(edit, _round(request), one, other), look_first=True
    )


@routes.post(ROUND + "/clock")
async def change_clock(request: web.Request) -> web.Response:
    body = await body_of(request, bodies.ClockChange)
    return await _act(request, lambda edit: rounds.change_clock(edit, _round(request), body))


@routes.put(TABLE)
async def set_result(request: web.Request) -> web.Response:
    body = await body_of(request, bodies.TableResult)
    return await _act(
        request, lambda edit: results.set_result(edit, *_table(request), body), look_first=True
    )


@routes.delete(TABLE)
async def clear_result(request: web.Request) -> web.Response:
    return await _act(request, lambda edit: results.clear_result(edit, *_table(request)))


@routes.patch(TABLE)
async def change_table(request: web.Request) -> web.Response:
    by_hand = (await body_of(request, bodies.TableChanges)).by_hand
    return await _act(
        request, lambda e: results.set_by_hand(e, *_table(request), by_hand), look_first=True
    )


@routes.post(ONE + "/pause")
async def pause(request: web.Request) -> web.Response:
    body = await body_of(request, bodies.TournamentPause)
    return await _act(request, lambda edit: rounds.pause(edit, body.paused))


@routes.post(ONE + "/announcements")
async def announce(request: web.Request) -> web.Response:
    who, body = await asker(request), await body_of(request, bodies.NewAnnouncement)
    return await whole(request, await service(request, Tournaments).announce(*who, body.text))


@routes.post(ONE + "/penalties")
async def give_penalty(request: web.Request) -> web.Response:
    body = await body_of(request, bodies.NewPenalty)
    return await _act(request, lambda edit: staff.give_penalty(edit, body))


@routes.delete(ONE + "/penalties/{penalty:[0-9]{1,9}}")
async def lift_penalty(request: web.Request) -> web.Response:
    penalty = int(request.match_info["penalty"])
    return await _act(request, lambda edit: staff.lift_penalty(edit, penalty))


@routes.post(ONE + "/finish")
async def finish(request: web.Request) -> web.Response:
    return await _act(request, rounds.finish_early, look_first=True)


@routes.get(ONE + "/pads")
async def pad_links(request: web.Request) -> web.Response:
    _, player = await asker(request)
    return reply(pads.links(await _state_for_staff(request, player)))


@routes.post(ONE + "/pads")
async def renew_pad_links(request: web.Request) -> web.Response:
    copy = await service(request, Tournaments).act(*await asker(request), pads.renew_links)
    return reply(pads.links(copy.state))
