"""What the pages of another site can read, and frame."""

from collections import defaultdict

import aiohttp
import pytest

from dobleseis.app.pages import SCREENS
from dobleseis.client import Api
from tests.harness.tables import ONE_HAND
from tests.history.ending import new_account
from tests.moderation.scenes import core_of, moderator_on
from tests.promises.site import NAME, filled, site_naming

ELSEWHERE = {"Origin": "https://club.example"}
ALLOW = "Access-Control-Allow-Origin"


@pytest.fixture
async def http(node):
    async with aiohttp.ClientSession(node.url) as session:
        yield session


async def test_public_reads_answer_any_origin_and_nothing_else_does(node, http):
    asking = ELSEWHERE | {"Access-Control-Request-Method": "GET"}
    for route in core_of(node).routes:
        (path,) = filled(route.path, defaultdict(lambda: ["1"]))
        answer = await http.request(route.method, path, headers=ELSEWHERE)
        is_open = route.public and route.method == "GET"
        assert (b'"code":"bad_origin"' not in await answer.read()) == is_open, route
        assert answer.headers.get(ALLOW) == ("*" if is_open else None), route
        assert "Access-Control-Allow-Credentials" not in answer.headers
        if route.method == "GET":
            preflight = await http.options(path, headers=asking)
            assert (preflight.status == 204, ALLOW in preflight.headers) == (is_open, is_open)
            assert "Authorization" not in preflight.headers.get("Access-Control-Allow-Headers", "")


async def test_a_token_sent_from_another_origin_counts_for_nothing(http, connect):
    player = await connect()
    await player.create_table(ONE_HAND, bot="simple")
    await player.play_out()
    signed = {"Authorization": f"Bearer {player.token}"}
    for headers, private_matches in ((signed, 1), (signed | ELSEWHERE, 0)):
        answer = await http.get(f"/api/players/{player.player}/matches", headers=headers)
        assert len((await answer.json())["matches"]) == private_matches


async def test_standings_can_be_framed_and_show_only_what_is_public(node, http, connect, store):
    site = await site_naming(connect, store)
    club, cup = (
        f"/embed/clubs/{site.values['club'][0]}",
        f"/embed/tournaments/{site.values['tournament'][0]}",
    )

    async def page(path, status=200, **headers):
        answer = await http.get(path, headers=headers)
        assert answer.status == status
        assert "frame-ancestors" not in answer.headers["Content-Security-Policy"]
        return await answer.text()

    for path in (club, f"{club}?by=pairs&season=1", cup):
        assert NAME in await page(path)
    assert "Saldo" in await page(f"{cup}?lang=pt", **{"Accept-Language": "en"})
    for path in (f"{club}?season=2", f"{club}?by=x", "/embed/clubs/0", "/embed/tournaments/0"):
        await page(path, 404)

    await (await moderator_on(node)).moderation.sanction("ban", "abuse", player=site.named.player)
    assert NAME not in await page(club) + await page(cup)
    owner = Api(node.url, (await new_account(store, "Olga")).token)
    closed = await owner.create_club("Secreto", admission="approval")
    signed = {"Authorization": f"Bearer {owner.token}"}
    assert "Secreto" not in await page(f"/embed/clubs/{closed.id}", 403, **signed)

    marked = await owner.create_tournament(name="<i>Copa</i>", venue="in_person")
    await marked.enter_list([["<b>Ana", "Luz"], ["Chepe", "Rafa"]])
    await marked.next_round()
    text = await page(f"/embed/tournaments/{marked.id}")
    assert ("&lt;b&gt;Ana" in text, "<b>" in text, "<i>" in text) == (True, False, False)


async def test_no_screen_can_be_framed(http):
    for screen in SCREENS:
        answer = await http.get(*filled(screen, defaultdict(lambda: ["1"])))
        assert "frame-ancestors 'none'" in answer.headers["Content-Security-Policy"], screen
