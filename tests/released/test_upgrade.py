"""A site that the first release wrote (see write_site.py) answers as it did, and plays on."""

import asyncio
import json
import shutil
from contextlib import suppress

import aiohttp
import pytest

from dobleseis.infra.backup.restore import keys_in, restore
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.setup_error import SetupError
from tests.faults.table import ends_as_seen, greeted
from tests.harness.postgres import on_both_databases
from tests.harness.serve_process import ServeProcess, dobleseis
from tests.released.test_stores import RELEASED, VIEW

KNOWN = json.loads((RELEASED / "site-1.json").read_text())
OLD_KEYS = ("match", "history", "listed", "totals", "partners", "ratings", "leaderboard")


def as_then(now, then):
    """`now` without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(now.get(key), then[key]) for key in then if key != "cooldown_until"}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def as_bans_now_are(path, then):
    """That release showed a banned name to everyone, and refused its owner their download."""
    if path == "/api/me/data" and then.get("code") == "banned":
        return {"profile": {"name": "Caro"}}
    return json.loads(json.dumps(then).replace('"name": "Caro"', '"name": ""'))


async def answers_as_it_did_and_plays_on(node):
    async with aiohttp.ClientSession(node.url) as http:
        for path, token, then in KNOWN["answers"]:
            now = await http.get(path, headers=token and {"Authorization": f"Bearer {token}"})
            wanted = as_bans_now_are(path, then)
            assert as_then(await now.json(), wanted) == as_then(wanted, wanted), path
    line = await greeted(node, KNOWN["token"])
    assert {field: line.view[field] for field in VIEW} == KNOWN["view"]
    await ends_as_seen(node, line)


@pytest.fixture
async def released(store):
    with (RELEASED / "site-1.backup").open("rb") as file:
        await restore(store, file, keys_in(file), replace=False)


@pytest.fixture(autouse=True)
def no_wait_for_old_nodes(monkeypatch):
    monkeypatch.setattr("dobleseis.infra.redis.format.NOTICE_OLD_NODES_S", 0)


async def test_a_released_data_directory_is_backed_up_as_it_is_and_upgraded_by_serve(tmp_path):
    data = tmp_path / "data"
    shutil.unpack_archive(RELEASED / "site-1.tar.xz", data)
    dobleseis("backup", tmp_path / "before", data_dir=data).check_returncode()
    async with ServeProcess(tmp_path / "log", data_dir=data) as node:
        await answers_as_it_did_and_plays_on(node)
    assert "records moved" in node.output


@on_both_databases
@pytest.mark.usefixtures("released")
async def test_two_nodes_upgrade_a_released_redis_at_once(start_node, redis_server):
    nodes = await asyncio.gather(start_node(), start_node())
    assert [kind for kind in OLD_KEYS if redis_server.client.keys(f"{kind}:*")] == []
    assert redis_server.client.keys("journal:entry:*") == []
    await answers_as_it_did_and_plays_on(nodes[1])


@pytest.mark.usefixtures("released")
async def test_history_kept_in_redis_moves_only_to_a_database_that_is_named(
    start_node, redis_server
):
    with pytest.raises(SetupError, match="--database-url"):
        await start_node(database_url=None)
    assert redis_server.client.get("format") == b"1"
    await answers_as_it_did_and_plays_on(await start_node())


@pytest.mark.usefixtures("released")
async def test_an_upgrade_that_is_cut_short_again_and_again_is_finished(start_node, monkeypatch):
    drain, seen = Journal.drain, set()

    async def die_once_something_is_moved(journal):
        entries, _ = await journal.entries.read(100)
        if {entry.nonce for entry in entries} - seen and len(start_node.nodes) < 12:
            seen.update(entry.nonce for entry in entries)
            raise ConnectionAbortedError
        await drain(journal)

    monkeypatch.setattr("dobleseis.infra.redis.bulk.BATCH", 3)
    monkeypatch.setattr(Journal, "drain", die_once_something_is_moved)
    node = None
    while node is None:
        with suppress(ConnectionAbortedError):
            node = await start_node()
    assert len(start_node.nodes) > 3
    await answers_as_it_did_and_plays_on(node)


@pytest.mark.usefixtures("released")
async def test_nothing_is_upgraded_while_a_released_node_holds_its_lease(
    start_node, redis_server, monkeypatch
):
    monkeypatch.setattr("dobleseis.infra.redis.format.OLD_NODES_STOP_WITHIN_S", 0)
    redis_server.client.zadd("leases", {"released": "+inf"})
    with pytest.raises(SetupError, match="stop them all"):
        await start_node()
    assert redis_server.client.get("format") == b"1"
    assert redis_server.client.keys("match:*")
