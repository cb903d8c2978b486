"""A banned or replaced name is on no public page, and an undo puts each page back as it was."""

import aiohttp
import pytest

from tests.clubs.founding import play_at_club
from tests.harness.tables import ONE_HAND, party
from tests.harness.waiting import until
from tests.history.ending import end, four_accounts, new_account, people_of
from tests.history.finishes import finish_of
from tests.moderation.scenes import moderator_on

NAME = "Zopilote"


async def site_naming(node, connect, store):
    """The player, a friend of theirs, and the paths of the pages that name the player."""
    named, (ana, beto, caro, _) = await new_account(store, NAME), await four_accounts(store)
    match = (await end(store, finish_of(people_of([named, ana, beto, caro])))).match
    player, friend = await connect(token=named.token), await connect(token=beto.token)

    club = await player.api.create_club("La Esquina", rules=ONE_HAND)
    await friend.api.club(club.id).join()
    await play_at_club(club.id, [player, friend, await connect(), await connect()])
    won = await club.create_tournament(name="Copa", format="round_robin", venue="in_person")
    await party(player, friend)
    await won.enter()
    await won.enter_list([["Chepe", "Luz"]])
    state = await won.next_round()
    first = state.rounds[0].tables[0].sides[0] == (state.entrants[0].entrant,)
    await won.set_result(1, 1, score=[9, 0] if first else [0, 9], sure=True)
    await until(lambda: _pairs_counted(club))
    running = await player.api.create_tournament(name="Liga", venue="in_person", listed=True)
    await running.enter()
    await running.enter_list([["Chepe", "Luz"]])
    await running.next_round()
    pad = (await running.pad_links()).pads[0].pad
    await player.api.add_friend(friend.player)
    await friend.api.add_friend(player.player)
    table = await player.create_club_table(club.id)
    await player.at_table("table.configure", public=True)

    season = f"clubs/{club.id}/seasons/1"
    lasting = [
        *(f"players/{player.player}{part}" for part in ("", "/matches")),
        *(f"players/{friend.player}/{part}" for part in ("matches", "partners")),
        "leaderboards/dominicano",
        f"matches/{match}",
        *(f"clubs/{club.id}{part}" for part in ("", "/tournaments")),
        *(f"{season}/{part}" for part in ("players", "pairs", "results")),
        *(f"tournaments/{won.id}{part}" for part in ("", "/log", "/standings.csv")),
        *(f"tournaments/{running.id}{part}" for part in ("", "/me")),
        "tournaments",
        "me/tournaments",
        f"pads/{pad}",
        "me/friends",
        f"me/search?name={NAME}",
    ]
    passing = [
        "lobby",
        f"invites/{table.invite}",
        f"../j/{table.invite}",  # Not under /api/: the page, with its link preview.
        f"clubs/{club.id}/tables",
        f"parties/{player.party}",
    ]
    return player, friend, lasting, passing


async def _pairs_counted(club):
    return len((await club.season_results(1)).results) == 2


@pytest.mark.parametrize("kind", ["ban", "rename"])
async def test_the_name_leaves_every_page_and_comes_back(start_node, connect, store, kind):
    node, other_node = await start_node(), await start_node()
    marta = (await moderator_on(node)).moderation
    player, friend, lasting, passing = await site_naming(node, connect, store)

    async def naming(paths):
        headers = {"Authorization": f"Bearer {friend.token}"}
        async with aiohttp.ClientSession(other_node.url, headers=headers) as http:
            return [p for p in paths if NAME in await (await http.get(f"/api/{p}")).text()]

    assert await naming(lasting + passing) == lasting + passing
    action = await marta.sanction(kind, "name", player=player.player)
    assert await naming(lasting + passing) == []
    assert (await friend.api.profile(player.player)).name == (action.new_name or "")
    await marta.undo(action.action)
    assert await naming(lasting) == lasting
