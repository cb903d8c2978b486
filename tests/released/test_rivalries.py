"""The matches that each release stored count between their people."""

import pytest
from sqlalchemy import select

from dobleseis.features.history.schema import results
from dobleseis.features.rivals.service import Rivals
from tests.infra.test_backup_of_both import load
from tests.released.test_stores import RELEASED
from tests.released.write_site import CENTURY_MS


@pytest.mark.parametrize("site", ["site-1", "site-2"])
async def test_old_matches_count(site, store, database_url, start_node, monkeypatch):
    monkeypatch.setattr("dobleseis.infra.redis.format.NOTICE_OLD_NODES_S", 0)
    with (RELEASED / f"{site}.backup").open("rb") as file:
        await load(store, file, database_url)
    node = (await start_node(guest_ttl_ms=CENTURY_MS)).server.node
    query = select(results).where(~results.c.abandoned, ~results.c.removed)
    rows = await node.journal.read(lambda sql: sql.execute(query).all())
    pairs = [(a, b) for a in rows for b in rows if a.match == b.match and a.player != b.player]
    assert pairs

    def side_won(row):
        """A deserter's own result is a loss, but their rivals lost to them all the same."""
        partners = [b for a, b in pairs if a is row and a.left and (a.seat + 2) % 4 == b.seat]
        return row.won or any(partner.won for partner in partners)

    for player in {own.player for own, _ in pairs}:
        rivals = (await node.get(Rivals).export(player))["rivals"]
        assert rivals
        for rival in rivals:
            shared = [a for a, b in pairs if (a.player, b.player) == (player, rival.player)]
            assert rival.against.played + rival.together.played == len(shared)
            wins = sum(side_won(row) * (1 + row.lisa) for row in shared)
            assert rival.against.wins + rival.together.wins == wins
