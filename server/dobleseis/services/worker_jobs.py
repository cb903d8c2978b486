"""What workers are asked to do. The node imports this only to name a job: hence late imports."""

from dobleseis.protocol.frames import encode
from dobleseis.protocol.review import ReviewProgress
from dobleseis.rules.match import Match
from dobleseis.rules.modes.dominicano import Dominicano
from dobleseis.rules.record import Record
from dobleseis.rules.shuffle import deal_from
from dobleseis.rules.tiles import Move
from dobleseis.rules.view import SeatView, seat_view
from dobleseis.services.kernel_cache import choose_kernel_cache
from dobleseis.services.worker_process import report_progress


def warm_up() -> None:
    """Compiles the kernel, or loads it from the cache, by playing a hand."""
    choose_kernel_cache()
    rules = Dominicano()
    match = Match.new(rules).deal(deal_from(rules.traits, "warm-up", ()))
    while match.turn is not None:
        match = match.play(maestro_move(seat_view(match, match.turn), 0))


def maestro_move(view: SeatView, seed: int) -> Move:
    from numpy.random import default_rng

    from dobleseis.bots.maestro import maestro

    return maestro(view, default_rng(seed))


def review_json(record: Record) -> bytes:
    """A finished `ReviewProgress`, encoded here so that the node need not."""
    choose_kernel_cache()
    from dobleseis.review.analysis import review_of

    review = review_of(record, report_progress)
    choices = sum(len(seat.choices) for seat in review.seats)
    return encode(ReviewProgress(choices, choices, review))
