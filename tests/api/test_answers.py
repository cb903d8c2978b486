"""Revalidating and compressing, which hold for every route that reads."""

import json

import aiohttp

from dobleseis.app.api import MOST_FIELDS
from dobleseis.encoding import count_fields
from dobleseis.features.accounts.censor import Censor
from tests.clubs.founding import found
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
