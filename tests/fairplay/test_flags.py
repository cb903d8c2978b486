"""What a moderator sees of a flag, and that nobody else sees anything."""

import aiohttp
import pytest

from dobleseis.client import Api
from dobleseis.features.analysis.fairplay.scores import DRIFT, THRESHOLDS
from dobleseis.features.moderation import flag_routes
from dobleseis.features.moderation.roles import Roles
from tests.fairplay.checks import checked_match
from tests.harness.postgres import on_both_databases
from tests.harness.tables import refused
from tests.history.ending import end, four_accounts, people_of
from tests.history.finishes import finish_of
from tests.infra.test_backup_of_both import load, saved
from tests.moderation.scenes import core_of, moderator_on


@pytest.fixture
async def accounts(store):
    return await four_accounts(store)


@pytest.fixture
def four(accounts):
    return people_of(accounts)


@on_both_databases
async def test_evidence_adds_up_to_a_flag_that_follows_the_pair_until_it_is_closed(node, four):
    core, marta = core_of(node), (await moderator_on(node)).moderation
    ana, beto, caro, davi = four
    first = await checked_match(core, four, partner=3.5)
    assert (await marta.flags()).flags == ()

    second = await checked_match(core, [beto, ana, davi, caro][::-1], partner=3.5)
    (flag,) = (await marta.flags()).flags
    assert {(p.player, p.name) for p in flag.players} == {(p.player, p.name) for p in (ana, caro)}
    assert (flag.mode, flag.matches, flag.hands, flag.at) == ("dominicano", 2, 18, second.at)
    assert flag.partner.score == round(70 / 200**0.5 - DRIFT * 18**0.5, 1)
    assert (flag.partner.flagged, flag.partner.threshold) == (True, THRESHOLDS["partner"])
    assert (flag.rivals.flagged, flag.rivals.moves) == (False, ())
    moves = {(move.match, move.hand, move.move, move.player) for move in flag.partner.moves}
    assert moves == {(first.match, 1, 2, ana.player), (second.match, 1, 2, caro.player)}

    await checked_match(core, four, partner=-7, rivals=12)
    (later,) = (await marta.flags()).flags
    assert (later.flag, later.matches, later.rivals.flagged) == (flag.flag, 3, True)
    assert later.partner.flagged
    assert later.partner.score < 0

    assert (await marta.close_flag(flag.flag)).closed_at
    with refused("wrong_state"):
        await marta.close_flag(flag.flag)
    logged = [line for line in (await marta.log()).actions if line.kind == "close_flag"]
    assert {(line.moderator.name, line.name) for line in logged} == {
        ("Marta", "Ana"),
        ("Marta", "Caro"),
    }

    await checked_match(core, four, rivals=3.5)
    assert (await marta.flags()).total == 0
    await checked_match(core, four, rivals=6)
    again, closed = (await marta.flags(caro.player)).flags
    assert (again.matches, again.closed_at, again.partner.flagged) == (2, None, False)
    assert (closed.flag, closed.matches) == (flag.flag, 3)
    assert (await marta.flags(beto.player)).flags == ()


async def test_a_flag_changes_nothing_that_its_players_can_see_even_as_moderators(
    node, store, accounts, four
):
    marta, ana = (await moderator_on(node)).moderation, Api(node.url, accounts[0].token)
    await Roles(store).set_moderator(four[0].player, True)
    checked = await checked_match(core_of(node), four, partner=9)
    (flag,) = (await marta.flags()).flags
    assert (await ana.moderation.flags()).total == 0
    assert (await ana.moderation.flags(four[2].player)).total == 0
    with refused("not_found"):
        await ana.moderation.close_flag(flag.flag)
    assert not await ana.sanctions()

    async def download():
        headers = {"Authorization": f"Bearer {accounts[0].token}"}
        async with aiohttp.request("GET", f"{node.url}/api/me/data", headers=headers) as answer:
            return await answer.json()

    flagged = await download()
    own = {"partner": four[2].player, "mode": "dominicano", "matches": 1, "last_at": checked.at}
    assert flagged["fair_play"] == [own]
    await marta.close_flag(flag.flag)
    assert await download() == flagged


async def test_the_list_has_pages_and_says_what_is_not_being_checked(
    node, store, four, monkeypatch
):
    marta = (await moderator_on(node)).moderation
    monkeypatch.setattr(flag_routes, "PAGE", 1)
    await checked_match(core_of(node), four, partner=9, at=1)
    await checked_match(core_of(node), four, partner=9, at=2, mode="duplas")
    await end(store, finish_of(four))
    pages = [await marta.flags(page=page) for page in (1, 2, 3)]
    assert [[flag.mode for flag in page.flags] for page in pages] == [
        ["duplas"],
        ["dominicano"],
        [],
    ]
    assert (pages[0].total, pages[0].waiting, pages[0].checking) == (2, 1, True)
    monkeypatch.setattr(flag_routes, "has_numba", lambda: False)
    assert not (await marta.flags()).checking
    for nonsense in ("ñ", "a\0b"):
        with refused("not_found"):
            await marta.flags(nonsense)
        with refused("not_found"):
            await marta.close_flag(nonsense)


async def test_a_backup_holds_flags_and_the_backlog(start_node, store, database_url, four):
    node = await start_node()
    marta = await moderator_on(node)
    await checked_match(core_of(node), four, partner=9)
    await end(store, finish_of(four))
    before, file = await marta.moderation.flags(), await saved(core_of(node))
    await marta.moderation.close_flag(before.flags[0].flag)
    await node.stop()
    await load(store, file, database_url, replace=True)
    assert await Api((await start_node()).url, marta.token).moderation.flags() == before
