"""Tokens that an account makes for its programs."""

from collections import defaultdict

import aiohttp
import pytest

from dobleseis.client import Api
from dobleseis.features.accounts.service import Accounts
from dobleseis.features.accounts.storage import MOST_DEVICES, People
from dobleseis.infra.limits import TOKENS_AN_ACCOUNT
from tests.harness.tables import ONE_HAND, refused
from tests.history.ending import PASSWORD, dump, new_account, new_guest
from tests.moderation.scenes import core_of, moderator_on
from tests.promises.site import filled, is_for_moderators


@pytest.fixture
async def owner(node, store):
    return Api(node.url, (await new_account(store, "Ana")).token)


async def opened_by(node, token):
    """The routes that ask for a token and do not refuse this one's scopes."""
    opened = set()
    headers = {"Authorization": f"Bearer {token}"}
    async with aiohttp.ClientSession(node.url, headers=headers) as http:
        for route in (route for route in core_of(node).routes if not route.public):
            (path,) = filled(route.path, defaultdict(lambda: ["1"]))
            answer = await http.request(route.method, path)
            assert answer.status != 401, route
            if b'"reason":"scope"' not in await answer.read():
                opened.add(route)
    return opened


async def test_each_route_takes_one_scope_and_none_reaches_the_account_or_moderation(node):
    moderator = await moderator_on(node)
    opened = {
        scope: await opened_by(node, (await moderator.make_token(scope, [scope])).token)
        for scope in ("read", "play", "write")
    }
    every = set().union(*opened.values())
    assert len(every) == sum(map(len, opened.values()))
    assert {route.method for route in opened["read"]} == {"GET"}
    named = {scope: set(map(str, routes)) for scope, routes in opened.items()}
    assert {"GET /api/me", "GET /api/me/friends"} < named["read"]
    assert "POST /api/tournaments/{tournament}/entrants" in named["play"]
    assert {"POST /api/clubs", "GET /api/tournaments/{tournament}/pads"} < named["write"]
    assert not any(map(is_for_moderators, every))
    private = ("/tokens", "/password", "/recovery-code", "/sessions", "/data", "/program")
    assert not [route for route in every if any(part in route.path for part in private)]
    assert "DELETE /api/me" not in set(map(str, every))


async def test_only_the_scope_play_opens_a_socket_and_it_plays_as_a_program(owner, connect):
    with refused("not_allowed"):
        await connect(token=(await owner.make_token("Stats", ["read", "write"])).token)
    player = await connect(token=(await owner.make_token("Bot", ["play"])).token, program=False)
    assert (await player.create_table(ONE_HAND)).seats[0].program
    assert not (await owner.me()).program


async def test_a_token_without_read_is_shown_what_anyone_is(node, owner, connect):
    player = await connect(token=owner.token)
    await player.create_table(ONE_HAND, bot="simple")
    await player.play_out()
    for scope, private_matches in (("read", 1), ("play", 0)):
        api = Api(node.url, (await owner.make_token(scope, [scope])).token)
        assert len((await api.history(player.player)).matches) == private_matches


async def test_revoking_closes_its_sockets_on_every_node_and_no_others(owner, start_node, connect):
    revoked, kept = await owner.make_token("Old"), await owner.make_token(" New  one ")
    nodes = [start_node.nodes[0], await start_node()]
    sockets = [await connect(token=revoked.token, node=node, reconnect=False) for node in nodes]
    other = await connect(token=kept.token)
    await owner.revoke_token(revoked.id)
    for socket in sockets:
        await socket.expect("signed_out")
    with refused("bad_token"):
        await connect(token=revoked.token)
    with refused("not_found"):
        await owner.revoke_token(revoked.id)
    await other.send("ping")
    (listed,) = await owner.tokens()
    assert (listed.id, listed.name, listed.token) == (kept.id, "New one", None)
    data = await owner.my_data()
    assert (data.tokens, len(data.devices)) == ((listed,), 1)


async def test_a_token_that_is_revoked_as_it_connects_keeps_no_socket(node, owner, monkeypatch):
    made, accounts = await owner.make_token("Bot"), core_of(node).get(Accounts)

    async def identify_and_revoke(token, **how):
        monkeypatch.undo()
        identity = await accounts.identify(token, **how)
        await owner.revoke_token(made.id)
        return identity

    monkeypatch.setattr(accounts, "identify", identify_and_revoke)
    async with aiohttp.ClientSession(node.url) as http, http.ws_connect("/ws") as socket:
        await socket.send_json({"type": "hello", "token": made.token})
        await socket.send_json({"type": "ping"})
        while (frame := await socket.receive_json())["type"] not in ("signed_out", "pong"):
            pass
    assert frame["type"] == "signed_out"


async def test_a_token_outlasts_new_devices_but_not_a_new_password(node, owner, store):
    made = await owner.make_token("Bot")
    assert made.token not in await dump(store)
    account = await People(store).named("Ana")
    for device in range(MOST_DEVICES + 1):
        await People(store).sign_in(account, f"token{device}", f"{device:x}")
    assert (await Api(node.url, made.token).me()).name == "Ana"
    await owner.sign_in("Ana", PASSWORD)
    await owner.change_password(PASSWORD, "another password")
    with refused("bad_token"):
        await Api(node.url, made.token).me()


async def test_tokens_need_an_account_a_name_a_scope_and_room(node, owner, store):
    guest = Api(node.url, (await new_guest(store, "Eva")).token)
    for code, api, name, scopes in (
        ("account_required", guest, "Bot", ["play"]),
        ("bad_name", owner, " ", ["play"]),
        ("bad_message", owner, "Bot", []),
        ("bad_message", owner, "Bot", ["owner"]),
    ):
        with refused(code):
            await api.make_token(name, scopes)
    made = [await owner.make_token("Bot") for _ in range(TOKENS_AN_ACCOUNT)]
    with refused("wrong_state"):
        await owner.make_token("Bot")
    with refused("not_allowed"):
        await guest.hand_clubs_to(made[0].token)
