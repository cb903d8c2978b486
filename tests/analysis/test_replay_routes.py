"""`GET /api/rules` and `POST /api/replay`."""

import asyncio
from io import BytesIO

import aiohttp
import pytest

from dobleseis.engine.rules.errors import BadRecord
from dobleseis.engine.rules.reading import read_record
from dobleseis.engine.rules.referee import referee
from dobleseis.features.analysis import replays
from dobleseis.infra.limits import REPLAYS
from tests.rules.playing import as_file
from tests.rules.record_files import BROKEN, KEPT, RECORD


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


async def post(http, node, data):
    async with http.post(f"{node.url}/api/replay", data=BytesIO(data)) as response:
        return response.status, await response.json()


def padded(data):
    """Long enough to go to the worker process."""
    return data.ljust(replays.LARGEST_IN_PROCESS + 1)


async def test_a_record_gives_the_same_replay_however_it_was_kept(http, node):
    status, plain = await post(http, node, KEPT["plain"])
    assert (status, plain["result"]) == (200, RECORD["result"])
    assert plain["record"]["hands"] == RECORD["hands"]
    for form, data in {**KEPT, "long": padded(KEPT["plain"])}.items():
        _, replay = await post(http, node, data)
        assert (replay["hands"], replay["result"]) == (plain["hands"], plain["result"]), form


async def test_a_broken_file_is_refused_in_the_commands_words(http, node):
    for name, (data, reason, _) in BROKEN.items():
        with pytest.raises(BadRecord) as raised:
            referee(read_record(data))
        status, error = await post(http, node, data)
        assert (status, error["code"], error["message"]) == (400, "bad_record", str(raised.value))
        assert error["details"] == {"reason": reason, **raised.value.details}, name


@pytest.mark.parametrize("send", [bytes, padded])
async def test_an_illegal_move_comes_with_details_to_translate(http, node, send):
    hand = RECORD["hands"][0] | {"moves": ["pass"]}
    opener = next(seat for seat, held in enumerate(hand["deal"]) if "6-6" in held)
    _, error = await post(http, node, send(as_file(RECORD | {"hands": [hand]})))
    expected = {"reason": "must_play", "hand": 1, "move": 1, "seat": opener, "tile": "6-6"}
    assert error["details"] == expected


async def test_a_long_record_is_not_refereed_in_the_nodes_own_process(http, node, monkeypatch):
    monkeypatch.delattr(replays, "replay_of")
    status, _ = await post(http, node, padded(KEPT["plain"]))
    assert status == 200


async def test_long_records_past_the_queue_are_turned_away_while_short_ones_go_on(
    http, node, monkeypatch
):
    release = asyncio.Event()

    async def held_up(*_, **__):
        await release.wait()
        return b"{}"

    monkeypatch.setattr(replays.WorkerPool, "run", held_up)
    uploads = [
        asyncio.create_task(post(http, node, padded(b""))) for _ in range(replays.MOST_WAITING + 1)
    ]
    await asyncio.wait(uploads, return_when=asyncio.FIRST_COMPLETED)
    assert (await post(http, node, KEPT["plain"]))[0] == 200
    release.set()
    statuses = sorted(status for status, _ in await asyncio.gather(*uploads))
    assert statuses == [200] * replays.MOST_WAITING + [503]
    assert (await post(http, node, padded(b"")))[0] == 200


async def test_an_address_may_send_only_so_many_files(http, start_node):
    node = await start_node(rate_limits=True)
    answers = await asyncio.gather(*(post(http, node, b"") for _ in range(REPLAYS.most + 1)))
    assert sorted(status for status, _ in answers) == [400] * REPLAYS.most + [429]


async def test_every_preset_plays_live_and_its_stored_record_replays_with_fair_deals(
    http, node, connect
):
    async with http.get(f"{node.url}/api/rules") as response:
        catalogue = await response.json()
    assert [m["mode"] for m in catalogue["modes"] if m["queued"]] == ["dominicano", "duplas"]
    for preset in catalogue["presets"]:
        host = await connect("Ana")
        rules = preset["rules"] | {"goal": preset["rules"]["goal"] and 2}
        await host.send("table.create", rules=rules)
        table = await host.expect("snapshot")
        assert (table["rules"], table["traits"]) == (rules, preset["traits"])
        await host.send("table.start", table=table["table"])
        await host.play_out()
        (ended,) = host.events("match_ended")
        async with http.get(f"{node.url}/api/matches/{ended['match']}") as response:
            _, replay = await post(http, node, await response.read())
        assert (replay["result"]["score"], replay["disputed"]) == (ended["score"], False)
        assert {hand["verdict"] for hand in replay["hands"]} == {"verified"}
        proofs = [hand["proof"] for hand in replay["record"]["hands"]]
        assert proofs == [event["proof"] for event in host.events("hand_ended")]


@pytest.mark.parametrize("header", ["Content-Length: 8000000", "Transfer-Encoding: chunked"])
async def test_an_upload_that_has_no_place_is_refused_before_it_is_read(start_node, header):
    node = await start_node(rate_limits=True)
    start = b"" if "Length" in header else b"7a1200\r\n" + b" " * 2 * replays.LARGEST_IN_PROCESS
    links = []
    for _ in range(replays.MOST_AN_ADDRESS + 1):
        reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
        writer.write(f"POST /api/replay HTTP/1.1\r\nHost: x\r\n{header}\r\n\r\n".encode() + start)
        links.append((asyncio.create_task(reader.readline()), writer))
    (answer,), _ = await asyncio.wait([line for line, _ in links], return_when="FIRST_COMPLETED")
    for line, writer in links:
        line.cancel()
        writer.close()
    assert b" 503 " in answer.result()
