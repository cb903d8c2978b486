"""What matches add up to between two people."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

from dobleseis.engine.rules.record import RecordedTenure
from dobleseis.engine.table.results.entrants import Entrant
from dobleseis.features.rivals import counting
from dobleseis.features.rivals.bodies import Scorecard
from dobleseis.features.rivals.schema import recounts, rivalries
from dobleseis.features.rivals.service import Rivals
from dobleseis.infra.sql.schema import insert_new
from dobleseis.infra.sql.schema import players as mirror
from tests.harness.postgres import on_both_databases
from tests.harness.tables import ONE_HAND, deal, play_out, refused, register
from tests.history.ending import end, four_accounts, new_account, people_of, record_of
from tests.history.finishes import finish_of

HANDS = 6
NONE = Scorecard()


@pytest.fixture
async def four(store):
    return people_of(await four_accounts(store))


@pytest.fixture
def rivals(idle_node):
    return idle_node.get(Rivals)


async def play(store, people, queue=None, changes=(), **fields):
    """Ends a match of six hands. Each change is (seat, hand, newcomer or None, reason)."""
    last = list(people)
    seating = [tenure(seat, 1, person) for seat, person in enumerate(people)]
    for seat, hand, person, reason in changes:
        seating.append(tenure(seat, hand, person, reason))
        last[seat] = person or last[seat]
    former = [Entrant(n, n % 2, who) for n, who in enumerate(people) if who and who not in last]
    finish = finish_of(last, queue, former=tuple(former), **fields)
    record = record_of(finish)
    told = {
        "hands": record.hands[:1] * HANDS,
        "seating": tuple(seating) if changes else (),
        "result": replace(record.result, winner=finish.winner, lisa=finish.lisa),
    }
    return await end(store, finish, record.model_copy(update=told))


def tenure(seat, hand, person, reason=None):
    who = {"player": person.player, "name": person.name} if person else {"bot": "simple"}
    return RecordedTenure(seat=seat, hand=hand, move=1, reason=reason, **who)


async def against(rivals, one, other):
    return (await rivals.rivalry(one.player, other.player)).against


async def test_a_lisa_counts_two_wins_against_a_rival_and_with_a_partner(store, rivals, four):
    ana, beto, caro, _ = four
    await play(store, four, winner=1)
    await play(store, four, "rapida")
    await play(store, four, lisa=True)
    ahead = Scorecard(played=3, wins=3, losses=1, lisas=1, streak=2, best_streak=2)
    assert await against(rivals, ana, beto) == ahead
    assert await against(rivals, beto, ana) == Scorecard(3, 1, 2, 0, 1, streak=-2, best_streak=1)
    partners = await rivals.rivalry(ana.player, caro.player)
    assert (partners.against, partners.together) == (NONE, ahead)
    assert await rivals.private_totals(ana.player) == Scorecard(2, 2, 1, 1, 0, 1, 1)


async def test_a_match_that_a_third_side_wins_is_neither_won_nor_lost(store, rivals, four):
    await play(store, four, winner=2)
    assert await against(rivals, four[0], four[1]) == Scorecard(played=1)
    assert (await rivals.private_totals(four[0].player)).losses == 1


async def test_a_match_that_everyone_left_counts_for_nobody(store, rivals, four):
    for queue in (None, "rapida"):
        await end(store, finish_of(four, queue, abandoned=True, winner=None, score=(68, 0)))
    assert await rivals.listed(four[0].player, None) == ()
    assert await rivals.private_totals(four[0].player) == NONE


async def test_leaving_dodges_no_loss_but_removing_a_rival_wins_nothing(store, rivals, four):
    ana, beto, _, davi = four
    await play(store, four, changes=[(1, 2, None, "left"), (3, 5, None, "kicked")])
    assert (await against(rivals, beto, ana)).losses == 1
    assert await against(rivals, ana, davi) == await rivals.private_totals(davi.player) == NONE


@pytest.mark.parametrize(("hand", "played"), [(4, 1), (5, 0)])
async def test_a_latecomer_must_play_half_of_the_hands(store, rivals, four, hand, played):
    ana, beto, caro, davi = four
    await play(store, [ana, None, caro, davi], changes=[(1, hand, beto, None)])
    assert (await against(rivals, ana, beto)).played == played


async def test_two_who_never_sat_at_once_have_not_met(store, rivals, four):
    ana, beto, caro, davi = four
    await play(store, [ana, None, caro, davi], changes=[(0, 2, None, "left"), (1, 3, beto, None)])
    assert await against(rivals, ana, beto) == NONE
    assert (await against(rivals, caro, beto)).wins == 1


async def test_before_the_first_move_a_leaver_has_met_only_the_rivals_dealt_in(store, rivals, four):
    ana, beto, caro, davi = four
    await play(store, [ana, None, caro, davi], changes=[(0, 1, None, "left"), (1, 1, beto, None)])
    assert await against(rivals, ana, beto) == NONE
    assert (await against(rivals, ana, davi)).played == 1


async def test_a_search_cancelled_too_late_makes_no_rivalry(store, rivals, four):
    await play(store, four, "rapida", changes=[(1, 1, None, "left")])
    assert await against(rivals, four[0], four[1]) == NONE


@on_both_databases
async def test_a_match_that_ends_twice_counts_as_it_ended_last(store, rivals, four):
    first = await play(store, four, lisa=True)
    assert (await against(rivals, four[0], four[1])).wins == 2
    await play(store, four, match=first.match, winner=1)
    assert await against(rivals, four[0], four[1]) == Scorecard(1, losses=1, streak=-1)


@on_both_databases
async def test_counting_again_gives_what_adding_on_gave(store, idle_node, rivals, four):
    random, crowd = Random(1), [*four, (await new_account(store, "Eva")).person, None]
    for at in range(30):
        *people, spare = random.sample(crowd, 5)
        change = random.randrange(4), random.randint(2, HANDS), spare, "left"
        ending = {"winner": random.randrange(2), "lisa": random.random() < 0.3, "at": 10**12 + at}
        await play(store, people, random.choice([None, "duo"]), [change], **ending)
    players = [person.player for person in crowd if person]
    added = [await rivals.export(player) for player in players]
    assert all(len(each["rivals"]) == 4 for each in added)
    rows = [{"player": player} for player in players]
    await idle_node.journal.transact(partial(insert_new, table=recounts, rows=rows))
    assert [await rivals.export(player) for player in players] == added
    assert await idle_node.journal.read(partial(counting.recount_stamp, player=players[0])) is None


@on_both_databases
@pytest.mark.parametrize("meanwhile", ["a match", "a deletion"])
async def test_others_write_between_the_steps_of_a_recount_and_it_still_ends_right(
    store, idle_node, rivals, four, monkeypatch, meanwhile
):
    ana, *others = (person.player for person in four)
    journal = idle_node.journal
    await play(store, four)

    def spoil(connection):
        connection.execute(rivalries.delete())
        insert_new(connection, recounts, [{"player": ana}])

    await journal.transact(spoil)
    monkeypatch.setattr(counting, "ROWS_A_STEP", 1)
    recount = await journal.read(partial(counting.Recount, player=ana))
    assert await journal.transact(recount.step)
    if meanwhile == "a match":
        await play(store, four)
    else:
        deletion = mirror.delete().where(mirror.c.player == others.pop())
        await journal.transact(lambda connection: connection.execute(deletion))
    while await journal.transact(recount.step):
        pass
    listed = await rivals.listed(ana, None)
    played = {each.player: each.against.played + each.together.played for each in listed}
    assert played == dict.fromkeys(others, 2 if meanwhile == "a match" else 1)


async def test_two_cousins_see_their_private_match_and_nobody_else_does(start_node, connect):
    ana = await connect("Ana")
    beto, stranger = await connect("Beto", node=await start_node()), await connect()
    await deal([ana, beto], ONE_HAND)
    table, _ = await play_out([ana, beto])
    winner, loser = (ana, beto) if table.result.winner == 0 else (beto, ana)
    won = (await winner.api.rivalry(loser.player)).against
    assert (won.played, won.wins, won.losses) == (1, 1 + table.result.lisa, 0)
    assert (await loser.api.rivalry(winner.player)).against.losses == 1
    assert await winner.api.private_totals() == won
    assert (await winner.api.my_data()).rivals == await winner.api.rivals()
    assert (await stranger.api.rivalry(winner.player)).against == NONE
    assert (await stranger.api.profile(winner.player)).modes["duplas"].played == 0

    await winner.api.block(loser.player)
    assert await winner.api.rivals() == ()
    assert len(await loser.api.rivals(among=[winner.player, stranger.player])) == 1
    gone = winner.player
    await winner.api.delete_me()
    assert await loser.api.rivals() == ()
    with refused("not_found"):
        await loser.api.rivalry(gone)


@on_both_databases
async def test_a_guest_who_signs_in_brings_their_matches_for_good(connect):
    ana, beto = await connect("Ana"), await register(await connect(), "Beto")
    await deal([ana, beto], ONE_HAND)
    await play_out([ana, beto])
    guest = await connect("Beto's new phone")
    await deal([ana, guest], ONE_HAND)
    await play_out([ana, guest])
    for _ in range(2):
        await guest.api.hand_clubs_to(beto.api.token)
    await guest.api.delete_me()
    (rivalry,) = await ana.api.rivals()
    assert (rivalry.player, rivalry.against.played) == (beto.player, 2)
    assert (await beto.api.rivalry(ana.player)).against.played == 2
    assert (await beto.api.private_totals()).played == 2


@pytest.mark.parametrize(("parting", "played"), [("leaves", 1), ("is_removed", 0), ("both", 0)])
async def test_a_cousin_who_gets_up_counts_only_if_he_chose_to_and_it_is_finished(
    connect, parting, played
):
    ana, beto = await connect("Ana"), await connect("Beto")
    await deal([ana, beto], ONE_HAND)
    await (ana.at_table("table.kick", seat=1) if parting == "is_removed" else beto.leave())
    await (ana.leave() if parting == "both" else ana.play_out())
    assert (await ana.api.rivalry(beto.player)).against.played == played
    assert (await beto.api.private_totals()).played == played
