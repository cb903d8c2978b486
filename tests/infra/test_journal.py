"""Entries reach SQL in order and exactly once, whatever happens to nodes and the database."""

import asyncio
import logging
import threading
from contextlib import contextmanager

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from dobleseis.client import Api
from dobleseis.errors import Refused
from dobleseis.features.accounts.storage import People
from dobleseis.features.history.entries import FINISHED, finished_match
from dobleseis.infra.journal.storage import new_entry
from dobleseis.infra.setup_error import SetupError
from dobleseis.infra.sql.dump import dump as dump_rows
from dobleseis.infra.sql.schema import metadata
from dobleseis.infra.sql.urls import database_for
from dobleseis.settings import Settings
from tests.harness.postgres import on_both_databases
from tests.harness.redis_server import free_port
from tests.harness.tables import refused
from tests.harness.waiting import until
from tests.history.ending import end, four_accounts, people_of
from tests.history.finishes import finish_of


@contextmanager
def locked(database_url):
    database = database_for(Settings(database_url=database_url))
    with database.transaction(write=True, idle_s=0):
        yield
    database.close()


async def played(node, person):
    return (await Api(node.url).profile(person.player)).modes["dominicano"].played


@on_both_databases
async def test_the_migrations_make_the_tables_that_the_code_declares(idle_node):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert await idle_node.journal.database.read(differences) == []


@on_both_databases
async def test_a_feature_hears_of_each_match_once_and_in_order_though_nodes_race(start_node, store):
    journals, heard = [(await start_node()).server.node.journal for _ in range(3)], []
    for journal in journals:
        journal.on(
            FINISHED, lambda _, entries: heard.extend(finished_match(e).match for e in entries)
        )
    people, ended = people_of(await four_accounts(store)), []
    for _ in range(6):
        ended += [(await end(store, finish_of(people, "rapida"))).match for _ in range(5)]
        await asyncio.gather(*(journal.drain() for journal in journals))
    assert heard == ended
    assert await store.call("KEYS", "journal:entry:*") == []


@on_both_databases
async def test_an_entry_that_comes_back_after_being_applied_is_not_counted_again(
    store, idle_node, profiles
):
    people, entries = people_of(await four_accounts(store)), idle_node.journal.entries
    await idle_node.journal.drain()
    await entries.hold("backup")
    await end(store, finish_of(people))
    await idle_node.journal.drain()
    await entries.requeue("backup")
    assert await store.call("ZCARD", "journal") == 1
    assert (await profiles.profile(people[0].player)).modes["dominicano"].played == 1


@on_both_databases
async def test_an_entry_that_cannot_be_applied_holds_up_no_other_and_is_kept(
    store, idle_node, profiles, caplog
):
    people, journal = people_of(await four_accounts(store)), idle_node.journal
    await end(store, finish_of(people))
    await journal.entries.append(new_entry("novel", 7, {}, "odd"))
    await end(store, finish_of(people))
    assert (await profiles.profile(people[0].player)).modes["dominicano"].played == 2
    assert "journal entry odd is set aside" in caplog.text

    heard = []
    journal.on("novel", lambda _, entries: heard.extend(entry.data for entry in entries))
    await journal.retry_failed()
    assert heard == [b"7"]
    assert await store.call("KEYS", "journal:entry:*") == []


def with_a_bug(journal, kind):
    """Until the list that it returns is emptied, entries of that kind ask for a missing column."""
    queries = [text("SELECT nonsense FROM applied")]
    journal.on(kind, lambda connection, _: [connection.execute(query) for query in queries])
    return queries


@on_both_databases
async def test_a_missing_column_is_no_outage_and_shows_in_a_metric_until_a_retry_succeeds(
    store, start_node, monkeypatch, caplog
):
    monkeypatch.setattr("dobleseis.infra.node.RETRY_EVERY_S", 0.25)
    running, people = await start_node(), people_of(await four_accounts(store))
    node = running.server.node
    bug = with_a_bug(node.journal, "novel")
    await node.journal.entries.append(new_entry("novel", 7, {}))
    await end(store, finish_of(people))
    assert await played(running, people[0]) == 1
    await until(lambda: node.journal.backlog.failed)
    assert b"dobleseis_journal_failed 1.0" in await node.metrics.text()
    assert "database is unavailable" not in caplog.text

    bug.clear()
    await until(lambda: not node.journal.backlog.failed)
    assert await store.call("KEYS", "journal:entry:*") == []
    caplog.clear()


async def test_retries_reach_an_entry_behind_more_than_a_batch_that_still_fail(
    store, idle_node, monkeypatch
):
    monkeypatch.setattr("dobleseis.infra.journal.service.BATCH", 2)
    journal = idle_node.journal
    for kind in ["hopeless"] * 4 + ["mended"]:
        await journal.entries.append(new_entry(kind, None, {}))
    await store.call("ZADD", "journal", 0, "damaged")
    await journal.drain()
    journal.on("mended", lambda *_: None)
    for _ in range(3):
        await journal.retry_failed()
    assert await store.call("ZCARD", "journal:failed") == 5


@on_both_databases
async def test_a_deletion_that_overtook_an_entry_still_holds(store, idle_node, profiles):
    journal, (ana, beto, *_) = idle_node.journal, (people := people_of(await four_accounts(store)))
    bug = with_a_bug(journal, FINISHED)
    await end(store, finish_of(people))
    await journal.drain()
    # Nothing has taken her out of the entry in Redis yet.
    await People(store).delete(await People(store).one(ana.player))
    await journal.drain()
    bug.clear()
    await journal.retry_failed()

    rows = repr(await journal.read(lambda connection: list(dump_rows(connection))))
    assert ana.player not in rows
    assert "'Ana'" not in rows
    assert (await profiles.profile(beto.player)).modes["dominicano"].played == 1


async def test_an_entry_is_never_applied_after_the_one_that_replaced_it(store, idle_node):
    journal, heard = idle_node.journal, []
    journal.on("state", lambda _, entries: heard.extend(entry.data for entry in entries))
    bug = with_a_bug(journal, "state")
    await journal.entries.append(first := new_entry("state", 1, {}, "thing"))
    await journal.drain()
    bug.clear()
    heard.clear()
    for state in (2, 3):
        await journal.entries.append(new_entry("state", state, {}, "thing"))
    await journal.drain()
    await journal.retry_failed()
    # As a slow node would, which had read it before it was replaced.
    await journal.entries.append(first)
    await journal.drain()
    assert heard == [b"3"]


@on_both_databases
async def test_while_the_database_is_locked_a_match_ends_and_replays_and_is_counted_later(
    connect, node, database_url, monkeypatch, caplog
):
    ana = await connect()
    with locked(database_url), monkeypatch.context() as patch:
        patch.setattr("dobleseis.infra.sql.database.PATIENCE_S", 0.05)
        await ana.join_queue("rapida", "duplas")
        table = await ana.play_out()
        assert (await ana.api.record(table.match)).result == table.result
        with refused("unavailable") as caught:
            await ana.api.profile(ana.player)
        await until(lambda: "database is unavailable" in caplog.text)
    assert caught.value.details == {"reason": "database"}
    await node.server.node.journal.drain()
    assert (await ana.api.profile(ana.player)).modes["duplas"].played == 1
    assert [r.levelno for r in caplog.records if "database is unavailable" in r.message] == [
        logging.ERROR
    ]


@on_both_databases
async def test_a_first_start_waits_for_another_writer(
    start_node, database_url, monkeypatch, caplog
):
    monkeypatch.setattr("dobleseis.infra.sql.database.PATIENCE_S", 0.2)
    with locked(database_url):
        starting = asyncio.create_task(start_node())
        await until(lambda: "database is unavailable" in caplog.text)
    assert (await starting).server.node.journal.database.available


async def test_a_node_starts_and_plays_while_a_database_that_it_has_used_is_down(
    store, idle_node, start_node, connect
):
    down = f"postgresql://nobody:secret@127.0.0.1:{free_port()}/none"
    with pytest.raises(SetupError, match="cannot use the database") as caught:
        await start_node(database_url=down)
    assert "secret" not in str(caught.value)
    await end(store, finish_of(people_of(await four_accounts(store))))
    await idle_node.journal.drain()

    ana = await connect(node=await start_node(database_url=down))

    await ana.join_queue("rapida", "duplas")
    assert (await ana.api.record((await ana.play_out()).match)).result.finished


@on_both_databases
async def test_a_database_of_a_later_release_is_refused(idle_node, start_node):
    later = text("UPDATE alembic_version SET version_num = '9999'")
    await idle_node.journal.database.write(lambda connection: connection.execute(later).close())
    with pytest.raises(SetupError, match="later release"):
        await start_node()


@pytest.mark.parametrize(
    "url", ["mysql://a:s3cret@b/c", "s3cret", "sqlite://", "postgresql://a:b@s3cret@c/d"]
)
def test_a_bad_database_url_is_named_without_being_quoted(url):
    with pytest.raises(SetupError, match="must be sqlite") as caught:
        database_for(Settings(database_url=url))
    assert "s3cret" not in str(caught.value)


async def test_a_redis_url_alone_keeps_history_in_the_data_directory(store, start_node, tmp_path):
    first = await start_node(database_url=None, data_dir=tmp_path)
    people = people_of(await four_accounts(store))
    await end(store, finish_of(people))
    assert await played(first, people[0]) == 1
    assert await store.call("KEYS", "journal:entry:*") == []
    assert await played(await start_node(database_url=None, data_dir=tmp_path), people[0]) == 1
    with pytest.raises(SetupError, match="is missing"):
        await start_node(database_url=None)


async def make_counter(node):
    await node.journal.transact(lambda sql: sql.execute(text("CREATE TABLE n AS SELECT 0 AS n")))


def count(connection):
    return connection.scalar(text("SELECT n FROM n"))


def add_one(connection):
    connection.execute(text("UPDATE n SET n = :n"), {"n": count(connection) + 1})


@on_both_databases
async def test_requests_transactions_take_turns_across_nodes_and_a_refusal_rolls_back(start_node):
    nodes = [(await start_node()).server.node for _ in range(2)]
    await make_counter(nodes[0])
    await asyncio.gather(*(node.journal.transact(add_one) for node in nodes * 10))

    def think_better(connection):
        add_one(connection)
        raise Refused("not_allowed", "no")

    with refused("not_allowed"):
        await nodes[0].journal.transact(think_better)
    assert await nodes[1].journal.read(count) == 20


async def test_a_transaction_whose_request_was_refused_as_too_slow_changes_nothing(
    idle_node, monkeypatch
):
    await make_counter(idle_node)
    go_on = threading.Event()

    def slowly(connection):
        go_on.wait()
        add_one(connection)

    with monkeypatch.context() as patch, refused("unavailable"):
        patch.setattr("dobleseis.infra.sql.database.PATIENCE_S", 0.05)
        await idle_node.journal.transact(slowly)
    go_on.set()
    assert await idle_node.journal.transact(count) == 0
