"""What is told of a tournament. Its secrets are in none of it but a player's own partner code."""

from collections.abc import Sequence

from msgspec import json

from dobleseis.features.tournaments import bodies as told
from dobleseis.features.tournaments.bodies import ACTS_A_PAGE
from dobleseis.features.tournaments.model import clocks, controls, pads, plans, round_views, rounds
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.edit import role_of
from dobleseis.features.tournaments.model.settings import check_in_from
from dobleseis.features.tournaments.model.stage import pairable
from dobleseis.features.tournaments.model.standings import stage_view, standings
from dobleseis.features.tournaments.model.state import Act, Entrant, State, Table
from dobleseis.identity import PlayerId

_read_act = json.Decoder(Act).decode


def tournament(course: Course) -> told.Tournament:
    shown = [round_views.round_at(course, n) for n in range(1, len(course.state.rounds) + 1)]
    return tournament_with(course, entrants(course), standings(course), shown)


def tournament_with(
    course: Course,
    shown_entrants: tuple[told.TournamentEntrant, ...],
    rows: tuple[told.Standing, ...],
    shown_rounds: Sequence[told.TournamentRound],
) -> told.Tournament:
    """For a caller that has made the costly parts already."""
    state, obstacle = course.state, plans.obstacle(course)
    stages = tuple(stage_view(course, stage) for stage in course.stages)
    return told.Tournament(
        tournament=state.id,
        version=state.version,
        status=state.status,
        settings=state.settings,
        club=state.club,
        organiser=_organiser(state, state.organiser),
        helpers=tuple(_organiser(state, helper) for helper in state.helpers),
        created_at=state.created_at,
        finished_at=state.finished_at,
        paused_at=state.paused_at,
        entry_open=_entry_open(course),
        check_in_from=check_in_from(state.settings),
        planned_rounds=course.planned_rounds,
        obstacle=obstacle.details["reason"] if obstacle else None,  # type: ignore[arg-type]
        entrants=shown_entrants,
        rounds=tuple(shown_rounds),
        standings=rows,
        bracket=next((stage.bracket for stage in reversed(stages) if stage.bracket), None),
        stages=stages,
        podium=tuple(course.podium),
        field=_field(state),
        without_partner=_without_partner(state),
        controls=controls.controls(course),
        penalties=tuple(state.penalties),
        announcements=tuple(_act(state, *each) for each in state.announcements),
        log=log(state, 1).acts,
    )


def entrants(course: Course) -> tuple[told.TournamentEntrant, ...]:
    state, first = course.state, course.stages[0]
    groups = first.groups if state.rounds and first.terms.groups > 1 else []
    group_of = {entrant: number for number, group in enumerate(groups, 1) for entrant in group}
    return tuple(
        told.TournamentEntrant(
            entrant=each.id,
            names=state.names(each.people),
            players=tuple(state.people[person].player for person in each.people),
            roster=tuple(state.people[person].roster for person in each.people),
            complete=not each.alone,
            seeking=each.seeking,
            substitute=each.substitute,
            checked_in=each.checked_in,
            withdrawn=each.withdrawn,
            disqualified=each.disqualified,
            group=group_of.get(each.id),
        )
        for each in state.entrants
    )


def summary(course: Course) -> told.TournamentSummary:
    state, settings = course.state, course.state.settings
    winners = state.entrant(course.podium[0]).people if course.podium else []
    return told.TournamentSummary(
        tournament=state.id,
        name=settings.name,
        status=state.status,
        format=settings.format,
        venue=settings.venue,
        mode=settings.rules.mode,
        club=state.club,
        organiser=state.people[state.organiser].name,
        starts_at=settings.starts_at,
        created_at=state.created_at,
        finished_at=state.finished_at,
        entry_open=_entry_open(course),
        entrants=_field(state),
        round=_round_reached(state),
        planned_rounds=course.planned_rounds,
        winners=state.names(winners),
        organiser_player=state.people[state.organiser].player,
        winner_players=tuple(state.people[person].player for person in winners),
    )


def log(state: State, page: int) -> told.TournamentLog:
    places = range(len(state.acts))[::-1][(page - 1) * ACTS_A_PAGE : page * ACTS_A_PAGE]
    acts = tuple(_act(state, state.acts_dropped + n + 1, _read_act(state.acts[n])) for n in places)
    return told.TournamentLog(acts=acts, page=page, pages=-(-len(state.acts) // ACTS_A_PAGE) or 1)


def acts_since(state: State, before: State) -> list[Act]:
    count = state.acts_dropped + len(state.acts) - before.acts_dropped - len(before.acts)
    return list(map(_read_act, state.acts[max(len(state.acts) - count, 0) :]))


def participation(course: Course, player: PlayerId) -> told.Participation:
    """Its `role` takes no account of a club's admins."""
    state = course.state
    mine = course.entrant_by_player.get(player)
    return told.Participation(
        tournament=state.id,
        role=role_of(state, player, None),
        entrant=mine.id if mine else None,
        partner_code=mine.partner_code if mine and mine.alone else None,
        rank=course.ranks.get(mine.id) if mine and state.status != "open" else None,
        next=_next_match(course, mine, player) if mine and not state.finished_at else None,
    )


def score_pad(state: State, address: pads.Address, now: int) -> told.ScorePad:
    number, table = pads.table_at(state, address) or (None, None)
    round_ = state.round(number) if number else None
    shown = round_views.table_view(Course(state), round_, table) if round_ and table else None
    return told.ScorePad(
        tournament=state.id,
        name=state.settings.name,
        tournament_status=state.status,
        rules=state.rules(round_.stage if round_ else state.present_stage),
        number=address.number,
        round=number,
        sheet=pads.sheet_of(table) if table else None,
        sides=tuple(state.names(_people(state, side)) for side in table.sides) if table else (),
        status=shown.status if shown else "waiting",
        by_hand=table.by_hand if table else state.settings.venue == "in_person",
        revision=table.revision if table else 0,
        entries=pads.entries(table) if table else (),
        score=(shown and (shown.score or shown.live_score)) or (0, 0),
        winner=shown.winner if shown else None,
        by_date=state.settings.by_date,
        lisa=bool(shown and shown.lisa),
        ends_at=table.ends_at if table else None,
        paused_at=state.paused_at,
        announcement=state.announcements[0][1].text if state.announcements else None,
        now=now,
    )


def _entry_open(course: Course) -> bool:
    return controls.takes_entries(course) and controls.room_left(course.state) > 0


def _field(state: State) -> int:
    return pairable([e for e in state.entrants if e.left_in is None and not e.substitute])


def _without_partner(state: State) -> tuple[str, ...]:
    """Seekers are put together in the order that they entered."""
    alone = [each for each in state.entrants if each.alone and not each.withdrawn]
    seeking = [each.id for each in alone if each.seeking and each.ready]
    paired = set(seeking[: len(seeking) // 2 * 2])
    return tuple(each.id for each in alone if each.checked_in and each.id not in paired)


def _round_reached(state: State) -> int:
    """By date all of a stage's rounds start at once, so it is the first with a match to play."""
    if state.settings.by_date and (in_play := state.tables_in_play()):
        return in_play[0][0]
    return len(state.started_rounds)


def _organiser(state: State, person: int) -> told.Organiser:
    return told.Organiser(state.people[person].player, state.people[person].name)


def _people(state: State, side: list[str]) -> list[int]:
    return [person for each in side for person in state.entrant(each).people]


def _act(state: State, number: int, act: Act) -> told.TournamentAct:
    return told.TournamentAct(
        number=number,
        at=act.at,
        kind=act.kind,
        by=None if act.by is None else state.people[act.by].name,
        round=act.round,
        table=act.table,
        entrants=tuple(act.entrants),
        names=state.names(act.people),
        score=act.score,
        old_score=act.old_score,
        amount=act.amount,
        text=act.text,
        fields=tuple(act.fields),
    )


def _next_match(course: Course, mine: Entrant, player: PlayerId) -> told.NextMatch | None:
    state = course.state
    theirs: list[tuple[int, Table | None]] = [
        (number, table)
        for number, round_ in enumerate(state.rounds, 1)
        if round_.finished_at is None
        for table in round_.tables
        if table.result is None and mine.id in table.entrants
    ]
    if not theirs and state.rounds and not (state.settings.by_date or state.rounds[-1].finished_at):
        resting = mine.id in round_views.byes(course, state.rounds[-1])
        theirs = [(len(state.rounds), None)] if resting else []
    if not theirs:
        return None

    def dates(fixture: tuple[int, Table | None]) -> tuple[int | None, int | None]:
        number, table = fixture
        return clocks.dates_of(state, state.round(number), table) if table else (None, None)

    number, table = min(theirs, key=lambda each: min(filter(None, dates(each)), default=2**63))
    ours, other = sorted(table.sides, key=lambda side: mine.id not in side) if table else ([], [])
    partners = [n for n in _people(state, ours) if state.people[n].player != player]
    play_at, play_by = dates((number, table))
    return told.NextMatch(
        round=number,
        number=table.number if table else None,
        starts_at=state.round(number).started_at or rounds.starts_by_itself_at(state),
        table=state.table_id(table) if table and table.online else None,
        partner=next(iter(state.names(partners)), None),
        opponents=state.names(_people(state, other)),
        play_at=play_at,
        play_by=play_by,
    )
