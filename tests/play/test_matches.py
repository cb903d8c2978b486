"""Whole matches over real sockets."""

import asyncio
from dataclasses import replace
from itertools import pairwise

import pytest

from dobleseis.engine.rules.hand import Deal
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.referee import referee
from dobleseis.engine.rules.shuffle import commitment_to, deal_from
from dobleseis.features.presence.service import ConnectedPlayers
from tests.harness.nodes import NEVER
from tests.harness.secrecy import may_know, tiles_in
from tests.harness.tables import (
    DOMINICANO,
    ONE_HAND,
    deal,
    level,
    next_to_move,
    outcomes,
    play_out,
    refused,
    sit,
)
from tests.harness.waiting import until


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


async def test_no_frame_holds_a_tile_that_its_receiver_may_not_know(start_node, connect):
    nodes = [await start_node(), await start_node()]
    *players, watcher = [await connect(node=nodes[number % 2]) for number in range(4)]
    table = await sit(players, {"mode": "cinco", "seats": 3, "goal": 60})
    await watcher.watch(table.table)
    await players[0].start()

    async def pry(player):
        async for table in player.turns():
            await outcomes([player.at_table("move", ply=table.ply, move="15-15")])
            await player.watch(table.table)
            await watcher.watch(table.table)
            await player.move(table.legal[-1])

    await asyncio.gather(*map(pry, players))
    await level([*players, watcher])

    record = await watcher.api.record(watcher.table.match)
    moments, match, ply = {}, Match.new(record.rules), 0
    for hand in record.hands:
        match = moments[ply, False] = match.deal(Deal(hand.deal, hand.stock))
        for move in hand.moves:
            match, ply = match.play(move), ply + 1
            moments[ply, match.turn is None] = match
    for viewer in [*players, watcher]:
        for frame in viewer.frames:
            moment = moments.get((frame.get("ply"), frame.get("turn") is None))
            assert tiles_in(frame) <= (may_know(moment, viewer.table.you) if moment else set())
    assert all(len(viewer.sent("snapshot")) > 1 for viewer in [*players, watcher])


async def test_seq_rises_by_one_for_every_viewer(start_node, connect):
    ana, beto, watcher = [await connect(node=await start_node()) for _ in range(3)]
    await watcher.watch((await sit([ana, beto], ONE_HAND)).table)
    await ana.start()
    await play_out([ana, beto])
    await level([ana, beto, watcher])

    for viewer in (ana, beto, watcher):
        frames = [frame for frame in viewer.frames if "seq" in frame]
        assert len(frames) > 15
        for earlier, later in pairwise(frames):
            assert later["type"] == "snapshot" or later["seq"] == earlier["seq"] + 1


async def test_a_move_sent_twice_is_played_once(start_node, connect):
    players = [await connect() for _ in range(4)]
    mover = await deal(players)
    tab = await connect(token=mover.token, node=await start_node())

    twice = [each.at_table("move", ply=0, move="6-6") for each in (mover, tab, mover)]

    assert sorted(await outcomes(twice)) == ["ok", "stale", "stale"]
    assert [played.move for played in (await tab.watch(tab.table.table)).moves] == ["6-6"]


async def test_a_move_is_checked_for_seat_then_ply_then_turn_then_legality(connect):
    *players, watcher = [await connect() for _ in range(5)]
    mover = await deal(players)
    other = players[(mover.table.you + 1) % 4]
    before = await watcher.watch(mover.table.table)

    for sender, ply, code in [
        (watcher, 9, "not_seated"),
        (other, 9, "stale"),
        (other, 0, "not_your_turn"),
        (mover, 0, "illegal_move"),
    ]:
        with refused(code):
            await sender.at_table("move", ply=ply, move="pass")
    with refused("not_seated"):
        await mover.send("move", table="nowhere", ply=0, move="6-6")
    assert (await watcher.watch(before.table)).seq == before.seq


async def test_one_who_starts_watching_in_the_middle_of_a_move_sees_it_once(start_node, connect):
    nodes = [await start_node(), await start_node()]
    players = [await connect() for _ in range(4)]
    watchers = [await connect(node=nodes[number % 2]) for number in range(8)]
    await deal(players)

    for watcher in watchers:
        mover = await next_to_move(players)
        await asyncio.gather(watcher.watch(mover.table.table), mover.move(mover.table.legal[0]))

    await level(players + watchers)
    assert len(players[0].table.moves) == 8
    assert all(watcher.table.moves == players[0].table.moves for watcher in watchers)


async def test_a_crowd_of_spectators_sees_every_move_in_order(connect):
    ana, *crowd = [await connect() for _ in range(41)]
    table = await ana.create_table(ONE_HAND)
    await asyncio.gather(*(watcher.watch(table.table) for watcher in crowd))
    await ana.expect("presence", spectators=40)
    await ana.start()
    await ana.play_out()
    await level([ana, *crowd])
    assert all(watcher.events("moved") == ana.events("moved") for watcher in crowd)


async def test_a_new_socket_returns_to_the_same_seat_and_deadline(start_node, connect):
    players = [await connect() for _ in range(4)]
    mover = await deal(players)
    await mover.close()
    await players[mover.table.you - 1].expect("presence", offline=[mover.player])

    again = await connect(token=mover.token, node=await start_node())

    assert [frame["type"] for frame in again.frames[:2]] == ["welcome", "snapshot"]
    assert again.frames[0]["table"] == mover.table.table
    assert replace(again.table, now=0) == replace(mover.table, now=0)
    await players[mover.table.you - 1].expect("presence", offline=[])


async def test_a_silent_player_is_timed_out_then_away_and_the_match_ends(connect):
    ana = await connect()
    await ana.create_table({"mode": "duplas"}, turn_ms=20)
    await ana.start()
    await ana.until(lambda: ana.table.status == "finished")

    assert all(event.get("auto", False) == (event["seat"] == 0) for event in ana.events("moved"))
    assert ana.table.seats[0].away


async def test_another_node_keeps_the_clock_when_the_one_that_armed_it_stops(start_node, connect):
    first, second = await start_node(), await start_node()
    ana = await connect(node=first, reconnect=False)
    watcher = await connect(node=second)
    await watcher.watch((await ana.create_table(ONE_HAND, turn_ms=200)).table)
    await ana.start()
    await first.stop()

    await watcher.until(lambda: watcher.table.status == "finished")
    assert (await watcher.api.record(watcher.table.match)).result == watcher.table.result


async def test_four_rematch_clicks_start_one_match(start_node, connect):
    nodes = [await start_node(), await start_node()]
    players = [await connect(node=nodes[number % 2]) for number in range(4)]
    await deal(players, ONE_HAND)
    first, *_ = await play_out(players)

    await outcomes([player.rematch() for player in players * 2])
    await next_to_move(players)

    matches = {event["match"] for player in players for event in player.events("table_changed")}
    assert matches - {None} == {first.match, players[0].table.match}
    assert players[0].table.match != first.match
    assert (players[0].table.ply, players[0].table.result.hands) == (first.ply, ())


async def test_the_end_of_a_match_frees_its_players_and_the_rest_may_play_again(connect):
    ana, beto = await connect(), await connect()
    await deal([ana, beto], ONE_HAND)
    first, _ = await play_out([ana, beto])

    await beto.create_table(DOMINICANO)
    with refused("busy"):
        await beto.send("table.rematch", table=first.table)
    await ana.rematch()

    assert [seat.bot for seat in (await ana.seated()).seats] == [None, *["simple"] * 3]
    assert (await connect(token=beto.token)).table.table == beto.table.table != first.table


async def test_a_rematch_is_refused_before_the_news_of_a_new_seat_arrives(node, connect):
    ana, beto = await connect(), await connect()
    await deal([ana, beto], ONE_HAND)
    first, _ = await play_out([ana, beto])
    await until(lambda: node.server.node.get(ConnectedPlayers).location(beto.player).table is None)
    node.server.node.pubsub.listen(f"player:{beto.player}", lambda _: None)

    await beto.create_table(DOMINICANO)

    with refused("busy"):
        await beto.send("table.rematch", table=first.table)


async def test_a_record_appears_only_when_its_match_has_ended(connect):
    ana = await connect()
    await deal([ana], ONE_HAND)
    with refused("not_found"):
        await ana.api.record(ana.table.match)
    table = await ana.play_out()
    assert (await ana.api.record(table.match)).players[0].player == ana.player


async def test_the_stored_proofs_hold_what_was_published_and_contributed(start_node, connect):
    await start_node(hand_pause_ms=NEVER)
    ana = await connect()
    await deal([ana], {"mode": "duplas"})
    record = await ana.api.record((await ana.play_out()).match)

    published = [event["commitment"] for event in ana.events("shuffling")]
    assert [commitment_to(hand.proof.seed) for hand in record.hands] == published
    assert len(set(published)) == len(published) > 1
    for hand in record.hands[1:]:
        seed, contributions = hand.proof.seed, hand.proof.contributions
        assert [bool(entropy) for entropy in contributions] == [True, False, False, False]
        assert deal_from(record.rules.traits, seed, contributions).tiles == hand.deal


async def test_hints_and_odds_are_only_for_someone_alone_with_bots(connect):
    ana, beto, caio, dora = [await connect() for _ in range(4)]
    await deal([ana], {"mode": "compra"})
    await ana.at_table("table.hint")
    await ana.at_table("table.odds")
    hint, odds = await ana.expect("hint"), await ana.expect("odds")
    assert hint["move"] in ana.table.legal
    assert [number["number"] for number in odds["numbers"]] == list(range(7))

    await deal([beto, caio])
    await dora.join_queue("rapida", "duplas")
    assert (await dora.my_turn()).practice
    for kind in ("table.hint", "table.odds"):
        with refused("not_allowed"):
            await beto.at_table(kind)
