"""New tables: a host's, and one for people whom a queue has matched."""

from dataclasses import replace

from dobleseis.lobby.entrants import Person
from dobleseis.lobby.pairing import Lineup
from dobleseis.rules.mode import Rules
from dobleseis.rules.modes import parse_rules
from dobleseis.rules.value import put
from dobleseis.table import playing
from dobleseis.table.draft import Draft
from dobleseis.table.facts import Began, beginning
from dobleseis.table.state import Seat, Setup, Table


def unopened(table_id: str, rules: Rules, turn_ms: int | None) -> Table:
    """A table before its log's first entry."""
    setup = Setup(rules=rules, turn_ms=turn_ms, seats=(None,) * rules.seat_count)
    return Table(table_id, "", 0, beginning(Began(setup, 0)), None, 0)


def open_private(draft: Draft, host: Person) -> None:
    seats = put(draft.setup.seats, 0, Seat(host, held=True))
    draft.revise(replace(draft.setup, seats=seats, host=0, invite=draft.chance.code()))


def queue_rules(lineup: Lineup) -> Rules:
    return parse_rules({"mode": lineup.tickets[0].mode})


def open_matched(draft: Draft, lineup: Lineup) -> None:
    seats = tuple(Seat(e.person) if e.person else None for e in lineup.entrants)
    draft.revise(replace(draft.setup, seats=seats, queue=lineup.queue))
    playing.start(draft, entrants=lineup.entrants)
