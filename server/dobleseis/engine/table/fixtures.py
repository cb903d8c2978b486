"""A table that a tournament has arranged: it waits for four named players, and starts by itself."""

from collections.abc import Sequence
from dataclasses import replace

from dobleseis.engine.protocol.seating import Fixture
from dobleseis.engine.table import commands, playing, seating
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.kinds import Tournament
from dobleseis.errors import Refused
from dobleseis.identity import MatchId, Person


def arrange(
    draft: Draft, fixture: Fixture, match: MatchId, paused: bool, free: Sequence[Person]
) -> None:
    """Opens the table or brings it up to date, and seats those of its players who are `free`.

    Doing it again changes nothing.
    """
    setup = draft.setup
    if setup.status == "finished":
        return
    walked_out = setup.kind.walked_out if isinstance(setup.kind, Tournament) else ()
    if (setup.fixture, setup.paused) != (fixture, paused):
        draft.revise(replace(setup, kind=Tournament(fixture, match, walked_out), paused=paused))
    for player, seat in setup.people().items():
        if player != fixture.players[seat]:
            seating.leave(draft, seat, "replaced")
    for person in free:
        if person.player not in (*walked_out, *draft.elsewhere):
            _seat(draft, fixture, person)
    _start_if_all_sit(draft)


def sit(draft: Draft, person: Person) -> None:
    """A player asks for their seat, before the match or after leaving it."""
    setup, kind = draft.setup, draft.setup.kind
    if not isinstance(kind, Tournament) or person.player not in kind.fixture.players:
        raise Refused("not_allowed", "no seat at this table is yours")
    if setup.status == "finished":
        raise Refused("wrong_state", "the match has ended")
    commands.check_revisions(draft)
    if len(setup.tenures) >= commands.MOST_TENURES:
        raise Refused("rate_limited", "seats have changed hands too often in this match")
    if person.player in kind.walked_out:
        others = tuple(player for player in kind.walked_out if player != person.player)
        draft.revise(replace(setup, kind=Tournament(kind.fixture, kind.match, others)))
    _seat(draft, kind.fixture, person)
    _start_if_all_sit(draft)


def _seat(draft: Draft, fixture: Fixture, person: Person) -> None:
    if draft.setup.seat_of(person.player) is None:
        seating.take_over(draft, fixture.players.index(person.player), person)


def _start_if_all_sit(draft: Draft) -> None:
    setup = draft.setup
    if setup.status == "waiting" and not setup.paused and all(setup.seats):
        playing.start(draft)
