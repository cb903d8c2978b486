"""Fills a site: in bulk where playing would take hours, and through its API for the rest."""

import asyncio
import json
import secrets
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from argon2 import PasswordHasher
from msgspec import json as msgspec_json
from sqlalchemy import Connection, select

from benchmarks.everything import tournaments
from benchmarks.everything.cases.tables import play_out
from benchmarks.everything.site import Site, environment_of, running, settings_of
from benchmarks.everything.sizes import EVENINGS, MODE, PASSWORD, REGULAR, Size, account
from dobleseis.bench.people import PersonClient
from dobleseis.engine.rules.record import Record
from dobleseis.engine.table.results.entrants import Rating
from dobleseis.features.accounts.storage import People
from dobleseis.features.analysis.fairplay.evidence import Evidence
from dobleseis.features.analysis.fairplay.schema import flags
from dobleseis.features.analysis.skill.schema import accuracies
from dobleseis.features.clubs.people import derived_id
from dobleseis.features.daily import schema as daily
from dobleseis.features.daily.field import Field, is_member
from dobleseis.features.history.counting import count_matches
from dobleseis.features.history.entries import FINISHED, finish_entry
from dobleseis.features.moderation.roles import Roles
from dobleseis.features.puzzles import collection
from dobleseis.features.puzzles import schema as puzzles
from dobleseis.features.rivals import counting as rivalries
from dobleseis.features.tournaments.model.state import write_state
from dobleseis.features.tournaments.storage import TournamentStore
from dobleseis.infra.journal.storage import Entry
from dobleseis.infra.sql.schema import applied
from dobleseis.infra.sql.urls import database_for
from tests.history.ending import record_of
from tests.history.finishes import finish_of
from tests.rules.playing import proved_record

BATCH = 2_000
RECORDS = 50
"""The matches repeat so many, which is more than a backup's compression can notice."""
REGULARS_SHARE = 50
YEAR_MS = 365 * 86_400_000
FIRST_SANCTIONED = 2_100


async def fill(size: Size, folder: Path) -> None:
    """`known.json` is written last."""
    known: dict[str, object] = {"player": REGULAR.player, "mode": MODE, "season": 1}
    async with running(size, folder, environment_of(folder, BOT_DELAY_MS="0")) as site:
        site.known = known
        await _register(site)
        await _found_club(site)
        known["group"] = await _found_group(site)
        await _play(site)
        await _moderate(site)
        await site.settle()
    with closing(database_for(settings_of(folder))) as database:
        for add in (_add_matches, _add_accuracies, _add_daily_tries, _add_puzzles, _add_flags):
            with database.transaction(write=True) as sql:
                add(sql, size)
    async with running(size, folder, environment_of(folder)) as site:
        site.known = known
        await _open_tables(site)
        await site.settle()
    async for kind, state in tournaments.kinds(size):
        (folder / f"{kind}.json").write_bytes(write_state(state))
    (folder / "known.json").write_text(json.dumps(known))


async def _register(site: Site) -> None:
    people, hashed = People(site.store), PasswordHasher().hash(PASSWORD)

    async def register(number: int) -> None:
        who, token = account(number), secrets.token_hex()
        await people.create_guest(replace(who.person, account=False), token, token[:16], YEAR_MS)
        await people.register(who.player, token, who.token, who.name, hashed)

    for first in range(0, site.size.accounts, 500):
        await asyncio.gather(*map(register, range(first, first + 500)))
        await site.settle()
    await Roles(site.store).set_moderator(REGULAR.player, True)
    for friend in map(account, range(1, site.size.friends + 1)):
        await site.call("PUT /api/me/friends/{player}", friend)
        await site.call("PUT /api/me/friends/{player}", player=friend.player)
    for pest in map(account, range(site.size.members, site.size.members + site.size.friends)):
        await site.call("PUT /api/me/blocks/{player}", player=pest.player)


async def _found_club(site: Site) -> None:
    """One place is left in it."""
    club = (await site.call("POST /api/clubs", body={"name": "La Esquina"}))["club"]
    site.known["club"] = club
    for member in map(account, range(1, site.size.members - 1)):
        await site.call("POST /api/clubs/{club}/members", member)
    played, random = await tournaments.evening(site.size), Random(0)
    for each in played.people:
        each.roster = derived_id(club, each.player)
    played.club = club
    for _ in range(EVENINGS):
        played.id, played.finished_at = secrets.token_hex(12), time.time_ns() // 10**6
        # Everyone has a new partner.
        played.people[1:] = random.sample(played.people[1:], len(played.people) - 1)
        await tournaments.plant(site.store, played)
        await site.settle()
        await TournamentStore(site.store).remove(played, "planted")
    site.known["evening"] = played.id
    for owner in map(account, range(1, site.size.tables + 1)):
        listed = {"name": "Copa", "venue": "in_person", "listed": True}
        await site.call("POST /api/tournaments", owner, listed)


async def _play(site: Site) -> None:
    """The regular plays the day's deals, and a match that is then graded."""
    async with PersonClient(site.url, token=REGULAR.token) as regular:
        await regular.play_daily(MODE)
        await regular.play(lambda table: table.legal[0])
        await regular.leave()
        await regular.create_table({"mode": MODE})
        await regular.start()
        ended = await regular.play(lambda table: table.legal[0])
        await regular.leave()
    assert ended
    site.known["match"] = ended.match
    while not (await site.call("POST /api/me/skill/{match}"))["skill"]:
        await asyncio.sleep(1)
    record = await site.call("GET /api/matches/{match}")
    (site.folder / "record.json").write_text(json.dumps(record))
    site.known["puzzle"] = (await site.call("GET /api/puzzles/today"))["puzzle"]


async def _found_group(site: Site) -> str:
    """Each three of its members play one match with the regular."""
    founded = await site.call("POST /api/groups", body={"rules": {"mode": MODE, "goal": 1}})
    for first in range(1, site.size.tables - 1, 3):
        four = [await site.connect(account(n)) for n in (0, first, first + 1, first + 2)]
        for socket in four:
            await socket.send("group.sit", group=founded["group"])
        await four[0].at_table("table.start")
        await play_out(four)
        for socket in reversed(four):
            await socket.at_table("table.leave")
    return str(founded["group"])


async def _moderate(site: Site) -> None:
    """One in five of those who are reported is banned."""
    for number in range(site.size.members):
        about = {"player": account(FIRST_SANCTIONED + number % 300).player, "reason": "abuse"}
        await site.call("POST /api/reports", account(number), about)
        sanction = {"kind": "warn" if number % 5 or number >= 300 else "ban"}
        await site.call("POST /api/moderation/actions", body=about | sanction)


async def _open_tables(site: Site) -> None:
    for member in map(account, range(1, site.size.tables + 1)):
        socket = await site.connect(member)
        await socket.send("club.create_table", club=site.known["club"])
        site.known["invite"] = socket.table["invite"]
    for _ in range(2 * site.size.tables):
        socket = await site.connect()
        await socket.send("queue.join", queue="rapida", mode=MODE, with_bots=True)


def _matches(size: Size) -> Iterator[Entry]:
    """Ranked ones, over the last year. Each is one of a few entries, with other ids in it."""
    random, everyone = Random(0), [account(number) for number in range(size.accounts)]
    stand_ins, patterns = everyone[-4:], []
    for seed in range(RECORDS):
        rated = {n: {"rating": Rating(random.gauss(1500, 150), 200, 8)} for n in range(4)}
        finish = finish_of([each.person for each in stand_ins], seats=rated, winner=seed % 2)
        played = Record.model_validate(proved_record(seed))
        entry, blob = finish_entry(finish, record_of(finish, played))
        patterns.append((finish, str(entry["data"]), blob))
    began = time.time_ns() // 10**6 - YEAR_MS
    for number in range(size.matches):
        (finish, data, blob), match = patterns[number % RECORDS], random.randbytes(12).hex()
        seated = random.sample(range(1, size.accounts - 4), 4)
        if number % REGULARS_SHARE == number // REGULARS_SHARE % RECORDS:
            seated = [0, *random.sample(range(1, size.members), 3)]
        at = began + number * YEAR_MS // size.matches
        data = data.replace(finish.match, match).replace(str(finish.at), str(at))
        for stand_in, place in zip(stand_ins, seated, strict=True):
            data = data.replace(stand_in.player, everyone[place].player)
        names = {everyone[place].player: everyone[place].name for place in seated}
        yield Entry(match, FINISHED, random.randbytes(8).hex(), data.encode(), blob, names)


def _add_matches(sql: Connection, size: Size) -> None:
    """Only the regular's are counted in rivalries, which would otherwise double the wait."""
    sql.exec_driver_sql("PRAGMA cache_size = -1000000")
    matches = _matches(size)
    for _ in range(size.matches // BATCH):
        entries = [next(matches) for _ in range(BATCH)]
        rivalries.count_matches(sql, [each for each in entries if REGULAR.player in each.names])
        count_matches(sql, entries)
        sql.execute(applied.insert(), [{"nonce": entry.nonce} for entry in entries])


def _add_accuracies(sql: Connection, size: Size) -> None:
    own = (
        select(accuracies)
        .filter_by(player=REGULAR.player)
        .order_by(accuracies.c.at.desc())
        .limit(1)
    )
    graded = dict(sql.execute(own).mappings().one()) | {"listed": True}
    earlier = range(size.matches // REGULARS_SHARE)
    rows = [graded | {"match": f"{n:024x}", "at": graded["at"] - n} for n in earlier]
    sql.execute(accuracies.insert(), rows)


def _add_daily_tries(sql: Connection, size: Size) -> None:
    """One account in five has played the day's deals."""
    own, random = dict(sql.execute(select(daily.attempts)).mappings().one()), Random(0)
    today = daily.sets.c.name == own["name"]
    field = msgspec_json.decode(sql.scalar(select(daily.sets.c.field).where(today)), type=Field)
    field.arrivals = size.accounts // 5
    points = {
        arrival: [round(random.gauss(0, 45)) for _ in field.hands]
        for arrival in range(2, field.arrivals + 1)
    }
    for arrival in filter(is_member, points):
        field.add(points[arrival])
    rows = [
        own
        | {"player": account(arrival).player, "arrival": arrival, "points": json.dumps(made)}
        | {"score": field.score(made, is_member(arrival))}
        for arrival, made in points.items()
    ]
    sql.execute(daily.attempts.insert(), rows)
    sql.execute(daily.sets.update().where(today).values(field=msgspec_json.encode(field).decode()))
    sql.execute(daily.bands.delete())
    sql.exec_driver_sql(
        "INSERT INTO deal_bands SELECT name, score, count(*) FROM deal_attempts GROUP BY 1, 2"
    )


def _add_puzzles(sql: Connection, size: Size) -> None:
    """One account in twenty has answered twenty, and every puzzle's rating has moved."""
    random, problems = Random(0), collection.of_mode(MODE)
    solvers: list[dict[str, Any]] = [
        {"player": account(number).player, "mode": MODE} for number in range(size.accounts // 20)
    ]
    answer = {"move": "6-2 L", "correct": True, "points": 8, "at": 0}
    ids, rated = list(problems), {"sigma": 90, "games": 20}
    answers = [
        each | answer | {"puzzle": one} for each in solvers for one in random.sample(ids, 20)
    ]
    sql.execute(puzzles.answers.insert(), answers)
    sql.execute(puzzles.solvers.insert(), [s | rated | {"mu": 1500, "solved": 20} for s in solvers])
    moved = [rated | {"mode": MODE, "puzzle": id, "mu": it.rating} for id, it in problems.items()]
    sql.execute(puzzles.ratings.insert(), moved)


def _add_flags(sql: Connection, size: Size) -> None:
    now, evidence = time.time_ns() // 10**6, msgspec_json.encode(Evidence(9, 70)).decode()
    flag = {"mode": MODE, "at": now, "last_at": now, "partner": True, "rivals": False}
    rows = [
        flag
        | {"flag": f"{number:024x}", "evidence": evidence}
        | {"first": account(number).player, "second": account(number + 1).player}
        for number in range(1, size.members)
    ]
    sql.execute(flags.insert(), rows)
