"""Coming to a table and going from it."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from dobleseis.engine.protocol.terms import Parting
from dobleseis.engine.rules.value import put
from dobleseis.engine.table import playing
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.facts import Changed, Returned
from dobleseis.engine.table.kinds import Tournament
from dobleseis.engine.table.results.entrants import Entrant
from dobleseis.engine.table.state import Seat, Setup, Tenure
from dobleseis.engine.table.winner_stays import waitlist
from dobleseis.errors import Refused
from dobleseis.identity import Person, PlayerId

_Held = TypeVar("_Held", Entrant, Tenure)


def join(draft: Draft, person: Person, invite: str, seat: int | None) -> None:
    setup = draft.setup
    check_invite(draft, invite)
    if setup.seat_of(person.player) is not None:
        return
    free = [number for number, sitter in enumerate(setup.seats) if sitter is None]
    open_to_all = [number for number in free if number != setup.reserved]
    if not (open_to_all if seat is None else free):
        if free:
            message = "the only free seat is kept; ask the host for it"
            raise Refused("table_full", message, reason="reserved", seat=setup.reserved)
        raise Refused("table_full", "the table has no free seat")
    _take(draft, open_to_all[0] if seat is None else seat, Seat(person, held=True))


def change_seat(draft: Draft, old: int, new: int) -> None:
    draft.require("waiting")
    if draft.setup.policy.arranged:
        raise Refused("not_allowed", "the seats at this table are given out")
    _take(draft, new, draft.setup.seats[old])
    host = new if draft.setup.host == old else draft.setup.host
    draft.revise(replace(draft.with_seat(old, None), host=host))


def take_over(draft: Draft, number: int, person: Person) -> None:
    """Gives a person a bot's seat, an away player's or a kept one."""
    in_play = draft.setup.status == "playing"
    # Someone who plays on for a side shares its tally. Between matches they start their own.
    sitter = (in_play and draft.setup.seats[number]) or Seat()
    same = replace(sitter, person=person, bot=None, held=True, rematch=False)
    setup = _admitted(draft.with_seat(number, same), number, person)
    if in_play:
        earlier = setup.entrants[number]
        former = (*setup.former, replace(earlier, removed=not earlier.left))
        entrant = replace(earlier, person=person, left=False, removed=False)
        setup = replace(
            setup,
            entrants=put(setup.entrants, number, entrant),
            former=tuple(e for e in former if e.person and e.person.player != person.player),
        )
    draft.add(Returned(number))
    draft.revise(setup, "replaced")


def rename(draft: Draft, person: Person) -> None:
    """Brings a seated person's name up to date. The seat keeps its label."""
    _change_person(draft, person.player, lambda old: replace(person, program=old.program))


def label_as_program(draft: Draft, player: PlayerId) -> None:
    """For a program that moves from a seat which its player took as a person."""

    def labelled(old: Person) -> Person:
        if draft.setup.policy.people_only:
            message = "a program cannot move in people's Clasificatoria"
            raise Refused("not_allowed", message, reason="people_only")
        return old if old.program else replace(old, program=True)

    _change_person(draft, player, labelled)


def _change_person(draft: Draft, player: PlayerId, change: Callable[[Person], Person]) -> None:
    number = draft.setup.seat_of(player)
    seat = None if number is None else draft.setup.seats[number]
    if number is None or seat is None or seat.person is None:
        return
    if (person := change(seat.person)) == seat.person:
        return

    def changed(held: _Held) -> _Held:
        return (
            replace(held, person=person) if held.person and held.person.player == player else held
        )

    setup = draft.with_seat(number, replace(seat, person=person))
    entrants, tenures = tuple(map(changed, setup.entrants)), tuple(map(changed, setup.tenures))
    draft.revise(replace(setup, entrants=entrants, tenures=tenures))


def leave(draft: Draft, seat: int, departure: Parting = "left") -> None:
    vacate(draft, seat, departure)
    fill_seats(draft)


def take_back_search(draft: Draft, player: PlayerId) -> None:
    """For a cancel that came too late: leaves a casual match, which then does not count for them.

    Drafts nothing for someone who has made a move in it.
    """
    setup, seat = draft.setup, draft.setup.seat_of(player)
    if seat is None or setup.status != "playing" or setup.policy.ranked or not setup.policy.queue:
        return
    if not draft.play.attendance[seat].own_moves:
        draft.revise(replace(setup, withdrawn=(*setup.withdrawn, player)))
        leave(draft, seat)


def vacate(draft: Draft, seat: int, departure: Parting) -> None:
    """During a match a bot plays on. The host's role passes on, and the last one out closes the
    table, or clears it for its waitlist.

    It seats nobody, so it can ride along with another commit. `fill_seats` must follow.
    """
    was_playing = draft.setup.status == "playing"
    setup = draft.with_seat(seat, Seat(bot=draft.setup.fill_bot) if was_playing else None)
    if was_playing:
        kicked, rerated = departure == "kicked", setup.policy.rated
        leaver = replace(setup.entrants[seat], left=not kicked, removed=kicked, rerated=rerated)
        setup = replace(setup, entrants=put(setup.entrants, seat, leaver))
        draft.add(Returned(seat))
    kind = setup.kind
    if departure == "left" and isinstance(kind, Tournament) and (who := kind.fixture.players[seat]):
        setup = replace(setup, kind=Tournament(kind.fixture, kind.match, (*kind.walked_out, who)))
    others = list(setup.people().values())
    if setup.absent_host not in setup.people():
        setup = replace(setup, absent_host=None)
    if setup.host == seat and others:
        present = [other for other in others if not draft.play.attendance[other].away]
        setup = replace(setup, host=(present or others)[0])
    draft.revise(setup, departure)
    if others or setup.policy.arranged:
        return
    if setup.waitlist:
        cleared = replace(setup.without_match(), seats=(None,) * len(setup.seats), host=None)
        draft.revise(replace(cleared, status="waiting", reserved=None, paused=False), departure)
    else:
        close(draft, departure)


def close(draft: Draft, departure: Parting = "closed") -> None:
    setup = draft.setup
    nobody = (None,) * len(setup.seats)
    closed = replace(setup, seats=nobody, invite=None, latecomers=(), waitlist=(), closed=True)
    draft.add(Changed(closed, departure))


def ask_rematch(draft: Draft, seat: int) -> None:
    draft.require("finished")
    if draft.setup.policy.match_id:
        raise Refused("not_allowed", "this table plays one match only")
    sitter = draft.setup.seats[seat]
    assert sitter is not None
    if not sitter.rematch:
        draft.revise(draft.with_seat(seat, replace(sitter, rematch=True)))
        _rematch_if_all_asked(draft)


def fill_seats(draft: Draft) -> None:
    """Gives waiters the seats that are open to them, or starts a match that is held up no more."""
    if draft.setup.closed or draft.setup.policy.arranged:
        return
    if draft.setup.status == "finished":
        _rematch_if_all_asked(draft)
    elif draft.setup.status == "waiting":
        waitlist.seat_next(draft, losers_rise=False)
        if not draft.setup.people():
            close(draft, draft.last_departure("closed"))


def withdraw_rematch(draft: Draft, player: PlayerId) -> None:
    seat = draft.setup.seat_of(player)
    if seat is not None and (sitter := draft.setup.seats[seat]) and sitter.rematch:
        draft.revise(draft.with_seat(seat, replace(sitter, rematch=False)))


def check_invite(draft: Draft, invite: str) -> None:
    """The code led here, but a kick may have changed it since."""
    if draft.setup.invite != invite:
        raise Refused("not_found", "no table has that code")


def _take(draft: Draft, number: int, seat: Seat | None) -> None:
    if sitter := draft.seat(number):
        name = sitter.person.name if sitter.person else None
        raise Refused("seat_taken", "that seat is taken", name=name)
    assert seat
    assert seat.person
    draft.revise(_admitted(draft.with_seat(number, seat), number, seat.person))


def _admitted(setup: Setup, number: int, person: Person) -> Setup:
    """Without what sitting down settles: the seat's reservation, the person's requests and bar."""
    return replace(
        setup.without_waiter(person.player),
        reserved=None if setup.reserved == number else setup.reserved,
        latecomers=tuple(asker for asker in setup.latecomers if asker.player != person.player),
        barred=tuple(player for player in setup.barred if player != person.player),
        absent_host=setup.absent_host if setup.absent_host in setup.people() else None,
    )


def _rematch_if_all_asked(draft: Draft) -> None:
    setup = draft.setup
    staying = [s for s in setup.seats if s and s.person and s.person.player not in draft.elsewhere]
    if setup.status == "finished" and setup.waitlist:
        # Those who must get up are not asked, unless nobody else is left to ask.
        rising = waitlist.rising(draft)
        staying = [s for s in staying if s.person and s.person.player not in rising] or staying
    if setup.status == "finished" and staying and all(seat.rematch for seat in staying):
        if kind := setup.policy.rematch_as:
            draft.revise(replace(setup, kind=kind))
        waitlist.seat_next(draft)
        playing.start(draft)
