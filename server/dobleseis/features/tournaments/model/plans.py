"""What is to be played next, and what stands in its way."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations, product
from zlib import crc32

from dobleseis.errors import Refused
from dobleseis.features.presence.blocks import BlockedPairs
from dobleseis.features.tournaments.model import pairing, swiss
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.refusals import refusal
from dobleseis.features.tournaments.model.round_robin import LARGEST_GROUP
from dobleseis.features.tournaments.model.stage import Stage, pairable, table_size
from dobleseis.features.tournaments.model.state import Round, Sides

MOST_MATCHES = 8_192
_BLOCKED_AS_REPEATS = 1_000


@dataclass(frozen=True, slots=True)
class Problem:
    """A round that takes a search to pair. `solve(history)` may run in another process."""

    entrants: list[str]
    solve: Callable[[pairing.History], pairing.Draw]
    history: pairing.History


def obstacle(course: Course) -> Refused | None:
    """Why the next round cannot be paired or started now."""
    state = course.state
    if state.finished_at:
        return refusal("already_finished")
    if state.paused_at is not None:
        return refusal("paused")
    return nothing_to_pair(course)


def nothing_to_pair(course: Course, seekers_pair_up: bool = True) -> Refused | None:
    state, stage = course.state, course.current
    if state.tables_in_play():
        return refusal("round_unfinished")
    if stage.complete:
        return refusal("already_finished")
    if stage.to_play if stage.by_standing else state.status != "open":
        return None
    terms, ready = stage.terms, [e for e in state.entrants if e.ready]
    if stage.before:
        size = len(_ready(stage))
    else:
        size = pairable([each for each in ready if seekers_pair_up or not each.alone])
    if size < (least := max(table_size(terms), terms.advance + 1 if stage.is_bracket else 0)):
        return refusal("too_few_entrants", least=least)
    if terms.format == "round_robin":
        if size < (least := terms.groups * max(2, terms.advance)):
            return refusal("groups_too_small", least=least)
        if size > terms.groups * LARGEST_GROUP:
            return refusal("groups_too_large", most=LARGEST_GROUP)
    if state.status == "open" and most_matches(course) > MOST_MATCHES:
        return refusal("too_many_matches", most=MOST_MATCHES)
    return None


def most_matches(course: Course) -> int:
    def meetings(stage: Stage) -> int:
        if stage.is_bracket:
            return stage.size * (2 if stage.terms.format == "double_elimination" else 1)
        return stage.steps * (stage.size // table_size(stage.terms))

    return sum(meetings(stage) * stage.terms.best_of for stage in course.stages)


def basis(course: Course) -> str:
    """A digest of all that the next round is made from. Once it differs, so may the round."""
    stage, state = course.current, course.state
    facts: list[object] = [stage.index, stage.to_play, state.settings.by_date and stage.steps]
    if stage.by_standing and not stage.to_play:
        facts += [(each, stage.tallies[each].wins) for each in _ready(stage)]
        facts += [stage.steps_begun and stage.steps, sorted(_missed_their_last(stage))]
    if takes_newcomers(stage):
        facts.append(sum(each.seeking and each.ready for each in state.entrants) // 2)
    return f"{crc32(repr(facts).encode()):x}"


def takes_newcomers(stage: Stage) -> bool:
    """Whether its next round is made from whoever is there."""
    return stage.before is None and (not stage.to_play if stage.by_standing else not stage.rounds)


def problem(stage: Stage, blocked: BlockedPairs) -> Problem | None:
    """None if the next round takes no search. Two with a block between them are no partners."""
    if not stage.by_standing or stage.to_play:
        return None
    order = _ready(stage)
    history = _history(stage, order)
    if stage.terms.format == "swiss":
        return Problem(order, swiss.pair, history) if stage.rounds else None
    entrants = stage.state.by_id()
    rank = {p: n for n, each in enumerate(order) for p in stage.state.players_of(entrants[each])}
    ranks = ([rank[player] for player in pair] for pair in blocked if pair <= rank.keys())
    apart = [(min(pair), max(pair)) for pair in ranks]
    history.partners.update(dict.fromkeys(apart, _BLOCKED_AS_REPEATS))
    return Problem(order, pairing.individual, history) if stage.rounds or apart else None


def next_rounds(edit: Edit, stage: Stage, draw: pairing.Draw | None) -> list[Round]:
    """One round or, by date, all of the stage's. `draw` solves its `problem`, if it has one."""
    if stage.by_standing and not stage.to_play:
        order = _ready(stage)
        draw = draw or _first_draw(stage, len(order))
        round_ = Round(stage.index, stage.steps_begun, byes=[order[n] for n in draw.byes])
        for place, (one, other) in enumerate(draw.tables):
            sides: Sides = [order[n] for n in one], [order[n] for n in other]
            edit.add_table(round_, place, sides)
        return [round_]
    due = [min(stage.to_play)[:2]]
    if edit.state.settings.by_date:
        due = list(product(range(stage.steps), range(1, stage.terms.best_of + 1)))
    rounds = {each: Round(stage.index, *each) for each in due}
    for (step, game, place), sides in sorted(stage.to_play.items()):
        if (step, game) in rounds:
            edit.add_table(rounds[step, game], place, sides)
    return list(rounds.values())


def _ready(stage: Stage) -> list[str]:
    """Those who will play a round that is paired by standing, the best first."""
    ready = {each.id for each in stage.state.entrants if each.ready and not each.alone}
    order = [each for each, _ in stage.rankings[0]] if stage.rounds else stage.seeds.values()
    return [each for each in order if each and each in ready]


def _first_draw(stage: Stage, size: int) -> pairing.Draw:
    """Drawn, neighbours by lot meet. Seeded, a table has one of each half, or of each quarter."""
    seats = table_size(stage.terms)
    seeded = stage.before or stage.state.settings.seeding == "seeded"
    count = size // seats
    playing = list(range(count * seats))
    tables = [playing[n::count] if seeded else playing[n * seats :][:seats] for n in range(count)]
    return pairing.Draw([(t[::2], t[1::2]) for t in tables], list(range(len(playing), size)))


def _history(stage: Stage, order: list[str]) -> pairing.History:
    rank = {entrant: place for place, entrant in enumerate(order)}
    history = pairing.History(
        byes=[stage.tallies[each].byes for each in order],
        opponents=Counter(),
        partners=Counter(),
        wins=[stage.tallies[each].wins for each in order],
        no_shows={rank[each] for each in _missed_their_last(stage) if each in rank},
        rounds_left=stage.steps - stage.steps_begun,
    )
    for table in (table for each in stage.rounds if each.game == 1 for table in each.tables):
        sides = [sorted(rank[each] for each in side if each in rank) for side in table.sides]
        history.opponents.update((min(pair), max(pair)) for pair in product(*sides))
        history.partners.update(pair for side in sides for pair in combinations(side, 2))
    return history


def _missed_their_last(stage: Stage) -> set[str]:
    missed: set[str] = set()
    for table in (table for round_ in stage.rounds for table in round_.tables):
        if missed:
            missed.difference_update(table.entrants)
        missed.update(table.no_shows)
    return missed
