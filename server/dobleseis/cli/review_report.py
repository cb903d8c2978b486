"""A review as lines for a terminal."""

from collections import Counter
from collections.abc import Iterator
from typing import Final, NamedTuple, get_args

from dobleseis.cli.progress import progress_of
from dobleseis.cli.record_files import Report
from dobleseis.encoding import encode
from dobleseis.engine.protocol.review import Grade, SeatReview, check_reviewable
from dobleseis.engine.rules.record import Record
from dobleseis.errors import Refused
from dobleseis.features.play.kernel_cache import NO_NUMBA, choose_kernel_cache, has_numba

_BARS: Final = "▁▂▃▄▅▆▇█"
_CHART_WIDTH: Final = 60


class _Words(NamedTuple):
    choices: str
    seat: str
    grades: tuple[str, str, str, str, str]
    chart: str
    instead: str
    loss: str
    clean: str
    hindsight: str
    points: str


_WORDS: Final = {
    "es": _Words(
        "decisiones",
        "Asiento",
        ("mejores", "buenas", "imprecisiones", "errores", "errores graves"),
        "Probabilidad de ganar",
        "Mano {0.hand}, jugada {0.move}: {0.better} en vez de {0.played}",
        "{:+.1%} de ganar",
        "Ningún error que se distinga del azar.",
        "A toro pasado, con todas las fichas a la vista",
        "puntos: {:+}",
    ),
    "pt": _Words(
        "decisões",
        "Lugar",
        ("melhores", "boas", "imprecisões", "erros", "erros graves"),
        "Chance de vencer",
        "Mão {0.hand}, jogada {0.move}: {0.better} em vez de {0.played}",
        "{:+.1%} de vencer",
        "Nenhum erro que se distinga do acaso.",
        "Em retrospecto, com todas as pedras à vista",
        "pontos: {:+}",
    ),
    "en": _Words(
        "choices",
        "Seat",
        ("best", "good", "inaccuracies", "mistakes", "blunders"),
        "Chance of winning",
        "Hand {0.hand}, move {0.move}: {0.better} instead of {0.played}",
        "{:+.1%} to win",
        "No mistake that stands out from the noise.",
        "In hindsight, with every tile in view",
        "points: {:+}",
    ),
}


def review_report(language: str | None, name: str, record: Record) -> Report:
    """With no language, one line of JSON."""
    try:
        check_reviewable(record)
    except Refused as refusal:
        return Report(failure=refusal.message)
    if not has_numba():
        return Report(failure=f"there are no reviews: {NO_NUMBA}")
    choose_kernel_cache()
    from dobleseis.engine.grading.analysis import review_of

    with progress_of(_WORDS[language or "en"].choices) as show:
        review = review_of(record, show)
    if language is None:
        return Report([encode(review).decode()])
    lines = [name]
    players = dict(enumerate(record.players or ()))
    for number, seat in enumerate(review.seats):
        who = players[number].name or players[number].bot if number in players else None
        holders = [held for held in record.seating if held.seat == number]
        if len(holders) > 1:
            who = ", ".join(f"{held.name} ({held.hand}.{held.move})" for held in holders)
        lines += ["", f"{_WORDS[language].seat} {number}" + (f": {who}" if who else "")]
        lines += (f"  {line}" for line in _seat_lines(seat, language))
    return Report(lines)


def _seat_lines(seat: SeatReview, language: str) -> Iterator[str]:
    words, counts = _WORDS[language], Counter(choice.grade for choice in seat.choices)
    grades = zip(get_args(Grade), words.grades, strict=True)
    yield ", ".join(f"{word}: {counts[grade]}" for grade, word in grades)
    every = -(-len(seat.chart) // _CHART_WIDTH)
    chart = seat.chart[::-every][::-1]
    yield f"{words.chart}: {''.join(_BARS[min(7, int(8 * point.chance))] for point in chart)}"
    for choice in seat.costliest:
        yield f"{words.instead.format(choice)} ({words.loss.format(choice.loss)})"
        yield f"  {getattr(choice.reason, language)}"
    if not seat.costliest:
        yield words.clean
    if seat.hindsight:
        yield f"{words.hindsight}:"
        for regret in seat.hindsight:
            yield f"  {words.instead.format(regret)} ({words.points.format(regret.points)})"
