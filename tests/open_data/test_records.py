"""A player's own records as a stream, and the operator's month."""

import asyncio
import json
from dataclasses import replace
from datetime import UTC, datetime

import aiohttp
import pytest
from typer.testing import CliRunner

from dobleseis.cli.main import app
from dobleseis.client import Api
from dobleseis.engine.rules.reading import read_record
from dobleseis.engine.rules.referee import referee
from dobleseis.features.export import records as streaming
from dobleseis.features.export.month import public_records, waiting_matches
from dobleseis.game import replay
from dobleseis.infra.sql.database import DatabaseUnavailable
from tests.harness.postgres import on_both_databases
from tests.harness.tables import refused
from tests.history.ending import PASSWORD, end, four_accounts, people_of, record_of
from tests.history.finishes import finish_of
from tests.moderation.scenes import moderator_on

MARCH = int(datetime(2026, 3, 1, 4, tzinfo=UTC).timestamp()) * 1000
"""Its first instant in Santo Domingo."""
APRIL = MARCH + 31 * 86_400_000


async def ended(store, people, queue, at, **changes):
    return await end(store, replace(finish_of(people, queue), at=at, **changes))


@on_both_databases
async def test_a_player_streams_all_their_records_and_can_resume(start_node, store, monkeypatch):
    monkeypatch.setattr(streaming, "BATCH", 2)
    node, accounts = await start_node(rate_limits=True), await four_accounts(store)
    people = people_of(accounts)
    await ended(store, people, "rapida", 1_000_000, abandoned=True)
    queues = ["rapida", None, "clasificatoria", None, "duo"]
    own = [await ended(store, people, queue, MARCH + n) for n, queue in enumerate(queues)]
    await ended(store, [None, *people[1:]], "rapida", APRIL)
    api = Api(node.url, accounts[0].token)
    assert [record async for record in api.my_records()] == list(map(record_of, own))
    later = [record.match async for record in api.my_records(since=own[2].at)]
    assert later == [finish.match for finish in own[3:]]

    await (await moderator_on(node)).moderation.sanction("ban", "abuse", player=people[1].player)
    await Api(node.url, accounts[2].token).delete_me(PASSWORD)
    async for record in api.my_records():
        assert [each.name for each in record.players] == ["Ana", "", "", "Davi"]
    with refused("bad_token"):
        await anext(Api(node.url).my_records())


async def test_a_stream_that_fails_halfway_does_not_look_whole(node, store, monkeypatch):
    accounts = await four_accounts(store)
    await ended(store, people_of(accounts), "rapida", MARCH)

    def batch(player, since, after, connection, whole=streaming._batch):
        if after:
            raise DatabaseUnavailable("it is down")
        return whole(player, since, after, connection)

    monkeypatch.setattr(streaming, "BATCH", 1)
    monkeypatch.setattr(streaming, "_batch", batch)
    with pytest.raises(aiohttp.ClientPayloadError):
        _ = [record async for record in Api(node.url, accounts[0].token).my_records()]


@on_both_databases
async def test_a_months_export_has_its_public_matches_and_names_only_if_asked(
    idle_node, store, redis_url, database_url, tmp_path
):
    people = people_of(await four_accounts(store))
    people[3] = replace(people[3], program=True)
    for queue, at in (("rapida", MARCH - 1), ("rapida", APRIL), (None, MARCH + 5)):
        await ended(store, people, queue, at)
    await ended(store, people, "duo", MARCH + 6, abandoned=True)
    public = [await ended(store, people, "rapida", MARCH)]
    await idle_node.journal.drain()
    public.append(await ended(store, people, "duo", APRIL - 1))
    await ended(store, people, None, APRIL - 1)

    async def export(*arguments):
        stores = ["--redis-url", redis_url, "--database-url", database_url]
        zone = {"DOBLESEIS_TIME_ZONE": "America/Santo_Domingo"}
        command = ["export", *map(str, arguments), *stores]
        return await asyncio.to_thread(CliRunner().invoke, app, command, env=zone)

    file = tmp_path / "march.ndjson"
    assert (await export("2026-03", file)).stderr == "Exported 2 records.\n"
    text = file.read_text()
    leads = [*(f.match for f in public), *(f.at for f in public), "proof", "Ana", people[0].player]
    assert [lead for lead in leads if str(lead) in text] == []
    lines = sorted(text.splitlines(), key=lambda line: json.loads(line)["queue"], reverse=True)
    for line, finish in zip(lines, public, strict=True):
        record = read_record(line.encode())
        assert list(replay(line.encode()))[-1].result == referee(record_of(finish)).result()
        assert (record.queue, record.players[3].program) == (finish.policy.queue, True)

    named = map(json.loads, (await export("2026-03", "--names")).stdout.splitlines())
    assert [(each["match"], each["players"][0]["name"]) for each in named] == [
        (finish.match, "Ana") for finish in public
    ]
    assert ((await export("2026-03", file)).exit_code, file.read_text()) == (1, text)
    assert [(await export(month)).exit_code for month in ("March", "9999-12")] == [2, 2]


async def test_the_order_of_a_nameless_export_says_nothing_of_when(idle_node, store):
    people = people_of(await four_accounts(store))
    await ended(store, people, "rapida", MARCH)
    await idle_node.journal.drain()
    await ended(store, people, "duo", MARCH + 1)
    waiting = await waiting_matches(idle_node.journal.entries)

    def firsts(connection):
        exports = (public_records(connection, waiting, range(APRIL), None) for _ in range(40))
        return {json.loads(next(lines))["queue"] for lines in exports}

    assert await idle_node.journal.database.read(firsts) == {"rapida", "duo"}
