"""New tables: a host's, one for people whom a queue has matched, and one person's with bots."""

from collections.abc import Container
from dataclasses import replace

from dobleseis.engine.bots.names import BotName
from dobleseis.engine.protocol.terms import RANKED, Queue
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.value import put
from dobleseis.engine.table import kinds, playing
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.facts import Began, beginning
from dobleseis.engine.table.results.entrants import Entrant
from dobleseis.engine.table.state import Seat, Setup, Table
from dobleseis.identity import Person, PlayerId, TableId

PRIVATE = kinds.Private()


def unopened(table_id: TableId, rules: Rules, turn_ms: int | None) -> Table:
    """A table before its log's first entry. The decision that opens it gives it its kind."""
    setup = Setup(kind=PRIVATE, rules=rules, turn_ms=turn_ms, seats=(None,) * rules.seat_count)
    return Table(table_id, "", 0, beginning(Began(setup, 0)), None, 0)


def open_private(
    draft: Draft,
    host: Person,
    public: bool = False,
    kind: kinds.Private | kinds.Club | kinds.Group = PRIVATE,
) -> None:
    seats = put(draft.setup.seats, 0, Seat(host, held=True))
    invite = draft.randomness.code()
    draft.revise(replace(draft.setup, kind=kind, seats=seats, host=0, invite=invite, public=public))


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
    kind: kinds.Kind = kinds.RepeatedOpponents() if unrated else kinds.Queued(queue)
    if queue == RANKED and any(seat and seat.person and seat.person.program for seat in seats):
        kind = kinds.Programs()
    draft.revise(replace(draft.setup, kind=kind, seats=seats, fill_bot=bot))
    playing.start(draft, entrants=entrants)


def open_with_bots(
    draft: Draft,
    kind: kinds.Practice | kinds.Duplicate,
    person: Person,
    bot: BotName,
    seat: int = 0,
) -> None:
    seats = put(draft.setup.seats, seat, Seat(person))
    draft.revise(replace(draft.setup, kind=kind, seats=seats, spectators=False))
    playing.start(draft, bot)
