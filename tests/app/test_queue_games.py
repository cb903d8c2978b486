"""The operator names the queues' games, and what depends on the queues follows."""

import aiohttp
import pytest
import typer

from dobleseis.cli.storage import read_settings
from tests.harness.tables import play_out, refused, register


def test_games_are_named_as_people_write_them(monkeypatch):
    assert read_settings().queue_games == ("dominicano", "duplas")
    monkeypatch.setenv("DOBLESEIS_QUEUE_GAMES", "Six-love, cubano,cubano")
    assert read_settings().queue_games == ("six_love", "cubano")


@pytest.mark.parametrize("names", ["cubano,cinco", "cuban", ","])
def test_a_node_does_not_start_without_pairs_games_for_its_queues(monkeypatch, capsys, names):
    monkeypatch.setenv("DOBLESEIS_QUEUE_GAMES", names)
    with pytest.raises(typer.Exit):
        read_settings()
    assert "DOBLESEIS_QUEUE_GAMES" in capsys.readouterr().err


async def test_the_queues_ratings_daily_deals_and_home_screen_follow(start_node, connect):
    node = await start_node(queue_games=("cubano", "six_love"))
    players = [await register(await connect(), f"player{n}") for n in range(4)]
    ana = players[0]
    with refused("bad_message"):
        await ana.join_queue("rapida", "dominicano")
    for player in players:
        await player.join_queue("clasificatoria", "cubano")
    for player in players:
        await player.seated()
    await play_out(players)

    modes = (await ana.api.profile(ana.player)).modes
    assert {mode: totals.played for mode, totals in modes.items()} == {"cubano": 1, "six_love": 0}
    assert len(ana.table.ratings) == 4
    await ana.play_daily("six_love")
    assert len((await ana.play_out()).result.hands) == 8
    with refused("not_found"):
        await ana.api.daily("dominicano")
    async with aiohttp.ClientSession(node.url) as web:
        assert '"queues" content="cubano six_love"' in await (await web.get("/")).text()
        games = (await (await web.get("/api/rules")).json())["modes"]
    assert [game["mode"] for game in games if game["queued"]] == ["cubano", "six_love"]
