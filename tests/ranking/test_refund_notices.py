"""A player is told of points given back, until they have seen it."""

import time

from dobleseis.features.history.refunds import refund_entry
from dobleseis.features.moderation.ranked.bodies import Refund
from dobleseis.infra.journal.storage import JournalStore
from tests.history.ending import PASSWORD, end, four_accounts, people_of
from tests.history.finishes import finish_of


async def lose_to_a_cheat(store, accounts, *modes):
    """The first account cheats, and the second and fourth lose 37 points in each mode."""
    now = int(time.time() * 1000)
    for mode in modes:
        await end(store, finish_of(people_of(accounts), mode=mode, at=now))
    await JournalStore(store).append(refund_entry(accounts[0].person.player, now))


async def test_victims_are_told_at_once_or_on_their_return_and_only_of_what_is_new(
    start_node, connect, store
):
    nodes, accounts = [await start_node() for _ in range(2)], await four_accounts(store)
    phone, laptop = [await connect(token=accounts[1].token, node=node) for node in nodes]

    await lose_to_a_cheat(store, accounts, "dominicano", "duplas")

    await phone.api.profile(phone.player)
    for device in (phone, laptop):
        await device.until(lambda device=device: device.refunds)
        assert device.refunds.refunds == (Refund("dominicano", 37), Refund("duplas", 37))
    away = await connect(token=accounts[3].token)
    await away.expect("refunds", total=74)

    await phone.api.mark_refunds_seen(74)
    await laptop.until(lambda: laptop.refunds is None)
    await lose_to_a_cheat(store, accounts, "duplas")
    await phone.api.profile(phone.player)
    await phone.expect("refunds", total=111)
    await phone.api.mark_refunds_seen(74)
    later = await connect(token=accounts[1].token)
    await later.expect("refunds", refunds=[{"mode": "duplas", "points": 37}])

    await later.api.delete_me(PASSWORD)
    assert not await store.call("EXISTS", f"refunds:{later.player}")


async def test_a_node_that_starts_tells_of_refunds_whose_node_died(
    idle_node, start_node, connect, store
):
    accounts = await four_accounts(store)
    await lose_to_a_cheat(store, accounts, "duplas")
    await idle_node.journal.drain()

    victim = await connect(token=accounts[1].token)

    await victim.expect("refunds", total=37)
