"""Rounds that seat their players and collect their results, over real sockets."""

import asyncio
import time

from dobleseis.engine.rules.referee import referee
from dobleseis.errors import ignoring
from tests.harness.tables import (
    DOMINICANO,
    next_to_move,
    outcomes,
    play_out,
    refused,
    register,
    sit,
)
from tests.harness.waiting import until
from tests.tournaments.desk import refused_for
from tests.tournaments.scenes import first_table, online, seen

ENDLESS = {"mode": "dominicano", "goal": 1000}


def has_result(view):
    return first_table(view).score


async def test_six_pairs_play_a_swiss_with_a_no_show_and_a_time_limit(people, organiser):
    players = await people(12)
    cup = await online(organiser, players, rules=ENDLESS, rounds=2, time_limit_ms=1, grace_ms=300)
    await players.pop().close()
    for number in (1, 2):
        tables = (view := await cup.next_round()).rounds[-1].tables
        no_show = view.entrants[-1].entrant
        played = {table.table for table in tables if (no_show,) not in table.sides}
        seated = {p for t in tables if t.table in played for s in t.sides for p in s}
        due = {p for each in view.entrants if each.entrant in seated for p in each.players}
        ended = await play_out([player for player in players if player.player in due])
        view = await seen(cup, lambda view: view.rounds[-1].status == "finished")
        results = {table.match: table.score for table in view.rounds[-1].tables if table.match}
        assert results == {table.match: table.result.score for table in ended}
        assert {(table.fixture.round, table.table in played) for table in ended} == {(number, True)}
    last = view.standings[-1]
    assert (view.status, last.entrant, last.difference) == ("finished", no_show, -2000)
    assert not view.entrants[-1].checked_in
    record = await organiser.api.record(ended[0].match)
    assert record.timed_out
    assert referee(record).result() == ended[0].result
    assert (await organiser.api.profile(players[0].player)).modes["dominicano"].rating is None


async def test_partners_sit_opposite_with_no_host_hints_chat_in_a_hand_or_rematch(
    people, organiser
):
    players = await people(4)
    cup = await online(organiser, players)
    await cup.next_round()
    assert [(await player.seated()).you for player in players] == [0, 2, 1, 3]
    mover = await next_to_move(players)
    assert (mover.table.host, mover.table.invite) == (None, None)
    asked = [("table.pause", {}), ("table.hint", {}), ("table.say", {"text": "Tengo el 6"})]
    answers = await outcomes(mover.at_table(kind, **fields) for kind, fields in asked)
    assert answers == ["not_host", "not_allowed", "quiet"]
    with refused("quiet"):
        await mover.api.choose_face("cap", 1)
    await mover.send("player.rename", name="Tengo el seis")
    watched = await organiser.watch(first_table(await cup.read()).table)
    assert (watched.you, watched.tiles) == (None, ())
    await play_out(players)
    assert not any("Tengo el seis" in str(player.sent("update")) for player in players)
    with refused("not_allowed"):
        await mover.rematch()


async def test_a_busy_player_is_called_and_one_who_connects_in_time_is_seated(
    people, connect, organiser
):
    busy, late, *others = players = await people(4)
    cup = await online(organiser, players)
    elsewhere = (await sit([busy], DOMINICANO)).table
    await late.close()
    table = first_table(await cup.next_round())
    assert set(table.missing) == {busy.player, late.player}
    await others[0].expect("snapshot", table=table.table, status="waiting")
    with refused("not_allowed"):
        await others[0].at_table("table.sit", seat=0)
    await busy.expect("tournament_call", table=table.table, grace_until=table.grace_until)
    late = await connect(token=late.token)
    await late.expect("snapshot", table=table.table)
    assert busy.table.table == elsewhere
    with refused("busy"):
        await busy.sit_in_tournament(cup.id)
    assert (await busy.sit_in_tournament(cup.id, instead_of=elsewhere)).status == "playing"
    with refused_for("no_table"):
        await organiser.sit_in_tournament(cup.id)


async def test_bots_play_for_leavers_who_may_return_and_the_result_still_comes(people, organiser):
    first, *others = players = await people(4)
    cup = await online(organiser, players, rules={"mode": "duplas", "goal": 2})
    await cup.next_round()
    await cup.pause()
    for player in players:
        await player.until(lambda player=player: player.table and player.table.paused)
        await player.leave()
    table = await first.sit_in_tournament(cup.id)
    assert [seat.bot for seat in table.seats] == [None, "simple", "simple", "simple"]
    await first.leave()
    await cup.pause(False)
    assert max(first_table(await seen(cup, has_result)).score) >= 2
    assert [player.table for player in others] == [None] * 3


async def test_the_organiser_sees_the_score_live_pauses_extends_and_calls_time(people, organiser):
    players = await people(4)
    cup = await online(organiser, players, rules=ENDLESS)
    limit = (await cup.next_round()).rounds[0].ends_at
    await asyncio.gather(*(player.seated() for player in players))
    while not players[0].table.result.hands:
        mover = await next_to_move(players)
        if not mover.table.result.hands:
            await mover.move(mover.table.legal[0])
    mover = await next_to_move(players)
    await seen(cup, lambda view: first_table(view).live_score == mover.table.result.score)
    with refused_for("round_begun"):
        await cup.take_back(1)
    move = mover.table.legal[0]
    await cup.change_clock(1, extend_ms=5000)
    await mover.until(lambda: mover.table.fixture.ends_at == limit + 5000)
    await cup.pause()
    with refused("paused"):
        await mover.move(move)
    await cup.pause(False)
    await cup.change_clock(1, call_time=True)
    ended, *_ = await play_out(players)
    assert 2 <= len(ended.result.hands) <= 3
    assert first_table(await seen(cup, has_result)).score == ended.result.score


async def test_a_swap_reseats_its_players_and_taking_the_round_back_frees_them(people, organiser):
    players = await people(8)
    cup = await online(organiser, players)
    before = await cup.next_round()
    after = await cup.swap(1, before.entrants[0].entrant, before.entrants[1].entrant)
    tables = [table.table for table in after.rounds[0].tables]
    assert not set(tables) & {table.table for table in before.rounds[0].tables}
    await players[0].expect("snapshot", table=tables[1], status="playing")
    await cup.take_back(1)
    await players[0].expect("left", table=tables[1], reason="closed")

    async def sits_elsewhere():
        """A node that has yet to hear of it may open the table once more, for a moment."""
        with ignoring("busy"):
            return await sit([players[0]])

    await until(sits_elsewhere)


async def test_a_table_can_use_real_tiles_and_a_result_by_hand_closes_one_in_play(
    people, organiser
):
    players = await people(8)
    cup = await online(organiser, players)
    await cup.next_round(start=False)
    await cup.set_by_hand(1, 1)
    by_hand, in_play = (await cup.next_round()).rounds[0].tables
    assert (by_hand.table, by_hand.status, players[0].table) == (None, "playing", None)
    await players[2].seated()
    await cup.set_result(1, 1, score=[1, 0])
    assert (await cup.set_result(1, 2, score=[0, 3])).rounds[0].status == "finished"
    await players[2].expect("left", table=in_play.table, reason="closed")


async def test_a_substitute_takes_the_seat_that_a_table_waits_for(people, organiser):
    *players, substitute = await people(5)
    cup = await online(organiser, players)
    await substitute.api.tournament(cup.id).enter(substitute=True)
    await players[1].close()
    view = await cup.next_round()
    await cup.substitute(view.entrants[0].entrant, 1, player=substitute.player)
    assert (await substitute.seated()).you == 2


async def test_an_individual_whose_partner_does_not_come_loses_nothing_by_it(people, organiser):
    players = await people(4)
    cup = await online(organiser, [], format="individual", grace_ms=1, rules=DOMINICANO)
    for player in players:
        await player.api.tournament(cup.id).enter()
    await players[0].close()
    await cup.next_round()
    view = await seen(cup, has_result)
    assert [(row.wins, row.difference) for row in view.standings] == [(1, 100)] * 3 + [(0, -200)]


async def test_with_a_start_time_rounds_start_by_themselves_and_say_what_is_next(people, organiser):
    players = await people(6)
    cup = await online(organiser, players, break_ms=600_000, rounds=2)
    await cup.configure(starts_at=int(time.time() * 1000) + 100)
    await play_out(players[:4])
    view = await seen(cup, lambda view: len(view.rounds) == 2)
    coming = (await players[4].api.tournament(cup.id).me()).next
    assert (view.rounds[1].status, coming.round, coming.partner) == ("paired", 2, players[5].name)
    assert coming.starts_at == view.rounds[1].starts_at > time.time() * 1000 + 500_000
    assert len(coming.opponents) == 2
    reversed_score = view.rounds[0].tables[0].score[::-1]
    first_won = reversed_score[0] > reversed_score[1]
    corrected = await cup.set_result(1, 1, score=reversed_score)
    assert corrected.rounds[1].byes != view.rounds[1].byes
    await cup.configure(break_ms=0)
    await play_out(players[4:] + (players[:2] if first_won else players[2:4]))
    await seen(cup, lambda view: view.status == "finished")


async def test_two_with_a_block_between_them_are_never_made_partners(people, organiser):
    ana, beto, cruz, dani = players = await people(4)
    cup = await online(organiser, [])
    await ana.api.block(beto.player)
    offered = (await ana.api.tournament(cup.id).enter()).entrant
    with refused("not_found"):
        await beto.api.tournament(cup.id).enter(partner=offered)
    for player in players[1:]:
        await player.api.tournament(cup.id).enter()
    pairs = [entrant.players for entrant in (await cup.next_round()).entrants]
    assert pairs == [(ana.player, cruz.player), (beto.player, dani.player)]
    await beto.seated()


async def test_a_new_name_shows_in_the_tournaments_that_its_player_entered(connect, organiser):
    player, cup = await connect("Ana"), await online(organiser, [])
    await player.api.tournament(cup.id).enter()
    await player.send("player.rename", name="Anita")
    await seen(cup, lambda view: view.entrants[0].names == ("Anita",))


async def test_a_table_that_closes_from_idleness_still_ends_in_a_walkover(start_node, connect):
    node = await start_node(idle_table_ms=100)
    organiser, *players = [await connect(node=node) for _ in range(5)]
    cup = await online(await register(organiser, "Olga"), players, grace_ms=2000)
    for player in players:
        await player.close()
    await cup.next_round()
    assert first_table(await seen(cup, has_result)).absent == (0, 1)
