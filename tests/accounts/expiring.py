"""Bringing a guest's time forward."""

from dobleseis.features.accounts.expiry import Expiry
from tests.harness.waiting import until


async def expire(node, player):
    """Returns once every feature has erased the guest, whose sockets must be closed."""

    async def is_offline():
        return not await node.store.call("EXISTS", f"online:{player}")

    await until(is_offline)
    await node.store.call("ZADD", "guests", "XX", 1, player)
    await sweep(node)


async def sweep(node):
    await node.get(Expiry).sweep()
    await all_handled(node)
    await node.journal.drain()


async def all_handled(node):
    """Returns once no event is waiting. The node need not be running."""

    async def none_left():
        await node.events.deliver_due()
        return not await node.store.call("EXISTS", "events")

    await until(none_left)
