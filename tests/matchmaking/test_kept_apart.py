"""Blocks in the queues, with the players spread over two nodes."""

from dobleseis.features.matchmaking.storage import QueueStore
from tests.harness.waiting import until


async def test_a_block_made_after_the_queue_was_read_still_holds(people, store, monkeypatch):
    ana, beto, *others, last = await people(5)
    read = QueueStore.blocked_pairs

    async def block_just_too_late(self, tickets, *seated):
        blocked = await read(self, tickets, *seated)
        if len(tickets) == 4:
            await store.call("SADD", f"blocks:{beto.player}", ana.player)
        return blocked

    monkeypatch.setattr(QueueStore, "blocked_pairs", block_just_too_late)
    for player in (ana, beto, *others):
        await player.join_queue("rapida", "duplas")
    await until(lambda: store.call("EXISTS", f"blocks:{beto.player}"))
    await last.join_queue("rapida", "duplas")

    seated = {seat.player for seat in (await last.seated()).seats}
    assert len(seated & {ana.player, beto.player}) == 1
