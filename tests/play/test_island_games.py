"""The islands' games at real tables."""

import asyncio

import pytest

from dobleseis.engine.rules.referee import referee
from dobleseis.engine.rules.verification import verdicts
from tests.harness.tables import deal


def cede_if_allowed(table):
    return "cede" if "cede" in table.legal else table.legal[0]


@pytest.mark.parametrize(
    "rules",
    [{"mode": "cubano"}, {"mode": "quinientos"}, {"mode": "six_love", "goal": 2}],
    ids=lambda rules: rules["mode"],
)
async def test_a_watched_match_leaves_a_record_that_replays_with_checked_deals(people, rules):
    *players, watcher = await people(5)
    await deal(players, rules)
    await watcher.watch(players[0].table.table)
    await asyncio.gather(*(player.play(cede_if_allowed) for player in players))
    await watcher.until(lambda: watcher.table.status == "finished")

    record = await watcher.api.record(players[0].table.match)
    match = referee(record)
    assert match.result() == record.result
    assert match.score == watcher.table.result.score == players[0].table.result.score
    assert set(verdicts(record)) == {"verified"}
    if rules["mode"] == "six_love":
        assert record.hands[-1].moves[0] == "cede" or match.results[-1].points > 1
