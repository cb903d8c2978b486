"""How long a round takes to pair, and how long that keeps the event loop from anything else.

    python -m benchmarks.pairing

It plays whole tournaments with random scores through the server's own pairer, worker process
included, and exits with 1 if a round of 256 pairs takes 2 seconds.
"""

import argparse
import asyncio
import sys
import time
from collections import Counter
from itertools import combinations, product
from random import Random

from dobleseis.features.presence.blocks import NO_BLOCKS, BlockedPairs
from dobleseis.features.tournaments.bodies import TournamentFormat
from dobleseis.features.tournaments.model import entry, results, rounds, settings, staff
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.pairing import Draw
from dobleseis.features.tournaments.model.plans import Problem
from dobleseis.features.tournaments.model.state import State
from dobleseis.features.tournaments.pairer import Pairer, Solver
from dobleseis.features.tournaments.requests import NewTournament, TableResult
from dobleseis.identity import Person, PlayerId

TARGET_S = 2.0
FIELDS: list[tuple[TournamentFormat, int]] = [("swiss", 256), ("swiss", 511), ("individual", 512)]


async def no_blocks(_: object) -> BlockedPairs:
    return NO_BLOCKS


async def nobody(_: object) -> list[PlayerId]:
    return []


async def solve_here(problem: Problem) -> Draw:
    return problem.solve(problem.history)


async def longest_stall_s(until: asyncio.Task[None]) -> float:
    """The most CPU time that the event loop's thread spent between two turns of this."""
    longest = 0.0
    while not until.done():
        began = time.thread_time()
        await asyncio.sleep(0.001)
        longest = max(longest, time.thread_time() - began)
    return longest


def repeats(state: State) -> tuple[int, int]:
    """Of opponents, and of partners in `individual`."""
    tables = [table for round_ in state.rounds for table in round_.tables]
    opposed = Counter(frozenset(pair) for table in tables for pair in product(*table.sides))
    sides = (side for table in tables for side in table.sides)
    partnered = Counter(frozenset(pair) for side in sides for pair in combinations(side, 2))
    return opposed.total() - len(opposed), partnered.total() - len(partnered)


def score_at_random(edit: Edit) -> None:
    """Enters a result for every table in play."""
    for number, table in edit.state.tables_in_play():
        score = edit.random.sample([edit.random.randrange(200, 250), edit.random.randrange(200)], 2)
        results.set_result(edit, number, table.number, TableResult(score=score))


def entered(format_: TournamentFormat, size: int, count: int, random: Random) -> Edit:
    organiser = Person(PlayerId("0"), "Olga", True)
    body = NewTournament(name="Open", format=format_, venue="in_person", rounds=count)
    state = staff.new_tournament(organiser, settings.new_settings(body, 1), None, 1, random)
    edit = Edit(state, 1, random, organiser.player)
    entry.add_names(edit, [[f"Entrant {n}"] for n in range(size)], may_repeat=True)
    return edit


async def small_events(events: int, seed: int) -> int:
    """How many have a rematch. Each has 5 to 12 pairs, and over half the rounds that they could."""
    random, pairer, spoiled = Random(seed), Pairer(solve_here, no_blocks, nobody), 0
    for _ in range(events):
        pairs = random.randint(5, 12)
        most = pairs - 1 + pairs % 2
        edit = entered("swiss", pairs, random.randint(most // 2 + 1, most), random)
        while not edit.state.finished_at:
            await pairer.pair(edit)
            rounds.start(edit)
            score_at_random(edit)
            await pairer.conclude(edit)
        spoiled += repeats(edit.state)[0] > 0
    print(f"Small Swiss events with a rematch: {spoiled} of {events:,}")
    return spoiled


async def measure(format_: TournamentFormat, size: int, count: int, seed: int) -> float:
    """Prints one line, and returns the slowest round's seconds."""
    solver = Solver()
    pairer, edit = Pairer(solver, no_blocks, nobody), entered(format_, size, count, Random(seed))
    state = edit.state
    took, stalled = [], []
    while state.status != "finished":
        began = time.perf_counter()
        pairing = asyncio.create_task(pairer.pair(edit))
        stalled.append(await longest_stall_s(pairing))
        await pairing
        took.append(time.perf_counter() - began)
        rounds.start(edit)
        score_at_random(edit)
        await pairer.conclude(edit)
    await solver.close()
    opponents, partners = repeats(state)
    print(
        f"{format_}, {size} entrants, {count} rounds: slowest {max(took):.2f} s,"
        f" event loop held for {max(stalled) * 1000:.0f} ms at most,"
        f" {opponents} repeated opponents, {partners} repeated partners"
    )
    return max(took)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--events", type=int, default=1000, help="small Swiss ones")
    options = parser.parse_args()
    slowest = [asyncio.run(measure(*field, options.rounds, options.seed)) for field in FIELDS]
    spoiled = asyncio.run(small_events(options.events, options.seed))
    sys.exit(slowest[0] >= TARGET_S or spoiled > 0)


if __name__ == "__main__":
    main()
