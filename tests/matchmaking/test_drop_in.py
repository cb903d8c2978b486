"""Dropping in, with the players spread over two nodes."""

import asyncio

import pytest

from dobleseis.features.matchmaking.matchmaker import Matchmaker
from dobleseis.features.play.following import Following
from tests.harness.nodes import NEVER
from tests.harness.tables import party, play_out, refused


async def search(player, mode="dominicano", **fields):
    await player.join_queue("rapida", mode, drop_in=True, **fields)


async def alone_with_bots(player, mode="dominicano"):
    await search(player, mode, with_bots=True)
    return await player.my_turn()


async def test_a_newcomer_sees_the_hand_so_far_and_the_table_is_told(people):
    ana, beto = await people(2)
    await ana.move((await alone_with_bots(ana)).legal[0])
    before = await ana.my_turn()
    assert before.practice

    await search(beto)

    table = await beto.seated()
    assert (table.table, table.you, table.moves) == (before.table, 1, before.moves)
    assert len(table.tiles) == before.counts[1]
    await ana.until(lambda: ana.table.seats[1].player == beto.player)
    assert not ana.table.practice
    with refused("not_allowed"):
        await ana.at_table("table.hint")
    await play_out([ana, beto])
    record = await ana.api.record(table.match)
    assert [held.player for held in record.seating if held.seat == 1] == [None, beto.player]


async def test_a_lone_search_starts_at_once_and_has_no_clock_until_company_comes(
    start_node, connect
):
    await start_node(fill_after_ms=NEVER)
    ana, beto = await connect(), await connect()
    await search(ana)
    assert (await ana.my_turn()).deadline is None
    await search(beto)
    assert (await beto.seated()).table == ana.table.table
    await ana.until(lambda: ana.table.deadline)


async def test_without_drop_in_a_client_neither_joins_a_match_nor_is_joined(start_node, connect):
    await start_node(fill_bot="club")
    old, new, older = [await connect() for _ in range(3)]
    tables = []
    for player in (old, new, older):
        await player.join_queue(
            "rapida", "dominicano", **{"drop_in": True} if player is new else {}
        )
        tables.append(await player.seated())
    assert len({table.table for table in tables}) == 3
    assert [seat.bot for seat in tables[0].seats] == [None, "club", "club", "club"]


async def test_a_party_drops_in_as_partners_if_both_ask_for_it(people):
    ana, *members = await people(3)
    table = await alone_with_bots(ana)
    await party(*members)
    await members[0].propose("rapida", "dominicano", drop_in=True)
    await members[1].answer_proposal(drop_in=True)
    seated = [await member.seated() for member in members]
    assert [(each.table, each.you) for each in seated] == [(table.table, 1), (table.table, 3)]


async def test_of_two_who_race_for_the_last_bots_seat_one_sits_and_one_gets_a_new_table(people):
    ana, *others = await people(3)
    table = await alone_with_bots(ana)
    for player in others:
        await search(player)
        await player.seated()
    for _ in range(5):
        racers = await people(2)
        await asyncio.gather(*map(search, racers))
        seats = [await racer.seated() for racer in racers]
        assert [each.you for each in seats if each.table == table.table] == [3]
        for racer in racers:
            await racer.leave()


async def test_a_drop_in_that_arrives_as_the_match_ends_gets_a_new_table(people, monkeypatch):
    ana, beto = await people(2)
    await alone_with_bots(ana, "duplas")
    drop_in, chosen, ended, tried = Matchmaker._drop_in, *(asyncio.Event() for _ in range(3))

    async def too_late(self, placement):
        chosen.set()
        await ended.wait()
        seated = await drop_in(self, placement)
        tried.set()
        return seated

    monkeypatch.setattr(Matchmaker, "_drop_in", too_late)
    await search(beto, "duplas")
    await chosen.wait()
    await ana.play_out()
    ended.set()
    await tried.wait()

    assert (await beto.seated()).table != ana.table.table
    await ana.rematch()
    await ana.until(lambda: ana.table and ana.table.table == beto.table.table)
    assert (await beto.api.profile(beto.player)).modes["duplas"].played == 0


async def test_a_socket_that_is_shown_the_match_only_after_its_end_stops_searching(
    people, connect, monkeypatch
):
    ana, beto = await people(2)
    slow = await connect(token=beto.token, node=people.nodes[0])
    await alone_with_bots(ana, "duplas")
    follow, ended = Following._follow, asyncio.Event()

    async def follow_late(self, session, table):
        if self is people.nodes[0].server.node.get(Following):
            await ended.wait()
        await follow(self, session, table)

    monkeypatch.setattr(Following, "_follow", follow_late)
    await search(beto, "duplas")
    await slow.expect("queued")
    await play_out([ana, beto])
    ended.set()

    await slow.expect("snapshot", status="finished")
    assert slow.queue is None


async def test_a_block_made_as_someone_is_about_to_drop_in_holds(people, monkeypatch):
    ana, beto, caro = await people(3)
    first, second = await alone_with_bots(ana), await alone_with_bots(caro)
    drop_in, refused_at = Matchmaker._drop_in, []

    async def block_first(self, placement):
        if not refused_at:
            refused_at.append(placement.table)
        if placement.table == refused_at[0]:
            await (ana if placement.table == first.table else caro).api.block(beto.player)
        return await drop_in(self, placement)

    monkeypatch.setattr(Matchmaker, "_drop_in", block_first)
    await search(beto)
    assert {(await beto.seated()).table, *refused_at} == {first.table, second.table}


async def test_those_who_want_another_match_are_brought_together_across_tables(people):
    ana, beto, caro = await people(3)
    await alone_with_bots(ana, "duplas")
    await search(beto, "duplas")
    await play_out([ana, beto])
    table = await alone_with_bots(caro, "duplas")

    for player in (ana, beto):
        await player.rematch()
        assert (await player.seated()).table == table.table


async def test_bots_at_once_skip_the_wait_but_not_in_clasificatoria(people):
    (ana,) = await people(1)
    with refused("bad_message"):
        await ana.join_queue("clasificatoria", "duplas", with_bots=True)
    await ana.join_queue("rapida", "duplas")
    await ana.join_queue("rapida", "duplas", with_bots=True, instead_of="queue")
    assert (await ana.seated()).queue == "rapida"


@pytest.mark.parametrize("moved", [False, True])
async def test_a_late_cancel_takes_back_a_match_only_before_the_players_first_move(people, moved):
    ana, beto = await people(2)
    await ana.move((await alone_with_bots(ana)).legal[0])
    await ana.my_turn()
    await search(beto)
    await beto.seated()
    with refused("not_queued"):
        await beto.leave_queue()
    playing = asyncio.create_task(ana.play_out())
    if moved:
        await beto.move((await beto.my_turn()).legal[0])
        with refused("not_queued"):
            await beto.send("queue.leave", or_table=True)
        await beto.play_out()
    else:
        await beto.send("queue.leave", or_table=True)
        await beto.expect("left")
    assert (await playing).seats[1].player == (beto.player if moved else None)
