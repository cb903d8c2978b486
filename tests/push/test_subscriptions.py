"""The site's keys, and whose a subscription is."""

import asyncio

import pytest

from dobleseis.client import Api
from dobleseis.features.push.origins import listed_origin
from dobleseis.settings import Settings
from tests.harness.tables import refused, register
from tests.harness.waiting import until
from tests.infra.test_backup_of_both import load, saved
from tests.push.scenes import host_and_friend, leave, reach
from tests.push.service import PushService, text

PASSWORD = "a long enough password"


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://FCM.googleapis.com:443/wp/a", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://someone@fcm.googleapis.com/a", False),
        ("https://example.org/fcm.googleapis.com", False),
        ("https://example.org#.push.apple.com", False),
        ("https://notpush.apple.com/a", False),
        ("https://fcm.googleapis.com:port/a", False),
        ("fcm.googleapis.com", False),
    ],
)
def test_by_default_only_the_browsers_push_services_are_listed(endpoint, allowed):
    assert bool(listed_origin(endpoint, Settings().push_origins)) == allowed


def test_the_operators_list_replaces_the_default(monkeypatch):
    monkeypatch.setenv("DOBLESEIS_PUSH_ORIGINS", "https://Push.example/, http://127.0.0.1:81")
    assert Settings().push_origins == ("https://push.example", "http://127.0.0.1:81")
    monkeypatch.setenv("DOBLESEIS_PUSH_ORIGINS", "push.example")
    with pytest.raises(ValueError, match="push_origins"):
        Settings()


async def test_a_bad_subscription_is_refused_and_the_one_before_it_stays(nodes, service, connect):
    host, friend = await host_and_friend(connect)
    phone = await service.subscribe(friend)
    off_the_curve = phone.subscription["keys"] | {"p256dh": text(b"\4" + bytes(64))}
    async with PushService() as elsewhere:
        for bad in (elsewhere.phone().subscription, phone.subscription | {"keys": off_the_curve}):
            with refused("bad_message"):
                await friend.api.subscribe_to_push(bad)
    await leave(nodes[0].store, friend)
    assert (await reach(host, friend), phone.posts) == ("push", 1)


async def test_the_key_is_made_once_and_a_backup_keeps_it_with_the_subscriptions(
    nodes, service, connect, start_node, store, database_url
):
    (key,) = set(await asyncio.gather(*(Api(node.url).push_key() for node in nodes)))
    host, friend = await host_and_friend(connect)
    await service.subscribe(friend)
    await leave(store, host, friend)
    file = await saved(nodes[0].server.node)
    for node in nodes:
        await node.stop()
    await store.call("FLUSHALL")
    await load(store, file, database_url, replace=True)

    node = await start_node(push_origins=[service.origin])
    assert await reach(await connect(node=node, token=host.token), friend) == "push"
    assert service.site_keys == {key} == {await Api(node.url).push_key()}


async def test_a_subscription_ends_with_its_devices_token(nodes, service, connect, store):
    player = await register(await connect(), "Beto")
    devices = [player.api, Api(nodes[1].url), Api(nodes[1].url)]
    for device in devices[1:]:
        await device.sign_in("Beto", PASSWORD)
    for device in devices:
        await device.subscribe_to_push(service.phone().subscription)

    async def kept(count):
        async def is_so():
            return await store.call("HLEN", "push:owners") == count

        await until(is_so)
        assert await store.call("HLEN", f"push:devices:{player.player}") == count

    assert [each.service for each in (await player.api.my_data()).push] == [service.origin] * 3
    await devices[2].sign_out()
    await kept(2)
    await player.api.change_password(PASSWORD, PASSWORD + "!")
    await kept(1)
    await player.api.subscribe_to_push(service.phone().subscription, kinds=["daily"])
    await player.api.delete_me(PASSWORD + "!")
    await kept(0)
    assert await store.call("KEYS", "push:*") == []


@pytest.mark.parametrize("who", [0, 1], ids=["sender", "receiver"])
async def test_a_deleted_player_leaves_no_receipt(nodes, connect, store, who):
    pair = await host_and_friend(connect)
    await reach(*pair)
    assert await store.call("KEYS", "push:receipt*")
    await pair[who].api.delete_me()

    async def none_left():
        return not await store.call("KEYS", "push:receipt*")

    await until(none_left)


async def test_a_shared_phone_gets_only_its_latest_users_notices(nodes, service, connect):
    host, friend = await host_and_friend(connect)
    phone = await service.subscribe(friend)
    await (await connect()).api.subscribe_to_push(phone.subscription)
    await leave(nodes[0].store, friend)
    assert (await reach(host, friend), phone.posts) == ("unknown", 0)


async def test_a_guests_notices_end_when_their_phone_signs_in(nodes, service, connect):
    host, guest = await host_and_friend(connect)
    phone = await service.subscribe(guest)
    account = await register(await connect(), "Alberto")
    await guest.api.hand_clubs_to(account.token)
    await leave(nodes[0].store, guest)
    assert (await reach(host, guest), phone.posts) == ("unknown", 0)


async def test_a_kind_that_is_turned_off_stays_off_until_it_is_asked_for(nodes, service, connect):
    host, friend = await host_and_friend(connect)
    await leave(nodes[0].store, friend)
    phone = await service.subscribe(friend, kinds=["call"], language="pt")
    await friend.api.subscribe_to_push(phone.subscription)
    assert await reach(host, friend) == "unknown"
    await friend.api.subscribe_to_push(phone.subscription, kinds=["invitation"])
    assert await reach(host, friend) == "push"
    await friend.api.unsubscribe_from_push()
    assert await reach(host, friend) == "unknown"
    assert [notice["title"] for notice in phone.notices] == ["Ana chamou você para a mesa"]
