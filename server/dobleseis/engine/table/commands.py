"""Where a seated player's request goes."""

from dobleseis.engine.protocol import requests
from dobleseis.engine.table import hosting, latecomers, playing, seating
from dobleseis.engine.table.draft import Draft
from dobleseis.errors import Refused
from dobleseis.identity import PlayerId

MOST_REVISIONS = 1_000
"""Each is logged whole and kept until the next match, so they cannot be endless."""
MOST_TENURES = 60


def seat_of(draft: Draft, player: PlayerId) -> int:
    seat = draft.play.setup.seat_of(player)
    if seat is None:
        raise Refused("not_seated", "you do not sit at that table")
    return seat


def leave(draft: Draft, player: PlayerId) -> None:
    seating.leave(draft, seat_of(draft, player))


def check_revisions(draft: Draft) -> None:
    if draft.play.revisions >= MOST_REVISIONS:
        raise Refused("rate_limited", "this table has been changed too often in one match")


def handle(
    draft: Draft, player: PlayerId, request: requests.SeatRequest, by_program: bool = False
) -> None:
    match request:
        case requests.MakeMove():
            if by_program:
                seating.label_as_program(draft, player)
            playing.move(draft, seat_of(draft, player), request)
        case requests.Contribute():
            playing.contribute(draft, seat_of(draft, player), request)
        case requests.Ready():
            playing.ready(draft, seat_of(draft, player))
        case requests.Back():
            playing.come_back(draft, seat_of(draft, player))
        case requests.Sit():
            seating.change_seat(draft, seat_of(draft, player), request.seat)
        case requests.Rematch():
            seating.ask_rematch(draft, seat_of(draft, player))
        case _:
            _handle_host(draft, player, request)
    if draft.play.setup.absent_host == player:
        hosting.resume_role(draft, player)
    if draft.play.setup.waitlist:
        seating.fill_seats(draft)
    if draft.play.setup.latecomers:
        latecomers.drop_lapsed(draft)


def _handle_host(draft: Draft, player: PlayerId, request: requests.HostRequest) -> None:
    if not draft.setup.policy.hosted or draft.setup.seat_of(player) != draft.setup.host:
        raise Refused("not_host", "only the host of a private table may do that")
    if not (isinstance(request, requests.Pause) and draft.setup.paused and not request.paused):
        check_revisions(draft)
    fills_seat = isinstance(request, requests.AddBot | requests.AnswerRequest)
    if fills_seat and draft.setup.status == "playing" and len(draft.setup.tenures) >= MOST_TENURES:
        raise Refused("rate_limited", "seats have changed hands too often in this match")
    hosting.handle(draft, request)
