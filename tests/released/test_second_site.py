"""A site that the second release wrote (see write_second_site.py) opens whole, and plays on."""

import asyncio
import json
import shutil
import time

import aiohttp
import pytest

from dobleseis.client import Api
from tests.clubs.founding import events_handled
from tests.faults.table import ends_as_seen, greeted
from tests.harness.clock import settable_clock
from tests.harness.postgres import on_both_databases
from tests.harness.serve_process import ServeProcess
from tests.harness.waiting import until
from tests.infra.test_backup_of_both import load
from tests.released.test_stores import RELEASED, VIEW
from tests.released.test_upgrade import as_then
from tests.released.write_site import CENTURY_MS, PASSWORD

KNOWN = json.loads((RELEASED / "site-2.json").read_text())
TOKENS = {name: person["token"] for name, person in KNOWN["people"].items()}
CUPS = KNOWN["tournaments"]
SEASONS = f"/api/clubs/{KNOWN['clubs']['open']}/seasons"
PASSING = {"now", "version", "grace_until", "ends_at"}
"""Fields that a restart may change."""


@pytest.fixture
async def second_site(store, database_url, start_node, monkeypatch):
    """A node on the restored backup, with Redis's clock at the moment that it was taken."""
    monkeypatch.setattr("dobleseis.infra.redis.format.NOTICE_OLD_NODES_S", 0)
    with (RELEASED / "site-2.backup").open("rb") as file:
        await load(store, file, database_url)
    await settable_clock(monkeypatch, store)(KNOWN["written_at"] - int(time.time() * 1000))
    return await start_node(guest_ttl_ms=CENTURY_MS)


async def get(node, path, who=None):
    headers = who and {"Authorization": f"Bearer {TOKENS[who]}"}
    async with aiohttp.request("GET", node.url + path, headers=headers) as response:
        return await response.json()


def lasting(body):
    if isinstance(body, dict):
        return {key: lasting(value) for key, value in body.items() if key not in PASSING}
    return list(map(lasting, body)) if isinstance(body, list) else body


def put_right(body):
    """That release offered entry in a last round, and counted one person as a pair."""
    if isinstance(body, list):
        return list(map(put_right, body))
    if not isinstance(body, dict):
        return body
    body = {key: put_right(value) for key, value in body.items()}
    if "entry_open" in body and body["tournament"] == CUPS["En línea y en marcha"]:
        body["entry_open"] = False
    if body.get("entrants") == 1 and body["tournament"] == CUPS["Por empezar"]:
        body["entrants"] = 0
    return body


def by_name(season):
    """That release put a pair's two people, and rows of one rank, in the order of their ids."""
    for result in season.get("results", ()):
        result["sides"] = list(map(sorted, result["sides"]))
    for row in season.get("rows", ()):
        row["names"], row["players"] = zip(
            *sorted(zip(row["names"], row["players"], strict=True)), strict=True
        )
    season.get("rows", []).sort(key=lambda row: (row["rank"], row["names"]))
    return season


async def answers_as_it_did(node, answers):
    for path, who, then in answers:
        wanted = put_right(lasting(then))
        if path == "/api/me/blocks":
            # That release still showed a banned player's name here.
            wanted["players"] = [
                each | {"name": ""} if each["name"] == "Nico" else each
                for each in wanted["players"]
            ]
        if (path, who) == ("/api/me/tournaments", "Beto"):
            # He is an admin of the club, whose tournaments he now runs.
            for each in wanted["tournaments"]:
                each["me"]["role"] = "organiser" if each["summary"]["club"] else each["me"]["role"]
        now = await get(node, path, who)
        if path.startswith(SEASONS):
            now, wanted = by_name(now), by_name(wanted)
        assert as_then(now, wanted) == as_then(wanted, wanted), path


async def matches_in_season(node):
    return len((await get(node, f"{SEASONS}/2/results"))["results"])


@on_both_databases
async def test_the_backup_answers_as_it_did(second_site):
    await answers_as_it_did(second_site, KNOWN["answers"])
    assert (await Api(second_site.url).sign_in("Ana", PASSWORD)).name == "Ana"


async def test_the_data_directory_keeps_all_that_never_expires(tmp_path):
    shutil.unpack_archive(RELEASED / "site-2.tar.xz", tmp_path / "data")
    for_good = [
        (path, who, then)
        for path, who, then in KNOWN["answers"]
        if path.startswith(("/api/players/", "/api/matches/", f"{SEASONS}/1/"))
        or path.endswith(("/friends", "/blocks"))
        or then.get("status") == "finished"
    ]
    async with ServeProcess(tmp_path / "log", data_dir=tmp_path / "data") as node:
        await answers_as_it_did(node, for_good)
    assert "the store is upgraded" in node.output


async def test_a_match_in_play_goes_on(second_site):
    line = await greeted(second_site, KNOWN["token"])
    assert {field: line.view[field] for field in VIEW} == KNOWN["view"]
    await ends_as_seen(second_site, line)


async def test_an_online_tournament_is_played_out_and_counts_for_its_club(second_site):
    path = f"/api/tournaments/{CUPS['En línea y en marcha']}"
    before, cup = await matches_in_season(second_site), await get(second_site, path)
    players = {player for pair in cup["entrants"] for player in pair["players"]}
    tokens = [person["token"] for person in KNOWN["people"].values() if person["player"] in players]
    lines = [await greeted(second_site, token) for token in tokens]
    await asyncio.gather(*(line.play_out() for line in lines))

    async def counted():
        return await matches_in_season(second_site) == before + 4

    await until(counted)
    cup = await get(second_site, path)
    assert (cup["status"], [row["played"] for row in cup["standings"]]) == ("finished", [2] * 4)


async def test_evenings_with_real_tiles_go_on_to_their_end(second_site):
    api = Api(second_site.url, TOKENS["Ana"])
    swiss, knockout = api.tournament(CUPS["En marcha"]), api.tournament(CUPS["Copa a medias"])
    reported = await get(second_site, KNOWN["pads"]["3"])
    await swiss.set_result(2, 3, score=reported["score"])
    for table in (2, 4):
        await swiss.set_result(2, table, score=[200, 90], sure=True)
    for cup, number, tables in [(swiss, 3, 4), (knockout, 2, 2), (knockout, 3, 1)]:
        await cup.next_round()
        for table in range(1, tables + 1):
            ended = await cup.set_result(number, table, score=[200, 100])
        assert ended.status == ("finished" if number == 3 else "running")


async def test_a_finished_tournament_can_still_be_corrected(second_site):
    cup = Api(second_site.url, TOKENS["Ana"]).tournament(CUPS["Suizo"])
    await cup.set_result(3, 1, score=[77, 203])

    async def followed():
        results = (await get(second_site, f"{SEASONS}/1/results"))["results"]
        return [result for result in results if sorted(result["score"]) == [77, 203]]

    assert len(await until(followed)) == 1


async def test_counting_an_old_tournament_again_leaves_everyone_who_they_were(second_site):
    api = Api(second_site.url, TOKENS["Ana"])
    club, cup = api.club(KNOWN["clubs"]["open"]), api.tournament(CUPS["Suizo"])
    await club.remove(KNOWN["people"]["Caro"]["player"])
    await Api(second_site.url, TOKENS["Beto"]).delete_me(PASSWORD)
    await events_handled(second_site.store)
    before = [await club.season_table(1, by) for by in ("players", "pairs")]
    assert ("",) in [row.names for row in before[0].rows]

    score = (await cup.read()).rounds[2].tables[0].score
    for corrected in ([77, 203], list(score)):
        await cup.set_result(3, 1, score=corrected)
        await events_handled(second_site.store)
        now = [await club.season_table(1, by) for by in ("players", "pairs")]
        assert (now == before) == (corrected == list(score))
