"""What rivalries, a group's tally and a picture cost, in CPU time on SQLite.

    python -m benchmarks.rivalries [--matches 1000]

It compares that many matches with ten times as many. One regular is in them all: in half at their
group's table, and in half with three people whom they have never met.
"""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date
from functools import partial
from itertools import islice
from time import process_time

from msgspec import json
from sqlalchemy import Connection

from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.record import Record, RecordedPlayer, recorded_hands
from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.table import kinds
from dobleseis.engine.table.results.entrants import Entrant, Finish
from dobleseis.features.groups import storage as groups
from dobleseis.features.groups.schema import groups as groups_table
from dobleseis.features.history import counting as history
from dobleseis.features.history.entries import FINISHED, finish_entry
from dobleseis.features.pictures.cards import match_card
from dobleseis.features.pictures.drawing import draw
from dobleseis.features.rivals import counting, service
from dobleseis.features.rivals.schema import recounts, rivalries
from dobleseis.identity import MatchId, Person, PlayerId
from dobleseis.infra.ids import new_id
from dobleseis.infra.journal.service import BATCH
from dobleseis.infra.journal.storage import Entry
from dobleseis.infra.limits import RIVALS_LISTED
from dobleseis.infra.sql.migrate import migrate
from dobleseis.infra.sql.schema import insert_new, players
from dobleseis.infra.sql.urls import database_for
from dobleseis.settings import Settings


def a_record() -> Record:
    rules = parse_rules({"mode": "dominicano"})
    match = Match.new(rules)
    while not match.finished:
        match = match.deal(deal_from(rules.traits, str(len(match.results)), ()))
        while match.turn is not None:
            match = match.play(match.legal[0])
    sitters = (RecordedPlayer(),) * rules.seat_count
    return Record(rules=rules, hands=recorded_hands(match), players=sitters, result=match.result())


def somebody() -> Person:
    return Person(PlayerId(new_id()), "player", account=True)


def entries_of(family: list[Person], count: int) -> Iterator[Entry]:
    record = a_record()
    for number in range(count):
        strangers = [family[0], somebody(), somebody(), somebody()]
        people, kind = (family, kinds.Group("g")) if number % 2 else (strangers, kinds.Private())
        entrants = tuple(Entrant(seat, seat % 2, person) for seat, person in enumerate(people))
        finish = Finish(
            MatchId(new_id()), "dominicano", kind, number, False, 0, False, (), entrants
        )
        entry, blob = finish_entry(finish, record.model_copy(update={"ended_at": number}))
        names = {person.player: person.name for person in people}
        yield Entry(finish.match, FINISHED, "", str(entry["data"]).encode(), blob, names)


def cpu_ms(work: Callable[[], object], times: int = 1) -> float:
    began = process_time()
    for _ in range(times):
        work()
    return (process_time() - began) * 1000 / times


def costs(sql: Connection, matches: int) -> dict[str, float]:
    family = [somebody() for _ in range(4)]
    regular, cousin = family[0].player, family[1].player
    group = {"id": "g", "link": "g", "name": "", "rules": "", "clock": False}
    sql.execute(groups_table.insert(), group)
    appliers = {"rivalries": counting, "the history": history, "a group's tally": groups}
    found = {f"a match into {name}": 0.0 for name in appliers}
    entries = entries_of(family, matches)
    while batch := list(islice(entries, BATCH)):
        insert_new(sql, players, [{"digest": p, "player": p} for e in batch for p in e.names])
        for name, module in appliers.items():
            found[f"a match into {name}"] += (
                cpu_ms(partial(module.count_matches, sql, batch)) / matches
            )
    listed = service.most_played_first(regular)
    reads: dict[str, Callable[[], object]] = {
        "reading a rivalry": lambda: sql.execute(listed.where(rivalries.c.other == cousin)).one(),
        "reading the rivals": lambda: sql.execute(listed.limit(RIVALS_LISTED)).all(),
        "reading a group": lambda: (groups.read(sql, "g"), groups.latest(sql, "g")),
    }
    found |= {name: min(cpu_ms(read, 50) for _ in range(20)) for name, read in reads.items()}
    sql.execute(recounts.insert(), {"player": regular})
    sql.execute(rivalries.delete().filter_by(player=regular))
    began = process_time()
    recount, steps = counting.Recount(sql, regular), []
    while counting.recount_stamp(sql, regular) is not None:
        steps.append(cpu_ms(partial(recount.step, sql)))
    whole = (process_time() - began) * 1000
    return found | {"counting the regular again": whole, "its longest write": max(steps)}


def on_a_new_database(matches: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(database_url=f"sqlite:///{folder}/rivalries.sqlite")
        with closing(database_for(settings)) as database:
            database.make_file()
            with database.transaction(write=True) as sql:
                migrate(sql)
                return costs(sql, matches)


def main(matches: int) -> None:
    few, many = on_a_new_database(matches), on_a_new_database(10 * matches)
    for name in few:
        print(f"{name}: {few[name]:.2f} ms, {many[name]:.2f} ms, {many[name] / few[name]:.2f}x")
    card = json.encode(match_card(a_record(), {}, date.today(), None, "es")).decode()
    print(f"a picture: {len(draw(card)) // 1000} KB, {cpu_ms(partial(draw, card), 10):.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=1000)
    main(parser.parse_args().matches)
