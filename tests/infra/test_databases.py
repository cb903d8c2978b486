"""Databases as operators really set them up, and what the log says when one is in trouble."""

import asyncio
import logging
import sqlite3
import threading
import time
from contextlib import closing, suppress
from functools import partial

import pytest
from sqlalchemy import text

from dobleseis.client import Api, Refused
from dobleseis.infra.setup_error import SetupError
from dobleseis.infra.sql.database import MOST_READERS, DatabaseMissing, DatabaseUnavailable
from dobleseis.infra.sql.urls import database_for
from dobleseis.settings import Settings
from tests.harness.postgres import pgbouncer
from tests.harness.tables import ONE_HAND, deal
from tests.harness.waiting import until
from tests.history.ending import end, four_accounts, people_of
from tests.history.finishes import finish_of
from tests.infra.test_backup_of_both import load, saved


async def test_an_encoding_that_cannot_hold_every_name_is_refused(postgres, start_node):
    with pytest.raises(SetupError, match=r"LATIN1.*createdb -E UTF8"):
        await start_node(database_url=postgres.new_database("LATIN1"))


async def test_the_encoding_that_initdb_picks_with_no_locale_holds_every_name(
    postgres, start_node, connect
):
    node = await start_node(database_url=postgres.new_database("SQL_ASCII"))
    ana = await connect("Añá 🔥")
    await deal([ana], ONE_HAND)
    match = (await ana.play_out()).match
    await node.server.node.journal.drain()
    assert not await node.store.call("EXISTS", f"journal:entry:match:{match}")
    assert (await ana.api.record(match)).players[0].name == "Añá 🔥"


async def test_nodes_restart_back_up_and_restore_through_pgbouncer_in_transaction_mode(
    postgres, store, start_node
):
    people = people_of(await four_accounts(store))
    with pgbouncer(postgres, postgres.new_database()) as url:
        for restart in range(3):
            node = await start_node(database_url=url)
            for number in range(1, 8):
                await end(store, finish_of(people))
                profile = await Api(node.url).profile(people[0].player)
                assert profile.modes["dominicano"].played == 7 * restart + number
            file = await saved(node.server.node)
            await node.stop()
        await load(store, file, url, replace=True)


async def test_a_commit_reaches_the_disk_although_the_database_would_not_wait(postgres, start_node):
    url = postgres.new_database()
    postgres.execute(f"ALTER DATABASE {url.rpartition('/')[2]} SET synchronous_commit = off")
    journal = (await start_node(database_url=url)).server.node.journal
    assert await journal.transact(lambda sql: sql.scalar(text("SHOW synchronous_commit"))) == "on"


async def test_a_dropped_database_is_missing_and_not_merely_down(
    postgres, store, start_node, caplog, monkeypatch
):
    monkeypatch.setattr("dobleseis.infra.agreement.service.TICK_EVERY_S", 0.05)
    node = await start_node(database_url=(url := postgres.new_database()))
    await four_accounts(store)
    await node.server.node.journal.drain()
    postgres.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")
    await until(lambda: node.store.halted)
    assert "is missing" in caplog.text


def test_a_file_that_is_deleted_just_after_its_first_use_is_rescued(tmp_path):
    with closing(database_for(Settings(data_dir=tmp_path))) as database:
        database.make_file()
        with database.transaction(write=True) as sql:
            sql.execute(text("CREATE TABLE kept AS SELECT 7"))
        database.file.unlink()
        with pytest.raises(DatabaseMissing), database.transaction(write=False):
            pass
        (rescued,) = tmp_path.glob("*.rescued-*.sqlite")
        rescued.replace(database.file)
        with database.transaction(write=False) as sql:
            assert sql.scalar(text("SELECT * FROM kept")) == 7


def test_a_write_does_not_count_if_its_file_was_deleted_meanwhile(tmp_path):
    with closing(database_for(Settings(data_dir=tmp_path))) as database:
        database.make_file()

        def write():
            with database.transaction(write=True) as sql:
                sql.execute(text("CREATE TABLE lost AS SELECT 7"))
                database.file.unlink()

        with pytest.raises(DatabaseMissing):
            write()


async def test_a_disk_that_takes_only_some_writes_is_logged_once(idle_node, caplog, monkeypatch):
    database = idle_node.journal.database
    caplog.set_level(logging.INFO)

    def outgrow(sql):
        sql.execute(text("PRAGMA max_page_count = 1"))
        sql.execute(text("INSERT INTO applied VALUES (hex(randomblob(100000)))"))

    for _ in range(3):
        with pytest.raises(DatabaseUnavailable):
            await database.write(outgrow)
        await database.write(lambda sql: None)
    assert caplog.messages == ["the database is unavailable: database or disk is full"]
    monkeypatch.setattr("dobleseis.infra.sql.database.STEADY_AFTER_S", 0)
    await database.write(lambda sql: None)
    assert caplog.messages[1:] == ["the database is back"]


async def test_a_busy_node_lets_a_crowd_of_reads_wait_their_turn(idle_node, monkeypatch):
    database, crowd_done = idle_node.journal.database, threading.Event()
    monkeypatch.setattr("dobleseis.infra.sql.database.PATIENCE_S", 0.01)
    monkeypatch.setattr("dobleseis.infra.sql.database.WAITS_A_READ", 10**6)
    monkeypatch.setattr("dobleseis.infra.sql.database.BUSY_SHARE", -1)
    crowd = [database.read(lambda _: crowd_done.wait()) for _ in range(2 * MOST_READERS)]
    asyncio.get_running_loop().call_later(0.05, crowd_done.set)
    assert all(await asyncio.gather(*crowd))


async def test_a_read_does_not_wait_for_the_log_to_reach_a_slow_disk(tmp_path, monkeypatch):
    flushing, flushed = threading.Event(), threading.Event()

    class OnSlowDisk(sqlite3.Connection):
        def execute(self, statement, *values):
            if "wal_checkpoint" in statement:
                flushing.set()
                flushed.wait()
            return super().execute(statement, *values)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=OnSlowDisk))
    with closing(database_for(Settings(data_dir=tmp_path))) as database:
        database.make_file()
        await database.write(lambda sql: sql.execute(text("CREATE TABLE kept AS SELECT 7")))
        settling = asyncio.create_task(database.settle_file())
        try:
            await until(flushing.is_set)
            assert await database.read(lambda sql: sql.scalar(text("SELECT * FROM kept"))) == 7
        finally:
            flushed.set()
            await settling


async def test_an_overloaded_node_says_so_and_does_not_blame_the_database(
    store, start_node, caplog, monkeypatch
):
    monkeypatch.setattr("dobleseis.infra.overload.WINDOW_S", 0.01)
    # The machine that runs the tests may give this process only a little of a core.
    monkeypatch.setattr("dobleseis.infra.overload.BUSY_SHARE", 0)
    node, (ana, *_) = await start_node(), people_of(await four_accounts(store))
    await node.server.node.journal.drain()

    async def ask_until_it_is_said():
        while "this node is overloaded" not in caplog.text:
            with suppress(Refused):
                await Api(node.url).profile(ana.player)

    # The node is busy in every turn of its loop for as long as its patience is short.
    with monkeypatch.context() as patch:
        patch.setattr("dobleseis.infra.sql.database.PATIENCE_S", 0.01)
        patch.setattr("dobleseis.infra.sql.database.WAITS_A_READ", 1)
        asking = asyncio.create_task(asyncio.wait_for(ask_until_it_is_said(), 60))
        while not asking.done():
            began = time.process_time()
            while time.process_time() - began < 0.02:
                pass
            await asyncio.sleep(0)
    asking.result()
    assert "the database is unavailable" not in caplog.text
