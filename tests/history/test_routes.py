import aiohttp
import pytest

from dobleseis.client import Api
from dobleseis.engine.rules.reading import read_record
from dobleseis.engine.rules.referee import referee
from tests.harness.postgres import on_both_databases
from tests.history.ending import end, four_accounts, new_account, new_guest, people_of, record_of
from tests.history.finishes import finish_of


async def get(node, path):
    async with aiohttp.request("GET", f"{node.url}/api/{path}") as response:
        return response.status, await response.json()


async def test_a_new_guest_has_every_queued_mode_at_zero(node, store):
    guest = await new_guest(store, "<i>Ana</i>")
    status, profile = await get(node, f"players/{guest.person.player}")
    assert (status, profile["name"]) == (200, "<i>Ana</i>")
    assert list(profile["modes"]) == ["dominicano", "duplas"]
    zero = {"played": 0, "wins": 0, "losses": 0, "lisas": 0, "with_bots": 0, "rating": None}
    for totals in profile["modes"].values():
        assert zero.items() <= totals.items()


@on_both_databases
async def test_history_is_paged_newest_first_and_private_tables_are_ones_own(node, store):
    four = await four_accounts(store)
    ana = four[0].person.player
    queues = ["rapida", None] * 21
    played = [await end(store, finish_of(people_of(four), queue)) for queue in queues]

    async def seen_with(token):
        pages = [await Api(node.url, token).history(ana, page) for page in (1, 2, 3, 4)]
        return [past.match for page in pages for past in page.matches], pages[0].pages

    everything = [finish.match for finish in reversed(played)]
    assert await seen_with(four[0].token) == (everything, 3)
    assert await seen_with(four[1].token) == await seen_with(None) == (everything[1::2], 2)


@on_both_databases
async def test_a_past_match_tells_who_sat_where_and_what_it_cost(node, store):
    people = people_of(await four_accounts(store))
    finish = await end(store, finish_of(people, lisa=True, seats={1: {"left": True}}))
    api = Api(node.url)
    (past,) = (await api.history(people[1].player)).matches
    assert (past.seat, past.won, past.lisa, past.left) == (1, False, True, True)
    assert (past.at, past.score, past.rating_change) == (finish.at, (212, 140), -37)
    assert [(seat.name, seat.side) for seat in past.seats] == [
        *(("Ana", 0), ("Beto", 1), ("Caro", 0), ("Davi", 1))
    ]
    (point,) = (await api.ratings(people[1].player, "dominicano")).points
    assert (point.at, point.rating) == (finish.at, 1463)
    (partner,) = (await api.partners(people[1].player)).partners
    assert (partner.name, partner.losses) == ("Davi", 1)


@on_both_databases
async def test_a_leaderboard_pages_settled_ratings_before_provisional_ones(node, store):
    regulars = people_of(await four_accounts(store))
    for _ in range(10):
        await end(store, finish_of(regulars))
    for table in range(12):
        newcomers = [await new_account(store, f"new {table} {seat}") for seat in "abcd"]
        await end(store, finish_of(people_of(newcomers)))
    api = Api(node.url)
    pages = [await api.leaderboard("dominicano", page) for page in (1, 2, 3)]
    assert [(len(page.leaders), page.pages) for page in pages] == [(50, 2), (2, 2), (0, 2)]
    leaders = pages[0].leaders + pages[1].leaders
    assert [leader.rank for leader in leaders] == list(range(1, 53))
    assert [leader.shared_rank for leader in leaders] == [1, 1, 3, 3, *[5] * 24, *[29] * 24]
    assert [(leader.rating, leader.provisional) for leader in leaders] == [
        *[(1870, False)] * 2,
        *[(1130, False)] * 2,
        *[(1537, True)] * 24,
        *[(1463, True)] * 24,
    ]
    assert (await api.profile(leaders[-1].player)).modes["dominicano"].rank == 52
    assert (await api.leaderboard("duplas")).leaders == ()


@on_both_databases
async def test_a_downloaded_record_replays_to_its_result(node, store):
    finish = await end(store, finish_of(people_of(await four_accounts(store))))
    async with aiohttp.request("GET", f"{node.url}/api/matches/{finish.match}?download") as saved:
        assert saved.content_disposition.filename == f"dobleseis-{finish.match}.json"
        assert referee(read_record(await saved.read())).result() == record_of(finish).result
    assert await Api(node.url).record(finish.match) == record_of(finish)


@on_both_databases
async def test_what_does_not_exist_is_not_found(node, store):
    player = (await new_guest(store, "Ana")).person.player
    for path in (
        *(f"players/nobody{part}" for part in ("", "/matches", "/partners", "/ratings/duplas")),
        *("players/ñ", "players/%ff", f"players/{player}/ratings/cinco", "leaderboards/chess"),
        *("matches/nothing", "matches/ñ", "matches/%00"),
    ):
        status, error = await get(node, path)
        assert (status, error["code"]) == (404, "not_found"), path


@pytest.mark.parametrize("page", ["0", "-1", "two", "", "1.5", "٣", "9" * 30])
async def test_a_page_is_a_whole_number_from_one(node, page):
    status, error = await get(node, f"leaderboards/duplas?page={page}")
    assert (status, error["code"]) == (400, "bad_message")
