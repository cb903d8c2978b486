from random import Random

import pytest

from dobleseis.engine.rules.record import RecordedPlayer
from dobleseis.engine.table.results.entrants import Rating
from dobleseis.engine.table.results.outcomes import outcomes
from dobleseis.engine.table.results.ratings import STARTING
from dobleseis.features.accounts.events import Deleted
from dobleseis.features.accounts.storage import People
from dobleseis.features.history.entries import desertion_entry
from dobleseis.features.moderation.sanctions import Sanctions
from dobleseis.infra.journal.storage import JournalStore
from tests.accounts.expiring import all_handled
from tests.harness.postgres import on_both_databases
from tests.history.ending import (
    dump,
    end,
    everything,
    four_accounts,
    new_account,
    people_of,
    record_of,
    start_cooldown,
)
from tests.history.finishes import finish_of

pytestmark = on_both_databases
FAR_AHEAD = 4_000_000_000_000


@pytest.fixture
async def four(store):
    return people_of(await four_accounts(store))


async def totals(profiles, person, mode="dominicano"):
    return (await profiles.profile(person.player)).modes[mode]


async def delete(node, person):
    people = People(node.store)
    await people.delete(await people.one(person.player))
    await node.events.handle_now(Deleted(person.player))


async def test_a_lisa_counts_two_wins_and_one_loss(store, profiles, four):
    await end(store, finish_of(four, "duo"))
    await end(store, finish_of(four, "duo", lisa=True))
    winner, loser = await totals(profiles, four[0]), await totals(profiles, four[1])
    assert (winner.played, winner.wins, winner.losses, winner.lisas) == (2, 3, 0, 1)
    assert (loser.played, loser.wins, loser.losses, loser.lisas) == (2, 0, 2, 0)
    assert (winner.lisas_taken, loser.lisas_taken) == (0, 1)
    assert (await totals(profiles, four[0], "duplas")).played == 0


async def test_a_streak_turns_at_the_first_other_result(store, profiles, four):
    streaks = []
    for winner in (0, 0, 0, 1, 1, 0):
        await end(store, finish_of(four, "rapida", winner=winner))
        streaks.append((await totals(profiles, four[0])).streak)
    assert streaks == [1, 2, 3, -1, -2, 1]
    assert (await totals(profiles, four[0])).best_streak == 3


async def test_a_private_match_is_recorded_but_not_counted(store, records, profiles, four):
    finish = await end(store, finish_of(four, queue=None))
    assert await records.record(finish.match)
    assert (await totals(profiles, four[0])).played == 0
    assert (await profiles.partners(four[0].player, 1)).partners == ()


async def test_an_abandoned_match_is_a_loss_with_no_record(store, records, profiles, four):
    finish = finish_of((four[0], None, None, None), "rapida", abandoned=True, winner=None)
    await end(store, finish)
    counted = await totals(profiles, four[0])
    assert (counted.played, counted.losses, counted.with_bots) == (1, 1, 1)
    assert await records.record(finish.match) is None
    (past,) = (await profiles.history(four[0].player, 1, None)).matches
    assert (past.abandoned, past.won, past.seats) == (True, False, ())


async def test_each_partner_has_a_record_the_most_frequent_first(store, profiles, four):
    ana, beto, caro, davi = four
    await end(store, finish_of((ana, caro, beto, davi), "rapida", lisa=True))
    for winner, lisa in ((0, True), (0, False), (1, True)):
        await end(store, finish_of(four, "rapida", winner=winner, lisa=lisa))
    partners = (await profiles.partners(ana.player, 1)).partners
    assert [(each.name, each.played, each.wins, each.losses) for each in partners] == [
        ("Caro", 3, 3, 1),
        ("Beto", 1, 2, 0),
    ]


async def test_the_stored_rating_is_the_one_the_players_were_shown(store, profiles, four):
    ratings = [STARTING] * 4
    for winner in (0, 1, 1):
        seats = {seat: {"rating": rating} for seat, rating in enumerate(ratings)}
        finish = await end(store, finish_of(four, winner=winner, seats=seats))
        ratings = [await profiles.rating(person.player, "dominicano") for person in four]
        for stored, outcome in zip(ratings, outcomes(finish), strict=True):
            after = outcome.rating.after
            assert stored == Rating(after.mu, pytest.approx(after.sigma), after.games)
    assert await profiles.rating(four[0].player, "duplas") == STARTING


async def test_a_leavers_loss_adds_to_what_they_have_won_since(store, profiles, four):
    left_first = finish_of(four, seats={0: {"left": True}})
    await end(store, finish_of(four))
    await end(store, left_first)
    points = (await profiles.ratings(four[0].player, "dominicano")).points
    assert [point.rating for point in points] == [1537, 1500]


async def test_nothing_is_written_for_one_deleted_during_the_match(
    store, idle_node, profiles, four
):
    await delete(idle_node, four[0])
    await start_cooldown(store, four[0].player, FAR_AHEAD)
    await end(store, finish_of(four, seats={0: {"missed": 40}}))
    for stored in (await dump(store), await everything(idle_node)):
        assert four[0].player not in stored
        assert "Ana" not in stored
    assert (await totals(profiles, four[2])).wins == 1


@pytest.mark.parametrize("applied", [True, False])
async def test_deleting_erases_a_player_from_records_partners_and_leaderboards(
    store, idle_node, profiles, records, four, applied
):
    finishes = [await end(store, finish_of(four, queue)) for queue in ("clasificatoria", None)]
    await start_cooldown(store, four[0].player, FAR_AHEAD)
    if applied:
        assert four[0].player in await everything(idle_node)
    await delete(idle_node, four[0])
    stored = await everything(idle_node)
    assert four[0].player not in stored
    assert "'Ana'" not in stored
    for finish in finishes:
        record, whole = await records.record(finish.match), record_of(finish)
        assert record.players == (RecordedPlayer(), *whole.players[1:])
        assert record.hands == whole.hands
    board = await profiles.leaderboard("dominicano", 1)
    assert [(leader.rank, leader.rating) for leader in board.leaders] == [
        (1, 1537),
        (2, 1463),
        (3, 1463),
    ]


async def test_a_deletion_that_its_node_left_unfinished_is_finished_by_another(
    store, idle_node, start_node, four
):
    await end(store, finish_of(four))
    people = People(store)
    await people.delete(await people.one(four[0].player))
    await all_handled((await start_node()).server.node)
    assert four[0].player not in await everything(idle_node)


async def test_a_match_that_ends_twice_counts_once_as_it_ended_last(store, profiles, records, four):
    await end(store, finish_of(four, "rapida", winner=1))
    first = await end(store, finish_of(four, lisa=True))
    assert (await totals(profiles, four[0])).rating == 1537
    second = await end(store, finish_of(four, match=first.match, winner=1, at=first.at + 1))

    ana = await totals(profiles, four[0])
    assert (ana.played, ana.wins, ana.lisas, ana.losses, ana.streak) == (2, 0, 0, 2, -2)
    assert (ana.rating, ana.best_streak) == (1463, 0)
    assert len((await profiles.ratings(four[0].player, "dominicano")).points) == 1
    assert [p.won for p in (await profiles.history(four[0].player, 1, None)).matches] == [False] * 2
    (partner,) = (await profiles.partners(four[0].player, 1)).partners
    assert (partner.played, partner.wins) == (2, 0)
    assert (await records.record(first.match)).ended_at == second.at


async def test_a_deserters_loss_shows_as_soon_as_their_rating_falls(store, profiles, four):
    await end(store, finish_of(four))
    finish = finish_of(four, seats={0: {"left": True}})
    await JournalStore(store).append(desertion_entry(finish, outcomes(finish)[0]))
    during = await totals(profiles, four[0])
    games = {
        each.player: each.games for each in (await profiles.leaderboard("dominicano", 1)).leaders
    }
    assert (during.played, during.losses, during.streak, games[four[0].player]) == (2, 1, -1, 2)
    await end(store, finish)
    after = await totals(profiles, four[0])
    assert (after.played, after.losses, after.streak) == (2, 1, -1)


async def test_ranks_and_pages_are_those_of_a_plain_sort(store, profiles, monkeypatch):
    monkeypatch.setattr("dobleseis.features.history.service.LEADERS_A_PAGE", 5)
    rng, people = Random(13), people_of([await new_account(store, f"p{n}x") for n in range(2, 20)])
    for _ in range(45):
        seats = {seat: {"rating": Rating(1500, rng.uniform(30, 200), 0)} for seat in range(4)}
        await end(store, finish_of(rng.sample(people, 4), seats=seats))
    await Sanctions(store).set_banned(people.pop().player, True)
    rated = [(person.player, await totals(profiles, person)) for person in people]
    rated.sort(key=lambda pair: (not pair[1].provisional, pair[1].rating, pair[0]), reverse=True)

    pages = [await profiles.leaderboard("dominicano", page) for page in range(1, 6)]

    assert len({standing.provisional for _, standing in rated}) == 2
    scores = [(standing.provisional, standing.rating) for _, standing in rated]
    ranks = [scores.index(score) + 1 for score in scores]
    assert [standing.rank for _, standing in rated] == list(range(1, 18))
    assert [standing.shared_rank for _, standing in rated] == ranks
    assert [leader.shared_rank for page in pages for leader in page.leaders] == ranks
    assert [leader.player for page in pages for leader in page.leaders] == [p for p, _ in rated]
