"""A group's lasting link: its table, its rules and its tally."""

import asyncio

from dobleseis.client import Api
from dobleseis.features.groups import storage
from tests.harness.postgres import on_both_databases
from tests.harness.tables import ONE_HAND, deal, level, play_out, refused, register
from tests.harness.waiting import until
from tests.history.ending import everything
from tests.moderation.scenes import core_of, moderator_on


async def play_at(group, players):
    """Plays one match at the group's table, leaves it, and returns the table as it ended."""
    for player in players:
        await player.sit_with(group.id)
    await level(players)
    await players[0].start()
    table, *_ = await play_out(players)
    for player in players:
        await player.leave()
    return table


async def played(group):
    return {member.name: member.tally.played for member in (await group.read()).members}


async def test_four_who_open_the_link_at_once_on_two_nodes_sit_at_one_table(start_node, connect):
    nodes = [await start_node(), await start_node()]
    four = [await connect(node=nodes[seat % 2]) for seat in range(4)]
    group = await four[0].api.create_group(rules=ONE_HAND, clock=False)
    earlier = set()
    for _ in range(5):
        tables = await asyncio.gather(*(player.sit_with(group.id) for player in four))
        (table,) = {each.table for each in tables}
        assert sorted(each.you for each in tables) == [0, 1, 2, 3]
        assert (tables[0].rules.goal, tables[0].turn_ms, tables[0].of_group) == (1, None, True)
        assert table not in earlier
        earlier.add(table)
        for player in four:
            await player.leave()
    assert len((await group.read()).members) == 4


@on_both_databases
async def test_the_tally_outlasts_its_tables_and_forgets_what_is_annulled(connect):
    ana, beto = await connect("Ana"), await connect("Beto")
    group = await ana.api.create_group("Los primos", rules=ONE_HAND)
    ended = [await play_at(group, [ana, beto]) for _ in range(2)]
    await play_at(group, [ana])
    read = await group.read()
    wins = sum((1 + each.result.lisa) * (each.result.winner == 0) for each in ended)
    assert next(m.tally.wins for m in read.members if m.name == "Ana") == wins
    assert [each.match for each in read.latest] == [ended[1].match, ended[0].match]
    assert (await ana.api.my_data()).groups == (read,)

    with refused("not_allowed"):
        await beto.api.group(group.id).annul(ended[0].match)
    await group.annul(ended[0].match)
    assert await played(group) == {"Ana": 1, "Beto": 1}
    await group.clear_tally()
    assert await played(group) == {"Ana": 0, "Beto": 0}
    assert (await ana.api.rivalry(beto.player)).against.played == 2


async def test_a_host_keeps_a_table_with_its_people_and_its_last_match(connect):
    ana, beto, caro = [await connect(name) for name in ("Ana", "Beto", "Caro")]
    await deal([ana, beto], ONE_HAND)
    table, _ = await play_out([ana, beto])
    with refused("not_host"):
        await beto.api.create_group(table=table.table)
    group = await ana.api.create_group(table=table.table)
    with refused("wrong_state"):
        await ana.api.create_group(table=table.table)
    assert await played(group) == {"Ana": 1, "Beto": 1}
    assert [each.group for each in await ana.api.my_groups()] == [group.id]
    assert (await group.read()).rules == table.rules

    await ana.rematch()
    await beto.rematch()
    with refused("table_full"):
        await caro.sit_with(group.id)
    assert (await caro.api.group(group.id).read()).table.invite == table.invite
    await play_out([ana, beto])
    assert await played(group) == {"Ana": 2, "Beto": 2}


async def test_the_link_gets_nobody_past_a_block_or_a_removal(node, connect):
    ana, beto, caro = [await connect(name) for name in ("Ana", "Beto", "Caro")]
    group = await ana.api.create_group()
    for player in (ana, beto, caro):
        await player.sit_with(group.id)
    await caro.leave()
    await ana.api.block(caro.player)
    await ana.at_table("table.kick", seat=1)
    for player, code in ((beto, "not_allowed"), (caro, "table_full")):
        with refused(code):
            await player.sit_with(group.id)
        assert (await player.api.group(group.id).read()).table is None
    assert (await Api(node.url).group(group.id).read()).table.invite is None
    assert set(await played(group)) == {"Ana", "Beto"}

    await ana.leave()
    await group.remove(beto.player)
    await beto.api.group(group.id).remove(beto.player)
    with refused("not_allowed"):
        await beto.sit_with(group.id)
    old = group.id
    await group.renew_link()
    with refused("not_found"):
        await caro.sit_with(old)
    assert [each.group for each in await caro.api.my_groups()] == [group.id]


async def test_a_removed_member_comes_back_by_a_new_link_and_not_by_keeping_a_seat(connect):
    ana, beto = await connect("Ana"), await connect("Beto")
    group = await ana.api.create_group(rules=ONE_HAND)
    for player in (ana, beto):
        await player.sit_with(group.id)
    await until(beto.api.my_groups)
    await group.remove(beto.player)
    await group.renew_link()
    await level([ana, beto])
    await ana.start()
    await play_out([ana, beto])
    assert await played(group) == {"Ana": 1}
    assert await beto.api.my_groups() == ()
    await beto.leave()
    await beto.sit_with(group.id)
    assert [each.group for each in await until(beto.api.my_groups)] == [group.id]


@on_both_databases
async def test_a_group_passes_over_the_banned_and_goes_with_its_last_member(node, connect):
    ana, beto = await connect("Ana"), await connect("Beto")
    group = await ana.api.create_group("Los primos", rules=ONE_HAND)
    await play_at(group, [ana, beto])
    marta = (await moderator_on(node)).moderation
    await marta.sanction("mute", "name", player=ana.player)
    with refused("not_allowed"):
        await group.configure(name="Otro")
    await marta.sanction("ban", "name", player=ana.player)
    read = await beto.api.group(group.id).read()
    assert (read.name, read.keeper) == ("", beto.player)
    assert {member.name for member in read.members} == {"", "Beto"}

    await ana.api.delete_me()
    assert "primos" not in await everything(core_of(node))
    assert await played(beto.api.group(group.id)) == {"Beto": 1}
    await beto.api.delete_me()
    assert group.id not in await everything(core_of(node))


async def test_a_guest_who_signs_in_keeps_their_tally_and_their_group(connect):
    guest, beto = await connect("Ana's phone"), await connect("Beto")
    ana = await register(await connect(), "Ana")
    group = await guest.api.create_group("Los primos", rules=ONE_HAND)
    await play_at(group, [guest, beto])
    await play_at(group, [ana, beto])
    await guest.api.hand_clubs_to(ana.api.token)
    await guest.api.delete_me()
    read = await ana.api.group(group.id).read()
    assert (read.name, read.keeper) == ("Los primos", ana.player)
    assert await played(ana.api.group(group.id)) == {"Ana": 2, "Beto": 2}


async def test_past_a_limit_one_still_plays_but_outside_the_tally(connect, monkeypatch):
    monkeypatch.setattr(storage, "MEMBERS_A_GROUP", 1)
    monkeypatch.setattr(storage, "GROUPS_A_PLAYER", 1)
    ana, beto = await connect("Ana"), await connect("Beto")
    group = await ana.api.create_group(rules=ONE_HAND)
    await play_at(group, [ana, beto])
    assert await played(group) == {"Ana": 1}
    with refused("wrong_state"):
        await ana.api.create_group()
