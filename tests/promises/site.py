"""A site where one player is named in every feature, and a walk over every route that reads.

The routes come from their declarations. One with a new kind of parameter fails the walk until
`Site.values` has a value for it.
"""

import re
from dataclasses import dataclass
from io import BytesIO
from itertools import product
from zipfile import ZipFile

import aiohttp

from dobleseis.app import pages
from tests.clubs.founding import play_at_club
from tests.friends.test_friends import befriend
from tests.harness.nodes import Player
from tests.harness.tables import ONE_HAND, deal, party, play_out
from tests.harness.waiting import until
from tests.history.ending import end, four_accounts, new_account, new_guest, people_of
from tests.history.finishes import finish_of
from tests.moderation.scenes import core_of

NAME = "Zopilote"
PREVIEWED = ("/j/{invite}", "/j/{invite}/", "/m/{match}", "/g/{group}")


@dataclass
class Site:
    named: Player
    friend: Player
    """A member of their club, and a helper at their tournaments."""
    blocker: Player
    values: dict[str, list[str]]
    """For each parameter of a path."""


async def site_naming(connect, store, account=True):
    """The named player ends with no seat. The friend sits at a table where both have played."""
    identity = await (new_account if account else new_guest)(store, NAME)
    ana, beto, caro, _ = await four_accounts(store)
    queue = "clasificatoria" if account else "rapida"
    match = (await end(store, finish_of(people_of([identity, ana, beto, caro]), queue))).match
    named, friend, blocker = [await connect(token=each.token) for each in (identity, beto, caro)]
    await befriend(named, friend)
    await blocker.api.block(named.player)
    owner, member = (named, friend) if account else (friend, named)

    club = await owner.api.create_club("La Esquina", rules=ONE_HAND)
    await member.api.club(club.id).join()
    await play_at_club(club.id, [owner, member, await connect(), await connect()])
    await party(named, friend)
    won = await club.create_tournament(name="Copa", format="round_robin", venue="in_person")
    running = await owner.api.create_tournament(name="Liga", venue="in_person", listed=True)
    for tournament in (running, won):
        await tournament.enter()
        await tournament.enter_list([["Chepe", "Luz"]])
        state = await tournament.next_round()
    if account:
        await running.add_helper(player=friend.player)
    first = state.rounds[0].tables[0].sides[0] == (state.entrants[0].entrant,)
    await won.set_result(1, 1, score=[9, 0] if first else [0, 9], sure=True)
    await until(lambda: _both_counted(club))

    await deal([friend, named], ONE_HAND)
    await play_out([friend, named])
    group = await friend.api.create_group(table=friend.table.table)
    await named.leave()
    values = {
        "player": [named.player, friend.player],
        "mode": ["dominicano"],
        "match": [match, friend.table.match],
        "invite": [friend.table.invite],
        "code": [named.party],
        "club": [club.id],
        "group": [group.id],
        "share": ["none"],
        "season": ["1"],
        "puzzle": [(await named.api.next_puzzle("dominicano")).puzzle],
        "tournament": [won.id, running.id],
        "pad": [(await running.pad_links()).pads[0].pad],
    }
    return Site(named, friend, blocker, values)


async def _both_counted(club):
    return len((await club.season_results(1)).results) == 2


def is_for_moderators(route):
    return any(check.who == "moderators" for check in route.checks)


def filled(path, values):
    """`path` with each combination of its parameters' values."""
    names = re.findall(r"{(\w+)}", path)
    choices = product(*(values[name] for name in names))
    return [path.format(**dict(zip(names, each, strict=True))) for each in choices]


def as_text(body):
    """A workbook is a zip file of texts. A picture's names are in its preview's title too."""
    if body.startswith(b"\x89PNG"):
        return ""
    if body.startswith(b"PK"):
        with ZipFile(BytesIO(body)) as book:
            body = b"".join(map(book.read, book.namelist()))
    return body.decode()


async def read_everything(node, site):
    """The text of each answer to the friend and the blocker, by its route, path and reader."""
    routes = [r for r in core_of(node).routes if r.method == "GET" and not is_for_moderators(r)]
    previews = [page for page in pages.routes if page.path in PREVIEWED]
    texts = {}
    for reader in (site.friend, site.blocker):
        headers = {"Authorization": f"Bearer {reader.token}"}
        async with aiohttp.ClientSession(node.url, headers=headers) as http:
            for route in [route.path for route in (*routes, *previews)]:
                for path in filled(route, site.values):
                    answer = await http.get(path, params={"name": NAME} if "search" in path else {})
                    assert answer.status in (200, 202, 403, 404), path
                    texts[route, path, reader.name] = as_text(await answer.read())
    return texts


def routes_with(text, answers):
    return {route for (route, _, _), answer in answers.items() if text in answer}
