"""A Redis and a database that disagree are noticed, left alone, and can be made one site again."""

import asyncio
import io
import logging
import re
import shlex
import shutil
from pathlib import Path

import pytest
from sqlalchemy import inspect, text
from sqlalchemy.exc import DBAPIError
from typer.testing import CliRunner

from dobleseis.cli.main import app
from dobleseis.client import Api
from dobleseis.features.moderation.sanctions import Sanctions
from dobleseis.infra.agreement import service
from dobleseis.infra.agreement.sides import Disagreement, sql_side
from dobleseis.infra.backup.save import back_up
from dobleseis.infra.setup_error import SetupError
from dobleseis.infra.sql.dump import dump, load
from dobleseis.infra.sql.migrate import revision_of, start_afresh, stored_tables
from dobleseis.infra.sql.urls import database_for
from dobleseis.settings import Settings
from tests.faults.table import is_ready, status, table_of
from tests.harness.postgres import on_both_databases
from tests.harness.serve_process import ServeProcess, dobleseis
from tests.harness.tables import ONE_HAND, deal, refused
from tests.harness.waiting import until
from tests.history.ending import PASSWORD, end, everything, four_accounts, people_of
from tests.history.finishes import finish_of
from tests.infra.test_backup_of_both import load as load_backup
from tests.infra.test_backup_of_both import saved


@pytest.fixture(autouse=True)
def quick_ticks(monkeypatch):
    for name, value in [("WATCH_EVERY_S", 0.02), ("TICK_EVERY_S", 0.05), ("CRASH_LOSS_MS", 0)]:
        monkeypatch.setattr(service, name, value)


class Site:
    """A node with four accounts and a match, and copies of both stores from before a second."""

    def __init__(self, redis, database_url):
        self.redis, self.database_url = redis, database_url

    async def begin(self, node):
        self.node, self.journal = node, node.server.node.journal
        self.accounts = await four_accounts(node.store)
        await self.play()
        self.keys = self.redis_contents()
        self.rows = self.sql(lambda sql: list(dump(sql)))
        await self.play()
        return self

    async def play(self):
        await end(self.node.store, finish_of(people_of(self.accounts)))
        await self.journal.drain()

    def sql(self, work):
        database = database_for(Settings(database_url=self.database_url))
        with database.transaction(write=True) as connection:
            result = work(connection)
        database.close()
        return result

    def empty_redis(self):
        self.redis.client.flushall()

    def older_redis(self):
        transaction = self.redis.client.pipeline().flushall()
        for key, value in self.keys.items():
            transaction.restore(key, 0, value)
        transaction.execute()

    def foreign_redis(self):
        self.redis.client.pipeline().flushall().mset({"site": "theirs", "format": 3}).execute()

    def empty_database(self):
        self.sql(lambda sql: stored_tables(sql).drop_all(sql))

    def older_database(self):
        def put_back(sql):
            start_afresh(sql)
            tables = stored_tables(sql)
            for rows in self.rows:
                load(sql, tables, rows)

        self.sql(put_back)

    def foreign_database(self):
        self.sql(lambda sql: sql.execute(text("UPDATE site SET site = 'a', database = 'b'")))

    def redis_contents(self):
        """But for heartbeats, which may come between a fault and its discovery."""
        keys = set(self.redis.client.keys()) - {b"pulse", b"leases"}
        return {key: value for key in keys if (value := self.redis.client.dump(key))}

    def contents(self):
        keys = self.redis_contents()
        keys.pop(b"format", None)
        return keys, self.sql(lambda sql: list(dump(sql)))

    async def run(self, *command, **options):
        self.redis.client.delete("leases")
        urls = ["--redis-url", self.redis.url, "--database-url", self.database_url]
        return await asyncio.to_thread(CliRunner().invoke, app, [*command, *urls], **options)


@pytest.fixture
async def site(redis_server, database_url, start_node):
    return await Site(redis_server, database_url).begin(await start_node())


def errors(caplog):
    return [record.message for record in caplog.records if record.levelno >= logging.ERROR]


def named_command(line):
    return shlex.split(re.findall(r"`dobleseis (reconcile[^`]*)`", line)[0])


async def has_halted(node):
    return node.store.halted and not await is_ready(node)


@pytest.mark.parametrize("database_url", ["sqlite", "postgresql"], indirect=True)
async def test_a_read_that_is_first_to_meet_an_emptied_database_is_an_outage(site):
    def read(table):
        return site.journal.database.read(lambda sql: sql.scalar(text(f"SELECT 1 FROM {table}")))

    with pytest.raises(DBAPIError):
        await read("misspelt")
    site.empty_database()
    with refused("unavailable"):
        await read("applied")


FAULTS = [
    ("sqlite", "empty_redis", "Redis was emptied"),
    ("sqlite", "older_redis", "Redis is an older copy"),
    ("sqlite", "foreign_redis", "belongs to another Redis"),
    *(
        (database, fault, named)
        for database in ("sqlite", "postgresql")
        for fault, named in [
            ("empty_database", "is missing, emptied"),
            ("older_database", "is an older copy than Redis"),
            ("foreign_database", "belongs to another Redis"),
        ]
    ),
]


@pytest.mark.parametrize(("database_url", "fault", "named"), FAULTS, indirect=["database_url"])
async def test_a_node_halts_names_the_fault_and_goes_on_after_the_command_that_it_names(
    site, fault, named, start_node, connect, store, caplog
):
    getattr(site, fault)()
    await until(lambda: has_halted(site.node))
    (line,) = errors(caplog)
    assert named in line
    before = site.contents()

    with refused("unavailable"):
        await connect()
    with refused("unavailable"):
        await site.journal.transact(lambda sql: sql.execute(text("DELETE FROM applied")))
    with pytest.raises(SetupError, match=named):
        await start_node()
    with pytest.raises(Disagreement):
        await back_up(store, io.BytesIO(), database_for(Settings(database_url=site.database_url)))
    assert [await status(site.node, path) for path in ("/readyz", "/livez")] == [503, 200]
    assert site.contents() == before

    assert (await site.run(*named_command(line))).exit_code == 0
    await until(lambda: is_ready(site.node))
    ana = await connect(node=site.node)
    await deal([ana], ONE_HAND)
    match = (await ana.play_out()).match
    assert [past.match for past in (await ana.api.history(ana.player)).matches] == [match]
    await Api((await start_node()).url).leaderboard("dominicano")


async def test_a_node_goes_on_by_itself_once_the_right_redis_is_back(site):
    site.redis.client.execute_command("SWAPDB", 0, 1)
    await until(lambda: has_halted(site.node))
    site.redis.client.execute_command("SWAPDB", 0, 1)
    await until(lambda: is_ready(site.node))
    await site.play()


async def test_a_halted_node_goes_on_once_a_backup_is_restored(site):
    file = await saved(site.node.server.node)
    site.empty_redis()
    await until(lambda: has_halted(site.node))
    assert (await site.run("restore", "--replace", "-", input=file.getvalue())).exit_code == 0
    await until(lambda: is_ready(site.node))
    await site.play()
    profile = await Api(site.node.url).profile(site.accounts[0].person.player)
    assert profile.modes["dominicano"].played == 3


async def test_a_running_node_rides_out_the_loss_of_a_crash_with_a_warning(
    site, monkeypatch, caplog, start_node
):
    monkeypatch.setattr(service, "CRASH_LOSS_MS", 600_000)
    site.older_redis()
    await until(lambda: "without its latest writes" in caplog.text)
    await site.play()
    await start_node()
    assert errors(caplog) == []


async def test_bans_and_deletions_hold_after_going_on_with_an_older_redis(site, store, start_node):
    ana, beto, *_ = site.accounts
    await Sanctions(store).set_banned(ana.person.player, True)
    await Api(site.node.url, beto.token).delete_me(PASSWORD)
    await site.node.stop()
    site.older_redis()
    await site.run("reconcile")

    api = Api((await start_node()).url)

    for name, code in [("Ana", "banned"), ("Beto", "bad_credentials")]:
        with refused(code):
            await api.sign_in(name, PASSWORD)
    await api.sign_in("Caro", PASSWORD)


async def test_deletions_hold_after_going_on_with_an_older_database(site, start_node):
    beto = site.accounts[1]
    await Api(site.node.url, beto.token).delete_me(PASSWORD)
    await site.node.stop()
    site.older_database()
    await site.run("reconcile")
    assert beto.person.player not in await everything((await start_node()).server.node)


async def test_reconcile_changes_nothing_that_is_sound_or_in_use(site, tmp_path, monkeypatch):
    monkeypatch.setattr("dobleseis.infra.agreement.reconcile.LEASES_END_WITHIN_S", 0)
    wrong = ["--redis-url", site.redis.url, "--data-dir", str(tmp_path)]
    refusal = await asyncio.to_thread(CliRunner().invoke, app, ["reconcile", *wrong])
    assert "a node is playing" in refusal.stderr
    await site.node.stop()
    before = site.contents()
    assert "already agree" in (await site.run("reconcile", "--replace")).stderr
    assert site.contents() == before


async def test_a_redis_that_evicts_is_refused_and_halts_a_running_node(site, start_node, caplog):
    site.redis.client.config_set("maxmemory-policy", "volatile-lru")
    try:
        with pytest.raises(SetupError, match="noeviction"):
            await start_node()
        await until(lambda: has_halted(site.node))
    finally:
        site.redis.client.config_set("maxmemory-policy", "noeviction")
    await until(lambda: is_ready(site.node))
    assert ["noeviction" in line for line in errors(caplog)] == [True]


@pytest.mark.parametrize("replaced", [False, True])
async def test_a_deleted_sqlite_file_is_rescued_and_loses_nothing(site, replaced, caplog):
    file = site.journal.database.file
    await site.journal.database.settle_file()
    older = shutil.copy(file, file.with_name("older"))
    await site.play()
    if replaced:
        Path(older).replace(file)
    else:
        file.unlink()
    await until(lambda: has_halted(site.node))
    assert ("older copy" if replaced else "is missing") in errors(caplog)[0]

    (rescued,) = file.parent.glob("*.rescued-*.sqlite")
    rescued.replace(file)

    await until(lambda: is_ready(site.node))
    await site.play()
    profile = await Api(site.node.url).profile(site.accounts[0].person.player)
    assert profile.modes["dominicano"].played == 4


async def test_two_nodes_cannot_begin_a_site_with_two_databases(start_node):
    await start_node()
    with pytest.raises(SetupError, match="in another database"):
        await start_node(database_url=None)


async def test_with_the_private_redis_the_named_command_can_be_typed_as_it_is(tmp_path):
    data = tmp_path / "mis partidas"
    async with ServeProcess(tmp_path / "log", data_dir=data) as node:
        (host,) = await table_of(node)
        await host.play_out()
        assert await status(node, f"/api/players/{host.welcome['player']}") == 200
        shutil.rmtree(data / "redis" / "appendonlydir")
        await until(lambda: "only its memory has the site" in node.output)
        dobleseis("backup", tmp_path / "file", data_dir=data).check_returncode()
        await node.stop()
    dobleseis("restore", "--replace", tmp_path / "file", data_dir=data).check_returncode()
    (data / "history.sqlite").unlink()
    (line,) = dobleseis("serve", data_dir=data, port=0).stderr.decode().splitlines()
    dobleseis(*named_command(line)).check_returncode()
    async with ServeProcess(tmp_path / "log", data_dir=data) as node:
        assert await status(node, f"/api/players/{host.welcome['player']}") == 200


@on_both_databases
async def test_another_programs_tables_are_never_saved_or_dropped(
    redis_server, database_url, store, start_node
):
    site = Site(redis_server, database_url)
    for statement in ("CREATE TABLE invoices (due TEXT)", "INSERT INTO invoices VALUES ('May')"):
        site.sql(lambda sql, statement=statement: sql.execute(text(statement)))
    await (await start_node()).stop()
    site.empty_redis()
    await site.begin(await start_node())
    file = await saved(site.node.server.node)
    await site.node.stop()
    await load_backup(store, file, database_url, replace=True)
    site.empty_redis()
    assert (await site.run("reconcile", "--replace")).exit_code == 0

    assert site.sql(lambda sql: sql.scalars(text("SELECT due FROM invoices")).all()) == ["May"]
    assert "invoices" not in [rows.table for rows in site.rows]


@on_both_databases
async def test_another_programs_table_with_one_of_our_names_is_refused_in_a_line(
    redis_server, database_url, start_node
):
    site = Site(redis_server, database_url)
    site.empty_database()
    site.sql(lambda sql: sql.execute(text("CREATE TABLE reports (due TEXT)")))
    with pytest.raises(SetupError, match=r"reports.* already exists"):
        await start_node()
    assert site.sql(lambda sql: inspect(sql).get_table_names()) == ["reports"]


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_emptying_the_database_waits_for_a_node_that_is_halfway_through_reading_it(
    idle_node,
):
    database = idle_node.journal.database
    blocked = text("SELECT count(*) FROM pg_locks WHERE NOT granted")
    with database.transaction(write=False) as reader:
        assert revision_of(reader)
        emptying = asyncio.create_task(database.write(start_afresh, guarded=False))
        await until(lambda: reader.scalar(blocked))
        assert sql_side(reader).site
    await emptying
