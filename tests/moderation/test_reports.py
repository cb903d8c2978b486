"""Filing reports, what they carry, and closing them."""

import pytest

from dobleseis.client import Api
from dobleseis.features.play.recent_chat import RECENT_MS, Line, RecentChat
from dobleseis.infra import limits
from tests.harness.tables import deal, refused, sit
from tests.history.ending import end, four_accounts, new_account, new_guest, people_of
from tests.history.finishes import finish_of
from tests.moderation.scenes import connected_account, moderator_on


def chat_of(report):
    return [(line.name, line.seat, line.text or line.phrase) for line in report.chat]


async def test_a_report_carries_the_match_and_the_chat_that_the_server_saw(people, connect):
    here, there = people.nodes
    ana, beto = await connect("Ana", node=here), await connect("Beto", node=there)
    marta = await moderator_on(there)
    await deal([ana, beto])
    await ana.at_table("table.say", phrase="hello")
    await beto.at_table("table.say", text="<b>burro</b> ' \u202e")
    table = ana.table
    await ana.api.report("abuse", player=beto.player, text="me insulta\x00", table=table.table)
    await ana.api.report("cheating", player=beto.player, match=table.match)
    await ana.api.report("name", player=beto.player)
    await beto.at_table("table.say", text="too late to be in them")

    reports = (await marta.moderation.reports()).reports
    assert {r.reason: r.text for r in reports} == {
        "abuse": "me insulta",
        "cheating": "",
        "name": "",
    }
    for report in reports:
        assert (report.player, report.name, report.reporter.name) == (beto.player, "Beto", "Ana")
        assert (report.table, report.match) == (table.table, table.match)
        assert chat_of(report) == [("Ana", 0, "hello"), ("Beto", beto.table.you, "<b>burro</b> ' ")]


async def test_only_the_line_that_was_reported_is_marked(node, connect):
    ana, beto, marta = await connect(), await connect(), await moderator_on(node)
    await sit([ana, beto])
    for who, text in ((beto, "hola"), (beto, "burro"), (ana, "burro"), (beto, "perdón")):
        await who.at_table("table.say", text=text)
    await ana.api.report("abuse", player=beto.player, said="burro")
    await ana.api.report("name", player=beto.player)
    reports = (await marta.moderation.reports()).reports
    marked = {each.reason: [line.reported for line in each.chat] for each in reports}
    assert marked == {"abuse": [False, True, False, False], "name": [False] * 4}


async def test_only_someone_who_was_at_a_table_can_attach_it(node, connect):
    ana, beto, watcher, stranger = [await connect() for _ in range(4)]
    marta = await moderator_on(node)
    await deal([ana, beto])
    table = ana.table
    await watcher.watch(table.table)
    await beto.at_table("table.say", text="burro")

    with refused("not_allowed") as caught:
        await stranger.api.report("abuse", player=beto.player, table=table.table)
    assert caught.value.details == {"reason": "not_at_table"}
    with refused("not_found"):
        await stranger.api.report("abuse", player=beto.player, match=table.match)
    await stranger.api.report("abuse", player=beto.player)
    await watcher.api.report("abuse", player=beto.player, match=table.match)
    await ana.leave()
    await beto.leave()
    await ana.api.report("abuse", player=beto.player, match=table.match)

    reports = (await marta.moderation.reports()).reports
    assert {each.reporter.player: (each.match, len(each.chat)) for each in reports} == {
        stranger.player: (None, 0),
        watcher.player: (table.match, 1),
        ana.player: (table.match, 1),
    }


async def test_anyone_may_name_a_finished_match(node, store):
    four, marta = await four_accounts(store), await moderator_on(node)
    finish = await end(store, finish_of(people_of(four)))
    viewer = Api(node.url, (await new_guest(store, "Gus")).token)
    await viewer.report("cheating", player=four[0].person.player, match=finish.match)
    (report,) = (await marta.moderation.reports()).reports
    assert (report.match, report.table, report.chat) == (finish.match, None, ())


async def test_chat_that_nobody_reports_is_bounded_and_expires(store):
    chat, player = RecentChat(store), (await new_guest(store, "Ana")).person.player

    async def kept_after_saying_at(*times):
        for at in times:
            await chat.add("table", None, Line(at, player, "Ana", 0, "hola", None), [])
        return [line.at for line in await chat.lines("table")]

    assert await kept_after_saying_at(*range(60)) == list(range(10, 60))
    assert await kept_after_saying_at(RECENT_MS + 58) == [58, 59, RECENT_MS + 58]
    assert 0 < await store.call("PTTL", "chat:table") <= limits.CHAT_KEPT_MS - RECENT_MS
    assert 0 < await store.call("PTTL", f"chat:of:{player}") <= limits.CHAT_KEPT_MS


async def test_the_reported_never_learn_who_reported_them_even_as_moderators(node, connect):
    marta, leo = await moderator_on(node), await moderator_on(node, "Leo")
    ana, seated_leo = await connect("Anacaona"), await connect(token=leo.token)
    club = await leo.create_club("La Esquina")
    await sit([ana, seated_leo])
    await ana.leave()
    about_leo = await ana.api.report("abuse", player=leo.player, text="secret words")
    about_club = await ana.api.report("name", club=club.id, text="secret words")
    await marta.moderation.close_report(about_club)

    for closed in (False, True):
        assert (await leo.moderation.reports(closed)).total == 0
        assert (await marta.moderation.reports(closed)).total == 1
    assert (await leo.moderation.player(leo.player)).reports == ()
    assert (await leo.moderation.player(ana.player)).reports_made == 0
    assert (await marta.moderation.player(ana.player)).reports_made == 2
    assert {line.kind for line in (await leo.moderation.log()).actions} == {"promote"}
    with refused("not_found"):
        await leo.moderation.close_report(about_leo)
    assert "secret words" not in repr(download := await leo.my_data())
    assert download.moderation.reports == ()
    assert [own.text for own in (await ana.api.my_data()).moderation.reports] == [
        "secret words"
    ] * 2


async def test_a_report_is_closed_alone_or_with_a_sanction_and_can_be_opened_again(node, connect):
    marta, ana = (await moderator_on(node)).moderation, await connect()
    beto = await connected_account(connect, node, "Beto")
    cup = await beto.api.create_tournament(name="Copa")
    one = await ana.api.report("name", tournament=cup.id)
    two = await ana.api.report("abuse", player=beto.player)

    closing = await marta.close_report(one)
    with refused("wrong_state"):
        await marta.close_report(one)
    warning = await marta.sanction("warn", "abuse", player=beto.player, reports=[two])
    assert (await marta.reports()).reports == ()
    assert (await marta.log()).actions[:2] == (warning, closing)

    await marta.undo(closing.action)
    (report,) = (await marta.reports()).reports
    assert (report.player, report.tournament, report.name) == (None, cup.id, "Copa")
    assert (report.owner.player, report.owner.name) == (beto.player, "Beto")
    assert {each.report for each in (await marta.player(beto.player)).reports} == {one, two}


async def test_bad_reports_are_refused_and_leave_nothing(node, store):
    marta, ana = await moderator_on(node), await new_account(store, "Ana")
    api, other = Api(node.url, ana.token), marta.player
    for code, reason, fields in [
        ("bad_message", "rude", {"player": other}),
        ("bad_message", "abuse", {}),
        ("bad_message", "abuse", {"player": other, "club": "x"}),
        ("bad_message", "abuse", {"player": other, "text": "x" * 501}),
        ("not_allowed", "abuse", {"player": ana.person.player}),
        *(("not_allowed", "abuse", {"player": other, "table": bad}) for bad in ("", "ñ \x00")),
        *(("not_found", "abuse", {"player": other, "match": bad}) for bad in ("", "ñ \x00")),
        *(
            ("not_found", "abuse", {subject: bad})
            for subject in ("player", "club", "tournament")
            for bad in ("", "0" * 24, "ñ \x00")
        ),
    ]:
        with refused(code):
            await api.report(reason, **fields)
    with refused("bad_token"):
        await Api(node.url).report("abuse", player=other)
    assert (await (await moderator_on(node, "Leo")).moderation.reports()).total == 0


@pytest.mark.parametrize(
    ("limit", "guests"), [(limits.REPORTS, 1), (limits.REPORTS_FROM_ADDRESS, 7)], ids=["own", "all"]
)
async def test_reports_are_limited_by_player_and_by_address(start_node, store, limit, guests):
    node = await start_node(rate_limits=True)
    marta, beto = await moderator_on(node), (await new_guest(store, "Beto")).person.player
    apis = [Api(node.url, (await new_guest(store, None)).token) for _ in range(guests)]
    for number in range(limit.most):
        await apis[number % guests].report("other", player=beto)
    with refused("rate_limited"):
        await apis[-1].report("other", player=beto)
    first = await marta.moderation.reports()
    rest = (await marta.moderation.reports(page=2)).reports
    assert len({each.report for each in first.reports + rest}) == first.total == limit.most
    times = [each.at for each in first.reports + rest]
    assert times == sorted(times, reverse=True)
