"""To anyone who is not at their table, a player who appears offline is like one who is."""

import json

import pytest

from dobleseis.client import Refused
from tests.harness.nodes import NEVER
from tests.harness.tables import ONE_HAND, party, play_out
from tests.promises.site import NAME, read_everything, site_naming


async def in_a_queues_match(site, player):
    await player.join_queue("rapida", "dominicano", with_bots=True, alone=True)
    return await player.seated()


async def at_an_open_table(site, player):
    return await player.create_table(ONE_HAND, public=True)


async def at_a_clubs_table(site, player):
    table = await player.create_club_table(site.values["club"][0])
    site.values["invite"].append(table.invite)
    return table


def mentions(player, answers):
    counts = {asked: (text.count(NAME), text.count(player)) for asked, text in answers.items()}
    return {asked: count for asked, count in counts.items() if any(count)}


@pytest.mark.parametrize("sit_down", [in_a_queues_match, at_an_open_table, at_a_clubs_table])
async def test_no_answer_and_no_spectator_finds_them(start_node, connect, store, sit_down):
    await start_node()
    there, site = await start_node(), await site_naming(connect, store)
    named = site.named
    await named.api.appear_offline()
    before = mentions(named.player, await read_everything(there, site))
    table = await sit_down(site, named)
    await named.api.appear_offline(False)
    assert mentions(named.player, await read_everything(there, site)) != before
    await named.api.appear_offline()
    assert mentions(named.player, await read_everything(there, site)) == before
    assert (await site.friend.api.friends()).friends[0].activity == "offline"

    watcher = await connect(node=there)
    await watcher.watch(table.table)
    if table.status == "waiting":
        await named.start()
    await named.at_table("table.say", phrase="hello")
    await watcher.expect("said")
    if table.rules.goal == 1:
        await play_out([named])
        await watcher.until(lambda: watcher.table.status == "finished")
    assert [text for text in (NAME, named.player) if text in json.dumps(watcher.frames)] == []


async def test_those_at_their_table_see_them(node, connect):
    named, guest = await connect(NAME), await connect()
    await named.api.appear_offline()
    table = await named.create_table(ONE_HAND, public=True)
    assert (await guest.watch(table.table)).seats[0].name == ""
    await guest.join_open_table(table.table)
    assert guest.table.seats[0].name == NAME


@pytest.mark.parametrize("ask", ["propose", "join_queue"])
async def test_a_partner_is_told_only_that_they_are_not_connected(start_node, connect, ask):
    await start_node(fill_after_ms=NEVER)
    ana, named = await connect(), await connect(NAME)
    await party(ana, named)
    await named.api.appear_offline()

    async def refusal():
        with pytest.raises(Refused) as caught:
            await getattr(ana, ask)("duo", "dominicano")
        return caught.value.code, caught.value.details["reason"]

    await named.join_queue("rapida", "dominicano", alone=True)
    while_queued = await refusal()
    await named.create_table(ONE_HAND, instead_of="queue")
    assert while_queued == await refusal() == ("partner_offline", "partner_offline")
