"""What still works while Redis is above its `maxmemory`."""

import io

import aiohttp
import pytest

from dobleseis.client import Api
from dobleseis.infra.backup import file as backup_file
from dobleseis.infra.backup.save import back_up
from tests.harness.tables import ONE_HAND, deal, refused, register, sit
from tests.harness.waiting import until

PASSWORD = "a long enough password"


@pytest.fixture
def set_maxmemory(redis_server):
    yield lambda size: redis_server.client.config_set("maxmemory", size)
    redis_server.client.config_set("maxmemory", 0)


async def status_of(node, path):
    async with aiohttp.request("GET", node.url + path) as response:
        return response.status


async def test_a_node_starts_serves_signs_in_exports_deletes_and_drains(
    start_node, connect, store, set_maxmemory, caplog, monkeypatch
):
    with monkeypatch.context() as undrained:
        undrained.setattr("dobleseis.infra.journal.service.APPLY_EVERY_S", 3600)
        first = await start_node()
        ana = await register(await connect(), "ana")
        await deal([ana], ONE_HAND)
        match = (await ana.play_out()).match
        await ana.close()
        await first.stop()
    assert await store.call("ZCARD", "journal")
    set_maxmemory(1)

    node = await start_node(rate_limits=True)
    paths = ("/", "/j/ABC234", "/static/main.js", "/readyz", "/healthz")
    assert [await status_of(node, path) for path in paths] == [200, 200, 200, 200, 503]

    async def drained():
        return not await store.call("ZCARD", "journal")

    await until(drained)
    api = Api(node.url)
    await api.sign_in("ana", PASSWORD)
    assert (await api.record(match)).players[0].name == "ana"
    assert (await api.my_data()).matches[0].match == match
    await api.delete_me(PASSWORD)
    assert (await api.record(match)).players[0].name != "ana"
    with refused("bad_credentials"):
        await Api(node.url).sign_in("ana", PASSWORD)

    set_maxmemory(0)
    await until(lambda: node.server.node.ready)
    await deal([await connect(node=node)], ONE_HAND)
    assert len([line for line in caplog.messages if line.startswith("Redis is full")]) == 1


async def test_a_backup_needs_no_subscription_which_a_full_redis_8_refuses(store, set_maxmemory):
    await store.call("SET", "kept", "yes")
    set_maxmemory(1)
    await store.call("ACL", "SETUSER", "default", "-subscribe")
    try:
        await back_up(store, saved := io.BytesIO())
    finally:
        await store.call("ACL", "SETUSER", "default", "+subscribe")
    saved.seek(0)
    assert [entry.key for entry in backup_file.read(saved)] == ["kept"]


async def test_a_player_deleted_meanwhile_gives_up_their_seat_once_there_is_room(
    node, connect, set_maxmemory
):
    ana, beto = await connect(), await connect()
    await sit([ana, beto])
    await beto.close()
    set_maxmemory(1)
    await Api(node.url, beto.token).delete_me()
    set_maxmemory(0)
    await ana.until(lambda: ana.table.seats[1] is None)
