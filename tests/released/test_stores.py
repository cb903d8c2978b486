"""What an earlier release stored still opens.

`python -m tests.released.test_stores` adds a sample of the present format to stores/:
a backup, and what its players knew.
"""

import asyncio
import json
import tempfile
from pathlib import Path

import aiohttp
import pytest

from dobleseis.infra.backup.restore import keys_in, restore
from dobleseis.infra.redis.format import STORE_FORMAT
from dobleseis.infra.sql.urls import database_for
from dobleseis.settings import Settings
from tests.faults.table import ends_as_seen, greeted, recorded_moves, table_of
from tests.harness.serve_process import ServeProcess, dobleseis

RELEASED = Path(__file__).parent / "stores"
LOGIN = {"username": "Yolanda", "password": "doble seis al ahorcado"}
VIEW = ("table", "match", "invite", "seq", "ply", "tiles", "moves", "legal")


@pytest.mark.parametrize("version", [1, 2])
async def test_accounts_records_and_matches_in_play_open_from(
    version, store, database_url, start_node
):
    known = json.loads((RELEASED / f"store-{version}.json").read_text())
    with (RELEASED / f"store-{version}.backup").open("rb") as file:
        await restore(
            store, file, keys_in(file), False, database_for(Settings(database_url=database_url))
        )
    node = await start_node()

    async with aiohttp.ClientSession(node.url, raise_for_status=True) as http:
        account = await (await http.post("/api/sessions", json=LOGIN)).json()
        profile = await (await http.get(f"/api/players/{account['player']}")).json()
    assert (profile["name"], profile["modes"]["duplas"]["played"]) == ("Yolanda", 1)
    assert list((await recorded_moves(node, known["match"])).values()) == known["moves"]

    line = await greeted(node, known["token"])
    assert {field: line.view[field] for field in VIEW} == known["view"]
    await ends_as_seen(node, line)


async def add_sample(folder):
    sample = RELEASED / f"store-{STORE_FORMAT}"
    async with ServeProcess(folder / "log", data_dir=folder) as node:
        veteran = await greeted(node)
        await veteran.send("queue.join", queue="rapida", mode="duplas")
        await veteran.play_out()
        bearer = {"Authorization": f"Bearer {veteran.welcome['token']}"}
        async with aiohttp.ClientSession(node.url, raise_for_status=True) as http:
            await http.post("/api/accounts", json=LOGIN, headers=bearer)
        (playing,) = await table_of(node, rules={"mode": "dominicano"}, clock=False)
        while playing.view["ply"] < 40:
            await playing.move()
            await playing.expect("update")
            await playing.until(lambda view: view["legal"])
        view = (await greeted(node, playing.welcome["token"])).view
        await node.stop()
    dobleseis("backup", sample.with_suffix(".backup"), data_dir=folder).check_returncode()
    known = {
        "match": veteran.view["match"],
        "moves": [move for _, move in sorted(veteran.moved.items())],
        "token": playing.welcome["token"],
        "view": {field: view[field] for field in VIEW},
    }
    sample.with_suffix(".json").write_text(json.dumps(known) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(add_sample(Path(scratch)))
