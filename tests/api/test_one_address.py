"""What one address can take of a node's time and of the stores."""

import asyncio
from dataclasses import replace

import aiohttp
import pytest

from dobleseis.app.socket_handler import GUEST_BYTES
from dobleseis.client import Api
from dobleseis.errors import Refused
from dobleseis.infra import limits, pacing, quota
from dobleseis.infra.limits import MATCH_BYTES
from dobleseis.infra.pacing import Lane, Pacing, Turn
from tests.harness.nodes import NEVER
from tests.harness.tables import refused
from tests.harness.waiting import until

HERE, ELSEWHERE = "127.0.0.1", "203.0.113.9"
AN_HOUR_OF_WORK_MS = 3_600_000


@pytest.fixture
async def node(start_node, monkeypatch):
    # These players make a whole match's moves in a second.
    monkeypatch.setattr(limits, "MESSAGE_BURST", 100_000)
    return await start_node(rate_limits=True, trusted_proxies=(HERE,), fill_after_ms=NEVER)


def allow(monkeypatch, size):
    monkeypatch.setattr(quota, "STORED_BYTES", replace(limits.STORED_BYTES, most=size))


async def status_of(node, path, **headers):
    async with aiohttp.request("GET", node.url + path, headers=headers) as response:
        return response.status


async def test_an_address_past_its_share_holds_up_nobody_else(node, connect, monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_TURN_WAIT_S", 0)
    neighbour = await connect()
    node.server.node.get(Pacing).http[HERE].work.charge(AN_HOUR_OF_WORK_MS)
    for path in ("/api/lobby", "/api/no-such-route", "/", "/static/main.js", "/qr/j/abc", "/ws"):
        assert await status_of(node, path) == 429
    assert await status_of(node, "/api/lobby", **{"X-Forwarded-For": ELSEWHERE}) == 200
    assert await status_of(node, "/readyz") == 200
    await neighbour.create_table({"mode": "dominicano"})


async def test_an_addresss_sockets_share_one_allowance(node, connect, monkeypatch):
    player = await connect()
    monkeypatch.setattr(limits, "LONGEST_TURN_WAIT_S", 0)
    node.server.node.get(Pacing).sockets[HERE].work.charge(AN_HOUR_OF_WORK_MS)
    async with aiohttp.ClientSession() as http, http.ws_connect(f"{node.url}/ws") as socket:
        await socket.send_json({"type": "hello", "token": player.token})
        assert (await socket.receive_json())["code"] == "rate_limited"


async def test_a_crowd_at_one_address_is_served_in_order_and_none_is_refused():
    lane, served = Lane(), []

    async def ask(number):
        await lane.turn(1)
        served.append(number)

    await asyncio.gather(*map(ask, range(limits.BURST_OF_WORK_MS + 20)))
    assert served == list(range(limits.BURST_OF_WORK_MS + 20))


async def test_no_more_than_so_many_requests_wait(monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_WAITING", 2)
    lane = Lane()
    lane.work.charge(AN_HOUR_OF_WORK_MS)
    waiting = [asyncio.create_task(lane.turn(1)) for _ in range(3)]
    (first,), rest = await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
    assert first is waiting[2]
    assert first.exception().code == "rate_limited"
    for each in rest:
        each.cancel()


async def test_a_request_is_charged_its_own_steps_and_not_its_waits(monkeypatch):
    cpu = [0.0]
    monkeypatch.setattr(pacing, "thread_time", lambda: cpu[0])
    monkeypatch.setattr(pacing, "monotonic", lambda: 0)

    def work_for(seconds):
        cpu[0] += seconds

    async def handler():
        work_for(1)
        asyncio.get_running_loop().call_soon(work_for, 100)
        await asyncio.sleep(0)
        work_for(2)
        raise Refused("not_found", "")

    lane = Lane()
    with refused("not_found"):
        await Turn(lane, None).metered(handler())
    assert lane.work.paid_up_at == pytest.approx(3 / limits.SHARE_OF_A_NODE)


async def test_past_the_share_for_long_steps_only_what_took_them_is_refused(monkeypatch):
    times = iter([0, 2 * limits.BURST_OF_LONG_STEPS_MS / 1000])
    monkeypatch.setattr(pacing, "thread_time", lambda: next(times))
    lane = Lane()
    with Turn(lane, "heavy").step():
        pass
    Turn(lane, "light").check()
    with refused("rate_limited"):
        Turn(lane, "heavy").check()


async def test_a_request_whose_body_never_comes_does_not_stop_its_address(node):
    _, writer = await asyncio.open_connection(HERE, node.port)
    writer.write(b"POST /api/sessions HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n")
    await until(lambda: HERE in node.server.node.get(Pacing).http)
    assert await status_of(node, "/api/lobby") == 200
    writer.close()


async def test_past_its_quota_an_address_stores_no_more_but_finishes_its_match(
    node, connect, monkeypatch
):
    allow(monkeypatch, 2 * GUEST_BYTES + MATCH_BYTES)
    ana, beto = await connect(), await connect()
    await ana.create_table({"mode": "dominicano", "goal": 30}, bot="simple")
    with refused("rate_limited"):
        await connect()
    with refused("rate_limited"):
        await beto.join_queue("rapida", "dominicano")
    with refused("rate_limited"):
        await beto.api.add_friend(ana.player)
    assert (await ana.play(lambda table: table.legal[0])).status == "finished"
    with refused("rate_limited"):
        await ana.rematch()
    await (await connect(token=beto.token)).api.delete_me()


async def test_a_long_match_costs_more_and_a_refused_request_nothing(node, connect, monkeypatch):
    allow(monkeypatch, 2 * GUEST_BYTES + 2 * MATCH_BYTES)
    host, other = await connect(), await connect()
    table = await host.create_table({"mode": "duplas", "goal": 12})
    await other.join_table(table.invite)
    with refused("not_host"):
        await other.start()
    await host.at_table("table.configure", rules={"mode": "duplas", "goal": 13})
    with refused("rate_limited"):
        await host.start()
    await host.at_table("table.configure", rules={"mode": "duplas", "goal": 12})
    await host.start()


async def test_a_match_that_bruks_costs_more_at_a_table_and_in_a_queue(
    start_node, connect, monkeypatch
):
    await start_node(rate_limits=True, queue_games=("six_love", "duplas"), fill_after_ms=NEVER)
    allow(monkeypatch, 2 * GUEST_BYTES + 5 * MATCH_BYTES)
    ana, beto = await connect(), await connect()
    with refused("rate_limited"):
        await ana.create_table({"mode": "six_love"}, bot="simple")
    with refused("rate_limited"):
        await beto.join_queue("rapida", "six_love")
    await ana.create_table({"mode": "six_love", "bruk": False}, bot="simple")
    await beto.join_queue("rapida", "duplas")


async def test_what_an_address_is_charged_covers_what_it_stores(node, connect, store):
    core = node.server.node

    async def stored():
        await core.journal.catch_up()
        pages = await core.journal.database.read(
            lambda sql: sql.exec_driver_sql("SELECT sum(pgsize - unused) FROM dbstat").scalar()
        )
        keys = [key for key in await store.call("KEYS", "*") if not key.startswith(b"allowance:")]
        return pages + sum([await store.call("MEMORY USAGE", key) or 0 for key in keys])

    async def charged():
        (key,) = await store.call("KEYS", "allowance:bytes_stored:*")
        return int(await store.call("GET", key))

    await connect()
    before, charged_before = await stored(), await charged()
    players = [await connect() for _ in range(4)]
    table = await players[0].create_table({"mode": "dominicano"})
    for player in players[1:]:
        await player.join_table(table.invite)
        await Api(node.url, player.token).add_friend(players[0].player)
    await players[0].start()
    await asyncio.gather(*(player.play(lambda table: table.legal[0]) for player in players))
    for player in players:
        await player.leave()
        await player.close()
    assert await stored() - before <= await charged() - charged_before


@pytest.mark.parametrize("header", ["X-Forwarded-For", "Forwarded", "X-Real-IP"])
async def test_metrics_are_not_for_whoever_comes_through_a_proxy(start_node, header):
    for proxies in ((), (HERE,)):
        node = await start_node(trusted_proxies=proxies)
        assert await status_of(node, "/metrics") == 200
        assert await status_of(node, "/metrics", **{header: "10.0.0.7"}) == 404


@pytest.mark.parametrize(
    ("peer", "networks", "status"),
    [("10.1.2.3", (), 200), ("8.8.8.8", (), 404), ("8.8.8.8", ("8.8.8.0/24",), 200)],
)
async def test_metrics_are_for_private_networks_and_those_named(
    start_node, monkeypatch, peer, networks, status
):
    node = await start_node(metrics_networks=networks)
    monkeypatch.setattr(aiohttp.web.BaseRequest, "remote", peer)
    assert await status_of(node, "/metrics") == status
