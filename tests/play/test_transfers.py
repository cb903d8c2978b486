"""Nothing is given up until the next thing is granted. Players are spread over two nodes."""

import asyncio

import pytest

from dobleseis.engine.table import upkeep
from tests.harness.nodes import NEVER
from tests.harness.tables import (
    DOMINICANO,
    ONE_HAND,
    deal,
    outcomes,
    party,
    play_out,
    ranked_table,
    refused,
    sit,
)


async def place_of(player, connect):
    welcome = (await connect(token=player.token)).sent("welcome")[0]
    return welcome["table"] or welcome["queue"]


@pytest.mark.parametrize(
    ("code", "kind", "fields"),
    [
        ("bad_rules", "table.create", {"rules": {"mode": "dominicano", "goal": 2000}}),
        ("not_found", "table.join", {"invite": "222222"}),
        ("party_required", "queue.join", {"queue": "duo", "mode": "duplas"}),
        ("account_required", "queue.join", {"queue": "clasificatoria", "mode": "duplas"}),
        ("party_required", "party.propose", {"queue": "duo", "mode": "duplas"}),
    ],
)
async def test_a_refused_request_costs_neither_a_seat_nor_a_ticket(
    people, connect, code, kind, fields
):
    ana, beto, caio = await people(3)
    table = await sit([ana, beto])
    await caio.join_queue("rapida", "duplas")
    for player, place in [(ana, table.table), (caio, "queue")]:
        with refused(code):
            await player.send(kind, instead_of=place, **fields)
    assert (await ana.watch(table.table)).seq == table.seq
    assert await place_of(caio, connect) == "rapida"


async def test_of_people_racing_for_one_seat_only_the_winner_leaves_their_old_table(
    people, connect
):
    host, *racers = await people(6)
    wanted = await host.create_table({"mode": "compra"})
    old = await sit(racers, {"mode": "compra", "seats": 6, "max_pip": 9})

    results = await outcomes([r.join_table(wanted.invite, instead_of=old.table) for r in racers])

    assert sorted(results) == ["ok"] + ["table_full"] * 4
    for racer, result in zip(racers, results, strict=True):
        assert await place_of(racer, connect) == (wanted if result == "ok" else old).table
    stayer = racers[results.index("table_full")]
    assert sum(seat is not None for seat in (await stayer.watch(old.table)).seats) == 4


async def test_a_player_goes_from_a_match_to_a_queue_and_a_bot_plays_on(people):
    ana, beto = await people(2)
    await deal([ana, beto], ONE_HAND)
    await ana.join_queue("rapida", "duplas", instead_of=ana.table.table)
    await ana.expect("left", reason="left")
    table = await beto.play_out()
    assert (ana.queue, table.seats[0].bot, table.host) == ("rapida", "simple", 1)


async def test_the_last_person_to_move_on_closes_the_old_table_and_takes_its_loss(connect):
    ana = await connect()
    await ana.join_queue("rapida", "dominicano")
    old = await ana.my_turn()
    new = await ana.create_table(DOMINICANO, instead_of=old.table)
    assert new.table != old.table
    assert (await ana.api.profile(ana.player)).modes["dominicano"].losses == 1
    with refused("not_found"):
        await ana.watch(old.table)


async def test_only_the_place_that_was_named_is_given_up(people):
    ana, host = await people(2)
    other = await host.create_table(DOMINICANO)
    await ana.create_table(DOMINICANO)
    for place in (other.table, "queue", "nowhere"):
        with refused("busy") as caught:
            await ana.create_table(DOMINICANO, instead_of=place)
        assert caught.value.details["reason"] == "seated"


async def test_a_latecomer_keeps_their_place_until_the_host_accepts(people, connect):
    host, late = await people(2)
    await deal([host])
    own = await late.create_table(DOMINICANO)
    for accept, place in [(False, own.table), (True, host.table.table)]:
        await late.send(
            "table.request_seat", invite=host.table.invite, seat=2, instead_of=own.table
        )
        await host.at_table("table.answer", player=late.player, accept=accept)
        assert await place_of(late, connect) == place


async def test_a_latecomer_who_has_sat_down_elsewhere_is_not_pulled_away(people, connect):
    host, late = await people(2)
    await deal([host])
    await late.send("table.request_seat", invite=host.table.invite, seat=2)
    own = await late.create_table(DOMINICANO)
    await host.at_table("table.answer", player=late.player, accept=True)
    await late.expect("seat_refused", reason="busy")
    assert await place_of(late, connect) == own.table


async def test_a_ranked_match_is_not_given_up_for_a_ticket_that_leaving_it_forbids(people):
    ana, *_ = await ranked_table(people)
    with refused("busy") as caught:
        await ana.join_queue("clasificatoria", "duplas", instead_of=ana.table.table)
    assert caught.value.details["reason"] == "ranked_match"
    assert (await ana.api.me()).cooldown_until is None


async def test_a_seat_at_a_finished_table_is_kept_until_its_player_has_another_place(
    people, connect
):
    ana, beto = await people(2)
    await deal([ana, beto], ONE_HAND)
    table, _ = await play_out([ana, beto])
    assert (await connect(token=ana.token)).sent("welcome")[0]["finished_table"] == table.table
    await beto.rematch()
    await ana.join_queue("rapida", "duplas")
    await beto.until(lambda: beto.table.match != table.match)
    assert [(gone["seat"], gone["reason"]) for gone in beto.events("departed")] == [(0, "moved_on")]


async def test_a_finished_table_is_left_even_by_one_whose_next_match_is_over_too(
    connect, redis_server
):
    ana = await connect()
    await deal([ana], ONE_HAND)
    table = await ana.play_out()
    redis_server.client.hset(f"seat:{ana.player}", "table", "another")
    redis_server.client.zadd("deadlines", {table.table: 0})
    await ana.expect("left", table=table.table)


async def test_a_party_is_swapped_for_another_only_if_that_one_has_room(people):
    ana, beto, caio, dora, eva = await people(5)
    await party(ana, beto)
    await party(caio, dora)
    free = await eva.create_party()
    with refused("party_full"):
        await beto.send("party.join", code=caio.party, instead_of=beto.party)
    with refused("busy") as caught:
        await beto.join_party(free)
    assert caught.value.details == {"reason": "in_party", "player": ana.player, "name": ana.name}
    assert len((await ana.api.party(ana.party)).members) == 2

    await beto.send("party.join", code=free, instead_of=beto.party)

    await ana.expect(
        "party", cause={"reason": "left_party", "player": beto.player, "name": beto.name}
    )
    assert beto.party == free


async def test_a_pair_plays_a_second_match_whichever_of_them_asks(start_node, connect):
    await start_node(idle_table_ms=NEVER)
    ana, beto = pair = [await connect(), await connect()]
    await party(ana, beto)
    await ana.join_queue("duo", "duplas")
    first, _ = await play_out(pair)

    await ana.rematch()
    await beto.propose("duo", "duplas")
    await ana.answer_proposal()

    for player in pair:
        await player.until(lambda p=player: p.table and p.table.table != first.table)
    assert (ana.table.table, (ana.table.you - beto.table.you) % 4) == (beto.table.table, 2)


async def test_two_who_propose_the_same_search_at_once_are_queued(people):
    pair = await people(2)
    await party(*pair)
    await asyncio.gather(*(player.propose("duo", "duplas") for player in pair))
    for player in pair:
        await player.expect("queued", queue="duo")


@pytest.mark.parametrize("way", ["a new table", "a code", "a queue"])
async def test_a_seat_at_a_finished_table_is_freed_in_the_step_that_grants_the_next(
    people, monkeypatch, way
):
    monkeypatch.setattr(upkeep, "check", lambda *_: None)
    ana, beto, host = await people(3)
    await sit([ana, beto], ONE_HAND)
    await ana.start()
    await play_out([ana, beto])
    old, other = ana.table.table, await sit([host])
    await beto.rematch()
    with refused("not_found"):
        await ana.join_table("222222")
    assert not ana.sent("left")
    if way == "a queue":
        await ana.join_queue("rapida", "duplas")
    else:
        await (ana.join_table(other.invite) if way == "a code" else ana.create_table(ONE_HAND))
    assert [frame["table"] for frame in ana.sent("left")] == [old]
    await beto.until(lambda: len([u for u in beto.table.seats if u and u.bot]) == 3)
