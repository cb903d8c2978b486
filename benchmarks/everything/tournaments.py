"""Tournaments at each point of their course, made by the model and saved as a node would."""

import time
from collections.abc import AsyncIterator
from random import Random
from typing import Any

from benchmarks.everything.sizes import FAMILY, GIVEN, REGULAR, Size, account
from benchmarks.pairing import no_blocks, nobody, score_at_random, solve_here
from dobleseis.bench.failure import BenchFailure
from dobleseis.features.tournaments.model import entry, rounds, settings, staff, views
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.state import State, write_state
from dobleseis.features.tournaments.pairer import Pairer
from dobleseis.features.tournaments.requests import DAY_MS, NewTournament, TournamentEntry
from dobleseis.features.tournaments.storage import Saving, TournamentStore
from dobleseis.infra.redis.store import RedisStore

FIRST_ENTRANT = 1000
"""The account with which the pairs of a league or an online tournament begin."""

_PAIRER = Pairer(solve_here, no_blocks, nobody)


def typed_pairs(count: int) -> list[list[str]]:
    random = Random(count)

    def name() -> str:
        return " ".join([random.choice(GIVEN), *random.sample(FAMILY, 2)])

    pairs: dict[frozenset[str], None] = {}
    while len(pairs) < count:
        if len(pair := frozenset([name(), name()])) == 2:
            pairs[pair] = None
    return [sorted(pair) for pair in pairs]


async def kinds(size: Size) -> AsyncIterator[tuple[str, State]]:
    """Each must be saved before the next is asked for."""
    edit = _new(venue="in_person", rounds=size.round)
    yield "empty", edit.state
    *pairs, last = typed_pairs(size.pairs)
    entry.add_names(edit, pairs, True)
    yield "open", edit.state
    entry.add_names(edit, [last], True)
    await _play(edit, size.round - 1)
    yield "between", edit.state
    await _PAIRER.pair(edit)
    yield "paired", edit.state
    rounds.start(edit)
    await _PAIRER.conclude(edit)
    yield "live", edit.state

    options = {"format": "round_robin", "by_date": True, "groups": size.pairs // 8, "advance": 0}
    options["round_every_ms"] = 7 * DAY_MS
    edit = _of_accounts(FIRST_ENTRANT, size.pairs, venue="in_person", **options)
    await _PAIRER.pair(edit)
    rounds.start(edit)
    await _PAIRER.conclude(edit)
    yield "league", edit.state

    edit = _of_accounts(FIRST_ENTRANT, size.pairs, venue="online", grace_ms=DAY_MS)
    await _PAIRER.pair(edit)
    yield "online", edit.state


async def evening(size: Size) -> State:
    """Five rounds, played by all the club's members."""
    edit = _of_accounts(0, size.members // 2, venue="in_person")
    await _play(edit, 5)
    return edit.state


async def plant(store: RedisStore, state: State) -> None:
    state.version += 1
    saving = Saving(
        state=state,
        encoded=write_state(state),
        summary=views.summary(Course(state)),
        previous="",
        stamp="planted",
        joined=state.players,
        gone=set(),
        due=state.changed_at + 2 * DAY_MS,
        seating=False,
        finished=bool(state.finished_at),
    )
    if not await TournamentStore(store).save(saving):
        raise BenchFailure("a tournament could not be saved")


def _new(**options: Any) -> Edit:
    now, random = time.time_ns() // 10**6, Random(0)
    chosen = settings.new_settings(NewTournament(name="Abierto", **options), now)
    state = staff.new_tournament(REGULAR.person, chosen, None, now, random)
    return Edit(state, now, random, REGULAR.player)


def _of_accounts(first: int, pairs: int, **options: Any) -> Edit:
    edit = _new(**options)
    for number in range(first, first + 2 * pairs, 2):
        one, other = account(number).person, account(number + 1).person
        theirs = Edit(edit.state, edit.now, edit.random, one.player)
        entry.enter(theirs, one, other, TournamentEntry())
    return edit


async def _play(edit: Edit, count: int) -> None:
    for _ in range(count):
        await _PAIRER.pair(edit)
        rounds.start(edit)
        score_at_random(edit)
        await _PAIRER.conclude(edit)
