"""Revalidating and compressing, which hold for every route that reads."""

import json
from unittest.mock import Mock

import aiohttp
import pytest

from dobleseis.app import api
from dobleseis.app.api import MOST_FIELDS
from dobleseis.encoding import count_fields
from dobleseis.features.accounts.censor import Censor
from tests.clubs.founding import evening, events_handled, found, win
from tests.moderation.scenes import moderator_on


def session(node, player):
    return aiohttp.ClientSession(node.url, headers={"Authorization": f"Bearer {player.token}"})


async def test_a_read_is_unchanged_until_a_name_or_a_ban_changes_it_on_any_node(people):
    ana, beto = await people(2)
    path = f"/api/clubs/{await found(ana, [beto])}"
    marta = (await moderator_on(people.nodes[1])).moderation
    async with session(people.nodes[0], ana) as http:

        async def again(answer):
            return await http.get(path, headers={"If-None-Match": answer.headers["ETag"]})

        first = await http.get(path)
        assert first.headers["Cache-Control"] == "no-store"
        assert (await again(first)).status == 304
        await beto.send("player.rename", name="Zopilote")
        renamed = await again(first)
        assert "Zopilote" in await renamed.text()
        await marta.sanction("ban", "name", player=beto.player)
        banned = await again(renamed)
        assert (banned.status, "Zopilote" in await banned.text()) == (200, False)


class Poller:
    """Asks as a page does, and checks each time that it then holds what a new page would get."""

    def __init__(self, node, player, path, encoding):
        self._node, self._player, self._path, self._encoding = node, player, path, encoding
        self._held, self._headers = None, {}

    async def changed(self):
        async with session(self._node, self._player) as http:
            answer = await http.get(self._path, headers=self._headers)
            if answer.status == 200:
                self._held = await answer.json()
            self._headers = {"If-None-Match": answer.headers["ETag"]}
            assert self._held == await (await http.get(self._path)).json()
            # This leaves it with a stamp, which is then all that is looked at.
            for _ in range(2):
                self._encoding.reset_mock()
                again = await http.get(self._path, headers=self._headers)
                self._headers = {"If-None-Match": again.headers["ETag"]}
                assert again.status == 304
            self._encoding.assert_not_called()
        return answer.status == 200


@pytest.fixture
def polling(people, monkeypatch):
    monkeypatch.setattr(api, "STAMP_LASTS_MS", 10**15)
    monkeypatch.setattr(api, "encode", encoding := Mock(wraps=api.encode))
    return lambda player, path: Poller(people.nodes[1], player, path, encoding)


async def test_polled_friends_cost_no_answer_until_one_comes_changes_or_goes(people, polling):
    ana, beto = await people(2)
    page = polling(ana, "/api/me/friends")
    assert await page.changed()
    for act in (
        lambda: beto.api.add_friend(ana.player),
        lambda: ana.api.add_friend(beto.player),
        lambda: beto.send("player.rename", name="Zopilote"),
        lambda: beto.api.appear_offline(True),
        lambda: ana.api.appear_offline(True),
        lambda: beto.api.block(ana.player),
    ):
        await act()
        assert await page.changed()
    await beto.api.appear_offline(False)
    assert not await page.changed()


async def test_polled_tournaments_cost_no_answer_until_one_changes_or_is_censored(people, polling):
    ana, beto = await people(2)
    await ana.api.register("Olga", "tranque-2024")
    marta = (await moderator_on(people.nodes[0])).moderation
    page = polling(beto, "/api/tournaments")
    assert await page.changed()
    cup = await ana.api.create_tournament(name="Copa", venue="in_person", listed=True)
    assert await page.changed()
    await cup.enter_list([["Chepe", "Luz"]])
    assert await page.changed()
    await marta.sanction("ban", "name", player=ana.player)
    assert await page.changed()


async def test_a_polled_season_costs_no_answer_until_its_results_or_people_change(
    people, polling, store
):
    ana, beto, caro = await people(3)
    club = ana.api.club(await found(ana, [beto], rules={"mode": "dominicano"}))
    parts = ("people", "seasons/1/players", "seasons/1/pairs", "seasons/1/results")
    pages = [polling(ana, f"/api/clubs/{club.id}/{part}") for part in parts]

    async def changed():
        await events_handled(store)
        return [await page.changed() for page in pages]

    assert all(await changed())
    await win(await evening(club, [["Rafa", "Nena"], ["Chepe", "Luz"]]), ("Rafa", "Nena"), [200, 9])
    assert all(await changed())
    listed = {each.name: each.person for each in (await club.people()).people}
    for act in (
        lambda: caro.api.club(club.id).join(),
        lambda: beto.api.club(club.id).claim(listed["Rafa"]),
        lambda: club.end_claim(beto.player),
    ):
        await act()
        assert await changed() == [True, False, False, False]
    await club.merge(listed["Rafa"], listed[beto.name])
    assert all(await changed())
    await beto.send("player.rename", name="Zopilote")
    assert all(await changed())


async def test_a_long_answer_is_compressed_for_those_who_accept_it(node):
    async with aiohttp.ClientSession(node.url) as http:
        packed = await http.get("/api/rules", headers={"Accept-Encoding": "gzip"})
        plain = await http.get("/api/rules", headers={"Accept-Encoding": "identity"})
        assert await packed.json() == await plain.json()
    assert "Content-Encoding" not in plain.headers
    assert packed.content_length < plain.content_length / 3


def test_a_very_long_answer_is_censored_like_a_short_one():
    banned, other = "b" * 24, "c" * 24
    censor = Censor(b"1", {banned: json.dumps({"banned": True, "replaced": [], "name": ""})})

    def answer(name):
        rows = [{"player": banned, "name": name}, {"player": other, "name": "Ana"}] * 2000
        return {"player": banned, "name": name, "inner": {"rows": rows}, "text": "a" * 200_000}

    assert json.loads(censor.in_json(json.dumps(answer("Zopilote")).encode())) == answer("")


def test_fields_are_counted_however_they_are_written_and_never_inside_a_text():
    assert count_fields(b'{"a" \n: {"b\\\\": 1}, "c\\"": [{"d":2}]}') == 4
    assert count_fields(json.dumps({"text": 'Ana "La Jefa": 21:15\n' * 100}).encode()) == 1


async def test_a_body_of_very_many_fields_is_refused_unparsed(node, connect):
    olga = await connect()
    await olga.api.register("Olga", "tranque-2024")
    cup = await olga.api.create_tournament(name="Copa", venue="in_person")
    junk = {f"k{number}": 0 for number in range(MOST_FIELDS + 1)}
    async with session(node, olga.api) as http:
        answer = await http.post(f"/api/tournaments/{cup.id}/entrants/list", json=junk)
        refusal = await answer.json()
    assert (answer.status, refusal["message"]) == (400, "it has more than 5000 fields")
