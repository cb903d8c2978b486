"""One backup holds Redis and its database, at one instant."""

import asyncio
import gzip
import io
from hashlib import sha256

import pytest

from dobleseis.client import Api
from dobleseis.infra.agreement.sides import Disagreement
from dobleseis.infra.backup import restore as module
from dobleseis.infra.backup.file import BackupError
from dobleseis.infra.backup.restore import keys_in, restore
from dobleseis.infra.backup.save import back_up
from dobleseis.infra.setup_error import SetupError
from dobleseis.infra.sql.urls import database_for
from dobleseis.settings import Settings
from tests.harness.postgres import on_both_databases
from tests.harness.tables import sit
from tests.harness.waiting import until
from tests.history.ending import dump, end, four_accounts, people_of, record_of
from tests.history.finishes import finish_of


async def saved(node):
    file = io.BytesIO()
    await back_up(node.store, file, node.journal.database)
    return file


async def load(store, file, url, replace=False):
    database = database_for(Settings(database_url=url))
    try:
        await restore(store, file, keys_in(file), replace, database)
    finally:
        database.close()


@on_both_databases
async def test_a_busy_site_moves_to_the_other_database_with_each_match_counted_once(
    store, idle_node, database_url, postgres, start_node, tmp_path
):
    people, ended = people_of(await four_accounts(store)), []
    before = int(await store.call("GET", "journal:last"))

    async def play():
        ended.append(await end(store, finish_of(people)))
        await idle_node.journal.drain()

    await play()
    await store.redis.mset({f"ballast:{number}": 1 for number in range(3000)})
    copying = asyncio.create_task(saved(idle_node))
    while not copying.done():
        await play()
    await store.call("FLUSHALL")
    on_sqlite = database_url.startswith("sqlite")
    other = postgres.new_database() if on_sqlite else f"sqlite:///{tmp_path}/new.sqlite"
    await load(store, await copying, other)
    count = int(await store.call("GET", "journal:last")) - before

    api = Api((await start_node(database_url=other)).url)

    assert count > 1
    assert (await api.profile(people[0].player)).modes["dominicano"].played == count
    assert len((await api.ratings(people[0].player, "dominicano")).points) == count
    for finish in (ended[0], ended[count - 1]):
        assert await api.record(finish.match) == record_of(finish)


@on_both_databases
async def test_a_restore_takes_the_database_back_too_and_only_when_asked(
    store, idle_node, database_url, start_node
):
    people = people_of(await four_accounts(store))
    await end(store, finish_of(people))
    await idle_node.journal.drain()
    file = await saved(idle_node)
    await end(store, finish_of(people))
    await idle_node.journal.drain()
    await store.call("FLUSHALL")
    with pytest.raises(BackupError, match="database is not empty"):
        await load(store, file, database_url)

    await load(store, file, database_url, replace=True)

    api = Api((await start_node()).url)
    assert (await api.profile(people[0].player)).modes["dominicano"].played == 1


@on_both_databases
async def test_a_restore_that_dies_between_the_two_stores_is_refused_until_it_is_run_again(
    store, idle_node, database_url, start_node, monkeypatch
):
    finish = await end(store, finish_of(people_of(await four_accounts(store))))
    await idle_node.journal.drain()
    file, swap_in = await saved(idle_node), module._swap_in

    async def die(*arguments):
        await swap_in(*arguments)
        raise OSError("killed")

    monkeypatch.setattr(module, "_swap_in", die)
    with pytest.raises(OSError, match="killed"):
        await load(store, file, database_url, replace=True)
    monkeypatch.undo()
    with pytest.raises(SetupError, match="restore --replace FILE` again"):
        await start_node()
    await load(store, file, database_url, replace=True)
    assert await Api((await start_node()).url).record(finish.match) == record_of(finish)


async def test_neither_command_works_on_half_a_site(store, idle_node):
    await end(store, finish_of(people_of(await four_accounts(store))))
    await idle_node.journal.drain()
    with pytest.raises(Disagreement):
        await back_up(store, io.BytesIO())
    file = await saved(idle_node)
    with pytest.raises(BackupError, match="--database-url"):
        await restore(store, file, keys_in(file), replace=True)


async def test_a_backup_holds_nothing_from_which_an_address_could_be_worked_out(
    start_node, connect, store
):
    node, (account, *_) = await start_node(rate_limits=True), await four_accounts(store)
    await sit([await connect()])
    await (await connect(token=account.token)).join_queue("clasificatoria", "duplas")
    (salted_hash,) = await until(lambda: store.call("KEYS", "addresses:at:*"))
    salt = (await store.call("GET", "addresses:salt")).decode()
    secrets = [salt, sha256(b"127.0.0.1").hexdigest()[:16]]
    in_redis = await dump(store)
    assert all(secret in in_redis for secret in secrets)

    text = gzip.decompress((await saved(node.server.node)).getvalue()).decode()

    assert [secret for secret in [*secrets, "127.0.0.1"] if secret in text] == []
    assert salted_hash.decode() in text
