"""An evening with real tiles, over HTTP."""

import asyncio
import csv
import io
import time

import aiohttp
import pytest
from icalendar import Calendar
from openpyxl import load_workbook

from dobleseis.client import Api
from tests.harness.tables import outcomes, refused, register
from tests.tournaments.desk import refused_for
from tests.tournaments.scenes import first_table, in_person, through


async def test_the_routes_that_outside_programs_rely_on(node, organiser):
    async with aiohttp.ClientSession(node.url, raise_for_status=True) as http:

        async def ask(method, path, body):
            headers = {"Authorization": f"Bearer {organiser.token}"}
            return await (await http.request(method, path, json=body, headers=headers)).json()

        body = {"name": "Copa", "format": "swiss", "venue": "in_person", "rounds": 1}
        made = await ask("POST", "/api/tournaments", body | {"rules": {"mode": "dominicano"}})
        path = f"/api/tournaments/{made['tournament']}"
        names = {}
        for pair in (["Ana", "Beto"], ["Cruz", "Dani"], ["Eva", "Fito"]):
            names[(await ask("POST", f"{path}/entrants", {"names": pair}))["entrant"]] = pair
        started = await ask("POST", f"{path}/rounds", {})
        ((table,), (bye,)) = started["rounds"][0]["tables"], started["rounds"][0]["byes"]
        assert (made["status"], started["status"]) == ("open", "running")
        assert (table["number"], table["score"]) == (1, None)
        ended = await ask("PUT", f"{path}/rounds/1/tables/1", {"score": [212, 140]})
        response = await http.get(path)
        assert (await response.json(), ended["status"]) == (ended, "finished")
        (winner,), (loser,) = table["sides"]
        fields = ("rank", "entrant", "names", "wins", "difference", "points")
        assert [[row[field] for field in fields] for row in ended["standings"]] == [
            [1, bye, names[bye], 1, 100, 200],
            [2, winner, names[winner], 1, 72, 212],
            [3, loser, names[loser], 0, -72, 140],
        ]
        again = await http.get(path, headers={"If-None-Match": response.headers["ETag"]})
        assert again.status == 304


async def test_thirteen_pairs_go_from_a_pasted_list_to_the_podium(organiser):
    cup = await organiser.api.create_tournament(name="Viernes", venue="in_person")
    text = "*Torneo del viernes*\n" + "".join(f"{n}. Ana {n} y Beto {n}\n" for n in range(1, 14))
    entrants = (await cup.preview_list(text)).entrants
    await cup.enter_list(entrants)
    with refused_for("already_entered"):
        await cup.enter_list(entrants)
    for number in range(1, 6):
        for table in (await cup.next_round()).rounds[-1].tables:
            view = await cup.set_result(number, table.number, score=[200, 10 * table.number])
    met = [frozenset(table.sides) for round_ in view.rounds for table in round_.tables]
    assert (view.status, len(view.standings), len(set(met))) == ("finished", 13, 30)
    assert len({round_.byes for round_ in view.rounds}) == 5
    (mine,) = await organiser.api.my_tournaments()
    assert (mine.summary.winners, mine.me.role) == (view.standings[0].names, "organiser")


async def test_two_organisers_pressing_at_once_start_one_round(start_node, connect, organiser):
    other_node = await start_node()
    helper = await register(await connect(node=other_node), "Hugo")
    cup = await in_person(organiser, 4)
    await cup.add_helper(username="hugo")
    both = [cup, through(other_node, helper, cup)]
    assert sorted(await outcomes(each.next_round() for each in both)) == ["ok", "wrong_state"]
    await asyncio.gather(*(each.set_result(1, n, score=[200, n]) for n, each in enumerate(both, 1)))
    assert await outcomes(each.next_round(round=2) for each in both) == ["ok", "ok"]
    view = await cup.read()
    assert [table.score for table in view.rounds[0].tables] == [(200, 1), (200, 2)]
    assert len(view.rounds) == 2
    assert {act.by for act in view.log if act.kind == "result_entered"} == {"Olga", "Hugo"}


async def test_only_accounts_organise_and_only_staff_act(connect, organiser):
    guest, cup = await connect(), await in_person(organiser, 2)
    with refused("account_required"):
        await guest.api.create_tournament(name="Mía")
    theirs, before = guest.api.tournament(cup.id), await cup.next_round()
    entrant, other = (each.entrant for each in before.entrants)
    attempts = [
        *(theirs.next_round(), theirs.set_result(1, 1, score=[1, 0]), theirs.clear_result(1, 1)),
        *(theirs.configure(name="Mía"), theirs.delete(), theirs.finish(), theirs.pause()),
        *(theirs.enter(names=["A", "B"]), theirs.enter_list([["A"]]), theirs.preview_list("A")),
        *(theirs.pad_links(), theirs.pad_links(renew=True), theirs.announce("Hola")),
        *(theirs.add_helper(player=guest.player), theirs.remove_helper(guest.player)),
        *(theirs.take_back(1), theirs.swap(1, entrant, other), theirs.seed([other])),
        *(theirs.change_clock(1, call_time=True), theirs.set_by_hand(1, 1)),
        *(theirs.give_penalty(entrant, 5, "No"), theirs.lift_penalty(1)),
        *(theirs.remove_entrant(entrant), theirs.change_entrant(entrant, withdrawn=True)),
        theirs.substitute(entrant, 0, name="Yo"),
    ]
    assert set(await outcomes(attempts)) == {"not_allowed"}
    assert await cup.read() == before


async def test_a_bad_score_gets_its_reason_and_changes_nothing(organiser):
    cup = await in_person(organiser, 2)
    before = await cup.next_round()
    for score in ([-1, 200], [200], [1, 2, 3], ["200", 1], [1.5, 2], [True, 0], [10**6, 0], None):
        with refused_for("bad_value") as caught:
            await cup.set_result(1, 1, score=score)
        assert caught.value.details["field"] == "score"
    with refused_for("level_score"):
        await cup.set_result(1, 1, score=[150, 150])
    for round_, table in ((0, 1), (2, 1), (1, 0), (1, 2), ("one", 1)):
        with refused("not_found"):
            await cup.set_result(round_, table, score=[200, 0])
    assert await cup.read() == before


async def test_a_pad_keeps_the_score_and_the_organiser_confirms_it(node, organiser):
    cup = await in_person(organiser, 4, lisa_counts_two=True)
    link, phone = (await cup.pad_links()).pads[0].pad, Api(node.url)
    assert (await phone.score_pad(link)).round is None
    await cup.next_round()
    pad = await phone.score_pad(link)
    assert pad.sides == (("Ana 0", "Beto 0"), ("Ana 2", "Beto 2"))
    entries = [
        {"kind": "hand", "side": 0, "points": 90},
        {"kind": "salida", "side": 1, "points": 30},
        {"kind": "hand", "side": 0, "points": 120},
    ]

    def write(revision, count, final=False):
        return phone.write_score_pad(link, pad.sheet, revision, entries[:count], final)

    assert await outcomes([write(0, 2), write(0, 2)]) == ["ok", "ok"]
    with refused("stale"):
        await write(0, 1)
    assert (await write(1, 1)).score == first_table(await cup.read()).live_score == (90, 0)
    await write(2, 3, final=True)
    table = first_table(await cup.read())
    assert (table.status, table.score, table.live_score) == ("reported", None, (210, 30))
    view = await cup.set_result(1, 1, score=table.live_score)
    assert (first_table(view).lisa, view.standings[0].wins) == (True, 2)
    with refused_for("table_finished"):
        await write(3, 1)
    await cup.set_result(1, 2, absent=[1])
    await cup.next_round()
    assert ((await phone.score_pad(link)).round, await outcomes([write(3, 1)])) == (2, ["stale"])


async def test_a_pads_link_is_secret_and_good_for_its_own_table_until_renewed(node, organiser):
    cup, phone = await in_person(organiser, 4), Api(node.url)
    first, second = (each.pad for each in (await cup.pad_links()).pads)
    assert first[-16:] not in str(await cup.next_round())
    await cup.pad_links(renew=True)
    renewed = (await cup.pad_links()).pads[0].pad
    asked = [renewed, first, second[:-16] + renewed[-16:], "ñ"]
    assert await outcomes(map(phone.score_pad, asked)) == ["ok", *["not_found"] * 3]


@pytest.mark.parametrize(("separator", "mark"), [("comma", ","), ("semicolon", ";")])
async def test_names_stay_text_in_the_csv(organiser, separator, mark):
    cup = await organiser.api.create_tournament(name="Copa", venue="in_person", seeding="seeded")
    await cup.enter_list([["=1+1", 'Peña; "Jo", Jr'], ["@Ana", "007"]])
    await cup.next_round()
    await cup.set_result(1, 1, score=[212, 140])
    file = await cup.standings_csv(separator=separator, language="es")
    assert file.startswith(b"\xef\xbb\xbf")
    rows = [row[:6] for row in csv.reader(io.StringIO(file.decode("utf-8-sig")), delimiter=mark)]
    assert rows[0][0] == "Puesto"
    assert rows[1:] == [
        ["1", "'=1+1", 'Peña; "Jo", Jr', "1", "72", "212"],
        ["2", "'@Ana", "'007", "0", "-72", "140"],
    ]


async def test_the_workbook_and_the_csv_mark_who_has_left_and_keep_names_as_typed(organiser):
    cup = await organiser.api.create_tournament(name="Copa", venue="in_person", seeding="seeded")
    await cup.enter_list([["12 Apóstoles", "=1+1"], ["007", "Ana"], ["Eva", "Luz"]])
    entrants = (await cup.next_round()).entrants
    await cup.set_result(1, 1, score=[212, 140])
    await cup.change_entrant(entrants[1].entrant, withdrawn=True)
    book = load_workbook(io.BytesIO(await cup.standings_xlsx(language="pt")))
    _, *rows = book["Classificação"].values
    assert [(*row[:4], row[-1]) for row in rows[1:]] == [
        (2, "12 Apóstoles", "=1+1", 1, None),
        (3, "007", "Ana", 0, "Desistência"),
    ]
    assert book["Classificação"]["C3"].data_type == "s"
    assert list(book["Partidas"].values)[1][3:7] == ("12 Apóstoles / =1+1", 212, 140, "007 / Ana")
    _, _, *rows = csv.reader(io.StringIO((await cup.standings_csv()).decode("utf-8-sig")))
    assert [(row[1], row[-1]) for row in rows] == [("12 Apóstoles", ""), ("'007", "Withdrawn")]


@pytest.mark.parametrize(
    ("mode", "score", "column", "note"),
    [
        ("dominicano", [200, 0], ("Lisas", 1), "Lisa"),
        ("cubano", [100, 0], ("Pollonas", 1), "Pollona"),
        ("duplas", [6, 0], ("Lisas", 0), None),
    ],
)
async def test_a_spreadsheet_calls_a_lisa_what_its_game_does(organiser, mode, score, column, note):
    cup = await organiser.api.create_tournament(
        name="Copa", venue="in_person", rules={"mode": mode}
    )
    await cup.enter_list([["Ana", "Beto"], ["Eva", "Luz"]])
    await cup.next_round()
    await cup.set_result(1, 1, score=score, sure=True)
    book = load_workbook(io.BytesIO(await cup.standings_xlsx()))
    headings, winners, _ = book["Standings"].values
    assert list(zip(headings, winners, strict=True))[8:-2] == [
        ("Byes", 0),
        column,
        ("Penalty", 0),
    ]
    assert list(book["Matches"].values)[1][-1] == note


async def test_the_calendar_has_room_for_every_round_and_takes_any_host(node, organiser):
    cup = await in_person(organiser, 2, starts_at=(int(time.time()) + 86_400) * 1000)
    (event,) = Calendar.from_ical(await cup.calendar()).walk("VEVENT")
    assert (event.end - event.start).seconds == 5 * 42 * 60
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    path = f"/api/tournaments/{cup.id}/calendar.ics".encode()
    writer.write(b"GET " + path + b" HTTP/1.1\r\nHost: a\xffb\r\n\r\n")
    assert (await reader.readline()).split()[1] in (b"200", b"400")
    writer.close()


async def test_an_announcement_can_be_taken_down(organiser):
    cup = await in_person(organiser, 2)
    link = (await cup.pad_links()).pads[0].pad
    (act,) = (await cup.announce("Cena a las 9")).announcements
    assert (await cup.take_down_announcement(act.number)).announcements == ()
    assert (await organiser.api.score_pad(link)).announcement is None


async def test_a_start_time_is_offered_as_a_calendar_file_and_a_copy_has_all_else(organiser):
    starts_at = (int(time.time()) + 86_400) * 1000
    cup = await in_person(organiser, 2, name="Copa; año, 1", starts_at=starts_at, cap=True)
    (event,) = Calendar.from_ical(await cup.calendar()).walk("VEVENT")
    assert (event["summary"], event.start.timestamp()) == ("Copa; año, 1", starts_at / 1000)
    again = await organiser.api.create_tournament(copy_of=cup.id, rounds=3)
    view = await again.read()
    assert (view.settings.cap, view.settings.rounds, view.entrants) == (True, 3, ())
    with refused("not_found"):
        await again.calendar()


async def test_links_have_qr_codes(node, organiser):
    cup = await in_person(organiser, 2)
    pad, drawn = (await cup.pad_links()).pads[0].pad, set()
    for path in (f"tournaments/{cup.id}", f"tournaments/{cup.id}?partner=0a1b2c3d4e", f"pad/{pad}"):
        async with aiohttp.request("GET", f"{node.url}/qr/{path}") as response:
            assert response.content_type == "image/svg+xml"
            drawn.add(await response.read())
    assert len(drawn) == 3


async def test_followers_on_any_node_hear_of_changes_and_of_deletion(
    start_node, connect, organiser
):
    follower = await connect(node=await start_node())
    cup = await in_person(organiser, 2, listed=True)
    await in_person(organiser, 2)
    assert [each.tournament for each in await follower.api.tournaments()] == [cup.id]
    await follower.follow_tournament(cup.id)
    await follower.api.tournament(cup.id).enter()
    await cup.pause()
    view = await cup.announce("Cena a las 9")
    await follower.expect("tournament_announcement", text="Cena a las 9")
    await follower.until(lambda: follower.sent("tournament_changed")[-1]["version"] == view.version)
    await cup.delete()
    await follower.expect("tournament_changed", version=None)
    assert await outcomes([cup.read()]) == ["not_found"]
    assert await follower.api.tournaments() == await follower.api.my_tournaments() == ()


async def test_followers_who_are_told_in_groups_all_hear_each_version_in_order(
    connect, organiser, monkeypatch
):
    monkeypatch.setattr("dobleseis.features.tournaments.followers.BETWEEN_FOLLOWERS_S", 0.09)
    cup, followers = await in_person(organiser, 2), [await connect() for _ in range(5)]
    for follower in followers:
        await follower.follow_tournament(cup.id)
    await cup.pause()
    latest = (await cup.announce("Cena a las 9")).version
    for follower in followers:
        await follower.expect("tournament_changed", version=latest)
        versions = [frame["version"] for frame in follower.sent("tournament_changed")]
        assert versions[1:] == sorted(versions[1:])


async def test_512_pairs_are_paired_and_one_more_is_refused(organiser):
    cup = await in_person(organiser, 512)
    with refused_for("full"):
        await cup.enter(names=["Uno", "Más"])
    assert len((await cup.next_round()).rounds[0].tables) == 256
