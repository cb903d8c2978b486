"""A table with no clock running is left alone while nobody is connected to it."""

import pytest

from dobleseis.engine.table import clock
from tests.harness.tables import ONE_HAND, sit
from tests.harness.waiting import until


@pytest.mark.parametrize("returning", ["seated", "in line"])
async def test_a_deserted_table_is_not_checked_until_somebody_comes_back(
    people, connect, store, monkeypatch, returning
):
    monkeypatch.setattr(clock, "UPKEEP_MS", 50)
    monkeypatch.setattr(clock, "REMATCH_UPKEEP_MS", 50)
    *seated, eva = everyone = await people(5)
    table = await sit(seated, ONE_HAND)
    await eva.join_waitlist(table.invite)

    async def is_asleep():
        return float(await store.call("ZSCORE", "deadlines", table.table)) > table.now + 600_000

    async def is_awake():
        return not await is_asleep()

    for player in everyone:
        await player.close()
    await until(is_asleep)
    await connect(token=(eva if returning == "in line" else seated[1]).token)
    await until(is_awake)
