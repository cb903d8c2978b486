"""A member's socket is told what changes on the club's page."""

import json

from dobleseis.features.clubs.followers import Followers
from tests.clubs.founding import found
from tests.harness.tables import outcomes
from tests.moderation.scenes import core_of, moderator_on


class Page:
    """Keeps a club's tables from the frames alone, as the web client does."""

    def __init__(self, player, nodes):
        self.player, self._nodes, self._read, self.tables = player, nodes, 0, {}

    async def parts_changed(self):
        for node in self._nodes:
            await core_of(node).get(Followers).look()
        await self.player.send("ping")
        frames = self.player.sent("club_changed")
        news, self._read = frames[self._read :], len(frames)
        for frame in news:
            self.tables |= {table["table"]: table for table in frame["tables"]}
            for table in frame["gone"]:
                del self.tables[table]
        return {part for frame in news for part in frame["parts"]}

    async def seated(self):
        await self.parts_changed()
        return [[seat["name"] for seat in t["seats"] if seat] for t in self.tables.values()]


async def following(player, club, nodes):
    await player.follow_club(club)
    page = Page(player, nodes)
    assert await page.parts_changed() == {"club", "tournaments"}
    return page


async def test_a_follower_is_told_only_of_the_parts_that_change(people):
    ana, beto, caro = await people(3)
    club = await found(ana, [beto])
    assert await outcomes([caro.follow_club(club)]) == ["not_allowed"]
    page = await following(beto, club, people.nodes)
    assert await page.parts_changed() == set()
    assert len(beto.sent("club_changed")) == 1
    await caro.api.club(club).join()
    assert await page.parts_changed() == {"club"}
    await caro.send("player.rename", name="Zopilote")
    assert await page.parts_changed() == {"club"}
    await ana.api.club(club).create_tournament(name="Jueves")
    assert await page.parts_changed() == {"tournaments"}
    await beto.follow_club(None)
    await ana.api.club(club).create_tournament(name="Viernes")
    assert await page.parts_changed() == set()


async def test_followed_tables_keep_up_with_seats_blocks_bans_and_appearing_offline(people):
    ana, beto, caro = await people(3)
    club = await found(ana, [beto, caro])
    page = await following(beto, club, people.nodes)
    table = await ana.create_club_table(club)
    assert await page.seated() == [[ana.name]]
    await caro.join_table(table.invite)
    assert await page.seated() == [[ana.name, caro.name]]
    await caro.api.block(beto.player)
    assert await page.seated() == []
    await caro.api.unblock(beto.player)
    await caro.api.appear_offline(True)
    assert await page.seated() == [[ana.name, ""]]
    assert caro.player not in json.dumps(page.tables)
    await (await moderator_on(people.nodes[0])).moderation.sanction(
        "ban", "name", player=ana.player
    )
    assert ana.name not in json.dumps(await page.seated(), ensure_ascii=False)


async def test_whoever_is_no_longer_a_member_is_told_so_once_and_then_nothing(people):
    ana, beto, caro = await people(3)
    club = await found(ana, [beto, caro])
    removed, staying = [await following(each, club, people.nodes) for each in (beto, caro)]
    await ana.api.club(club).remove(beto.player)
    await ana.create_club_table(club)
    assert (await removed.seated(), await staying.seated()) == ([], [[ana.name]])
    await ana.api.club(club).delete()
    assert (await removed.parts_changed(), await staying.parts_changed()) == (set(), {"club"})
    for player in (beto, caro):
        assert [frame["following"] for frame in player.sent("club_changed")][-2:] == [True, False]
