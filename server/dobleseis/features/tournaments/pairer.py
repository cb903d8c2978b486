"""Pairs a round, and pairs it again when what it was made from changes before it starts."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import dataclass

from dobleseis.errors import Refused
from dobleseis.features.presence.blocks import BlockedPairs
from dobleseis.features.tournaments.model import entry, plans, rounds
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.pairing import Draw
from dobleseis.features.tournaments.model.settle import settle
from dobleseis.features.tournaments.model.state import Round, State
from dobleseis.identity import PlayerId
from dobleseis.infra.steps import in_thread_if
from dobleseis.infra.workers import WorkerLost, WorkerPool

TIMEOUT_S = 60
IDLE_S = 60


class Solver:
    """Searches for a pairing in a worker process, so that no table here waits."""

    def __init__(self) -> None:
        self._pool = WorkerPool(niceness=5, idle_s=IDLE_S)

    async def __call__(self, problem: plans.Problem) -> Draw:
        try:
            return await self._pool.run(
                problem.solve, problem.history, timeout_s=TIMEOUT_S, wait_s=TIMEOUT_S
            )
        except (TimeoutError, WorkerLost):
            raise Refused("unavailable", "the round could not be paired; try again") from None

    async def close(self) -> None:
        await self._pool.close()


@dataclass(frozen=True, slots=True)
class Pairer:
    solve: Callable[[plans.Problem], Awaitable[Draw]]
    blocks_among: Callable[[Collection[PlayerId]], Awaitable[BlockedPairs]]
    banned_among: Callable[[Sequence[PlayerId]], Awaitable[Collection[PlayerId]]]

    async def pair(self, edit: Edit) -> None:
        """Adds the next round, not yet started."""
        await self.exclude_the_banned(edit)
        if refused := plans.obstacle(Course(edit.state)) or await self._pair(edit):
            raise refused

    async def exclude_the_banned(self, edit: Edit) -> None:
        state = edit.state
        players = [
            p for each in state.entrants if not each.withdrawn for p in state.players_of(each)
        ]
        for player in await self.banned_among(players):
            entry.exclude(edit.by_server(), player)

    async def conclude(self, edit: Edit) -> None:
        """Ends every change: whatever no longer follows is made again, and the log says so."""
        state = edit.state
        await in_thread_if(state.is_large, settle, edit)
        if not (old := state.paired_rounds):
            return
        _forget_a_draw_of_others(state)
        course = Course(state)
        if old[0].basis == plans.basis(course) and not plans.nothing_to_pair(course):
            return
        first = len(state.started_rounds) + 1
        del state.rounds[first - 1 :]
        if state.finished_at or await self._pair(edit):
            rounds.drop_from(edit, first)
        if changed := _keep_what_is_the_same(state, old):
            edit.by_server().log("pairing_remade", round=first, entrants=sorted(changed))

    async def _pair(self, edit: Edit) -> Refused | None:
        """Returns what stands in the way, if anything does."""
        state, course = edit.state, Course(edit.state)
        if refused := plans.nothing_to_pair(course):
            return refused
        if plans.takes_newcomers(course.current) and len(seekers := entry.seekers(state)) > 1:
            entry.pair_up_seekers(state, await self.blocks_among(seekers))
            course = Course(state)
            if refused := plans.nothing_to_pair(course, seekers_pair_up=False):
                return refused
        individual = course.current.terms.format == "individual"
        blocked = await self.blocks_among(state.players if individual else ())
        problem, basis = plans.problem(course.current, blocked), plans.basis(course)
        made = plans.next_rounds(
            edit, course.current, await self.solve(problem) if problem else None
        )
        made[0].basis = basis
        state.rounds += made
        return None


def _forget_a_draw_of_others(state: State) -> None:
    """The organiser's changes to the first draw hold only while the field is the same."""
    if state.status == "open" and 0 in state.draws:
        drawn = {entrant for group in state.draws[0] for entrant in group if entrant}
        seeking = sum(each.seeking and each.ready for each in state.entrants)
        if drawn != Course(state).stages[0].seeds.keys() or seeking > 1:
            del state.draws[0]


def _keep_what_is_the_same(state: State, old: list[Round]) -> set[str]:
    """Carries dates and tables over to the rounds made anew. Returns whose pairing has changed."""
    before = {(each.stage, each.step, each.game): each for each in old}
    seats_before = _seats(old)
    for round_ in state.paired_rounds:
        was = before.get((round_.stage, round_.step, round_.game), Round(0, 0))
        round_.play_at, round_.play_by = was.play_at, was.play_by
        tables = {tuple(table.entrants): table for table in was.tables}
        for place, table in enumerate(round_.tables):
            if kept := tables.get(tuple(table.entrants)):
                kept.number, kept.place = table.number, table.place
                round_.tables[place] = kept
    return {each for _, _, who in seats_before ^ _seats(state.paired_rounds) for each in who}


def _seats(paired: list[Round]) -> set[tuple[int, int | None, tuple[str, ...]]]:
    """Who is at each table of each step, and who rests."""
    return {
        *((r.step, table.number, tuple(table.entrants)) for r in paired for table in r.tables),
        *((r.step, None, (entrant,)) for r in paired for entrant in r.byes),
    }
