"""SQL has everyone's present name, and what refers to a player goes when they do."""

import pytest
from sqlalchemy import func, select, text

from dobleseis.features.accounts.mirror import named_like
from dobleseis.features.history.schema import results
from dobleseis.infra.sql.migrate import migrate, start_afresh
from dobleseis.infra.sql.schema import applied, players
from tests.harness.postgres import on_both_databases
from tests.history.ending import accounts_on, new_account, new_guest
from tests.released.test_second_site import KNOWN, second_site  # noqa: F401

pytestmark = on_both_databases


async def found(node, part):
    return await node.journal.read(lambda sql: named_like(sql, part, 10))


async def test_a_player_is_found_by_their_present_name_alone(idle_node, store):
    guest = (await new_guest(store, "Don José")).person.player
    account = (await new_account(store, "Josefa")).person.player
    assert await found(idle_node, "JOSE") == [account, guest]
    await accounts_on(store).rename(guest, "Pancho")
    assert (await found(idle_node, "jose"), await found(idle_node, "anch")) == ([account], [guest])


async def test_renaming_again_and_again_adds_nothing_to_the_database(idle_node, store):
    guest = (await new_guest(store, "Ana")).person.player
    for name in ("Beto", "Caro"):
        await accounts_on(store).rename(guest, name)
        await idle_node.journal.drain()
    assert await idle_node.journal.read(lambda sql: sql.execute(select(applied)).all()) == []


@pytest.mark.usefixtures("second_site")
async def test_the_second_releases_people_are_found_and_their_rows_go_with_them(start_node):
    node = start_node.nodes[0].server.node
    for name, person in KNOWN["people"].items():
        if stored := await node.store.call("HGET", f"person:{person['player']}", "name"):
            assert person["player"] in await found(node, stored.decode()), name

    def results_before_and_after(sql):
        count = select(func.count()).select_from(results)
        before = sql.scalar(count)
        sql.execute(players.delete())
        return before > 0, sql.scalar(count)

    assert await node.journal.transact(results_before_and_after) == (True, 0)


async def test_the_migration_keeps_the_rows_of_a_player_whom_no_entry_named(idle_node):
    def migrated(sql):
        start_afresh(sql, "0006")
        sql.execute(text("INSERT INTO histories VALUES ('abc', 1, 1, false)"))
        migrate(sql)
        return sql.scalars(text("SELECT player FROM histories JOIN players USING (player)")).all()

    assert await idle_node.journal.database.write(migrated) == ["abc"]
