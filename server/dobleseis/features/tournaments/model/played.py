"""The matches of a tournament and who really played them, for a club's season."""

from dataclasses import dataclass

from dobleseis.features.tournaments.model.state import Score, State
from dobleseis.features.tournaments.model.tally import is_lisa
from dobleseis.identity import MatchId, PlayerId


@dataclass(frozen=True, slots=True)
class Participant:
    place: int
    """Never changes within a tournament."""
    name: str
    player: PlayerId | None
    roster: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayedMatch:
    match: MatchId | None
    sides: tuple[tuple[Participant, ...], ...]
    score: Score
    winner: int
    lisa: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Played:
    tournament: str
    name: str
    club: str | None
    version: int
    finished_at: int | None
    people: tuple[Participant, ...]
    """By `place`: everyone whom it has named, staff too."""
    matches: tuple[PlayedMatch, ...]
    """A walkover is not one."""


def played(state: State) -> Played:
    entrants = state.by_id()
    people = tuple(Participant(n, m.name, m.player, m.roster) for n, m in enumerate(state.people))
    matches = tuple(
        PlayedMatch(
            match=result.match,
            sides=tuple(
                tuple(people[n] for each in side for n in table.people(entrants[each]))
                for side in table.sides
            ),
            score=result.score,
            winner=result.winner,
            lisa=is_lisa(state, result),
        )
        for table in state.tables()
        if (result := table.result) and result.score and result.winner is not None
    )
    return Played(
        tournament=state.id,
        name=state.settings.name,
        club=state.club,
        version=state.version,
        finished_at=state.finished_at,
        people=people,
        matches=matches,
    )
