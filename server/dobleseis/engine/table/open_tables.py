"""Private tables that their hosts list, where anyone may sit without the code."""

from dobleseis.engine.protocol.frames import Member
from dobleseis.engine.protocol.lobby import OpenTable
from dobleseis.engine.table import seating
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.state import Setup, Table
from dobleseis.errors import Refused
from dobleseis.identity import Person


def is_findable(setup: Setup) -> bool:
    """Whether a list can lead people to the table who were not invited."""
    policy = setup.policy
    return bool(policy.listed or setup.public or policy.club or policy.group)


def open_listing(table: Table) -> OpenTable | None:
    """None unless the table is public, is waiting, and has a seat that anyone may take."""
    setup = table.play.setup
    if not setup.public or setup.status != "waiting" or setup.host is None:
        return None
    host = setup.seats[setup.host]
    free = sum(seat is None and n != setup.reserved for n, seat in enumerate(setup.seats))
    if not (free and host and host.person):
        return None
    return OpenTable(
        table=table.id,
        host=Member(host.person.player, host.person.name, host.person.program),
        rules=setup.rules,
        turn_ms=setup.turn_ms,
        seats=len(setup.seats),
        people=len(setup.people()),
        free=free,
    )


def sit(draft: Draft, person: Person) -> None:
    setup = draft.setup
    if not (setup.public and setup.invite):
        raise Refused("not_found", "that table is not open to everyone")
    if setup.seat_of(person.player) is not None:
        return
    if person.player in setup.barred:
        raise Refused("not_allowed", "the host has removed you", reason="removed")
    if open_listing(draft.table) is None:
        raise Refused("table_full", "the table has no free seat")
    seating.join(draft, person, setup.invite, None)
