"""`dobleseis doctor`. tests/deploy/test_small_machine.py runs it through Caddy."""

import asyncio
import shutil
import time
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Proxy
from typer.testing import CliRunner

from dobleseis.cli.doctor.proxy import check_proxy
from dobleseis.cli.main import app
from dobleseis.infra.last_backup import LAST_BACKUP_KEY
from tests.harness.redis_server import free_port
from tests.push.scenes import host_and_friend, leave, reach, service  # noqa: F401


@pytest.fixture
def run(redis_url, database_url):
    """A command's status and output."""

    async def run(*arguments, redis_url=redis_url):
        stores = ["--redis-url", redis_url, "--database-url", database_url]
        done = await asyncio.to_thread(CliRunner().invoke, app, [*map(str, arguments), *stores])
        return done.exit_code, " ".join(done.output.split())

    return run


async def test_a_site_with_only_warnings_passes_and_an_old_backup_fails(node, run, store, tmp_path):
    status, said = await run("doctor", "--url", node.url)
    assert (status, "warn backup none is on record" in said) == (0, True), said
    await run("backup", tmp_path / "file")
    assert "ok backup the last was 0.0 hours ago" in (await run("doctor"))[1]
    await store.call("SET", LAST_BACKUP_KEY, int(time.time()) - 72 * 3600)
    status, said = await run("doctor")
    assert (status, "FAIL backup the last was 72.0 hours ago -> take one" in said) == (1, True)


async def test_a_folder_keeps_its_newest_backups_and_every_other_file(node, run, tmp_path):
    (tmp_path / "dobleseis-before-upgrade.backup").touch()
    seen = set()
    for _ in range(3):
        assert (await run("backup", tmp_path, "--keep", 2))[0] == 0
        seen |= set(tmp_path.iterdir())
    assert (len(seen), sorted(tmp_path.iterdir())) == (4, sorted(seen)[1:])
    nowhere = f"redis://127.0.0.1:{free_port()}"
    assert (await run("backup", tmp_path, "--keep", 1, redis_url=nowhere))[0] == 1
    assert sorted(tmp_path.iterdir()) == sorted(seen)[1:]


async def test_with_redis_away_the_disk_and_the_proxy_are_still_checked(run, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(used=10**10, free=10**8))
    nowhere = f"127.0.0.1:{free_port()}"
    status, said = await run("doctor", "--url", nowhere, redis_url=f"redis://{nowhere}")
    assert status == 1
    for fault in ("redis cannot reach", "disk 0.1 of 10.1 GB", f"proxy https://{nowhere} does not"):
        assert f"FAIL {fault}" in said


async def test_an_address_that_no_browser_opens_is_not_blamed_on_the_proxy():
    for address in ("ftp://127.0.0.1", "http://127.0.0.1:99999"):
        (finding,) = await check_proxy(address)
        assert (finding.level, finding.text) == ("FAIL", f"{address} is no address")


async def test_stores_that_disagree_and_a_stopped_node_fail(node, connect, run, store):
    await connect()
    await node.server.node.journal.transact(lambda connection: None)
    await node.stop()
    await store.call("SET", "journal:database", "another")
    _, said = await run("doctor")
    assert "FAIL database this Redis's history is in another database" in said
    assert "FAIL nodes none is running" in said


async def test_a_proxy_that_is_not_trusted_and_drops_sockets_fails_for_both(node, run, store):
    async def forward(request):
        headers = {"X-Forwarded-For": request.remote, "Host": request.host}
        async with aiohttp.request("GET", node.url + request.path, headers=headers) as answer:
            return web.Response(status=answer.status, body=await answer.read())

    proxying = web.Application()
    proxying.router.add_get("/{path:.*}", forward)
    async with Proxy(proxying) as proxy:
        status, said = await run("doctor", "--url", proxy.make_url("/"))
    assert status == 1
    assert "-> add 127.0.0.1 to DOBLESEIS_TRUSTED_PROXIES" in said
    assert "FAIL proxy WebSockets do not get through" in said


async def test_push_is_judged_by_its_keys_and_recorded_tries(
    service,  # noqa: F811
    start_node,
    connect,
    run,
    store,
):
    await start_node(push_origins=[service.origin])
    host, friend = await host_and_friend(connect)
    phone = await service.subscribe(friend)
    await leave(store, friend)
    phone.answers = [201, *[403] * 5]
    await reach(host, friend)
    assert f"ok push {service.origin} took 1 of the last 1" in (await run("doctor"))[1]
    while phone.answers:
        await reach(host, friend)
    await store.call("HSET", "push:keys", "public", "another")
    _, said = await run("doctor")
    assert f"FAIL push {service.origin} took 1 of the last 6 tries; the latest: refused 403" in said
    assert "FAIL push the site's keys are missing or damaged" in said
    assert phone.posts == 6
