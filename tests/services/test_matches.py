"""Whole matches over real sockets."""

import asyncio

import pytest

from dobleseis.rules.referee import referee


@pytest.mark.parametrize("mode", ["dominicano", "duplas"])
async def test_one_person_plays_a_whole_quick_match_with_bots(connect, mode):
    ana = await connect("Ana")
    await ana.join_queue("rapida", mode)
    table = await ana.play_out()

    assert [seat.bot for seat in table.seats] == [None, "simple", "simple", "simple"]
    assert table.result.finished
    assert max(table.result.score) >= {"dominicano": 200, "duplas": 6}[mode]
    record = await ana.api.record(table.match)
    assert referee(record).result() == record.result == table.result
    assert (await ana.api.profile(ana.player)).modes[mode].with_bots == 1


async def test_four_people_on_four_nodes_share_a_table(start_node, connect):
    players = [await connect(node=await start_node()) for _ in range(4)]
    created = await players[0].create_table({"mode": "dominicano", "goal": 60})
    for player in players[1:]:
        await player.join_table(created.invite)
    await players[0].start()

    tables = await asyncio.gather(*(player.play_out() for player in players))

    assert [table.you for table in tables] == [0, 1, 2, 3]
    assert all(table.result == tables[0].result and table.result.finished for table in tables)
