"""A knock-out: its seeding, who has won each tie, and how far everyone got."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from dobleseis.features.tournaments.bodies import Bracket, BracketTie
from dobleseis.features.tournaments.model.state import State, Table

_UNDECIDED = BracketTie(entrants=(None, None), wins=(0, 0), winner=None, tables=())


@dataclass(frozen=True, slots=True, kw_only=True)
class Tie(BracketTie):
    decided: bool
    """It can be decided with no winner, when neither pair came."""

    @property
    def loser(self) -> str | None:
        beaten = [entrant for entrant in self.entrants if entrant != self.winner]
        return beaten[0] if self.winner else None


@dataclass(frozen=True, slots=True)
class Stage:
    ties: list[Tie]
    third: Tie | None

    @property
    def undecided(self) -> list[Tie]:
        return [tie for tie in (*self.ties, self.third) if tie and not tie.decided]


def seeded_slots(seeds: Sequence[str], group_of: Mapping[str, int]) -> list[str | None]:
    """The best meets the worst, the top seeds get the byes, and the top two can meet only last.

    Two of one group are kept from meeting at once, where exchanging two lower seeds does that.
    """
    order = [0]
    while len(order) < max(len(seeds), 2):
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    slots = [seeds[seed] if seed < len(seeds) else None for seed in order]

    def clash(top: int, bottom: int) -> bool:
        groups = [group_of.get(slots[place] or "") for place in (top, bottom)]
        return groups[0] is not None and groups[0] == groups[1]

    lower = [place for place in range(1, len(slots), 2) if slots[place]]
    for place in lower:
        if clash(place - 1, place):
            free = [o for o in lower if not (clash(place - 1, o) or clash(o - 1, place))]
            if free:
                _, other = min((abs(order[o] - order[place]), o) for o in free)
                slots[place], slots[other] = slots[other], slots[place]
    return slots


def stages(state: State) -> list[Stage]:
    """Those that have been paired."""
    knockout = [(number, each) for number, each in enumerate(state.rounds, 1) if each.slots]
    found = []
    for _, games in groupby(knockout, key=lambda numbered: len(numbered[1].slots)):
        played: dict[str | None, list[tuple[int, int, Table]]] = {}
        for round_number, round_ in games:
            for number, table in enumerate(round_.tables, 1):
                for entrant in table.entrants:
                    played.setdefault(entrant, []).append((round_number, number, table))
        places = round_.slots + round_.third
        ties = [
            _tie((one, other), played.get(one, []), state.settings.best_of)
            for one, other in zip(places[::2], places[1::2], strict=True)
        ]
        found.append(Stage(ties[:-1], ties[-1]) if round_.third else Stage(ties, None))
    return found


def progress(state: State) -> dict[str, int]:
    """The best place that each has made sure of: 1 for the champion, then 2, 3, 4, 8, 16..."""
    reached: dict[str | None, int] = {}
    for stage in stages(state):
        for tie in stage.ties:
            reached |= dict.fromkeys(tie.entrants, 2 * len(stage.ties))
            reached[tie.winner] = len(stage.ties)
        if stage.third:
            reached[stage.third.winner] = 3
    return {entrant: place for entrant, place in reached.items() if entrant}


def bracket_of(state: State) -> Bracket | None:
    """Every stage up to the final, filled in as far as the results go."""
    if not (paired := stages(state)):
        return None
    shown = [tuple(map(_shown, stage.ties)) for stage in paired]
    while len(last := shown[-1]) > 1:
        meetings = zip(last[::2], last[1::2], strict=True)
        shown.append(tuple(_to_come(one.winner, other.winner) for one, other in meetings))
    third = _shown(paired[-1].third) if paired[-1].third else None
    if state.settings.third_place and len(ties := paired[-1].ties) > 1:
        third = _to_come(ties[0].loser, ties[1].loser) if len(ties) == 2 else _UNDECIDED
    return Bracket(stages=tuple(shown), third_place=third)


def _tie(
    entrants: tuple[str | None, str | None], played: Sequence[tuple[int, int, Table]], best_of: int
) -> Tie:
    wins, decided = [0, 0], None in entrants
    winner = (entrants[0] or entrants[1]) if decided else None
    for _, _, table in played:
        if decided or table.result is None:
            continue
        if table.result.winner is None:
            decided = True
            continue
        place = entrants.index(table.sides[table.result.winner][0])
        wins[place] += 1
        if wins[place] > best_of // 2:
            decided, winner = True, entrants[place]
    tables = tuple((round_number, number) for round_number, number, _ in played)
    return Tie(
        entrants=entrants, wins=(wins[0], wins[1]), winner=winner, tables=tables, decided=decided
    )


def _shown(tie: Tie) -> BracketTie:
    return BracketTie(entrants=tie.entrants, wins=tie.wins, winner=tie.winner, tables=tie.tables)


def _to_come(one: str | None, other: str | None) -> BracketTie:
    return BracketTie(entrants=(one, other), wins=(0, 0), winner=None, tables=())
