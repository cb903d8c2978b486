"""A guest's 30 days end as a deletion does, and only on the evidence of their time having come."""

import pytest
from sqlalchemy import select

from dobleseis.errors import Refused
from dobleseis.features.accounts.upgrade import upgrade_people
from dobleseis.features.history import schema
from dobleseis.features.history.expired_guests import delete_swept_guests
from dobleseis.features.history.schema import histories
from tests.accounts.expiring import expire, sweep
from tests.history.ending import accounts_on, end, everything, new_account, new_guest, people_of
from tests.history.finishes import finish_of

NAMES = ("Zopilote", "Beto", "Caro", "Davi")


@pytest.fixture
async def guests(store, idle_node):
    """Four who have played a match, on a node that knows the time."""
    await idle_node.heartbeat.beat()
    guests = [await new_guest(store, name) for name in NAMES]
    await end(store, finish_of(people_of(guests), "rapida"))
    await idle_node.journal.drain()
    return guests


async def with_totals(node):
    return await node.journal.database.read(
        lambda sql: set(sql.scalars(select(schema.totals.c.player)))
    )


async def test_an_expired_guest_is_nowhere(store, idle_node, guests):
    gone, *others = guests
    await expire(idle_node, gone.person.player)
    stored = await everything(idle_node)
    assert [name for name in NAMES if name in stored] == list(NAMES[1:])
    assert gone.person.player not in stored
    assert await with_totals(idle_node) == {each.person.player for each in others}
    with pytest.raises(Refused, match="no longer"):
        await accounts_on(store).identify(gone.token)


async def test_a_missing_key_is_not_taken_for_an_expired_guest(store, idle_node, guests):
    await store.call("DEL", *(f"person:{each.person.player}" for each in guests))
    await sweep(idle_node)
    assert len(await with_totals(idle_node)) == 4


async def test_a_visit_or_an_open_socket_renews_a_guest(store, idle_node, guests):
    visitor, connected = (each.person.player for each in guests[:2])
    await store.call("ZADD", "guests", 1, visitor, 1, connected)
    await accounts_on(store).identify(guests[0].token)
    await store.call("SADD", f"online:{connected}", "a socket")
    await sweep(idle_node)
    in_29_days = idle_node.clock.now() + 29 * 86_400_000
    assert await store.call("ZCOUNT", "guests", in_29_days, "+inf") == 4


async def test_an_account_never_expires(store, idle_node):
    await idle_node.heartbeat.beat()
    account = await new_account(store, "Ana")
    assert not await store.call("EXISTS", "guests")
    await store.call("ZADD", "guests", 1, account.person.player)
    await sweep(idle_node)
    assert await accounts_on(store).identify(account.token) == account


async def test_a_guest_of_format_2_keeps_their_time(store, idle_node, guests):
    player, at = guests[0].person.player, 4_000_000_000_000
    keys = [f"{kind}:{player}" for kind in ("person", "devices", "friends")]
    await store.call("DEL", "guests")
    await store.call("ZADD", keys[2], 1, guests[1].person.player)
    await store.call("HSET", keys[0], "appear_offline", 1)
    for key in keys:
        await store.call("PEXPIREAT", key, at)
    for _ in range(2):
        await upgrade_people(store, idle_node.journal)
    assert await store.call("ZRANGEBYSCORE", "guests", at, at) == [player.encode()]
    assert [await store.call("PTTL", key) for key in keys] == [-1] * 3
    assert await store.call("HKEYS", "withheld_names") == [f"offline:{player}".encode()]


async def test_a_guest_whom_format_2_swept_leaves_the_records(store, idle_node, guests):
    swept, lost = (each.person.player for each in guests[:2])
    await idle_node.journal.database.write(
        lambda sql: sql.execute(histories.delete().filter_by(player=swept))
    )
    for player in (swept, lost):
        await store.call("DEL", f"person:{player}")
        await store.call("ZREM", "guests", player)
    await delete_swept_guests(store, idle_node.journal)
    await sweep(idle_node)
    stored = await everything(idle_node)
    assert [name for name in NAMES if name in stored] == list(NAMES[1:])


async def test_a_deletion_that_format_2_left_unfinished_is_finished(store, idle_node, guests):
    player, other = (each.person.player for each in guests[:2])
    await store.call("DEL", f"person:{player}")
    await store.call("SADD", "deletions", player)
    await store.call("ZADD", f"friends:{player}", 1, other)
    await store.call("ZADD", f"friends:{other}", 1, player)
    await upgrade_people(store, idle_node.journal)
    await sweep(idle_node)
    assert not await store.call("EXISTS", "deletions", f"friends:{player}", f"friends:{other}")
