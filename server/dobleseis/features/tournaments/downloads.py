"""A tournament's standings for a spreadsheet, and its start for a calendar."""

import csv
import io
from datetime import UTC, datetime, timedelta

from dobleseis.features.tournaments.bodies import Tournament

HEADINGS = {
    "en": "Rank,Name,Partner,Wins,Difference,Points,Played,Losses,Byes,Lisas,Penalty,Group",
    "es": "Puesto,Nombre,Pareja,Victorias,Efectividad,Puntos,Jugadas,Derrotas,Descansos,Lisas,"
    "Sanción,Grupo",
    "pt": "Posição,Nome,Dupla,Vitórias,Saldo,Pontos,Jogos,Derrotas,Folgas,Lisas,Penalidade,Grupo",
}
SEPARATORS = {"comma": ",", "semicolon": ";"}
USUAL_MATCH_MS = 40 * 60_000


def standings_csv(tournament: Tournament, language: str, separator: str) -> bytes:
    """With a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    # Names are quoted, so that one holding the other separator cannot start a cell of its own.
    writer = csv.writer(text, delimiter=SEPARATORS[separator], quoting=csv.QUOTE_NONNUMERIC)
    csv.writer(text, delimiter=SEPARATORS[separator]).writerow(HEADINGS[language].split(","))
    for row in tournament.standings:
        name, partner, *_ = (*map(_as_text, row.names), "")
        counts = row.played, row.losses, row.byes, row.lisas, row.penalty, row.group
        writer.writerow([row.rank, name, partner, row.wins, row.difference, row.points, *counts])
    return text.getvalue().encode("utf-8-sig")


def calendar_file(tournament: Tournament, starts_at: int, link: str, now: int) -> bytes:
    from icalendar import Calendar, Event  # Seldom needed, and slow to import.

    settings = tournament.settings
    a_round_ms = (settings.time_limit_ms or USUAL_MATCH_MS) + settings.break_ms
    start = datetime.fromtimestamp(starts_at // 1000, UTC)
    event, calendar = Event(), Calendar()
    event.add("uid", f"{tournament.tournament}@dobleseis")
    event.add("sequence", tournament.version)
    event.add("dtstamp", datetime.fromtimestamp(now // 1000, UTC))
    event.add("dtstart", start)
    event.add(
        "dtend", start + timedelta(milliseconds=max(tournament.planned_rounds, 1) * a_round_ms)
    )
    event.add("summary", settings.name)
    event.add("description", f"{settings.description}\n{link}".strip())
    event.add("url", link)
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Dobleseis//Tournaments//EN")
    calendar.add_component(event)
    return bytes(calendar.to_ical())


def _as_text(name: str) -> str:
    """A spreadsheet would run `=1+1`, and take `007` or `3-4` for a number or a date."""
    return f"'{name}" if name and not name[0].isalpha() else name
