"""Accounts, friends, moderation, reviews and puzzles."""

import asyncio
from base64 import urlsafe_b64encode
from itertools import count

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from benchmarks.everything.cases import Steps, case, given
from benchmarks.everything.site import Site
from benchmarks.everything.sizes import MODE, PASSWORD, REGULAR, Account, account
from dobleseis.features.puzzles import collection

FRIEND = "/api/me/friends/{player}"
BLOCK = "/api/me/blocks/{player}"
ACTIONS = "POST /api/moderation/actions"

_numbers = count(1)

case("PUT /api/me/visibility")(given(body={"appear_offline": False}))
case("POST /api/me/sanctions/seen")(given(body={"actions": []}))
case("POST /api/me/refunds/seen")(given(body={"total": 0}))
case("GET /api/me/search")(given(name=account(7).name))
case("GET /api/moderation/players")(given(name="ana1"))
case("GET /api/moderation/players, with no hit")(given(name="zopilote"))
case("GET /api/moderation/players/{player}")(given(player=account(7).player))
case("GET /api/moderation/players/{player}/company")(given(player=account(7).player))
case("GET /api/moderation/players/{player}/flags")(given(player=account(7).player))
case("GET /api/leaderboards/{mode}, a late page")(given(page=90))
case("POST /api/matches/{match}/review", "POST /api/me/skill/{match}")(given())
case("PUT /api/sessions/cookie")(given())
case("GET /api/faces")(given(players=",".join(account(n).player for n in range(4))))
case("GET /api/me/rivals/{player}")(given(player=account(7).player))


@case("POST /api/sessions/cookie")
async def token_from_cookie(site: Site) -> Steps:
    await site.call("PUT /api/sessions/cookie")
    yield {}


@case("POST /api/accounts", slow=True)
async def register(site: Site) -> Steps:
    body = {"username": f"Nuevo{next(_numbers)}", "password": PASSWORD}
    yield {"by": await site.connect(), "body": body}


@case("PUT /api/me/program", slow=True)
async def become_program(site: Site) -> Steps:
    async for inputs in register(site):
        made = await site.call("POST /api/accounts", **inputs)
        yield {"by": Account(made["player"], "", made["token"]), "body": {"password": PASSWORD}}


@case("POST /api/sessions", slow=True)
async def sign_in(site: Site) -> Steps:
    yield {"body": {"username": site.stranger().name, "password": PASSWORD}}


@case("DELETE /api/sessions")
async def sign_out(site: Site) -> Steps:
    yield {"by": site.stranger()}


@case("POST /api/me/recovery-code", "DELETE /api/me", slow=True)
async def with_password(site: Site) -> Steps:
    yield {"by": site.stranger(), "body": {"password": PASSWORD}}


@case("PUT /api/me/password", slow=True)
async def change_password(site: Site) -> Steps:
    yield {"by": site.stranger(), "body": {"password": PASSWORD, "new_password": PASSWORD * 2}}


@case("POST /api/recoveries", slow=True)
async def recover(site: Site) -> Steps:
    who = site.stranger()
    code = await site.call("POST /api/me/recovery-code", who, {"password": PASSWORD})
    yield {"body": code | {"username": who.name, "new_password": PASSWORD * 2}}


@case(f"PUT {FRIEND}")
async def befriend(site: Site) -> Steps:
    other = site.stranger()
    await site.call(f"PUT {FRIEND}", other)
    yield {"player": other.player}
    await site.call(f"DELETE {FRIEND}", other)


@case(f"DELETE {FRIEND}")
async def unfriend(site: Site) -> Steps:
    other = site.stranger()
    await site.call(f"PUT {FRIEND}", other)
    await site.call(f"PUT {FRIEND}", player=other.player)
    yield {"player": other.player}


@case(f"POST {FRIEND}/invitation")
async def invite(site: Site) -> Steps:
    regular = await site.connect(REGULAR)
    await site.connect(account(site.size.friends))
    await regular.send("party.create")
    yield {"player": account(site.size.friends).player, "body": {"to": "party"}}
    await regular.send("party.leave")


@case("POST /api/me/invitations/{player}")
async def answer_invitation(site: Site) -> Steps:
    async for inputs in invite(site):
        await site.call(f"POST {FRIEND}/invitation", **inputs)
        yield {"by": account(site.size.friends), "body": {"accept": True}}


@case(f"PUT {BLOCK}")
async def block(site: Site) -> Steps:
    other = site.stranger().player
    yield {"player": other}
    await site.call(f"DELETE {BLOCK}", player=other)


@case(f"DELETE {BLOCK}")
async def unblock(site: Site) -> Steps:
    other = site.stranger().player
    await site.call(f"PUT {BLOCK}", player=other)
    yield {"player": other}


def _about_someone(site: Site) -> dict[str, str]:
    return {"player": site.stranger().player, "reason": "abuse"}


@case("POST /api/reports")
async def report(site: Site) -> Steps:
    yield {"by": site.stranger(), "body": _about_someone(site)}


@case("POST /api/moderation/reports/{report}/close")
async def close_report(site: Site) -> Steps:
    yield await site.call("POST /api/reports", site.stranger(), _about_someone(site))


@case(ACTIONS)
async def ban(site: Site) -> Steps:
    yield {"body": _about_someone(site) | {"kind": "ban"}}


@case(ACTIONS + "/{action}/undo")
async def undo(site: Site) -> Steps:
    done = await site.call(ACTIONS, body=_about_someone(site) | {"kind": "ban"})
    yield {"action": done["action"]}


@case("POST /api/moderation/flags/{flag}/close")
async def close_flag(site: Site) -> Steps:
    yield {"flag": (await site.call("GET /api/moderation/flags"))["flags"][0]["flag"]}


@case("POST /api/replay")
async def replay(site: Site) -> Steps:
    yield {"body": (site.folder / "record.json").read_bytes()}


@case("GET /api/matches/{match}/review")
async def follow_review(site: Site) -> Steps:
    while not (await site.call("POST /api/matches/{match}/review"))["review"]:
        await asyncio.sleep(0.5)
    yield {}


@case("POST /api/review")
async def review_file(site: Site) -> Steps:
    """A page sends the file until the review is done, and this is the last of those times."""
    record = (site.folder / "record.json").read_bytes()
    while not (await site.call("POST /api/review", body=record))["review"]:
        await asyncio.sleep(0.5)
    yield {"body": record}


@case("POST /api/puzzles/{puzzle}/answer")
async def answer_puzzle(site: Site) -> Steps:
    problem = next(iter(collection.of_mode(MODE)))
    shown = await site.call("GET /api/puzzles/{puzzle}", puzzle=problem)
    yield {"by": site.stranger(), "puzzle": problem, "body": {"move": shown["legal"][0]}}


@case("PUT /api/me/face")
async def choose_face(site: Site) -> Steps:
    yield {"by": site.stranger(), "body": {"look": "cap", "skin": 3}}


@case("DELETE /api/me/face")
async def drop_face(site: Site) -> Steps:
    async for inputs in choose_face(site):
        await site.call("PUT /api/me/face", **inputs)
        yield {"by": inputs["by"]}


@case("POST /api/me/tokens")
async def make_token(site: Site) -> Steps:
    yield {"by": site.stranger(), "body": {"name": "Mi bot", "scopes": ["read"]}}


@case("DELETE /api/me/tokens/{token_id}")
async def revoke_token(site: Site) -> Steps:
    async for inputs in make_token(site):
        made = await site.call("POST /api/me/tokens", **inputs)
        yield {"by": inputs["by"], "token_id": made["id"]}


def _subscription(site: Site) -> dict[str, object]:
    key = ec.generate_private_key(ec.SECP256R1()).public_key()
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    keys = {"p256dh": urlsafe_b64encode(point).decode(), "auth": "A" * 22}
    return {"endpoint": site.environment["DOBLESEIS_PUSH_ORIGINS"] + "/phone", "keys": keys}


@case("PUT /api/me/push")
async def subscribe(site: Site) -> Steps:
    yield {"by": site.stranger(), "body": _subscription(site)}


@case("DELETE /api/me/push")
async def unsubscribe(site: Site) -> Steps:
    who = site.stranger()
    await site.call("PUT /api/me/push", who, _subscription(site))
    yield {"by": who}
