"""What a socket may send, and how much."""

import asyncio
import gc
import json
import logging
import random
import socket
import weakref

import aiohttp
import pytest
from websockets.asyncio.client import connect as open_socket
from websockets.exceptions import ConnectionClosed, InvalidStatus

from dobleseis.engine.protocol.requests import REQUESTS
from dobleseis.features.play import following
from dobleseis.features.play import service as tables
from dobleseis.features.presence import service as visitors
from dobleseis.infra import limits
from dobleseis.infra.limits import RateLimit
from dobleseis.infra.redis.format import FORMAT_KEY, STORE_FORMAT, UnknownFormat
from tests.harness.tables import DOMINICANO, ONE_HAND, deal, outcomes, refused, sit
from tests.harness.waiting import until

HELLO = '{"type":"hello"}'


def ws(node, **options):
    return open_socket(f"ws://127.0.0.1:{node.port}/ws", **options)


async def ask(link, message):
    await link.send(message if isinstance(message, str | bytes) else json.dumps(message))
    return json.loads(await link.recv())


async def close_code(link):
    with pytest.raises(ConnectionClosed) as closed:
        await drain(link)
    return closed.value.rcvd.code


async def drain(link):
    while True:
        await link.recv()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "not json",
        "null",
        "[]",
        "{}",
        '{"type":7}',
        '{"type":"dance"}',
        '{"type":"hello"}',
        '{"type":"ping","extra":1}',
        '{"type":"ping","id":{}}',
        '{"type":"move","table":"t","ply":"0","move":"6-6"}',
        '{"type":"move","table":"t","ply":true,"move":"6-6"}',
        '{"type":"table.join","invite":"A","seat":-1}',
        '{"type":"table.create","rules":{"mode":"duplas"},"turn_ms":0}',
        '{"type":"player.rename","name":"\\ud800"}',
        '{"type":"table.create","rules":' + '{"a":' * 500 + "1" + "}" * 501,
        "[" * 4000,
        b'{"type":"ping"}',
    ],
    ids=lambda text: repr(text[:40]),
)
async def test_a_malformed_message_gets_an_error_and_the_socket_carries_on(node, text):
    async with ws(node) as link:
        await ask(link, HELLO)
        error = await ask(link, text)
        assert (error["type"], error["code"], error["id"]) == ("error", "bad_message", None)
        assert (await ask(link, {"type": "ping"}))["type"] == "pong"


@pytest.mark.parametrize("request_id", [7, 0, "siete"])
async def test_an_error_echoes_the_id_even_of_a_malformed_message(node, request_id):
    async with ws(node) as link:
        for message in ({"type": "ping"}, {"type": "dance"}, {"type": "hello", "token": "x"}):
            assert (await ask(link, message | {"id": request_id}))["id"] == request_id


async def test_hello_comes_first_and_may_be_tried_again_after_a_bad_token(node):
    async with ws(node) as link:
        assert (await ask(link, {"type": "party.create"}))["code"] == "bad_message"
        assert (await ask(link, {"type": "hello", "token": "x"}))["code"] == "bad_token"
        assert (await ask(link, HELLO))["table"] is None


async def test_a_socket_that_says_no_hello_is_closed(start_node):
    async with ws(await start_node(hello_timeout_ms=20)) as link:
        assert await close_code(link) == 1008


async def test_a_large_message_is_refused_and_a_huge_one_closes_the_socket(node):
    async with ws(node) as link:
        assert (await ask(link, " " * limits.LARGEST_MESSAGE + HELLO))["code"] == "too_large"
        await link.send(" " * (limits.LARGEST_FRAME + 1))
        assert await close_code(link) == 1009


async def test_a_flood_is_refused_and_then_cut_off(start_node):
    async with ws(await start_node(rate_limits=True), max_queue=None) as link:
        await ask(link, HELLO)
        answers = []

        async def flood():
            for _ in range(100):
                for _ in range(50):
                    await link.send('{"type":"ping"}')
                answers.extend([json.loads(await link.recv()) for _ in range(50)])

        with pytest.raises(ConnectionClosed) as closed:
            await flood()
    assert closed.value.rcvd.code == 1008
    assert {answer["type"] for answer in answers[:100]} == {"pong"}
    assert "rate_limited" in {answer.get("code") for answer in answers}


async def test_a_players_sockets_are_counted_across_nodes(start_node, connect, monkeypatch):
    monkeypatch.setattr(visitors, "SOCKETS_A_PLAYER", 2)
    ana = await connect()
    other = await start_node()
    await connect(token=ana.token, node=other)
    with refused("rate_limited"):
        await connect(token=ana.token, node=other)


async def test_an_address_may_open_only_so_many_sockets(start_node, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_AN_ADDRESS", 1)
    node = await start_node(rate_limits=True)
    async with ws(node):
        with pytest.raises(InvalidStatus, match="429"):
            await ws(node)


async def test_a_table_takes_only_so_many_spectators(start_node, connect, monkeypatch):
    monkeypatch.setattr(following, "SPECTATORS_A_TABLE", 2)
    ana, *crowd = [await connect(node=await start_node()) for _ in range(4)]
    table = await sit([ana])
    results = await outcomes([watcher.watch(table.table) for watcher in crowd])
    assert sorted(results) == ["ok", "ok", "table_full"]


async def test_new_tables_are_limited_by_address(start_node, connect, monkeypatch):
    monkeypatch.setattr(tables, "NEW_TABLES", RateLimit("new tables", 1, 600))
    await start_node(rate_limits=True)
    await (await connect()).create_table(DOMINICANO)
    with refused("rate_limited"):
        await (await connect()).create_table(DOMINICANO)


async def test_a_club_behind_one_router_can_all_play(start_node, connect):
    await start_node(rate_limits=True)
    club = [await connect() for _ in range(120)]
    await asyncio.gather(*(sit(club[first : first + 4]) for first in range(0, 120, 4)))
    assert len({player.table.table for player in club}) == 30


async def guesses(node, count, forwarded):
    async with aiohttp.ClientSession() as http:
        for number in range(count):
            headers = {"X-Forwarded-For": forwarded(number)}
            async with http.get(f"{node.url}/api/invites/222222", headers=headers) as reply:
                status = reply.status
        return status


async def test_code_guesses_are_limited_and_a_forwarded_address_is_no_way_round(start_node):
    node = await start_node(rate_limits=True)
    assert await guesses(node, limits.CODE_GUESSES.most, lambda n: f"127.9.0.{n}") == 404
    assert await guesses(node, 1, lambda n: "127.9.1.1") == 429


async def test_behind_a_configured_proxy_the_address_that_it_appended_counts(start_node):
    node = await start_node(rate_limits=True, trusted_proxies="127.0.0.1")
    most = limits.CODE_GUESSES.most
    assert await guesses(node, most + 1, lambda n: f"127.9.0.{n}, 127.8.0.1") == 429
    assert await guesses(node, 1, lambda n: "127.8.0.2") == 404


async def test_only_the_servers_own_pages_and_allowed_origins_may_connect(start_node):
    node = await start_node(allowed_origins="https://club.example")
    for origin in (node.url, "https://club.example"):
        async with ws(node, origin=origin) as link:
            assert (await ask(link, HELLO))["type"] == "welcome"
    for origin in ("https://other.example", "null", "http://[", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            await ws(node, origin=origin)


async def test_a_reader_that_stalls_is_cut_off_and_its_table_plays_on(node, connect):
    ana = await connect()
    await deal([ana], ONE_HAND)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", node.port))
    metrics = node.server.node.metrics
    async with ws(node, sock=narrow, max_queue=1) as link:
        await ask(link, HELLO)
        watch = json.dumps({"type": "table.watch", "table": ana.table.table})
        await ask(link, watch)
        link.transport.pause_reading()
        for _ in range(10_000):
            await link.send(watch)
        await until(lambda: metrics.stalled_readers)
        link.transport.abort()

    assert (await ana.play_out()).result.finished


async def test_a_closed_socket_is_let_go_although_its_last_frames_are_never_read(node, monkeypatch):
    monkeypatch.setattr("dobleseis.app.link.CLOSE_WITHIN_S", 0.1)
    async with ws(node) as reader:
        await ask(reader, HELLO)
        reader.transport.pause_reading()
        (link,) = node.server.sockets._links
        while not link._transport.get_write_buffer_size():
            link.write(b" " * 10_000)
        held = link._transport.get_extra_info("socket")
        link.close(1008)
        await until(lambda: held.fileno() == -1)
        reader.transport.abort()


async def test_a_dropped_socket_is_freed_without_the_collector(node):
    gc.disable()
    try:
        async with ws(node) as player:
            await ask(player, HELLO)
            (socket_of,) = (weakref.ref(link._socket) for link in node.server.sockets._links)
            player.transport.abort()
            await until(lambda: socket_of() is None)
    finally:
        gc.enable()


@pytest.mark.parametrize(
    "rest",
    [
        "GET /ws HTTP/1.1\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
        "POST /api/sessions HTTP/1.1\r\nContent-Length: 100",
    ],
    ids=["handshake", "body"],
)
async def test_a_client_that_hangs_up_in_mid_request_is_no_fault(node, caplog, rest):
    with socket.create_connection(("127.0.0.1", node.port)) as raw:
        raw.sendall(f"{rest}\r\nHost: 127.0.0.1\r\n\r\n".encode())
    server = node.server._runner.server
    await until(lambda: server.requests_count and not server.connections)
    async with ws(node) as link:
        await ask(link, HELLO)

    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []


async def test_tokens_never_reach_the_logs(node, connect, caplog):
    caplog.set_level(logging.DEBUG, "dobleseis")
    caplog.set_level(logging.DEBUG, "aiohttp")
    ana = await connect()
    async with ws(node) as link:
        error = await ask(link, {"type": "hello", "token": [ana.token], ana.token: 1})
    await ana.api.me()
    assert ana.token not in caplog.text + error["message"]


async def test_no_message_breaks_the_server(start_node, connect):
    """Every kind of request, with plausible and wild values, at a table in every state."""
    await start_node(hand_pause_ms=5)
    rng, schema = random.Random(6), REQUESTS.json_schema()["$defs"]
    kinds = [kind["properties"] for kind in schema.values() if "properties" in kind]
    players = [await connect() for _ in range(5)]
    wild = [
        None,
        True,
        -1,
        2**70,
        0.5,
        "",
        " ",
        "\x00",
        "*",
        "a b",
        "é" * 200,
        [],
        {},
        {"mode": []},
    ]
    switches = ["accept", "paused", "clock", "spectators", "winner_stays", "public"]
    switches += ["drop_in", "confirm", "alone", "with_bots"]

    def value(name, sender):
        table = rng.choice([sender, sender, *players]).table
        usual = {
            "table": table and table.table,
            "invite": table and table.invite,
            "ply": table and table.ply,
            "move": rng.choice((table and table.legal) or ["pass"]),
            **dict.fromkeys(["player", "partner"], rng.choice(players).player),
            "code": rng.choice(players).party,
            "rules": rng.choice([ONE_HAND, {"mode": "compra"}]),
            "queue": rng.choice(["rapida", "duo", "clasificatoria"]),
            "mode": "duplas",
            "bot": "simple",
            "turn_ms": 10,
            "phrase": "oops",
            "text": None,
            "name": "Ana",
            **dict.fromkeys(["seat", "other"], rng.randrange(5)),
            **{switch: rng.random() < 0.5 for switch in switches},
        }
        return rng.choice(wild) if rng.random() < 0.08 else usual.get(name)

    codes = set()
    for _ in range(80 * len(kinds)):
        sender, fields = rng.choice(players), rng.choice(kinds)
        if (kind := fields["type"]["const"]) != "table.hint":
            message = {name: value(name, sender) for name in fields if name not in ("id", "type")}
            codes.update(await outcomes([sender.send(kind, **message)]))

    assert {"ok", "bad_message", "busy", "not_host"} <= codes
    assert "internal" not in codes


async def test_metrics_count_moves_and_health_follows_the_node(node, connect):
    ana = await connect()
    await deal([ana], ONE_HAND)
    table = await ana.play_out()
    async with aiohttp.ClientSession(node.url) as http:
        text = await (await http.get("/metrics")).text()
        assert [(await http.get(path)).status for path in ("/healthz", "/livez")] == [200, 200]
    assert f"dobleseis_moves_total {table.ply}.0\n" in text
    assert "dobleseis_matches_finished_total 1.0\n" in text


async def test_a_node_refuses_a_store_of_a_later_format(start_node, redis_server):
    redis_server.client.set(FORMAT_KEY, STORE_FORMAT + 1)
    with pytest.raises(UnknownFormat):
        await start_node()
    assert redis_server.client.keys() == [FORMAT_KEY.encode()]


async def test_a_sign_out_whose_news_was_lost_still_closes_the_socket(connect, redis_server):
    ana = await connect()
    losing = redis_server.client.pipeline()
    losing.client_kill_filter(_type="pubsub").delete(f"devices:{ana.player}").execute()
    await ana.expect("signed_out", reason="signed_out")


async def test_a_timely_hello_is_welcomed_however_slow_redis_is(start_node, redis_server):
    node = await start_node(hello_timeout_ms=500)
    async with ws(node) as link:
        redis_server.client.client_pause(800)
        assert (await ask(link, HELLO))["type"] == "welcome"


async def test_a_hello_that_fails_leaves_no_session_behind(node, monkeypatch, caplog):
    async def fail(*_):
        raise RuntimeError

    monkeypatch.setattr(following.Following, "arrived", fail)
    async with ws(node) as link:
        await ask(link, HELLO)
        assert json.loads(await link.recv())["code"] == "internal"
        assert len(node.server.node.get(visitors.ConnectedPlayers)) == 0
    caplog.clear()
