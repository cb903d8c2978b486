"""What a moderator sees of a player's repeated opponents and shared addresses."""

import time
from dataclasses import astuple

import pytest

from dobleseis.client import Api
from dobleseis.engine.table.kinds import RepeatedOpponents
from dobleseis.features.moderation.ranked.company import Companies
from dobleseis.features.moderation.ranked.storage import AddressStore
from dobleseis.features.moderation.roles import Roles
from dobleseis.infra import limits
from tests.harness.postgres import on_both_databases
from tests.harness.tables import party, refused
from tests.harness.waiting import until
from tests.history.ending import PASSWORD, dump, end, four_accounts, new_account, people_of
from tests.history.finishes import finish_of

DAY_MS = 86_400_000


async def test_a_ranked_search_notes_the_addresses_of_both_partners_and_of_nobody_else(
    start_node, connect, store
):
    nodes, accounts = [await start_node() for _ in range(2)], await four_accounts(store)
    ana, beto, casual, moderator = [
        await connect(token=each.token, node=nodes[n % 2]) for n, each in enumerate(accounts)
    ]
    await Roles(store).set_moderator(moderator.player, True)
    await casual.join_queue("rapida", "duplas")
    await party(ana, beto)

    await ana.join_queue("clasificatoria", "duplas")

    async def both_are_noted():
        return await store.call("ZCARD", "addresses:used") >= 2

    await until(both_are_noted)
    company = await moderator.api.moderation.company(ana.player)
    assert [(each.name, each.addresses) for each in company.same_address] == [("Beto", 1)]
    assert (await moderator.api.moderation.company(casual.player)).same_address == ()
    (kept,) = (await beto.api.my_data()).addresses
    assert kept.kept_until - kept.last_at == 30 * DAY_MS
    assert kept.salted_hash in await dump(store)
    assert "127.0.0.1" not in await dump(store)
    with refused("not_found"):
        await moderator.api.moderation.company("nobody")

    for player in (ana, beto):
        await Api(nodes[0].url, player.token).delete_me(PASSWORD)

    assert await store.call("KEYS", "addresses:*") == [b"addresses:salt"]


@on_both_databases
async def test_repeated_opponents_come_with_their_wins_points_and_addresses(idle_node, store):
    ana, beto, caro, davi = four = people_of(await four_accounts(store))
    eva, now = (await new_account(store, "Eva")).person, int(time.time() * 1000)
    await end(store, finish_of(four, at=now - 31 * DAY_MS))
    await end(store, finish_of(four, "rapida", at=now))
    await end(store, finish_of(four, at=now - 3))
    await end(store, finish_of(four, at=now - 2, kind=RepeatedOpponents()))
    await end(store, finish_of([beto, ana, eva, caro], at=now - 1))
    await end(store, finish_of(four, at=now - 4))
    await AddressStore(store).note(
        [(ana.player, "192.0.2.1"), (beto.player, "192.0.2.1"), (davi.player, "192.0.2.2")]
    )

    company = await idle_node.get(Companies).of(ana.player)

    assert company.matches == 4
    assert [astuple(each)[1:] for each in company.opponents] == [
        ("Beto", 4, 3, 1, 37, now - 1, True),
        ("Davi", 3, 3, 1, 74, now - 2, False),
    ]
    assert not company.crowded


async def test_only_the_latest_addresses_and_accounts_are_kept(idle_node, store, monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS_AN_ADDRESS", 60)
    addresses = AddressStore(store)
    crowd = [(await new_account(store, f"socio {n}")).person.player for n in range(62)]
    await addresses.note([(player, "192.0.2.1") for player in crowd])
    company = await idle_node.get(Companies).of(crowd[-1])
    assert (len(company.same_address), company.crowded) == (50, True)
    assert await store.call("ZCARD", "addresses:used") == 60

    await addresses.note([(crowd[-1], f"198.51.100.{n}") for n in range(25)])

    assert len(await addresses.of(crowd[-1])) == 20
    uses = [await store.call("ZCARD", key) for key in await store.call("KEYS", "addresses:at:*")]
    assert sum(uses) == await store.call("ZCARD", "addresses:used") == 59 + 20


@pytest.mark.parametrize(("days", "kept"), [(29.9, 2), (30, 1)])
async def test_a_use_is_removed_after_thirty_days(store, days, kept):
    ana, beto, *_ = (person.player for person in people_of(await four_accounts(store)))
    addresses = AddressStore(store)
    await addresses.note([(ana, "192.0.2.1"), (beto, "192.0.2.1")])
    (hashed,) = await addresses.of(ana)
    await store.call("ZINCRBY", "addresses:used", -int(days * DAY_MS), f"{hashed} {ana}")

    await addresses.sweep()

    assert len((await addresses.of(beto))[hashed]) == kept
    assert len(await addresses.of(ana)) == kept - 1


async def test_two_sites_hash_one_address_differently(store):
    player, addresses = (await new_account(store, "Ana")).person.player, AddressStore(store)
    await addresses.note([(player, "192.0.2.1")] * 2)
    assert len(await addresses.of(player)) == 1
    await store.call("DEL", "addresses:salt")
    await addresses.note([(player, "192.0.2.1")])
    assert len(await addresses.of(player)) == 2
