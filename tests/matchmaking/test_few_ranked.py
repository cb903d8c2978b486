"""Clasificatoria with few people: mixed tables, the count, practice, and accepting a table."""

import pytest

from tests.harness.tables import party, play_out, refused, register
from tests.harness.waiting import until


@pytest.fixture
async def accounts(start_node, connect):
    async def accounts(count, **settings):
        nodes = [await start_node(**settings) for _ in range(2)]
        players = [await connect(node=nodes[number % 2]) for number in range(count)]
        return [await register(player, f"player{n}") for n, player in enumerate(players)]

    return accounts


async def search(*players, **fields):
    for player in players:
        await player.join_queue("clasificatoria", "duplas", **fields)


async def test_a_pair_meets_two_solos_and_is_expected_to_win(accounts):
    creator, partner, *solos = players = await accounts(4, mix_after_ms=0)
    await party(creator, partner)
    await search(creator, solos[0])
    await partner.expect("queue_outlook", matchable=3, missing=1)
    await search(solos[1])

    table, *_ = await play_out(players)

    assert (creator.table.you, partner.table.you) == (0, 2)
    pairs_change = table.ratings[0].after - table.ratings[0].before
    assert pairs_change == (35 if table.result.winner == 0 else -40)


async def test_a_table_opens_once_all_who_can_accept_have(accounts, connect):
    released, *players = await accounts(4)
    await search(released)
    await search(*players, confirm=True)
    for player in players[:2]:
        await player.expect("table_found", answered=False)
        await player.accept_table()
    reloaded = await connect(token=players[2].token)
    await reloaded.expect("table_found", accepted=3, answered=False)
    assert released.table is None

    await reloaded.accept_table()

    assert len({(await player.seated()).table for player in (released, *players)}) == 1
    assert released.sent("table_found") == players[0].sent("table_lost") == []


@pytest.mark.parametrize("declines", [True, False])
async def test_whoever_does_not_accept_costs_the_others_nothing(accounts, store, declines):
    *ready, idle, late = await accounts(5, accept_ms=600_000 if declines else 300)
    await search(*ready[1:])
    await search(ready[0], idle, confirm=True)
    await ready[0].until(lambda: ready[0].offer)
    await ready[0].accept_table()
    places = [player.sent("queued")[0]["since"] for player in ready]
    if declines:
        await idle.leave_queue()

    await idle.expect("unqueued")
    lost = await ready[0].expect("table_lost")
    with refused("stale"):
        await idle.send("queue.accept", offer=lost["offer"])
    waiting = await store.call("ZRANGE", "queue:clasificatoria:duplas", 0, -1, "WITHSCORES")
    assert sorted(map(int, waiting[1::2])) == sorted(places)
    assert (await idle.api.me()).cooldown_until is None
    await search(late)
    await ready[0].until(lambda: ready[0].offer)
    await ready[0].accept_table()
    assert (await late.seated()).queue == "clasificatoria"


async def test_a_block_made_while_a_table_is_on_offer_holds(accounts):
    ana, *others = await accounts(4)
    await search(*others)
    await search(ana, confirm=True)
    await ana.expect("table_found")
    await others[0].api.block(ana.player)
    await ana.accept_table()
    await ana.expect("table_lost")
    await ana.expect("queue_outlook", matchable=3)


async def test_one_practises_while_searching_until_the_match_begins(accounts, store):
    ana, *others = await accounts(4)
    with refused("not_queued"):
        await ana.practise()
    await search(ana, confirm=True)
    practice = await ana.practise("simple")
    assert (practice.while_searching, practice.practice, ana.queue) == (
        True,
        True,
        "clasificatoria",
    )
    await ana.play_out()
    await ana.rematch()
    assert (await ana.practise()).table == practice.table
    await ana.my_turn()

    await search(*others)
    await ana.expect("table_found")
    await ana.accept_table()

    await ana.expect("left", table=practice.table)
    await ana.until(lambda: ana.table and ana.table.queue == "clasificatoria")
    assert not await store.call("EXISTS", f"table:{practice.table}")
    assert (await ana.api.profile(ana.player)).modes["duplas"].played == 0


async def test_a_practice_table_is_closed_when_no_node_saw_the_search_end(accounts, store):
    (ana,) = await accounts(1, idle_table_ms=500)
    await search(ana)
    practice = await ana.practise("simple")
    await ana.my_turn()
    await ana.close()
    await until(lambda: is_zero(store.call("EXISTS", f"online:{ana.player}")))
    await store.run("matchmaking/queue_leave", ana.player)
    await until(lambda: is_zero(store.call("EXISTS", f"table:{practice.table}")), patience_s=20)


async def is_zero(reply):
    return await reply == 0


async def test_a_partner_is_told_that_a_table_was_missed_rather_than_turned_down(accounts):
    creator, partner, *solos = await accounts(4, mix_after_ms=0, accept_ms=50)
    await party(creator, partner)
    await search(creator, confirm=True)
    await search(*solos)
    cause = (await partner.expect("unqueued"))["cause"]
    assert (cause["player"], cause["reason"], cause["missed"]) == (creator.player, "declined", True)
