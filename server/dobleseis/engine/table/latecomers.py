"""Requests for a seat that only the host can give: asking, lapsing and being answered."""

from dataclasses import replace

from dobleseis.engine.protocol.terms import SeatRefusal
from dobleseis.engine.table import seating
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.state import SeatRequest, Setup
from dobleseis.engine.table.tenures import has_seen_other_tiles
from dobleseis.errors import Refused
from dobleseis.identity import Person, PlayerId

MOST_LATECOMERS = 8
REQUEST_MS = 180_000


def request_seat(
    draft: Draft, person: Person, invite: str, seat: int, instead_of: str | None = None
) -> None:
    seating.check_invite(draft, invite)
    if draft.setup.seat_of(person.player) is not None:
        raise Refused("busy", "you already sit at this table", reason="seated")
    _check_may_take(draft, person.player, seat)
    drop_lapsed(draft)
    until = draft.now + REQUEST_MS
    request = SeatRequest(
        person.player, person.name, person.account, seat, until, instead_of, person.program
    )
    others = (asker for asker in draft.setup.latecomers if asker.player != person.player)
    draft.revise(replace(draft.setup, latecomers=(*others, request)[-MOST_LATECOMERS:]))


def request_of(setup: Setup, player: PlayerId) -> SeatRequest | None:
    return next((asker for asker in setup.latecomers if asker.player == player), None)


def withdraw(draft: Draft, player: PlayerId) -> None:
    if request_of(draft.setup, player) is None:
        raise Refused("not_found", "you are not asking for a seat at that table")
    draft.turn_down(player, "withdrawn")


def answer(draft: Draft, player: PlayerId, accept: bool) -> None:
    """Checks every rule again: the table may have changed since the request was made."""
    request = request_of(draft.setup, player)
    if request is None:
        raise Refused("not_found", "that player is not asking for a seat")
    if not accept:
        draft.turn_down(player, "refused")
    elif obstacle := _obstacle(draft, request):
        _turn_down(draft, request, obstacle)
    else:
        seating.take_over(draft, request.seat, request.person)
    drop_lapsed(draft)


def drop_lapsed(draft: Draft) -> None:
    """Ends each request that could no longer be granted, so that its sender stops waiting."""
    for request in draft.setup.latecomers:
        if obstacle := _obstacle(draft, request):
            _turn_down(draft, request, obstacle)


def _obstacle(draft: Draft, request: SeatRequest) -> SeatRefusal | None:
    if request.player in draft.elsewhere:
        return "busy"
    if request.player in draft.kept_out:
        return "lapsed"
    if request.until is not None and draft.now >= request.until:
        return "lapsed"
    try:
        _check_may_take(draft, request.player, request.seat)
    except Refused as refusal:
        return "taken" if refusal.code == "seat_taken" else "lapsed"
    return None


def _turn_down(draft: Draft, request: SeatRequest, reason: SeatRefusal) -> None:
    others = [
        number
        for number, seat in enumerate(draft.setup.seats)
        if reason == "taken"
        and not (seat and seat.person)
        and not has_seen_other_tiles(draft.setup, request.player, number)
    ]
    draft.turn_down(request.player, reason, others[0] if others else None)


def _check_may_take(draft: Draft, player: PlayerId, seat: int) -> None:
    if not draft.setup.policy.newcomers:
        raise Refused("not_allowed", "this table takes no newcomers")
    sitter = draft.seat(seat)
    away = draft.setup.status == "playing" and draft.play.attendance[seat].away
    if sitter and sitter.person and not away:
        who = sitter.person
        message = "someone is playing in that seat"
        raise Refused("seat_taken", message, player=who.player, name=who.name)
    if has_seen_other_tiles(draft.setup, player, seat):
        message = "you have seen another seat's tiles in this match"
        raise Refused("not_allowed", message, reason="seen_tiles")
