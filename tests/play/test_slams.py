"""A slam is seen by all, unless it could be a signal or its player is muted."""

import pytest

from tests.harness.tables import deal, next_to_move, ranked_table


async def slam(mover, *witnesses):
    """Slams the first legal move, and gives its event as each witness had it."""
    ply = mover.table.ply
    await mover.move(mover.table.legal[0], slam=True)
    updates = [await each.expect("update", ply=ply + 1) for each in witnesses]
    return [next(e for e in update["events"] if e["type"] == "moved") for update in updates]


async def test_a_slam_reaches_players_and_spectators_on_every_node(people):
    *players, spectator = await people(5)
    mover = await deal(players)
    await spectator.watch(mover.table.table)
    assert [event["slam"] for event in await slam(mover, *players, spectator)] == [True] * 5

    mover = await next_to_move(players)
    await mover.move(mover.table.legal[0])
    update = await spectator.expect("update", ply=mover.table.ply)
    assert "slam" not in update["events"][0]


@pytest.mark.parametrize("ranked", [False, True])
async def test_only_a_tile_is_slammed_and_in_a_ranked_hand_only_the_last(people, ranked):
    if ranked:
        players = await ranked_table(people)
    else:
        players = await people(4)
        await deal(players)
    over = False
    while not over:
        mover = await next_to_move(players)
        hands = len(mover.table.result.hands)
        events = await slam(mover, *players)
        over = len(mover.table.result.hands) > hands
        allowed = "-" in events[0]["move"] and (over or not ranked)
        assert [event.get("slam", False) for event in events] == [allowed] * 4


async def test_a_muted_players_tile_is_laid_quietly(people, store):
    players = await people(4)
    mover = await deal(players)
    await store.call("HSET", f"person:{mover.player}", "muted", 0)
    (event,) = await slam(mover, players[0])
    assert "-" in event["move"]
    assert "slam" not in event
