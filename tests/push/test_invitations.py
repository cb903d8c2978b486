"""An invitation to someone whose page is closed, and what its sender is told."""

from typing import get_args

from aiohttp import web

from dobleseis.features.push.notices import Notice, Subject, payload_of
from dobleseis.features.push.service import Pushes
from dobleseis.infra import limits
from dobleseis.infra.words import Language
from tests.harness.tables import refused
from tests.harness.waiting import until
from tests.moderation.scenes import core_of, moderator_on
from tests.push.scenes import all_sent, host_and_friend, leave, reach
from tests.push.service import HANG, PushService


def test_every_notice_has_words_of_its_own_in_each_language():
    notices = [Notice(subject=each, key="", path="", until=0) for each in get_args(Subject)]
    languages = get_args(Language)
    bodies = {payload_of(each, language, "").body for each in notices for language in languages}
    assert len(bodies) == len(notices) * len(languages)


async def test_a_closed_page_is_reached_once_by_a_link_that_seats_it(
    nodes, service, connect, store
):
    host, friend = await host_and_friend(connect, nodes[1])
    phone = await service.subscribe(friend, language="en")
    assert await reach(host, friend) == "page"
    await leave(store, friend)

    await host.api.invite(friend.player, "table", seat=2)
    notice = await phone.notice()
    assert notice["title"] == "Ana invites you to their table"
    assert notice["path"] == f"/j/{host.table.invite}?seat=2"
    await all_sent(store)
    assert (await host.api.invitation_reach(friend.player), phone.posts) == ("push", 1)
    back = await connect(token=friend.token)
    (invitation,) = (await back.expect("friends"))["invitations"]
    assert (await back.join_table(invitation["code"], seat=2)).you == 2


async def test_someone_who_appears_offline_is_reached_just_as_if_they_were(nodes, service, connect):
    host, friend = await host_and_friend(connect)
    await friend.api.appear_offline(True)
    assert await reach(host, friend) == "unknown"
    await friend.api.answer_invitation(host.player, accept=False)
    assert await host.api.invitation_reach(friend.player) == "unknown"
    await service.subscribe(friend)
    assert await reach(host, friend) == "push"


async def test_a_block_or_a_ban_stops_even_a_notice_that_waits_to_be_tried_again(
    nodes, service, connect, store
):
    marta = await moderator_on(nodes[0])
    for stop in (
        lambda host, friend: friend.api.block(host.player),
        lambda host, friend: marta.moderation.sanction("ban", "abuse", player=host.player),
        lambda host, friend: marta.moderation.sanction("ban", "abuse", player=friend.player),
    ):
        host, friend = await host_and_friend(connect)
        phone = await service.subscribe(friend)
        await leave(store, friend)
        phone.answers = [web.Response(status=429, headers={"Retry-After": "100"})]
        await host.api.invite(friend.player, "table")
        soon = core_of(nodes[0]).clock.now() + 90_000
        (letter,) = await until(
            lambda at=soon: store.call("ZRANGEBYSCORE", "push:outbox", at, "inf")
        )
        await stop(host, friend)
        await store.call("ZADD", "push:outbox", 0, letter)
        await all_sent(store)
        assert phone.posts == 1
    with refused("not_allowed"):
        await host.api.invite(friend.player, "table")


async def test_a_busy_service_is_tried_again_and_a_dead_subscription_is_dropped(
    nodes, service, connect, store
):
    host, friend = await host_and_friend(connect)
    phone = await service.subscribe(friend)
    await leave(store, friend)
    async with PushService() as elsewhere:
        other = elsewhere.phone()
        redirect = web.Response(status=307, headers={"Location": other.endpoint})
        for answers, reached in (
            ([503, 201], "push"),
            ([500] * limits.PUSH_TRIES, "unknown"),
            ([403], "unknown"),
            ([redirect], "unknown"),
            ([410], "unknown"),
        ):
            assert await friend.api.push_subscription()
            phone.answers, phone.posts = answers[:], 0
            assert (await reach(host, friend), phone.posts) == (reached, len(answers))
    assert (await friend.api.push_subscription(), other.posts) == (None, 0)


async def test_a_service_that_hangs_is_given_up_on_and_not_sent_the_notice_twice(
    nodes, service, connect, store, monkeypatch
):
    monkeypatch.setattr(limits, "PUSH_PATIENCE_S", 1)
    host, friend = await host_and_friend(connect)
    phone = await service.subscribe(friend)
    await leave(store, friend)
    phone.answers = [HANG]
    assert (await reach(host, friend), phone.posts) == ("unknown", 1)


async def test_a_service_that_hangs_gets_few_connections_and_delays_no_other(
    service, start_node, connect, store, monkeypatch
):
    monkeypatch.setattr(limits, "PUSHES_AT_ONCE", 2)
    async with PushService() as stuck:
        node = await start_node(push_origins=[service.origin, stuck.origin])
        host, friend = await host_and_friend(connect)
        await service.subscribe(friend)
        crowd = [await connect() for _ in range(10)]
        for player in crowd:
            (await stuck.subscribe(player)).answers = [HANG]
        await leave(store, friend, *crowd)
        notice = Notice(
            subject="seated", key="a", path="/", until=core_of(node).clock.now() + 60_000
        )
        await core_of(node).get(Pushes).send([(notice, [player.player for player in crowd])])
        await until(lambda: stuck.hanging >= 2)
        assert (await reach(host, friend), stuck.hanging) == ("push", 2)
