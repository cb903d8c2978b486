"""New tables: a host's, and one for people whom a queue has matched."""

from collections.abc import Container
from dataclasses import replace

from dobleseis.engine.bots.names import BotName
from dobleseis.engine.protocol.terms import Queue
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.value import put
from dobleseis.engine.table import playing
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.facts import Began, beginning
from dobleseis.engine.table.policy import REPEAT, Origin
from dobleseis.engine.table.results.entrants import Entrant
from dobleseis.engine.table.state import Seat, Setup, Table
from dobleseis.identity import Person, PlayerId, TableId


def unopened(table_id: TableId, rules: Rules, turn_ms: int | None) -> Table:
    """A table before its log's first entry."""
    setup = Setup(rules=rules, turn_ms=turn_ms, seats=(None,) * rules.seat_count)
    return Table(table_id, "", 0, beginning(Began(setup, 0)), None, 0)


def open_private(
    draft: Draft, host: Person, public: bool = False, origin: Origin | None = None
) -> None:
    seats = put(draft.setup.seats, 0, Seat(host, held=True))
    invite = draft.randomness.code()
    opened = replace(draft.setup, seats=seats, host=0, invite=invite, public=public, origin=origin)
    draft.revise(opened)


def open_matched(
    draft: Draft,
    queue: Queue,
    entrants: tuple[Entrant, ...],
    drop_in: Container[PlayerId] = (),
    bot: BotName = "simple",
    unrated: bool = False,
) -> None:
    """`drop_in` are the players who let others take the bots' seats."""
    people = (entrant.person for entrant in entrants)
    seats = tuple(Seat(who, drop_in=who.player in drop_in) if who else None for who in people)
    origin = REPEAT if unrated else None
    draft.revise(replace(draft.setup, seats=seats, queue=queue, fill_bot=bot, origin=origin))
    playing.start(draft, entrants=entrants)


def open_practice(draft: Draft, person: Person, bot: BotName) -> None:
    seats = put(draft.setup.seats, 0, Seat(person))
    draft.revise(replace(draft.setup, seats=seats, practice=True, spectators=False))
    playing.start(draft, bot)
