"""A token that has ended opens no route and no socket, on any node."""

from collections import defaultdict

import aiohttp
import pytest

from dobleseis.client import Api, Refused
from tests.accounts.expiring import expire
from tests.history.ending import PASSWORD, new_account, new_guest
from tests.moderation.scenes import core_of, moderator_on
from tests.promises.site import filled

OPEN_TO_THE_BANNED = {
    "GET /api/me/sanctions",
    "POST /api/me/sanctions/seen",
    "GET /api/me/data",
    "PUT /api/sessions/cookie",
    "DELETE /api/sessions",
    "DELETE /api/me",
}


@pytest.mark.parametrize("ending", ["ban", "deletion", "password", "recovery", "expiry"])
async def test_every_route_and_socket_refuses_it(start_node, connect, store, ending):
    here, there = await start_node(), await start_node()
    identity = await (new_guest if ending == "expiry" else new_account)(store, "Ana")
    ana, owner = await connect(token=identity.token, node=there), Api(here.url)
    if ending == "expiry":
        await ana.close()
        await expire(core_of(here), ana.player)
    else:
        await owner.sign_in("Ana", PASSWORD)
        if ending == "ban":
            await (await moderator_on(here)).moderation.sanction("ban", "abuse", player=ana.player)
        elif ending == "deletion":
            await owner.delete_me(PASSWORD)
        elif ending == "password":
            await owner.change_password(PASSWORD, "another password")
        else:
            await owner.recover("Ana", await owner.new_recovery_code(PASSWORD), "another password")
        await ana.expect("signed_out")

    code = "banned" if ending == "ban" else "bad_token"
    with pytest.raises(Refused) as hello:
        await connect(token=identity.token, node=there)
    assert hello.value.code == code
    headers, answers = {"Authorization": f"Bearer {identity.token}"}, {}
    async with aiohttp.ClientSession(there.url, headers=headers) as http:
        for route in core_of(there).routes:
            if not (route.public or (ending == "ban" and str(route) in OPEN_TO_THE_BANNED)):
                (path,) = filled(route.path, defaultdict(lambda: ["1"]))
                answers[str(route)] = (await (await http.request(route.method, path)).json())[
                    "code"
                ]
    assert answers == dict.fromkeys(answers, code)
    assert "PUT /api/me/password" in answers
