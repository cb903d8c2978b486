"""Reports and the log in storage: deletion, retention, backup and the first release's bans."""

import io

from dobleseis.client import Api
from dobleseis.features.moderation.sanctions import Sanctions
from dobleseis.features.moderation.upkeep import Upkeep
from dobleseis.infra.backup.restore import keys_in, restore
from dobleseis.infra.backup.save import back_up
from dobleseis.infra.limits import LOG_KEPT_MS, REPORT_KEPT_MS
from dobleseis.infra.sql.database import Database, DatabaseUnavailable
from dobleseis.infra.sql.urls import database_for
from dobleseis.settings import Settings
from tests.harness.postgres import on_both_databases
from tests.harness.tables import outcomes, sit
from tests.history.ending import PASSWORD, everything, new_account
from tests.moderation.scenes import HOUR_MS, connected_account, core_of, moderator_on


async def quarrel(node, connect):
    """Each reports the other, and a moderator acts on both."""
    marta = await moderator_on(node)
    ana, beto = [await connected_account(connect, node, name) for name in ("Anacaona", "Zopilote")]
    await sit([ana, beto])
    await beto.at_table("table.say", text="line of beto")
    await ana.at_table("table.say", text="line of ana")
    await ana.api.report("abuse", player=beto.player, text="complaint about beto")
    await beto.api.report("abuse", player=ana.player, text="complaint by beto")
    await marta.moderation.sanction("warn", "abuse", player=ana.player, duration_ms=HOUR_MS)
    await marta.moderation.sanction("rename", "name", player=beto.player, name="Guacamayo")
    await marta.moderation.sanction("ban", "abuse", player=beto.player, note="note to beto")
    return marta, ana, beto


@on_both_databases
async def test_a_deleted_player_leaves_no_trace_and_the_rest_stays(start_node, connect):
    node = await start_node()
    marta, ana, beto = await quarrel(node, connect)
    traces = [beto.player, "Zopilote", "Guacamayo", "of beto", "by beto", "about beto", "to beto"]
    stored = await everything(core_of(node))
    assert [trace for trace in traces if trace in stored] == traces
    assert [line.text for line in (await beto.api.my_data()).moderation.recent_chat] == [
        "line of beto"
    ]
    await ana.leave()
    await beto.api.delete_me(PASSWORD)
    await marta.delete_me(PASSWORD)

    stored = await everything(core_of(node))
    assert [trace for trace in [*traces, marta.player, "Marta"] if trace in stored] == []
    leo = (await moderator_on(await start_node(), "Leo")).moderation
    (report,) = (await leo.reports()).reports
    assert (report.name, report.reporter, report.text) == ("Anacaona", None, "")
    assert [line.text for line in report.chat] == ["line of ana"]
    assert [
        (a.kind, a.name, a.moderator.name, a.undoable) for a in (await leo.log()).actions[1:4]
    ] == [
        ("ban", "", "", False),
        ("rename", "", "", False),
        ("warn", "Anacaona", "", True),
    ]


@on_both_databases
async def test_old_reports_and_actions_go_but_not_a_sanction_in_force(start_node, connect, store):
    node = await start_node()
    marta, *_ = await quarrel(node, connect)
    core = core_of(node)

    async def kept_after(elapsed_ms):
        await core.journal.drain()
        await core.get(Upkeep).expire_as_of(core.clock.now() + elapsed_ms)
        log = (await marta.moderation.log()).actions
        return (await marta.moderation.reports()).total, [line.kind for line in log]

    assert await kept_after(REPORT_KEPT_MS - HOUR_MS) == (2, ["ban", "rename", "warn", "promote"])
    assert await kept_after(LOG_KEPT_MS + 1) == (0, ["ban", "rename", "warn"])
    assert await kept_after(LOG_KEPT_MS + 2 * HOUR_MS) == (0, ["ban", "rename"])
    await store.call("DEL", *await store.call("KEYS", "chat:*"))
    stored = await everything(core)
    assert "line of" not in stored
    assert "complaint" not in stored


async def test_a_backup_has_the_role_the_reports_the_log_and_the_sanctions(
    start_node, connect, store, database_url
):
    node = await start_node()
    marta, _, beto = await quarrel(node, connect)
    before = await marta.moderation.reports(), await marta.moderation.log()
    await node.stop()
    file, database = io.BytesIO(), database_for(Settings(database_url=database_url))
    await back_up(store, file, database)
    await store.call("FLUSHALL")
    file.seek(0)
    await restore(store, file, keys_in(file), True, database)
    database.close()

    marta = Api((await start_node()).url, marta.token)
    assert (await marta.moderation.reports(), await marta.moderation.log()) == before
    assert (await marta.profile(beto.player)).name == ""


async def test_reports_and_sanctions_are_taken_while_the_database_is_down(
    node, connect, monkeypatch
):
    def down(*_, **__):
        raise DatabaseUnavailable("it is down")

    marta, ana, beto = (await moderator_on(node)).moderation, await connect(), await connect()
    with monkeypatch.context() as patch:
        patch.setattr(Database, "transaction", down)
        await ana.api.report("abuse", player=beto.player)
        ban = await marta.sanction("ban", "abuse", player=beto.player)
        assert await outcomes([beto.api.me(), marta.reports()]) == ["banned", "unavailable"]
    assert (await marta.reports()).total == 1
    assert (await marta.log()).actions[0] == ban


async def test_a_ban_of_the_first_release_joins_the_log_and_can_be_undone(node, store):
    marta, ana = await moderator_on(node), (await new_account(store, "Ana")).person.player
    await store.call("HSET", f"person:{ana}", "banned", 1)
    for _ in range(2):
        await Sanctions(store).adopt_old_bans()
    assert (await marta.profile(ana)).name == ""
    (ban,) = (await marta.moderation.player(ana)).actions
    assert (ban.kind, ban.until, ban.moderator) == ("ban", None, None)
    await marta.moderation.undo(ban.action)
    assert (await marta.profile(ana)).name == "Ana"
