"""Has the first release itself write stores/site-1.*: a data directory, its backup, its answers.

.venv/bin/python -m tests.released.write_site
"""

import asyncio
import json
import os
import shutil
import tempfile
from pathlib import Path

import aiohttp

from tests.faults.table import greeted, table_of
from tests.harness.serve_process import ServeProcess, dobleseis
from tests.released.release import FIRST_RELEASE, unpack_release
from tests.released.test_stores import RELEASED, VIEW

CENTURY_MS = 100 * 365 * 86_400_000
PASSWORD = "doble seis al ahorcado"


async def call(node, method, path, token=None, **options):
    headers = token and {"Authorization": f"Bearer {token}"}
    async with aiohttp.request(method, node.url + path, headers=headers, **options) as response:
        return await response.json() if response.status != 204 else None


async def play(node, tokens, queue, mode, leaver=None):
    lines = [await greeted(node, token) for token in tokens]
    for line in lines:
        await line.send("queue.join", queue=queue, mode=mode)
    for line in lines:
        await line.expect("snapshot")
    if leaver is not None:
        await lines[leaver].send("table.leave", table=lines[leaver].view["table"])
        await lines.pop(leaver).expect("left")
    await asyncio.gather(*(line.play_out() for line in lines))
    for line in lines:
        line.drop()


async def populate(node, data):
    """Ranked, unrated, private and abandoned matches; a ban, a deletion and a guest."""
    people = [(await greeted(node)).welcome for _ in range(6)]
    for number, name in enumerate(["Ana", "Beto", "Caro", "Daví", "Eva"]):
        login = {"username": name, "password": PASSWORD}
        people[number] = await call(
            node, "POST", "/api/accounts", people[number]["token"], json=login
        )
    tokens = [person["token"] for person in people]
    for number in range(11):
        await play(
            node,
            [tokens[0], tokens[1], tokens[2], tokens[3 + number % 2]],
            "clasificatoria",
            "duplas",
        )
    await play(node, tokens[:4], "clasificatoria", "dominicano", leaver=1)
    await play(node, tokens[2:], "rapida", "dominicano")
    await play(node, tokens[5:], "rapida", "duplas")
    await play(node, tokens[:1], "rapida", "duplas", leaver=0)
    host = await greeted(node, tokens[0])
    await host.send("table.create", rules={"mode": "cinco", "seats": 3, "goal": 30})
    await host.send("table.start", table=(await host.expect("snapshot"))["table"])
    await host.play_out()
    dobleseis("account", "ban", "Caro", data_dir=data).check_returncode()
    await call(node, "DELETE", "/api/me", people.pop(4)["token"], json={"password": PASSWORD})
    return people


async def answers_of(node, people):
    asked = [(f"/api/leaderboards/{mode}", None) for mode in ("dominicano", "duplas")]
    for person in people:
        path = f"/api/players/{person['player']}"
        parts = ("", "/matches", "/partners", "/ratings/dominicano", "/ratings/duplas")
        asked += [(path + part, None) for part in parts]
        asked += [(own, person["token"]) for own in (f"{path}/matches", "/api/me/data")]
    answers = [[path, token, await call(node, "GET", path, token)] for path, token in asked]
    matches = {past["match"] for *_, body in answers for past in body.get("matches", ())}
    for path in sorted(f"/api/matches/{match}" for match in matches):
        answers.append([path, None, await call(node, "GET", path)])
    return answers


def pack(data, name):
    """Saves a data directory both as a backup and as it lies."""
    dobleseis("backup", "--replace", name.with_suffix(".backup"), data_dir=data).check_returncode()
    for scratch in ("redis.log", "lock"):
        (data / "redis" / scratch).unlink()
    shutil.make_archive(name, "xztar", data)


async def main(folder):
    os.environ.update(unpack_release(folder / "release", FIRST_RELEASE))
    data, settings = folder / "data", {"guest_ttl_ms": CENTURY_MS, "fill_after_ms": 300}
    async with ServeProcess(folder / "log", data_dir=data, **settings) as node:
        answers = await answers_of(node, await populate(node, data))
        (playing,) = await table_of(node, clock=False)
        view = (await greeted(node, playing.welcome["token"])).view
        await node.stop()
    pack(data, RELEASED / "site-1")
    known = {"token": playing.welcome["token"], "view": {field: view[field] for field in VIEW}}
    (RELEASED / "site-1.json").write_text(json.dumps(known | {"answers": answers}) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
