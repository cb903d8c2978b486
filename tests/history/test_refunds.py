"""Barring a cheat gives their rivals' points back, once."""

import pytest

from dobleseis.features.history.refunds import refund_entry
from dobleseis.features.moderation.sanctions import Sanctions
from dobleseis.infra.limits import REFUNDED_MS
from tests.harness.postgres import on_both_databases
from tests.history.ending import end, everything, four_accounts, new_account, people_of
from tests.history.finishes import finish_of
from tests.history.test_results import delete

NOW = 1_800_000_000_000


@pytest.fixture
async def four(store):
    """Ana and Caro, in seats 0 and 2, cheat."""
    return people_of(await four_accounts(store))


@pytest.fixture
def bar(idle_node):
    async def bar(person):
        await Sanctions(idle_node.store).set_banned(person.player, True)
        await idle_node.journal.entries.append(refund_entry(person.player, NOW))

    return bar


@pytest.fixture
def ratings(idle_node, profiles):
    async def ratings(people, mode="dominicano"):
        await idle_node.journal.drain()
        return [round((await profiles.rating(each.player, mode)).mu) for each in people]

    return ratings


@on_both_databases
async def test_a_loss_comes_back_once_whoever_is_barred_and_however_often(
    store, profiles, four, bar, ratings
):
    ana, beto, caro, _ = four
    await end(store, finish_of(four))
    await end(store, finish_of(four, mode="duplas"))
    assert await ratings(four) == [1537, 1463, 1537, 1463]

    await bar(ana)
    assert await ratings(four) == await ratings(four, "duplas") == [1537, 1500, 1537, 1500]
    await bar(caro)
    await Sanctions(store).set_banned(ana.player, False)
    await bar(ana)

    assert await ratings(four) == await ratings(four, "duplas") == [1537, 1500, 1537, 1500]
    past = (await profiles.history(beto.player, 1, None)).matches
    assert [(each.rating_change, each.refunded) for each in past] == [(-37, 37)] * 2
    assert (await profiles.ratings(beto.player, "duplas")).points[-1].rating == 1500
    leaders = (await profiles.leaderboard("duplas", 1)).leaders
    assert [(each.rating, each.games) for each in leaders] == [(1500, 1)] * 2


async def test_barring_again_refunds_only_the_matches_played_since(store, four, bar, ratings):
    await end(store, finish_of(four))
    await bar(four[0])
    await Sanctions(store).set_banned(four[0].player, False)
    await end(store, finish_of(four))
    assert await ratings(four[1:2]) == [1463]

    await bar(four[0])

    assert await ratings(four[1:2]) == [1500]


@pytest.mark.parametrize(
    ("match", "after"),
    [
        ({"at": NOW - REFUNDED_MS + 1}, [1537, 1500, 1537, 1500]),
        ({"at": NOW - REFUNDED_MS}, [1537, 1463, 1537, 1463]),
        ({"winner": 1}, [1463, 1537, 1463, 1537]),
        ({"winner": 1, "seats": {1: {"left": True}}}, [1463, 1463, 1463, 1537]),
        ({"seats": {0: {"left": True}}}, [1463, 1500, 1537, 1500]),
        ({"abandoned": True, "seats": {1: {"left": True}}}, [1500, 1463, 1500, 1500]),
    ],
    ids=["recent", "old", "beaten", "a rival deserted", "the cheat deserted", "abandoned"],
)
async def test_only_recent_losses_to_the_cheats_side_come_back(
    store, four, bar, ratings, match, after
):
    await end(store, finish_of(four, **match))
    await bar(four[0])
    assert await ratings(four) == after


async def test_a_rival_who_is_barred_too_gets_nothing(store, four, bar, ratings):
    await end(store, finish_of(four))
    await bar(four[1])
    await bar(four[0])
    assert await ratings(four) == [1537, 1463, 1537, 1500]


@on_both_databases
async def test_the_match_that_was_in_play_comes_back_as_it_ends(store, four, bar, ratings):
    await bar(four[0])
    await bar(four[2])
    await end(store, finish_of(four))
    assert await ratings(four) == [1537, 1500, 1537, 1500]


async def test_a_deleted_victim_leaves_no_refund_behind(idle_node, store, four, bar, ratings):
    fifth = (await new_account(store, "Eva")).person
    await end(store, finish_of(four))
    await end(store, finish_of([*four[:3], fifth]))
    await delete(idle_node, fifth)
    await bar(four[0])
    assert await ratings(four[1:2]) == [1500]

    await delete(idle_node, four[1])

    kept = await everything(idle_node)
    assert four[1].player not in kept
    assert fifth.player not in kept
