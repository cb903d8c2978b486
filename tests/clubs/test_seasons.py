"""A club's tables, and the season table that their matches make."""

import asyncio
import random
from collections import Counter
from functools import partial

from sqlalchemy import select

from dobleseis.client import Api
from dobleseis.features.clubs import open_tables, results, storage
from dobleseis.features.clubs import people as club_people
from dobleseis.features.clubs.results import Match, Source
from dobleseis.features.clubs.schema import club_people as people_table
from dobleseis.features.clubs.schema import club_sides
from dobleseis.features.clubs.seasons import Seasons
from dobleseis.features.clubs.state import ClubState, SeasonStart
from tests.clubs.founding import found, play_at_club
from tests.harness.postgres import on_both_databases
from tests.harness.tables import ONE_HAND, level, play_out, refused, sit
from tests.infra.test_backup_of_both import load, saved


async def figures(player, club, season=1, by="players"):
    table = await player.api.club(club).season_table(season, by)
    return {frozenset(row.players): (row.wins, row.played, row.lisas) for row in table.rows}


async def stored_rows(node):
    journal = node.server.node.journal
    await journal.drain()
    queries = select(club_sides), select(people_table)
    return await journal.database.read(lambda sql: [r for q in queries for r in sql.execute(q)])


async def test_a_clubs_table_has_its_rules_and_is_listed_until_it_closes(people, monkeypatch):
    monkeypatch.setattr(storage, "TABLES_A_CLUB", 1)
    ana, beto = await people(2)
    club = await found(ana, [beto], rules={"mode": "dominicano", "goal": 150}, clock=False)
    await ana.create_table(ONE_HAND)
    with refused("busy"):
        await ana.create_club_table(club)
    table = await ana.create_club_table(club, instead_of=ana.table.table)
    assert (table.rules.goal, table.turn_ms, table.host, table.club) == (150, None, 0, club)
    with refused("wrong_state"):
        await beto.create_club_table(club)

    (listed,) = await beto.api.club(club).tables()
    assert (listed.table, listed.status, listed.seats[0].player) == (
        table.table,
        "waiting",
        ana.player,
    )
    assert (await beto.api.invitation(listed.invite)).club == club
    await ana.leave()
    monkeypatch.setattr(open_tables, "OPENING_MS", -1000)
    assert await beto.api.club(club).tables() == ()
    await beto.create_club_table(club)


async def test_a_finished_table_keeps_the_names_of_those_who_have_left(people):
    players = ana, *others = await people(4)
    club = await found(ana)
    table = await ana.create_club_table(club)
    for seat, player in enumerate(others, 1):
        await player.join_table(table.invite, seat)
    await level(players)
    await ana.start()
    await play_out(players)
    for player in others:
        await player.leave()
    (listed,) = await ana.api.club(club).tables()
    assert [seat.name for seat in listed.seats] == [player.name for player in players]


async def test_matches_of_people_at_its_tables_count_and_a_lisa_counts_two(people):
    players = ana, beto, *_ = await people(4)
    # Without bonuses, the first hand that scores wins the match and is a lisa.
    bonuses = dict.fromkeys(["capicua_bonus", "paso_corrido_bonus", "salida_bonus"], 0)
    club = await found(ana, [beto], rules={"mode": "dominicano", "goal": 1} | bonuses)
    await play_at_club(club, players[:3])
    await sit(players, ONE_HAND)
    await ana.start()
    await play_out(players)
    for player in players:
        await player.leave()
    assert await figures(beto, club) == {}

    record = await play_at_club(club, players)
    won = {p.player for seat, p in enumerate(players) if seat % 2 == record.result.winner}
    lost = {p.player for p in players} - won
    pairs = {frozenset(won): (2, 1, 1), frozenset(lost): (0, 1, 0)}
    assert await figures(beto, club, by="pairs") == pairs
    assert await figures(beto, club) == {
        frozenset([player]): row for pair, row in pairs.items() for player in pair
    }
    (result,) = (await beto.api.club(club).season_results(1)).results
    assert (result.match, result.score, result.lisa) == (record.match, record.result.score, True)

    await ana.api.club(club).strike_result(record.match)
    assert await figures(beto, club) == {}


async def test_two_admins_begin_one_season_and_the_old_one_stays(people):
    players = ana, beto, *_ = await people(4)
    club = await found(ana)
    await play_at_club(club, players)
    await asyncio.gather(*(ana.api.club(club).begin_season("Verano", season=2) for _ in range(2)))
    first, second = (await beto.api.club(club).read()).seasons
    assert (first.ended_at, second.name, second.ended_at) == (second.started_at, "Verano", None)
    assert (len(await figures(beto, club, 1)), await figures(beto, club, 2)) == (4, {})
    with refused("not_found"):
        await beto.api.club(club).season_table(3)


@on_both_databases
async def test_a_player_downloads_their_part_and_deleting_them_leaves_the_others(people):
    players = ana, beto, carla, _ = await people(4)
    club = await found(ana, [beto])
    record = await play_at_club(club, players)
    mine = (await beto.api.my_data()).clubs
    assert [each.club for each in mine.memberships] == [club]
    assert [(each.club, each.match) for each in mine.results] == [(club, record.match)]

    before = await figures(carla, club)
    await beto.api.delete_me()
    before[frozenset([None])] = before.pop(frozenset([beto.player]))
    assert await figures(carla, club) == before
    assert len(await figures(carla, club, by="pairs")) == 2
    rows = repr(await stored_rows(people.nodes[0]))
    assert carla.player in rows
    assert beto.player not in rows
    assert beto.name not in rows


async def test_a_deleted_club_leaves_no_result_even_of_a_table_still_in_play(people):
    players = ana, *others = await people(4)
    club = await found(ana)
    await play_at_club(club, players)
    table = await ana.create_club_table(club)
    for player in others:
        await player.join_table(table.invite)
    await ana.api.club(club).delete()
    await ana.start()
    await play_out(players)
    assert await stored_rows(people.nodes[0]) == []
    with refused("not_found"):
        await ana.api.club(club).read()


def random_matches(rng, names):
    matches = []
    for _ in range(rng.randrange(1, 60)):
        four, score = rng.sample(names, 4), tuple(rng.sample(range(230), 2))
        sides = [four[:2], four[2:]]
        matches.append(Match(None, sides, True, score, score.index(max(score)), rng.random() < 0.2))
    return matches


def recount(matches, groups_of):
    wins, played, difference = Counter(), Counter(), Counter()
    for match in matches:
        for side, people in enumerate(match.sides):
            for names in groups_of(people):
                key = frozenset(names)
                wins[key] += (side == match.winner) * (2 if match.lisa else 1)
                played[key] += 1
                difference[key] += match.score[side] - match.score[1 - side]
    merit = {key: (-wins[key], played[key], -difference[key]) for key in played}
    return {
        key: (1 + sum(other < merit[key] for other in merit.values()), wins[key], difference[key])
        for key in played
    }


@on_both_databases
async def test_the_season_table_equals_a_recount_whatever_order_corrections_arrive_in(idle_node):
    rng, names = random.Random(7), [f"Socio {letter}" for letter in "ABCDEFGHJKMNPQ"]
    versions = [
        Source("c", f"t{tournament}", version, 10, random_matches(rng, names))
        for tournament in range(4)
        for version in range(3)
    ]
    latest = [match for source in versions if source.version == 2 for match in source.matches]
    known = [club_people.KnownPerson(name, name, None, 0) for name in names]
    await idle_node.journal.transact(partial(club_people.add, club="c", new=known))
    for source in rng.sample(versions * 2, len(versions) * 2):
        await idle_node.journal.transact(partial(results.store, source=source))

    blank = {"description": "", "admission": "open", "rules": {}, "turn_ms": None, "clock": True}
    club = ClubState(id="c", name="c", roster={}, seasons=(SeasonStart("", 0),), **blank)
    groupings = {"players": lambda side: [[name] for name in side], "pairs": lambda side: [side]}
    for by, groups_of in groupings.items():
        pages = [await idle_node.get(Seasons).table(club, 1, by, page) for page in (1, 2)]
        rows = [row for page in pages for row in page.rows]
        assert pages[0].pages == (2 if by == "pairs" else 1)
        assert [row.rank for row in rows] == sorted(row.rank for row in rows)
        found_rows = {frozenset(r.names): (r.rank, r.wins, r.difference) for r in rows}
        assert found_rows == recount(latest, groups_of)

    pages = [await idle_node.get(Seasons).results(club, 1, page) for page in range(1, 6)]
    listed = [result.score for page in pages for result in page.results]
    by_source = (source.matches[::-1] for source in versions if source.version == 2)
    assert listed == [match.score for matches in by_source for match in matches]
    assert pages[0].pages == sum(bool(page.results) for page in pages) > 1


async def test_a_backup_brings_back_the_roster_and_the_season(
    people, start_node, store, database_url
):
    players = ana, beto, *_ = await people(4)
    club = await found(ana, [beto])
    await play_at_club(club, players)
    before = await ana.api.club(club).read(), await ana.api.club(club).season_table(1, "pairs")
    file = await saved(people.nodes[0].server.node)
    await ana.api.club(club).delete()
    assert await stored_rows(people.nodes[0]) == []
    for each in players:
        await each.close()
    for node in people.nodes:
        await node.stop()

    await load(store, file, database_url, replace=True)
    api = Api((await start_node()).url, ana.api.token)
    assert (await api.club(club).read(), await api.club(club).season_table(1, "pairs")) == before
    assert len(before[1].rows) == 2
