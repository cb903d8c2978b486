"""Only a moderator gets past any route under /api/moderation/."""

import re

import aiohttp

from dobleseis.client import Api
from dobleseis.features.moderation.roles import Roles
from dobleseis.features.moderation.sanctions import Sanctions
from tests.harness.tables import refused
from tests.history.ending import new_account, new_guest
from tests.moderation.scenes import moderator_on

PREFIX = "/api/moderation/"


async def test_every_route_refuses_a_guest_a_player_and_a_demoted_moderator(start_node, store):
    node, other_node = await start_node(), await start_node()
    guest, player = await new_guest(store, "Gus"), await new_account(store, "Ana")
    moderator, demoted, banned = [await moderator_on(node, name) for name in ("Mar", "Leo", "Ben")]
    assert (await demoted.me()).moderator
    await demoted.moderation.reports()
    await Roles(other_node.store).set_moderator(demoted.player, False)
    await Sanctions(store).set_banned(banned.player, True)
    assert not (await demoted.me()).moderator

    routes = [
        (route.method, re.sub(r"\{\w+\}", player.person.player, route.resource.canonical))
        for route in node.server._runner.app.router.routes()
        if route.resource.canonical.startswith(PREFIX) and route.method != "HEAD"
    ]
    assert len(routes) >= 7
    turned_away = {
        None: (401, "bad_token"),
        guest.token: (403, "not_allowed"),
        player.token: (403, "not_allowed"),
        demoted.token: (403, "not_allowed"),
        banned.token: (403, "banned"),
    }
    ban = {"kind": "ban", "reason": "abuse", "player": player.person.player}
    async with aiohttp.ClientSession(node.url) as http:

        async def answer(method, path, token):
            headers = token and {"Authorization": f"Bearer {token}"}
            async with http.request(method, path, headers=headers, json=ban) as response:
                return response.status, (await response.json()).get("code")

        for method, path in routes:
            assert {t: await answer(method, path, t) for t in turned_away} == turned_away, path
        assert not await Api(node.url, player.token).sanctions()
        for method, path in routes:
            assert (await answer(method, path, moderator.token))[0] in (200, 400, 404), path


async def test_only_an_account_can_be_a_moderator_and_only_a_change_is_logged(node, store):
    with refused("account_required"):
        await Roles(store).set_moderator((await new_guest(store, "Gus")).person.player, True)
    marta = await moderator_on(node)
    await Roles(store).set_moderator(marta.player, True)
    (line,) = (await marta.moderation.log()).actions
    assert (line.kind, line.name, line.moderator, line.undoable) == (
        "promote",
        "Marta",
        None,
        False,
    )
