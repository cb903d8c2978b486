"""How the Python client notices a dead connection, and when it changes sockets."""

import asyncio
import time
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from dobleseis.app import keepalive
from dobleseis.client import handover, line
from dobleseis.engine.protocol.requests import FollowClub, FollowTournament
from dobleseis.features.play.marks import Marks
from tests.browser.wire import Wire
from tests.harness.placement import introduce
from tests.harness.tables import deal, next_to_move, play_out
from tests.harness.waiting import until

COMPRA = {"mode": "compra", "goal": 10}


@pytest.fixture
def dialled(monkeypatch):
    urls, connect = [], line.connect

    def noted(url, **options):
        urls.append(url)
        return connect(url, **options)

    monkeypatch.setattr(line, "connect", noted)
    return urls


def hinted(urls):
    return [url.partition("?table=")[2] for url in urls if "?" in url]


async def make_moves(players, moves):
    for _ in range(moves):
        mover = await next_to_move(players)
        await mover.move(mover.table.legal[0])


async def test_silence_during_a_match_is_a_lost_connection(node, connect, monkeypatch, dialled):
    assert line.SILENCE_S + line.LAST_CHANCE_S < 5
    async with Wire(node) as wire:
        ana, beto = await connect(node=wire), await connect()
        await deal([ana, beto], COMPRA)
        monkeypatch.setattr(line, "SILENCE_S", 0)
        await ana.send("ping")
        wire.deaf = True
        await until(lambda: dialled.count(dialled[0]) == 2)
        monkeypatch.setattr(line, "SILENCE_S", 60)
        wire.cut()
        wire.mend()
        assert {table.status for table in await play_out([ana, beto])} == {"finished"}
        await ana.close()


async def test_a_program_that_holds_up_the_loop_keeps_its_connection(connect, monkeypatch):
    monkeypatch.setattr(keepalive, "LAP_S", 0.001)
    ana, beto = await connect(), await connect()
    await deal([ana, beto], COMPRA)
    monkeypatch.setattr(line, "SILENCE_S", 0.05)
    monkeypatch.setattr(line, "LAST_CHANCE_S", 60)
    await ana.send("ping")
    time.sleep(0.1)
    await ana.send("ping")
    assert len(ana.sent("welcome")) == 1


async def test_no_second_socket_is_opened_on_one_node_or_among_bots(start_node, connect, dialled):
    ana, beto = await connect(), await connect()
    await introduce(start_node.nodes)
    await deal([ana, beto], COMPRA)
    await play_out([ana, beto])

    await start_node()
    await introduce(start_node.nodes)
    await deal([ana], COMPRA)
    await play_out([ana])
    assert hinted(dialled) == []


@pytest.fixture
async def two(start_node, connect, monkeypatch):
    """On one node of two, and dealt."""
    monkeypatch.setattr(handover, "MARKED_WITHIN_S", 60)
    nodes = [await start_node(), await start_node()]
    await introduce(nodes)
    players = [await connect(), await connect()]
    await deal(players, COMPRA)
    return SimpleNamespace(players=players, node=nodes[0], table=players[0].table.table)


async def test_a_tournament_is_followed_on_the_new_socket(two, monkeypatch, dialled):
    monkeypatch.setitem(two.node.server.node.handlers, FollowTournament, follow := AsyncMock())
    ana = two.players[0]
    await ana.follow_tournament("kept")
    await ana.follow_tournament("dropped")
    await ana.send("tournament.unfollow", tournament="dropped")
    assert hinted(dialled) == []

    await make_moves(two.players, 1)
    await until(lambda: follow.await_count == 3)
    (first, _), _, (second, again) = (call.args for call in follow.await_args_list)
    assert (again.tournament, hinted(dialled)) == ("kept", [two.table])
    assert second is not first
    await until(lambda: first.gone)


async def test_the_last_club_followed_is_followed_on_the_new_socket(two, monkeypatch):
    monkeypatch.setitem(two.node.server.node.handlers, FollowClub, follow := AsyncMock())
    for club in ("dropped", "kept"):
        await two.players[0].follow_club(club)

    await make_moves(two.players, 1)
    await until(lambda: follow.await_count == 3)
    (first, _), _, (second, again) = (call.args for call in follow.await_args_list)
    assert again.club == "kept"
    assert second is not first


async def test_sockets_that_never_agree_leave_the_old_one_in_use(two, monkeypatch, dialled):
    monkeypatch.setattr(handover, "BETWEEN_MARKS_S", 0)
    marked = []
    monkeypatch.setattr(Marks, "_state", lambda _, session, __: marked.append(session))
    await make_moves(two.players, 1)
    await until(lambda: len(marked) == 2 * handover.MOST_MARKS)
    old, new = marked[:2]
    await until(lambda: new.gone)
    await asyncio.wait_for(play_out(two.players), 60)
    assert not old.gone
    assert hinted(dialled) == [two.table] * 2
