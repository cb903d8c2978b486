"""A tournament's dates as a calendar feed. Each event keeps its id when its date changes."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from urllib.parse import quote

from dobleseis.errors import Refused
from dobleseis.features.tournaments.bodies import (
    RoundTable,
    Tournament,
    TournamentRound,
    TournamentStage,
)

USUAL_MATCH_MS = 40 * 60_000
LAST_DAY = "⏳"
"""Marks the end of the time for a fixture, in no language."""


@dataclass(frozen=True, slots=True)
class _Event:
    id: str
    summary: str
    starts_at: int
    length_ms: int


def calendar_file(tournament: Tournament, entrant: str | None, link: str, now: int) -> bytes:
    from icalendar import Calendar, Event  # Seldom needed, and slow to import.

    settings = tournament.settings
    if entrant and entrant not in {each.entrant for each in tournament.entrants}:
        raise Refused("not_found", "there is no such entrant")
    if settings.by_date:
        events = list(_fixtures(tournament, entrant))
    elif settings.starts_at is None:
        raise Refused("not_found", "this tournament has no start time")
    else:
        events = [_Event("", settings.name, settings.starts_at, _length_ms(tournament))]
    link = quote(link, safe=":/[]", errors="replace")
    calendar = Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Dobleseis//Tournaments//EN")
    calendar.add("x-wr-calname", settings.name)
    calendar.add("x-published-ttl", "PT1H")
    for each in events:
        event = Event()
        event.add("uid", f"{tournament.tournament}{each.id}@dobleseis")
        event.add("sequence", tournament.version)
        event.add("dtstamp", _time(now))
        event.add("dtstart", _time(each.starts_at))
        if each.length_ms:
            event.add("dtend", _time(each.starts_at + each.length_ms))
        event.add("summary", each.summary)
        event.add("description", f"{settings.description}\n{link}".strip())
        event.add("url", link)
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _length_ms(tournament: Tournament) -> int:
    """Until it starts, a stage is given the rounds that were asked for, whoever has entered."""
    settings, total = tournament.settings, 0
    for terms, stage in zip(settings.stages, tournament.stages, strict=True):
        steps = stage.steps
        if tournament.status == "open":
            asked = terms.format in ("swiss", "individual")
            steps = terms.rounds if asked else max(steps, 3 if stage.number == 1 else 1)
        total += steps * terms.best_of * (_match_ms(stage) + settings.break_ms)
    return total


def _fixtures(tournament: Tournament, entrant: str | None) -> Iterator[_Event]:
    """Each round that has matches; or each match of `entrant`, unless it is a walkover."""
    names = {each.entrant: " & ".join(filter(None, each.names)) for each in tournament.entrants}
    title = tournament.settings.name
    for round_ in tournament.rounds:
        if entrant is None and round_.tables:
            yield from _dated(tournament, round_, round_, f"{title} · {round_.step}")
        for table in round_.tables:
            if (entrant,) in table.sides and not table.absent:
                one, other = (names[side[0]] for side in table.sides)
                yield from _dated(tournament, round_, table, f"{title}: {one} – {other}", entrant)


def _dated(
    tournament: Tournament,
    round_: TournamentRound,
    dates: TournamentRound | RoundTable,
    summary: str,
    entrant: str | None = None,
) -> Iterator[_Event]:
    its_id = f"-{round_.stage_number}-{round_.step}-{round_.game}-{entrant or 'all'}"
    if dates.play_at:
        length_ms = _match_ms(tournament.stages[round_.stage_number - 1])
        yield _Event(its_id, summary, dates.play_at, length_ms)
    elif dates.play_by and dates.status != "finished":
        yield _Event(its_id, f"{LAST_DAY} {summary}", dates.play_by, 0)


def _match_ms(stage: TournamentStage) -> int:
    return stage.time_limit_ms or USUAL_MATCH_MS


def _time(at: int) -> datetime:
    return datetime.fromtimestamp(at // 1000, UTC)
