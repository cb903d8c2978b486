"""What is told of a tournament. Its secrets are in none of it but a player's own partner code."""

from collections.abc import Sequence
from itertools import islice

from dobleseis.features.tournaments import bodies as told
from dobleseis.features.tournaments.model import bracket, entry, formats, pads, rounds
from dobleseis.features.tournaments.model.settings import check_in_from
from dobleseis.features.tournaments.model.standings import standings
from dobleseis.features.tournaments.model.state import Act, Entrant, Round, State, Table, seated
from dobleseis.identity import PlayerId

ACTS_A_PAGE = 50
ANNOUNCEMENTS_SHOWN = 5


def tournament(state: State) -> told.Tournament:
    shown = [round_at(state, number) for number in range(1, len(state.rounds) + 1)]
    return tournament_with(state, standings(state), shown)


def tournament_with(
    state: State, rows: Sequence[told.Standing], shown_rounds: Sequence[told.TournamentRound]
) -> told.Tournament:
    """For a caller that has made the costly parts already."""
    obstacle = formats.obstacle(state)
    groups = state.rounds[0].groups if state.rounds and state.settings.groups > 1 else []
    group_of = {entrant: number for number, group in enumerate(groups, 1) for entrant in group}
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
        entry_open=_entry_open(state),
        check_in_from=check_in_from(state.settings),
        planned_rounds=formats.planned_rounds(state),
        obstacle=obstacle.details["reason"] if obstacle else None,  # type: ignore[arg-type]
        entrants=tuple(_entrant(state, each, group_of.get(each.id)) for each in state.entrants),
        rounds=tuple(shown_rounds),
        standings=tuple(rows),
        bracket=bracket.bracket_of(state),
        penalties=tuple(state.penalties),
        announcements=announcements(state, ANNOUNCEMENTS_SHOWN),
        log=log(state, 1).acts,
    )


def summary(state: State) -> told.TournamentSummary:
    settings = state.settings
    winners = state.entrant(standings(state)[0].entrant).people if state.finished_at else []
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
        entry_open=_entry_open(state),
        entrants=sum(not (each.withdrawn or each.substitute) for each in state.entrants),
        round=len(state.started_rounds),
        planned_rounds=formats.planned_rounds(state),
        winners=state.names(winners),
        organiser_player=state.people[state.organiser].player,
        winner_players=tuple(state.people[person].player for person in winners),
    )


def log(state: State, page: int) -> told.TournamentLog:
    places = range(len(state.acts))[::-1][(page - 1) * ACTS_A_PAGE : page * ACTS_A_PAGE]
    acts = tuple(_act(state, place) for place in places)
    return told.TournamentLog(acts=acts, page=page, pages=-(-len(state.acts) // ACTS_A_PAGE) or 1)


def announcements(state: State, most: int) -> tuple[told.TournamentAct, ...]:
    places = (n for n in reversed(range(len(state.acts))) if state.acts[n].kind == "announced")
    return tuple(_act(state, place) for place in islice(places, most))


def participation(
    state: State, player: PlayerId, rows: Sequence[told.Standing]
) -> told.Participation:
    """`rows` are its standings, which are costly enough to count once for all who ask."""
    mine = state.entrant_of(player)
    ranks = (row.rank for row in rows if mine and row.entrant == mine.id)
    return told.Participation(
        tournament=state.id,
        role=state.role_of(player),
        entrant=mine.id if mine else None,
        partner_code=mine.partner_code if mine and mine.alone else None,
        rank=None if state.status == "open" else next(ranks, None),
        next=_next_match(state, mine, player) if mine and not state.finished_at else None,
    )


def score_pad(state: State, number: int, now: int) -> told.ScorePad:
    table, entrants = pads.table_at(state, number), state.by_id()
    shown = _table(state, state.started_rounds[-1], number, entrants) if table else None
    sides = (
        [[n for each in side for n in entrants[each].people] for side in table.sides]
        if table
        else []
    )
    latest = announcements(state, 1)
    return told.ScorePad(
        tournament=state.id,
        name=state.settings.name,
        tournament_status=state.status,
        rules=state.settings.rules,
        number=number,
        round=len(state.started_rounds) if table else None,
        sheet=pads.sheet_of(table) if table else None,
        sides=tuple(map(state.names, sides)),
        status=shown.status if shown else "waiting",
        by_hand=table.by_hand if table else state.settings.venue == "in_person",
        revision=table.revision if table else 0,
        entries=tuple(table.entries) if table else (),
        score=(shown and (shown.score or shown.live_score)) or (0, 0),
        lisa=bool(shown and shown.lisa),
        ends_at=table.ends_at if table else None,
        paused_at=state.paused_at,
        announcement=latest[0].text if latest else None,
        now=now,
    )


def _entry_open(state: State) -> bool:
    return entry.takes_entries(state) and entry.room_left(state) > 0


def _organiser(state: State, person: int) -> told.Organiser:
    return told.Organiser(state.people[person].player, state.people[person].name)


def _entrant(state: State, entrant: Entrant, group: int | None) -> told.TournamentEntrant:
    return told.TournamentEntrant(
        entrant=entrant.id,
        names=state.names(entrant.people),
        players=tuple(state.people[person].player for person in entrant.people),
        complete=not entrant.alone,
        seeking=entrant.seeking,
        substitute=entrant.substitute,
        checked_in=entrant.checked_in,
        withdrawn=entrant.withdrawn,
        group=group,
    )


def round_at(state: State, number: int) -> told.TournamentRound:
    round_, entrants = state.round(number), state.by_id()
    return told.TournamentRound(
        number=number,
        status="finished" if round_.finished_at else "playing" if round_.started else "paired",
        tables=tuple(_table(state, round_, n, entrants) for n in range(1, len(round_.tables) + 1)),
        byes=tuple(round_.byes),
        starts_at=round_.started_at or rounds.starts_by_itself_at(state),
        ends_at=round_.ends_at,
        stage=len(round_.slots) or None,
        game=round_.game,
    )


def _table(
    state: State, round_: Round, number: int, entrants: dict[str, Entrant]
) -> told.RoundTable:
    table = round_.tables[number - 1]
    result, online, status = table.result, table.online, _status(round_, table)
    live_score = online.score if online and online.playing else None
    if table.entries and status != "finished":
        live_score = pads.score_of(table)
    seats = seated(table, entrants) if online and not online.playing else []
    missing = (
        [state.people[seats[n][1]].player for n in online.empty_seats] if online and seats else []
    )
    return told.RoundTable(
        number=number,
        sides=(tuple(table.sides[0]), tuple(table.sides[1])),
        status=status,
        score=result.score if result else None,
        winner=result.winner if result else None,
        lisa=result.lisa if result else status == "reported" and pads.is_lisa(state, table),
        absent=tuple(result.absent) if result else (),
        live_score=live_score,
        by_hand=table.by_hand,
        table=state.table_id(table) if online else None,
        match=result.match if result else None,
        missing=tuple(filter(None, missing)),
        grace_until=table.grace_until if status == "waiting" else None,
        ends_at=table.ends_at,
    )


def _status(round_: Round, table: Table) -> told.RoundTableStatus:
    if table.result or round_.finished_at:
        return "finished"
    if table.reported:
        return "reported"
    playing = round_.started if table.by_hand else bool(table.online and table.online.playing)
    return "playing" if playing else "waiting"


def _act(state: State, place: int) -> told.TournamentAct:
    act: Act = state.acts[place]
    return told.TournamentAct(
        number=state.acts_dropped + place + 1,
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


def _next_match(state: State, mine: Entrant, player: PlayerId) -> told.NextMatch | None:
    if not state.rounds or state.rounds[-1].finished_at:
        return None
    round_, entrants = state.rounds[-1], state.by_id()
    numbered = ((n, table) for n, table in enumerate(round_.tables, 1) if mine.id in table.entrants)
    number, table = next(numbered, (None, None))
    if table.result if table else mine.id not in round_.byes:
        return None
    ours, theirs = sorted(table.sides, key=lambda side: mine.id not in side) if table else ([], [])
    partners = [n for each in ours for n in entrants[each].people if n != state.person_of(player)]
    return told.NextMatch(
        round=len(state.rounds),
        number=number,
        starts_at=round_.started_at or rounds.starts_by_itself_at(state),
        table=state.table_id(table) if table and table.online else None,
        partner=next(iter(state.names(partners)), None),
        opponents=state.names([n for each in theirs for n in entrants[each].people]),
    )
