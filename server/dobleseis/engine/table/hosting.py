"""What the host of a private table may do."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from dobleseis.engine.protocol import requests
from dobleseis.engine.rules.errors import BadRules
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.table import latecomers, playing, seating
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.state import Seat, Setup
from dobleseis.engine.table.winner_stays import waitlist
from dobleseis.engine.table.winner_stays.rotation import drawn_losers
from dobleseis.errors import Refused
from dobleseis.identity import PlayerId

MOST_BARRED = 32


def rules_from(options: object) -> Rules:
    try:
        return parse_rules(options)
    except BadRules as bad:
        raise Refused("bad_rules", str(bad), reason=bad.reason, option=bad.option) from None


def handle(draft: Draft, request: requests.HostRequest) -> None:
    setup = draft.setup
    match request:
        case requests.Start():
            draft.require("waiting")
            waitlist.seat_next(draft)
            playing.start(draft, request.bot or "simple")
        case requests.Swap(seat=one, other=other):
            draft.seat(max(one, other))
            order = list(range(len(setup.seats)))
            order[one], order[other] = other, one
            _reorder(draft, order)
        case requests.ShuffleSeats():
            _reorder(draft, draft.randomness.order(len(setup.seats)))
        case requests.Reserve(seat=seat):
            draft.require("waiting")
            if seat is not None and draft.seat(seat) is not None:
                raise Refused("seat_taken", "that seat is taken")
            draft.revise(replace(setup, reserved=seat))
        case requests.AddBot(seat=seat):
            sitter = draft.seat(seat) or Seat()
            if sitter.person:
                raise Refused("seat_taken", "that seat is taken")
            reserved = None if setup.reserved == seat else setup.reserved
            seated = draft.with_seat(seat, replace(sitter, bot=request.bot))
            draft.revise(replace(seated, reserved=reserved))
        case requests.Kick(seat=seat):
            _check_occupant(draft, seat, request.occupant)
            _kick(draft, seat)
        case requests.RemoveSpectator(player=player):
            if setup.seat_of(player) is not None:
                raise Refused("stale", "that player has sat down")
            if latecomers.request_of(setup, player):
                draft.turn_down(player, "refused")
            draft.revise(_barring(draft.setup, player))
        case requests.Configure():
            _configure(draft, request)
        case requests.Pause(paused=paused):
            draft.require("playing")
            draft.revise(replace(setup, paused=paused))
        case requests.Reopen():
            _reopen(draft)
        case requests.PassHost(seat=seat):
            _check_occupant(draft, seat, request.occupant)
            if not (draft.seat(seat) or Seat()).person:
                raise Refused("not_allowed", "only a person can be the host")
            draft.revise(replace(setup, host=seat, absent_host=None))
        case requests.AnswerRequest():
            latecomers.answer(draft, request.player, request.accept)
        case _:
            assert_never(request)


def resume_role(draft: Draft, player: PlayerId) -> None:
    """The host who was marked away is the host again, once they are back."""
    seat = draft.setup.seat_of(player)
    if seat is not None and not draft.play.attendance[seat].away:
        draft.revise(replace(draft.setup, host=seat, absent_host=None))


def _check_occupant(draft: Draft, seat: int, expected: str | None) -> None:
    sitter = draft.seat(seat)
    occupant = sitter and (sitter.person.player if sitter.person else "bot")
    if expected not in (None, occupant):
        raise Refused("stale", "that seat has changed hands", reason="occupant")


def _barring(setup: Setup, player: PlayerId) -> Setup:
    others = (other for other in setup.barred if other != player)
    return replace(setup.without_waiter(player), barred=(*others, player)[-MOST_BARRED:])


def _reorder(draft: Draft, order: Sequence[int]) -> None:
    draft.require("waiting")
    draft.revise(_rearranged(draft.setup, [draft.setup.seats[old] for old in order]))


def _rearranged(setup: Setup, seats: Sequence[Seat | None]) -> Setup:
    """The host's role follows the host; whatever named a seat by its number is dropped."""
    assert setup.host is not None
    host = seats.index(setup.seats[setup.host])
    return replace(setup, seats=tuple(seats), host=host, reserved=None, latecomers=())


def _kick(draft: Draft, seat: int) -> None:
    sitter = draft.seat(seat)
    if sitter is None:
        raise Refused("not_found", "nobody sits there")
    if seat == draft.setup.host:
        raise Refused("not_allowed", "the host leaves with table.leave")
    if sitter.person:
        setup, code = _barring(draft.setup, sitter.person.player), draft.randomness.code()
        draft.revise(replace(setup, invite=code, invite_changes=setup.invite_changes + 1))
        seating.leave(draft, seat, "kicked")
    elif draft.setup.status == "playing":
        raise Refused("wrong_state", "a match needs every seat; a latecomer can replace a bot")
    else:
        draft.revise(draft.with_seat(seat, None))


def _configure(draft: Draft, request: requests.Configure) -> None:
    setup = draft.setup
    if (request.rules, request.turn_ms, request.clock) != (None, None, None):
        draft.require("waiting")
    if request.rules is not None:
        setup = _under(setup, rules_from(request.rules))
    if request.clock is False:
        setup = replace(setup, turn_ms=None)
    elif request.clock or request.turn_ms:
        setup = replace(setup, turn_ms=request.turn_ms or setup.turn_ms or draft.pace.turn_ms)
    if request.spectators is not None:
        setup = replace(setup, spectators=request.spectators)
    if request.winner_stays is not None:
        setup = replace(setup, winner_stays=request.winner_stays)
    if request.public is not None:
        setup = replace(setup, public=request.public)
    draft.revise(setup)


def _under(setup: Setup, rules: Rules) -> Setup:
    """People whose seats the new rules lack move to free seats, or failing that to bots'."""
    size = rules.seat_count
    if size == len(setup.seats):
        return replace(setup, rules=rules)
    if len(setup.people()) > size:
        message = f"those rules seat {size}, and more people than that are at the table"
        raise Refused("bad_rules", message, reason="too_few_seats", option="seats")
    seats = [*setup.seats, *[None] * size][:size]
    for displaced in setup.seats[size:]:
        if displaced and displaced.person:
            bots = (number for number, seat in enumerate(seats) if seat and seat.bot)
            seats[seats.index(None) if None in seats else next(bots)] = displaced
    return replace(_rearranged(setup, seats), rules=rules)


def _reopen(draft: Draft) -> None:
    """The table holds its people as a new one does; those who have moved on lose their seats."""

    def kept(seat: Seat | None) -> Seat | None:
        if seat is None or (seat.person and seat.person.player in draft.elsewhere):
            return None
        return replace(seat, held=seat.person is not None, rematch=False)

    draft.require("finished")
    losers = drawn_losers(draft.play)
    # A host who has lost must stay to make their changes, so the losers get up only at the start.
    if not any(draft.setup.seat_of(loser) == draft.setup.host for loser in waitlist.rising(draft)):
        losers = ()
        waitlist.seat_next(draft)
    setup = draft.setup.without_match()
    seats = tuple(map(kept, setup.seats))
    reopened = replace(setup, status="waiting", seats=seats, latecomers=(), losers=losers)
    draft.revise(reopened, draft.last_departure("moved_on"))
