"""One's own account. The bodies are in bodies.py."""

from aiohttp import web

from dobleseis.features.accounts.bodies import (
    Credentials,
    Deletion,
    Me,
    NewRecoveryCode,
    PasswordChange,
    Recovery,
    RecoveryCode,
    RecoveryStatus,
)
from dobleseis.features.accounts.deletions import Deletions
from dobleseis.features.accounts.logins import Logins
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.accounts.service import Accounts, Identity
from dobleseis.infra.http import address_of, bearer, read_body, reply, service

routes = web.RouteTableDef()


async def caller(request: web.Request, even_if_banned: bool = False) -> Identity:
    return await service(request, Accounts).identify(bearer(request), even_if_banned)


async def public_reply(request: web.Request, body: object) -> web.Response:
    """`reply`, for a page that names players: without the names that moderators have withheld."""
    return reply((await service(request, PublicNames).censor()).applied_to(body))


@routes.post("/api/accounts")
async def register(request: web.Request) -> web.Response:
    guest = await caller(request)
    body = await read_body(request, Credentials)
    logins = service(request, Logins)
    return reply(await logins.register(guest, body.username, body.password, address_of(request)))


@routes.post("/api/sessions")
async def sign_in(request: web.Request) -> web.Response:
    body = await read_body(request, Credentials)
    logins, address = service(request, Logins), address_of(request)
    return reply(await logins.sign_in(body.username, body.password, address, body.even_if_banned))


@routes.delete("/api/sessions")
async def sign_out(request: web.Request) -> web.Response:
    await service(request, Logins).sign_out(await caller(request, even_if_banned=True))
    return web.Response(status=204)


@routes.get("/api/me")
async def me(request: web.Request) -> web.Response:
    person, accounts = (await caller(request)).person, service(request, Accounts)
    return reply(
        Me(
            player=person.player,
            name=person.name,
            account=person.account,
            cooldown_until=await accounts.cooldown_until(person.player) or None,
            moderator=await accounts.is_moderator(person.player),
        )
    )


@routes.put("/api/me/password")
async def change_password(request: web.Request) -> web.Response:
    who = await caller(request)
    body = await read_body(request, PasswordChange)
    logins = service(request, Logins)
    await logins.change_password(who, body.password, body.new_password, address_of(request))
    return web.Response(status=204)


@routes.get("/api/me/recovery-code")
async def recovery_status(request: web.Request) -> web.Response:
    player = (await caller(request)).person.player
    return reply(RecoveryStatus(made_at=await service(request, Accounts).recovery_code_at(player)))


@routes.post("/api/me/recovery-code")
async def new_recovery_code(request: web.Request) -> web.Response:
    who = await caller(request)
    body = await read_body(request, NewRecoveryCode)
    code = await service(request, Logins).new_recovery_code(who, body.password, address_of(request))
    return reply(RecoveryCode(recovery_code=code))


@routes.post("/api/recoveries")
async def recover(request: web.Request) -> web.Response:
    body = await read_body(request, Recovery)
    return reply(await service(request, Logins).recover(body, address_of(request)))


@routes.delete("/api/me")
async def delete_me(request: web.Request) -> web.Response:
    who = await caller(request, even_if_banned=True)
    body = await read_body(request, Deletion) if request.body_exists else Deletion()
    await service(request, Logins).delete(who, body.password, address_of(request))
    await service(request, Deletions).finish(who.person.player)
    return web.Response(status=204)
