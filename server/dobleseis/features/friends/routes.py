"""One's friends, blocks, recent players and invitations. The bodies are in protocol/friends.py."""

import re

from aiohttp import web

from dobleseis.errors import Refused
from dobleseis.features.accounts.routes import caller
from dobleseis.features.friends.blocking import Blocking
from dobleseis.features.friends.bodies import Contacts, InvitationAnswer, InviteFriend, Visibility
from dobleseis.features.friends.service import Friends
from dobleseis.features.friends.storage import ContactStore, no_such_player
from dobleseis.identity import Person, PlayerId
from dobleseis.infra.http import read_body, reply, service

_PLAYER = re.compile(r"[0-9a-f]{1,32}")

routes = web.RouteTableDef()


@routes.get("/api/me/friends")
async def friends(request: web.Request) -> web.Response:
    return reply(await service(request, ContactStore).friend_list(await _me(request)))


@routes.put("/api/me/friends/{player}")
async def ask_or_accept(request: web.Request) -> web.Response:
    me, other = await _me_and_other(request)
    return reply(await service(request, Friends).ask(me.player, other))


@routes.delete("/api/me/friends/{player}")
async def withdraw_refuse_or_end(request: web.Request) -> web.Response:
    me, other = await _me_and_other(request)
    await service(request, ContactStore).remove(me.player, other)
    return web.Response(status=204)


@routes.post("/api/me/friends/{player}/invitation")
async def invite(request: web.Request) -> web.Response:
    me, friend = await _me_and_other(request)
    await service(request, Friends).invite(me, friend, await read_body(request, InviteFriend))
    return web.Response(status=204)


@routes.post("/api/me/invitations/{player}")
async def answer_invitation(request: web.Request) -> web.Response:
    me, friend = await _me_and_other(request)
    answer = await read_body(request, InvitationAnswer)
    await service(request, ContactStore).answer_invitation(me.player, friend, answer.accept)
    return web.Response(status=204)


@routes.get("/api/me/blocks")
async def blocks(request: web.Request) -> web.Response:
    return reply(Contacts(players=await service(request, ContactStore).blocked(await _me(request))))


@routes.put("/api/me/blocks/{player}")
async def block(request: web.Request) -> web.Response:
    me, other = await _me_and_other(request)
    await service(request, Blocking).block(me.player, other)
    return web.Response(status=204)


@routes.delete("/api/me/blocks/{player}")
async def unblock(request: web.Request) -> web.Response:
    me, other = await _me_and_other(request)
    await service(request, ContactStore).unblock(me.player, other)
    return web.Response(status=204)


@routes.get("/api/me/recent")
async def recent(request: web.Request) -> web.Response:
    return reply(Contacts(players=await service(request, ContactStore).recent(await _me(request))))


@routes.get("/api/me/search")
async def search(request: web.Request) -> web.Response:
    me, name = await _me(request), request.query.get("name", "")
    return reply(Contacts(players=await service(request, Friends).search(me, name)))


@routes.put("/api/me/visibility")
async def set_visibility(request: web.Request) -> web.Response:
    me, body = await _me(request), await read_body(request, Visibility)
    await service(request, ContactStore).set_appear_offline(me, body.appear_offline)
    return web.Response(status=204)


async def _me(request: web.Request) -> PlayerId:
    return (await caller(request)).person.player


async def _me_and_other(request: web.Request) -> tuple[Person, PlayerId]:
    me, other = (await caller(request)).person, request.match_info["player"]
    if not _PLAYER.fullmatch(other):
        raise no_such_player()
    if other == me.player:
        raise Refused("bad_message", "that player is you", reason="self")
    return me, PlayerId(other)
