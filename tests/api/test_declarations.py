"""What holds for every route, because it is declared."""

import asyncio
import re

import aiohttp
import pytest
from yarl import URL

from dobleseis.features.accounts.callers import CallerId
from dobleseis.infra.routes import Routes
from tests.released.test_second_site import CUPS, KNOWN, TOKENS

REAL = {"club": KNOWN["clubs"]["open"], "tournament": CUPS["En marcha"]}


def path_of(route, others="1", **known):
    return re.sub(r"{(\w+)}", lambda name: known.get(name[1], others), route.path)


async def status_with_no_body_sent(node, method, path, token=None):
    """Promises a body and sends none, so only a route that refuses first can answer."""
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    signed = f"Authorization: Bearer {token}\r\n" if token else ""
    head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n{signed}Content-Length: 100\r\n\r\n"
    writer.write(head.encode())
    status = int((await reader.readline()).split()[1])
    writer.close()
    return status


def test_a_route_must_either_be_public_or_say_who_may_call_it():
    async def open_to_all() -> None: ...

    async def for_players(me: CallerId) -> None: ...

    with pytest.raises(TypeError, match="who may call it"):
        Routes().get("/api/x")(open_to_all)
    with pytest.raises(TypeError, match="who may call it"):
        Routes().get("/api/x", public=True)(for_players)


async def test_a_stranger_is_refused_before_any_body_is_read(second_site):
    guarded = [route for route in second_site.server.node.routes if not route.public]
    assert len(guarded) > 60
    for route in guarded:
        status = await status_with_no_body_sent(second_site, route.method, path_of(route, **REAL))
        assert status == 401, route


async def test_a_missing_target_is_refused_before_any_body_is_read(second_site):
    targeted = [
        route
        for route in second_site.server.node.routes
        if route.inputs("body") and re.search("{(club|tournament|pad)}", route.path)
    ]
    assert len(targeted) > 15
    for route in targeted:
        path = path_of(route)
        status = await status_with_no_body_sent(second_site, route.method, path, TOKENS["Ana"])
        assert status == 404, route


async def test_someone_who_does_not_run_it_is_refused_before_any_body_is_read(second_site):
    for method, path in (
        ("POST", "/api/tournaments/{tournament}/entrants/list"),
        ("POST", "/api/tournaments/{tournament}/entrants/preview"),
        ("PATCH", "/api/clubs/{club}"),
        ("POST", "/api/moderation/actions"),
    ):
        path = path.format(**REAL)
        assert await status_with_no_body_sent(second_site, method, path, TOKENS["Guest"]) == 403


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_nonsense_in_a_path_or_a_query_is_never_a_fault_of_the_server(second_site):
    headers = {"Authorization": f"Bearer {TOKENS['Marta']}"}
    async with aiohttp.ClientSession(headers=headers) as http:
        for route in second_site.server.node.routes:
            if "{" not in route.path and not route.inputs("query"):
                continue
            for nonsense in ("%00", "%FF", "%C3%B1", "9" * 30, "-1", "*", "%20"):
                query = "&".join(f"{name}={nonsense}" for name in route.inputs("query"))
                url = URL(f"{second_site.url}{path_of(route, nonsense)}?{query}", encoded=True)
                async with http.request(route.method, url) as response:
                    assert response.status < 500, url
