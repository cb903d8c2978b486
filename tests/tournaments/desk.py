"""A tournament driven without I/O, as the repository drives it."""

from contextlib import contextmanager
from inspect import isawaitable
from random import Random

import pytest

from dobleseis.errors import Refused
from dobleseis.features.tournaments.model import entry, results, rounds, settings, staff, views
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.state import write_state
from dobleseis.features.tournaments.model.stored import read_state
from dobleseis.features.tournaments.pairer import Pairer
from dobleseis.features.tournaments.requests import (
    EntrantChanges,
    NewTournament,
    TableResult,
    TournamentEntry,
)
from dobleseis.identity import Person

ORGANISER = "olga"


@contextmanager
def refused_for(reason):
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.details.get("reason") == reason


def person(player):
    return Person(player, player.title(), True)


def run_now(coroutine):
    """For one that never has to wait."""
    with pytest.raises(StopIteration) as done:
        coroutine.send(None)
    return done.value.value


class Desk:
    """In person unless told otherwise. `ids` are its first entrants, in the order of seeding.

    `check`, if it is set, is awaited with each change and the state before, as the service's is.
    """

    def __init__(self, size=0, seed=0, club=None, **options):
        self.random, self.now = Random(seed), 1_800_000_000_000
        self.banned, self.blocks, self.check, self._view = set(), set(), None, None
        self.pairer = Pairer(self._solve, self._blocks_among, self._banned_among)
        body = NewTournament(
            **{"name": "Copa", "venue": "in_person", "seeding": "seeded"} | options
        )
        chosen = settings.new_settings(body, self.now)
        self.state = staff.new_tournament(person(ORGANISER), chosen, club, self.now, self.random)
        self.ids = self.add(size) if size else []

    async def _solve(self, problem):
        return problem.solve(problem.history)

    async def _blocks_among(self, players):
        return {pair for pair in self.blocks if pair <= set(players)}

    async def _banned_among(self, players):
        return self.banned.intersection(players)

    @property
    def view(self):
        self._view = self._view or views.tournament(Course(self.state))
        return self._view

    def do(self, decision, *arguments, by=ORGANISER):
        async def change():
            stored = write_state(self.state)
            edit = Edit(self.state.draft(), self.now, self.random, by)
            if isawaitable(answer := decision(edit, *arguments)):
                answer = await answer
            await self.pairer.conclude(edit)
            if self.check:
                await self.check(edit, self.state)
            assert write_state(self.state) == stored, "the change reached into a shared copy"
            self.state, self._view = read_state(write_state(edit.state)), None
            return answer

        return run_now(change())

    def change(self, entrant, **changes):
        self.do(entry.change_entrant, entrant, EntrantChanges(**changes))

    def add(self, count=1):
        first, each = len(self.state.people), 1 if self.state.settings.format == "individual" else 2
        names = [[f"Ana {n}", f"Beto {n}"][:each] for n in range(first, first + count)]
        return self.do(entry.add_names, names, True)

    def enter(self, player, party=None, **fields):
        partner = party and person(party)
        self.do(entry.enter, person(player), partner, TournamentEntry(**fields), by=player)
        return views.participation(Course(self.state), player)

    def pair(self):
        self.do(self.pairer.pair)

    def start(self):
        if not self.state.paired_rounds:
            self.pair()
        self.do(rounds.start)
        return self.view.rounds[-1]

    def result(self, number, *score, round=None, **fields):
        body = TableResult(**({"score": list(score)} if score else {}), **fields)
        self.do(results.set_result, round or len(self.state.rounds), number, body)

    def play_round(self, score_of=None):
        """By default the better seed wins 200 to 100."""
        for table in self.start().tables:
            if table.score is None:
                seeds = [self.ids.index(side[0]) for side in table.sides]
                usual = (200, 100) if seeds[0] < seeds[1] else (100, 200)
                self.result(table.number, *(score_of(*seeds) if score_of else usual))

    def play_out(self, score_of=None):
        while self.state.status != "finished":
            self.play_round(score_of)
        return self.view

    def order(self):
        return [self.ids.index(row.entrant) for row in self.view.standings]

    def row(self, entrant):
        row = next(row for row in self.view.standings if row.entrant == entrant)
        return row.wins, row.difference, row.points

    def meetings(self, round=0):
        tables = self.view.rounds[round - 1].tables
        return [tuple(self.ids.index(each) for side in t.sides for each in side) for t in tables]
