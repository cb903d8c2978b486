"""Friends, invitations and recent players, with the players spread over two nodes."""

import asyncio

import pytest

from dobleseis.infra import limits
from tests.accounts.expiring import all_handled, expire
from tests.harness.tables import DOMINICANO, deal, outcomes, refused, register, sit
from tests.harness.waiting import until


async def befriend(one, other):
    await one.api.add_friend(other.player)
    await other.api.add_friend(one.player)


async def lists(player):
    listed = await player.api.friends()
    return [[c.player for c in each] for each in (listed.friends, listed.received, listed.sent)]


async def seen_by(player):
    (friend,) = (await player.api.friends()).friends
    assert friend.online == (friend.activity != "offline")
    return friend.activity, friend.table


async def test_a_friendship_takes_both(people):
    ana, beto = await people(2)
    assert (await ana.api.add_friend(beto.player)).status == "asked"
    assert (await ana.api.add_friend(beto.player)).status == "asked"
    news = await beto.expect("friends", requests=1, has_friends=False)
    assert news["cause"] == {"reason": "asked", "player": ana.player, "name": ana.name}
    assert await lists(ana) == [[], [], [beto.player]]
    assert await lists(beto) == [[], [ana.player], []]

    assert (await beto.api.add_friend(ana.player)).status == "friends"
    assert (await ana.expect("friends", has_friends=True))["cause"]["reason"] == "accepted"
    assert await lists(ana) == [[beto.player], [], []]
    assert await lists(beto) == [[ana.player], [], []]


async def test_two_requests_that_cross_make_friends(people):
    ana, beto = await people(2)
    await asyncio.gather(ana.api.add_friend(beto.player), beto.api.add_friend(ana.player))
    assert await lists(ana) == [[beto.player], [], []]


@pytest.mark.parametrize("step", ["withdraw", "refuse", "end"])
async def test_removing_clears_both_sides(people, step):
    ana, beto = await people(2)
    await ana.api.add_friend(beto.player)
    if step == "end":
        await beto.api.add_friend(ana.player)
    remover, other = (beto, ana) if step == "refuse" else (ana, beto)
    await remover.api.remove_friend(other.player)
    assert await lists(ana) == await lists(beto) == [[], [], []]


async def test_only_another_existing_player_can_be_asked_or_blocked(connect):
    ana = await connect()
    for change in (ana.api.add_friend, ana.api.block):
        with refused("bad_message"):
            await change(ana.player)
        for nobody in ("0" * 24, "ñ *", "a" * 300):
            with refused("not_found"):
                await change(nobody)


async def test_a_friend_is_seen_searching_and_playing_but_never_at_a_private_table(people):
    ana, beto, *others = await people(5)
    await befriend(ana, beto)
    await sit([beto])
    assert await seen_by(ana) == ("online", None)
    await beto.join_queue("rapida", "duplas", instead_of=beto.table.table)
    assert await seen_by(ana) == ("searching", None)
    for other in others:
        await other.join_queue("rapida", "duplas")
    table = (await beto.seated()).table
    assert await seen_by(ana) == ("playing", table)
    assert (await ana.watch(table)).you is None

    await beto.api.appear_offline()
    assert await seen_by(ana) == ("offline", None)
    await beto.api.appear_offline(False)
    assert await seen_by(ana) == ("playing", table)
    await beto.close()

    async def gone():
        return await seen_by(ana) == ("offline", None)

    await until(gone)


@pytest.mark.parametrize("to", ["party", "table"])
async def test_an_invitation_reaches_every_device_and_one_answer_clears_them(people, connect, to):
    ana, beto = await people(2)
    await befriend(ana, beto)
    await (ana.create_party() if to == "party" else ana.create_table(DOMINICANO))
    await ana.api.invite(beto.player, to, seat=2)
    later = await connect(token=beto.token)
    for device in (beto, later):
        await device.until(lambda device=device: device.invitations)

    await later.accept_invitation(later.invitations[0])
    await beto.until(lambda: not beto.invitations)
    assert later.party == ana.party if to == "party" else later.table.you == 2


async def test_a_refusal_is_told_unless_the_friend_appears_offline(people):
    ana, beto = await people(2)
    await befriend(ana, beto)
    await ana.create_party()
    for hidden in (True, False):
        await beto.api.appear_offline(hidden)
        await ana.api.invite(beto.player, "party")
        await beto.api.answer_invitation(ana.player, accept=False)
    await beto.api.remove_friend(ana.player)
    await ana.expect("friends", has_friends=True)
    await ana.expect("friends", has_friends=False)
    causes = [news["cause"]["reason"] for news in ana.sent("friends") if news["cause"]]
    assert causes == ["accepted", "declined"]


async def test_an_invitation_needs_a_friend_and_a_place_and_ends_with_the_place(people):
    ana, beto, stranger = await people(3)
    await befriend(ana, beto)
    with refused("party_required"):
        await ana.api.invite(beto.player, "party")
    with refused("not_seated"):
        await ana.api.invite(beto.player, "table")
    await sit([ana])
    with refused("not_allowed"):
        await ana.api.invite(stranger.player, "table")
    await ana.api.invite(beto.player, "table")
    assert (await beto.api.my_data()).contacts.invitations
    await ana.leave()
    assert not (await beto.api.my_data()).contacts.invitations


async def test_those_who_shared_a_match_are_recent_players_up_to_a_limit(people, monkeypatch):
    monkeypatch.setattr(limits, "RECENT_PLAYERS", 2)
    ana, *others = await people(4)
    for other in others:
        await deal([ana, other])
        assert [met.player for met in await until(other.api.recent_players)] == [ana.player]
        await ana.leave()
    assert [met.player for met in await ana.api.recent_players()] == [
        other.player for other in others[:0:-1]
    ]


async def test_a_search_finds_an_account_however_typed_and_recent_guests_by_a_part(connect):
    ana, guest = await connect("Ana"), await connect("La María del 5")
    await connect("María la otra")
    account = await register(await connect(), "María")
    await deal([ana, guest])
    await until(ana.api.recent_players)
    assert [c.player for c in await ana.api.find_players(" MARIA ")] == [
        account.player,
        guest.player,
    ]
    assert await ana.api.find_players("nadie") == ()
    with refused("bad_message"):
        await ana.api.find_players(" ")


async def test_lists_are_bounded_and_a_refusal_names_the_limit(people, monkeypatch):
    for limit in ("FRIENDS_A_PLAYER", "REQUESTS_A_PLAYER", "BLOCKS_A_PLAYER"):
        monkeypatch.setattr(limits, limit, 1)
    ana, beto, caro, dani = await people(4)

    async def reason(request):
        with refused("not_allowed") as caught:
            await request
        assert caught.value.details["most"] == 1
        return caught.value.details["reason"]

    await beto.api.add_friend(ana.player)
    assert await reason(beto.api.add_friend(caro.player)) == "too_many_requests"
    await caro.api.add_friend(ana.player)
    assert await lists(ana) == [[], [caro.player], []]
    await ana.api.add_friend(dani.player)
    await ana.api.add_friend(caro.player)
    assert await reason(ana.api.add_friend(beto.player)) == "too_many_friends"
    assert await reason(dani.api.add_friend(ana.player)) == "their_list_is_full"
    await dani.api.block(beto.player)
    assert await reason(dani.api.block(caro.player)) == "too_many_blocks"


async def test_asking_is_rate_limited_but_accepting_is_not(start_node, connect):
    await start_node(rate_limits=True)
    ana, beto, caro = [await connect() for _ in range(3)]
    asks = [ana.api.add_friend(beto.player) for _ in range(limits.FRIEND_REQUESTS.most + 1)]
    assert (await outcomes(asks)).count("rate_limited") == 1
    await caro.api.add_friend(ana.player)
    assert (await ana.api.add_friend(caro.player)).status == "friends"


async def test_a_request_lapses(people, monkeypatch):
    ana, beto = await people(2)
    monkeypatch.setattr(limits, "FRIEND_REQUEST_MS", -5000)
    await ana.api.add_friend(beto.player)
    assert await lists(ana) == await lists(beto) == [[], [], []]
    assert (await beto.api.add_friend(ana.player)).status == "asked"


async def entangled(people):
    """Ana, with someone else in each of her lists, and herself in each of someone else's."""
    ana, friend, asker, asked, blocked, blocker = players = await people(6)
    await befriend(ana, friend)
    await asker.api.add_friend(ana.player)
    await ana.api.add_friend(asked.player)
    await ana.api.block(blocked.player)
    await blocked.api.add_friend(ana.player)
    await blocker.api.block(ana.player)
    await ana.api.appear_offline()
    await deal([friend, ana])
    await until(ana.api.recent_players)
    await friend.api.invite(ana.player, "table")
    await ana.api.invite(friend.player, "table")
    return players


def contact_keys(redis):
    kinds = ("friends", "requests", "blocks", "blocked_by", "recent", "invitations")
    return [key for kind in kinds for key in redis.scan_iter(f"{kind}:*")]


async def test_the_download_has_every_list_but_who_has_blocked_the_player(people):
    ana, friend, asker, asked, blocked, blocker = await entangled(people)
    data = (await ana.api.my_data()).contacts
    held = (data.friends, data.received, data.sent, data.blocked, data.recent, data.invitations)
    assert [[each.player for each in listed] for listed in held] == [
        [other.player] for other in (friend, asker, asked, blocked, friend, friend)
    ]
    assert data.appear_offline
    assert blocker.player not in repr(data)


async def test_a_deleted_player_is_in_nobodys_lists(people, redis_server):
    ana, friend, *_ = await entangled(people)
    await ana.api.delete_me()
    assert contact_keys(redis_server.client) == []
    await friend.until(lambda: not friend.sent("friends")[-1]["has_friends"])
    node = people.nodes[0].server.node
    redis_server.client.zadd("events", {f'["Deleted","{ana.player}"]': 0})
    await all_handled(node)


async def test_an_expired_guest_is_in_nobodys_lists(people, store, redis_server):
    ana, *_ = await entangled(people)
    await ana.close()
    await expire(people.nodes[0].server.node, ana.player)
    assert contact_keys(redis_server.client) == []


async def test_an_id_with_no_player_is_not_listed_and_takes_no_room(people, store, monkeypatch):
    monkeypatch.setattr(limits, "FRIENDS_A_PLAYER", 1)
    ana, beto, caro = await people(3)
    await befriend(ana, beto)
    await store.call("DEL", f"person:{beto.player}")
    assert await lists(ana) == [[], [], []]
    await befriend(ana, caro)
    assert await lists(ana) == [[caro.player], [], []]
