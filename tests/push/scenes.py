"""Friends with phones."""

import pytest

from dobleseis.features.push import courier
from tests.friends.test_friends import befriend
from tests.harness.tables import DOMINICANO
from tests.harness.waiting import until
from tests.push.service import PushService


@pytest.fixture
async def service(monkeypatch):
    monkeypatch.setattr(courier, "FIRST_RETRY_MS", 1)
    async with PushService() as service:
        yield service


async def leave(store, *players):
    """They close their pages."""
    for player in players:
        await player.close()

    async def gone():
        return not await store.call("EXISTS", *(f"online:{each.player}" for each in players))

    await until(gone)


async def all_sent(store):
    async def empty():
        return not await store.call("EXISTS", "push:outbox")

    await until(empty)


async def host_and_friend(connect, node=None):
    host, friend = await connect("Ana"), await connect("Beto", node=node)
    await befriend(host, friend)
    await host.create_table(DOMINICANO)
    return host, friend


async def reach(host, friend):
    """Invites, and gives what came of it."""
    await host.api.invite(friend.player, "table")

    async def settled():
        reached = await host.api.invitation_reach(friend.player)
        return reached != "sending" and reached

    return await until(settled)
