"""Tournaments, queues and the daily deals."""

from datetime import datetime
from zoneinfo import ZoneInfo

from dobleseis.features.tournaments.model import clocks, reminders, timetable
from dobleseis.features.tournaments.requests import DAY_MS, Dates
from tests.harness.tables import register
from tests.moderation.scenes import HOUR_MS, connected_account, core_of
from tests.push.scenes import all_sent, leave
from tests.tournaments.scenes import online
from tests.tournaments.test_by_date import WEEK_MS, league


async def test_a_round_calls_once_each_player_who_is_not_looking(nodes, service, connect, store):
    players = [await connect(node=nodes[number % 2]) for number in range(4)]
    cup = await online(
        await connected_account(connect, nodes[0], "Org"), players, format="round_robin"
    )
    looking, hidden, *away = [await service.subscribe(each, language="en") for each in players]
    await players[1].send("page.visibility", hidden=True)
    await leave(store, *players[2:])
    await cup.next_round()
    for phone in (hidden, *away):
        notice = await phone.notice()
        assert (notice["title"], notice["path"]) == ("Copa", f"/tournaments/{cup.id}")
        assert notice["body"] == "The round has begun. You are at table 1."
    await cup.announce("Again")
    await all_sent(store)
    assert [phone.posts for phone in (looking, hidden, *away)] == [0, 1, 1, 1]


async def test_a_fixture_is_announced_when_it_comes_due_and_when_someone_opens_it(
    nodes, service, connect, store
):
    players = [await connect() for _ in range(4)]
    cup = await online(
        await connected_account(connect, nodes[0], "Org"),
        players,
        format="round_robin",
        by_date=True,
    )
    phone = await service.subscribe(players[3], language="en")
    await leave(store, players[3])
    await cup.next_round()
    await cup.set_dates(1, play_at=core_of(nodes[0]).clock.now() + HOUR_MS + 500)
    notice = await phone.notice()
    assert (notice["kind"], notice["path"]) == ("fixture", f"/tournaments/{cup.id}?round=1")
    await players[0].sit_in_tournament(cup.id)
    assert (await phone.notice())["body"] == "They are waiting at the table for your match."
    await all_sent(store)
    assert phone.posts == 2


def test_a_league_wakes_a_day_before_a_last_day_and_an_hour_before_an_agreed_time():
    desk = league()

    def wake():
        desk.now = timetable.due_at(desk.state, desk.now, attended=True)
        return [notice.subject for notice, _ in reminders.notices(desk.state, desk.now)]

    began = desk.now
    desk.do(clocks.set_dates, 1, 1, Dates(play_at=began + DAY_MS))
    assert (wake(), desk.now - began) == (["fixture_soon"], DAY_MS - HOUR_MS)
    desk.result(1, 200, 100, round=1)
    assert (wake(), desk.now - began) == (["last_day"], WEEK_MS - DAY_MS)


async def test_a_table_found_reaches_a_hidden_page_once_and_no_page_in_sight(
    nodes, service, connect, store
):
    player = await connect()
    phone = await service.subscribe(player)
    await player.join_queue("rapida", "duplas")
    await player.seated()
    await player.leave()

    other_tab = await connect(node=nodes[1], token=player.token)
    for page in (player, other_tab):
        await page.send("page.visibility", hidden=True)
    await player.join_queue("rapida", "duplas")
    table = await player.seated()
    assert (await phone.notice())["path"] == f"/t/{table.table}"
    await all_sent(store)
    assert phone.posts == 1


async def test_a_program_neither_silences_its_owners_notices_nor_sets_them_off(
    nodes, service, connect, store
):
    owner = await connect()
    phone = await service.subscribe(owner)
    await owner.send("page.visibility", hidden=True)
    program = await connect(token=owner.token, program=True)
    await program.join_queue("rapida", "duplas")
    await program.seated()
    await program.leave()
    await owner.join_queue("rapida", "duplas")
    table = await owner.seated()
    assert (await phone.notice())["path"] == f"/t/{table.table}"
    await all_sent(store)
    assert phone.posts == 1


async def test_a_ranked_table_that_must_be_accepted_reaches_a_hidden_page(nodes, service, connect):
    players = [await register(await connect(), f"player{n}") for n in range(4)]
    phone = await service.subscribe(players[0], language="en")
    await players[0].send("page.visibility", hidden=True)
    for player in players:
        await player.join_queue("clasificatoria", "duplas", confirm=True)
    assert (await phone.notice())["body"] == "You have a few seconds to accept it."


async def test_the_daily_deals_come_at_ten_to_whoever_asked_and_has_not_played(
    nodes, service, connect, store
):
    asked, played, usual = [await connect() for _ in range(3)]
    zone = "America/Santo_Domingo"
    phones = [await service.subscribe(p, kinds=["daily"], time_zone=zone) for p in (asked, played)]
    phones.append(await service.subscribe(usual))
    await played.play_daily("duplas")
    await played.play_out()

    async def next_hour():
        at = await store.call("ZSCORE", "push:daily", asked.player)
        return datetime.fromtimestamp(float(at) / 1000, ZoneInfo(zone)).strftime("%H:%M")

    assert await next_hour() == "10:00"
    now = core_of(nodes[0]).clock.now()
    await store.call("ZADD", "push:daily", "XX", now, asked.player, now, played.player)
    assert (await phones[0].notice())["path"] == "/today"
    await all_sent(store)
    assert ([phone.posts for phone in phones], await next_hour()) == ([1, 0, 0], "10:00")
