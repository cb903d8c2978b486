"""What each format plays: how many rounds, whether it can go on, and its next round."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from dobleseis.errors import Refused
from dobleseis.features.tournaments.model import bracket, pairing
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import refusal
from dobleseis.features.tournaments.model.standings import group_rankings, standings
from dobleseis.features.tournaments.model.state import Entrant, Round, State

LARGEST_GROUP = 32


@dataclass(frozen=True, slots=True)
class Problem:
    """A round that takes a search to pair. `solve(history)` may run in another process."""

    entrants: list[str]
    solve: Callable[[pairing.History], pairing.Draw]
    history: pairing.History

    def round_of(self, edit: Edit, draw: pairing.Draw) -> Round:
        def named(ranks: list[int]) -> list[str]:
            return [self.entrants[rank] for rank in ranks]

        tables = [edit.new_table((named(one), named(other))) for one, other in draw.tables]
        return Round(tables, named(draw.byes))


def is_ready(entrant: Entrant) -> bool:
    return entrant.checked_in and not (entrant.withdrawn or entrant.substitute)


def planned_rounds(state: State) -> int:
    settings, size = state.settings, _field_size(state)
    if state.finished_at:
        return len(state.rounds)
    if state.paired_by_standing:
        # Each round uses up this many of the pairs of entrants who could meet, or be partners.
        a_round = size // 4 * 2 if settings.format == "individual" else size // 2
        allowed = size * (size - 1) // 2 // a_round if a_round else settings.rounds
        return max(min(settings.rounds, allowed), len(state.rounds))
    round_robin = settings.format == "round_robin"
    in_bracket = settings.groups * settings.advance if round_robin else size
    in_groups = _group_rounds(-(-size // settings.groups)) if round_robin else 0
    return in_groups + max(in_bracket - 1, 0).bit_length() * settings.best_of


def is_complete(state: State) -> bool:
    """Whether the format has been played to its end."""
    if not state.rounds or state.rounds[-1].finished_at is None:
        return False
    if state.paired_by_standing:
        return len(state.rounds) >= planned_rounds(state)
    if paired := bracket.stages(state):
        return len(paired[-1].ties) == 1 and not paired[-1].undecided
    return not state.settings.advance and _groups_are_over(state)


def obstacle(state: State, seekers_pair_up: bool = True) -> Refused | None:
    """Why the next round cannot be paired or started now."""
    settings = state.settings
    if state.finished_at:
        return refusal("already_finished")
    if state.paused_at is not None:
        return refusal("paused")
    if state.rounds and state.rounds[-1].finished_at is None:
        return refusal("round_unfinished") if state.rounds[-1].started else None
    if state.rounds and not state.paired_by_standing:
        return None
    ready = [each for each in state.entrants if is_ready(each)]
    size = _pairable([each for each in ready if seekers_pair_up or not each.alone])
    if size < (least := 4 if settings.format == "individual" else 2):
        return refusal("too_few_entrants", least=least)
    if settings.format == "round_robin":
        if size < (least := settings.groups * max(2, settings.advance)):
            return refusal("groups_too_small", least=least)
        if size > settings.groups * LARGEST_GROUP:
            return refusal("groups_too_large", most=LARGEST_GROUP)
    return None


def next_round(edit: Edit) -> Round | Problem:
    """There must be no `obstacle`."""
    state, format_ = edit.state, edit.state.settings.format
    if state.paired_by_standing:
        return _by_standing(state) if state.rounds else _first_by_standing(edit)
    if paired := bracket.stages(state):
        return _bracket_goes_on(edit, paired[-1])
    if format_ == "knockout":
        return _stage(edit, bracket.seeded_slots(_seeds(state), {}), [])
    if state.rounds and _groups_are_over(state):
        return _stage(edit, _qualifiers(state), [])
    return _round_robin(edit)


def _pairable(entrants: Sequence[Entrant]) -> int:
    """How many entrants these make, once those who seek a partner have been put together."""
    return sum(not each.alone for each in entrants) + sum(each.seeking for each in entrants) // 2


def _field_size(state: State) -> int:
    placed = state.placed()
    if not state.rounds:
        return _pairable([e for e in state.entrants if not (e.withdrawn or e.substitute)])
    if not state.paired_by_standing:
        return len(placed)
    return _pairable([each for each in state.entrants if each.id in placed or is_ready(each)])


def _seeds(state: State) -> list[str]:
    field = [each for each in state.entrants if is_ready(each) and not each.alone]
    if state.settings.seeding == "drawn":
        field.sort(key=lambda entrant: entrant.lot)
    return [entrant.id for entrant in field]


def _first_by_standing(edit: Edit) -> Round:
    """Drawn, neighbours by lot meet. Seeded, a table has one of each half, or of each quarter."""
    settings, seeds = edit.state.settings, _seeds(edit.state)
    size = 4 if settings.format == "individual" else 2
    count = len(seeds) // size
    playing, tables = seeds[: count * size], []
    for n in range(count):
        here = playing[n::count] if settings.seeding == "seeded" else playing[n * size :][:size]
        tables.append(edit.new_table((here[::2], here[1::2])))
    return Round(tables, seeds[len(playing) :])


def _by_standing(state: State) -> Problem:
    field = set(_seeds(state))
    order = [row.entrant for row in standings(state) if row.entrant in field]
    rank = {entrant: place for place, entrant in enumerate(order)}
    byes = Counter(entrant for round_ in state.rounds for entrant in round_.byes)
    history = pairing.History([byes[entrant] for entrant in order], Counter(), Counter())
    for table in (table for round_ in state.rounds for table in round_.tables):
        sides = [sorted(rank[each] for each in side if each in rank) for side in table.sides]
        history.opponents.update((min(pair), max(pair)) for pair in product(*sides))
        history.partners.update(pair for side in sides for pair in combinations(side, 2))
    solve = pairing.individual if state.settings.format == "individual" else pairing.swiss
    return Problem(order, solve, history)


def _group_rounds(size: int) -> int:
    return max(size + size % 2 - 1, 0)


def _groups_are_over(state: State) -> bool:
    return len(state.rounds) >= _group_rounds(max(map(len, state.rounds[0].groups)))


def _round_robin(edit: Edit) -> Round:
    """The circle method: one pair stays put while the others move round a place each round."""
    state, played = edit.state, len(edit.state.rounds)
    groups = state.rounds[0].groups if played else _snake(_seeds(state), state.settings.groups)
    round_ = Round([], [], groups=[] if played else groups)
    for group in groups:
        if played >= _group_rounds(len(group)):
            round_.byes += group
            continue
        fixed, *moving = [None, *group] if len(group) % 2 else group
        circle = [fixed, *moving[played:], *moving[:played]]
        for place in range(len(circle) // 2):
            _meet(edit, round_, circle[place], circle[-1 - place])
    return round_


def _snake(seeds: Sequence[str], count: int) -> list[list[str]]:
    """Deals the seeds to the groups, there and back, so that the groups are of like strength."""
    groups: list[list[str]] = [[] for _ in range(count)]
    for place, entrant in enumerate(seeds):
        lap, step = divmod(place, count)
        groups[-1 - step if lap % 2 else step].append(entrant)
    return groups


def _qualifiers(state: State) -> list[str | None]:
    """The groups' winners are seeded first. One who has withdrawn makes way for the next."""
    entrants, place_of, group_of = state.by_id(), {}, {}
    for group, ranking in enumerate(group_rankings(state)):
        staying = [entrant for entrant, _ in ranking if not entrants[entrant].withdrawn]
        for place, entrant in enumerate(staying[: state.settings.advance]):
            place_of[entrant], group_of[entrant] = place, group
    by_record = [row.entrant for row in standings(state) if row.entrant in place_of]
    return bracket.seeded_slots(sorted(by_record, key=place_of.__getitem__), group_of)


def _bracket_goes_on(edit: Edit, stage: bracket.Stage) -> Round:
    if stage.undecided:
        last = edit.state.rounds[-1]
        round_ = Round([], [], slots=[*last.slots], third=[*last.third], game=last.game + 1)
        for tie in stage.undecided:
            _meet(edit, round_, *tie.entrants)
        return round_
    for_third = edit.state.settings.third_place and len(stage.ties) == 2
    third = [tie.loser for tie in stage.ties] if for_third else []
    return _stage(edit, [tie.winner for tie in stage.ties], third)


def _stage(edit: Edit, slots: list[str | None], third: list[str | None]) -> Round:
    round_ = Round([], [], slots=slots, third=third)
    for one, other in zip(slots[::2], slots[1::2], strict=True):
        _meet(edit, round_, one, other)
    if third and all(third):
        _meet(edit, round_, *third)
    return round_


def _meet(edit: Edit, round_: Round, one: str | None, other: str | None) -> None:
    if one and other:
        round_.tables.append(edit.new_table(([one], [other])))
    else:
        round_.byes += filter(None, (one, other))
