"""Only the first three ranked matches in a day against the same opponents are rated."""

import time

import pytest

from dobleseis.features.matchmaking.pairing import lineup_of
from dobleseis.features.presence.tickets import Ticket
from tests.harness.postgres import on_both_databases
from tests.harness.tables import party, play_out, refused
from tests.history.ending import end, four_accounts, new_account, people_of
from tests.history.finishes import FOUR, finish_of

DAY_MS = 86_400_000


@pytest.fixture
async def ring(start_node, connect, store):
    """Four fresh accounts on one address, over two nodes, and their `Person`s."""
    nodes, accounts = [await start_node() for _ in range(2)], await four_accounts(store)
    players = [await connect(token=a.token, node=nodes[n % 2]) for n, a in enumerate(accounts)]
    return players, people_of(accounts)


async def have_met(store, people, times, ago_ms=0, **fields):
    for _ in range(times):
        await end(store, finish_of(people, at=int(time.time() * 1000) - ago_ms, **fields))


async def meet(players, searching=None, **fields):
    for player in searching or players:
        await player.join_queue("clasificatoria", "duplas", **fields)
    return [await player.seated() for player in players]


async def test_four_accounts_that_swap_partners_get_three_rated_matches(ring):
    players, _ = ring
    ana, *others = players
    told = []
    for number in range(5):
        partner, one, other = others[number % 3 :] + others[: number % 3]
        await party(ana, partner)
        await party(one, other)
        tables = await meet(players, [ana, one])
        told.append({table.unrated for table in tables})
        table, *_ = await play_out(players)
        assert [each.after == each.before for each in table.ratings] == [table.unrated] * 4
        for player in (ana, one):
            await player.leave_party()
        for player in (partner, other):
            await player.until(lambda player=player: len(player.sent("party")[-1]["members"]) < 2)
            if player.party:
                await player.leave_party()

    assert told == [{False}] * 3 + [{True}] * 2
    leaders = (await ana.api.leaderboard("duplas")).leaders
    assert [each.games for each in leaders] == [3] * 4
    past = (await ana.api.history(ana.player)).matches
    assert [each.rating_change is None for each in past] == [True] * 2 + [False] * 3
    assert (await ana.api.profile(ana.player)).modes["duplas"].played == 5


async def test_an_unrated_table_says_so_on_offer_and_leaving_it_costs_the_wait(ring, store):
    players, people = ring
    await have_met(store, people, 3)
    for player in players:
        await player.join_queue("clasificatoria", "duplas", confirm=True)
    for player in players:
        await player.expect("table_found", unrated=True)
        await player.accept_table()
    leaver, *others = players
    seat = (await leaver.seated()).you
    for player in others:
        assert (await player.seated()).unrated

    await leaver.leave()

    with refused("cooldown"):
        await leaver.join_queue("clasificatoria", "duplas")
    table, *_ = await play_out(others)
    assert [each.seat for each in table.ratings if each.deserted] == [seat]
    totals = (await leaver.api.profile(leaver.player)).modes["duplas"]
    assert (totals.losses, totals.rating) == (1, None)
    for player in others:
        await player.rematch()
    again = await others[0].seated()
    assert (again.queue, again.unrated) == ("rapida", False)


@on_both_databases
async def test_meetings_count_in_any_mode_and_seat_for_a_day(store, profiles):
    ana, beto, caro, davi = four = people_of(await four_accounts(store))
    eva = (await new_account(store, "Eva")).person
    await have_met(store, four, 1, ago_ms=DAY_MS + 60_000)
    await have_met(store, four, 1, queue="rapida")
    await have_met(store, four, 1, mode="duplas")
    await have_met(store, [ana, caro, beto, davi], 1)
    await have_met(store, [ana, beto, eva, caro], 1)

    met = await profiles.met_enough(ana.player, int(time.time() * 1000) - DAY_MS)

    assert set(met) == {beto.player, caro.player}


@pytest.mark.parametrize(
    ("met", "unrated"),
    [
        ({}, False),
        ({0: [1, 2, 3], 1: [0, 2, 3], 2: [0, 1, 3], 3: [0, 1, 2]}, True),
        ({0: [1], 1: [0], 2: [3], 3: [2]}, True),
        ({0: [2], 2: [0], 1: [3], 3: [1]}, False),
        ({0: [1, 2], 1: [0, 2], 2: [0, 1]}, False),
        ({0: [1, 2, 3], 1: [0, 2, 3], 2: [0, 1, 3]}, True),
    ],
    ids=["strangers", "all", "a rival each", "partners", "a newcomer", "an early ticket"],
)
def test_a_table_is_unrated_only_if_everyone_faces_someone_they_have_met_enough(met, unrated):
    def ticket(seat):
        others = tuple(FOUR[other].player for other in met.get(seat, ()))
        return Ticket(str(seat), "clasificatoria", "duplas", 0, (FOUR[seat],), met_enough=(others,))

    assert lineup_of([ticket(0), ticket(2)], [ticket(1), ticket(3)]).unrated == unrated
