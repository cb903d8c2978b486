"""Coming to a table and going from it."""

from dataclasses import replace

from dobleseis.lobby.entrants import Person
from dobleseis.protocol.errors import Refused
from dobleseis.protocol.seating import Latecomer
from dobleseis.protocol.terms import RANKED, Departure
from dobleseis.rules.value import put
from dobleseis.table import playing
from dobleseis.table.draft import Draft
from dobleseis.table.facts import Changed, Returned
from dobleseis.table.state import Seat

MOST_LATECOMERS = 8


def join(draft: Draft, person: Person, invite: str, seat: int | None) -> None:
    setup = draft.setup
    _check_invite(draft, invite)
    if setup.seat_of(person.player) is not None:
        return
    free = [number for number, sitter in enumerate(setup.seats) if sitter is None]
    open_to_all = [number for number in free if number != setup.reserved]
    if not (open_to_all if seat is None else free):
        raise Refused("table_full", "the table has no free seat")
    _take(draft, open_to_all[0] if seat is None else seat, Seat(person, held=True))


def change_seat(draft: Draft, old: int, new: int) -> None:
    draft.require("waiting")
    _take(draft, new, draft.setup.seats[old])
    host = new if draft.setup.host == old else draft.setup.host
    draft.revise(replace(draft.with_seat(old, None), host=host))


def leave(draft: Draft, seat: int, departure: Departure = "left") -> None:
    """During a match a bot plays on. The host's role passes on, and the last one out closes."""
    was_playing = draft.setup.status == "playing"
    setup = draft.with_seat(seat, Seat(bot="simple") if was_playing else None)
    if was_playing:
        leaver = replace(setup.entrants[seat], left=True)
        setup = replace(setup, entrants=put(setup.entrants, seat, leaver))
        draft.add(Returned(seat))
    others = list(setup.people().values())
    if setup.host == seat and others:
        present = [other for other in others if not draft.play.attendance[other].away]
        setup = replace(setup, host=(present or others)[0])
    draft.revise(setup, departure)
    if others:
        _rematch_if_all_asked(draft)
    else:
        close(draft, departure)


def close(draft: Draft, departure: Departure = "closed") -> None:
    setup = draft.setup
    nobody = (None,) * len(setup.seats)
    draft.add(
        Changed(replace(setup, seats=nobody, invite=None, latecomers=(), closed=True), departure)
    )


def ask_rematch(draft: Draft, seat: int) -> None:
    draft.require("finished")
    sitter = draft.setup.seats[seat]
    assert sitter is not None
    if not sitter.rematch:
        draft.revise(draft.with_seat(seat, replace(sitter, rematch=True)))
        _rematch_if_all_asked(draft)


def request_seat(draft: Draft, person: Person, invite: str, seat: int) -> None:
    setup = draft.setup
    _check_invite(draft, invite)
    if setup.seat_of(person.player) is not None:
        raise Refused("busy", "you already sit at this table")
    check_can_be_taken_over(draft, seat)
    if setup.status == "playing":
        for entrant in setup.entrants:
            if entrant.person and entrant.person.player == person.player and entrant.seat != seat:
                raise Refused("not_allowed", "you have seen another seat's tiles in this match")
    others = tuple(asker for asker in setup.latecomers if asker.player != person.player)
    asking = (*others, Latecomer(person.player, person.name, person.account, seat))
    draft.revise(replace(setup, latecomers=asking[-MOST_LATECOMERS:]))


def check_can_be_taken_over(draft: Draft, seat: int) -> None:
    if draft.seat(seat) is not None and not draft.play.bot_at(seat):
        raise Refused("seat_taken", "someone is playing in that seat")


def _check_invite(draft: Draft, invite: str) -> None:
    """The code led here, but a kick may have changed it since."""
    if draft.setup.invite != invite:
        raise Refused("not_found", "no table has that code")


def _take(draft: Draft, number: int, seat: Seat | None) -> None:
    if draft.seat(number) is not None:
        raise Refused("seat_taken", "that seat is taken")
    reserved = None if draft.setup.reserved == number else draft.setup.reserved
    draft.revise(replace(draft.with_seat(number, seat), reserved=reserved))


def _rematch_if_all_asked(draft: Draft) -> None:
    setup = draft.setup
    staying = [s for s in setup.seats if s and s.person and s.person.player not in draft.elsewhere]
    if setup.status == "finished" and staying and all(seat.rematch for seat in staying):
        # Four people who could pick each other again and again could farm ratings.
        if setup.queue == RANKED:
            draft.revise(replace(setup, queue="rapida"))
        playing.start(draft)
