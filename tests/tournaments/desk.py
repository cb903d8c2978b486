"""A tournament driven without I/O, as the repository drives it."""

from contextlib import contextmanager
from random import Random

import pytest

from dobleseis.errors import Refused
from dobleseis.features.tournaments.model import entry, results, rounds, settings, staff, views
from dobleseis.features.tournaments.model.edit import Edit
from dobleseis.features.tournaments.model.formats import Problem
from dobleseis.features.tournaments.model.state import read_state, write_state
from dobleseis.features.tournaments.requests import NewTournament, TableResult, TournamentEntry
from dobleseis.identity import Person

ORGANISER = "olga"


@contextmanager
def refused_for(reason):
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.details.get("reason") == reason


def person(player):
    return Person(player, player.title(), True)


def pair_round(edit):
    round_ = rounds.prepare(edit)
    if isinstance(round_, Problem):
        round_ = round_.round_of(edit, round_.solve(round_.history))
    edit.state.rounds.append(round_)


class Desk:
    """In person unless told otherwise. `ids` are its first entrants, in the order of seeding."""

    def __init__(self, size=0, seed=0, **options):
        self.random, self.now = Random(seed), 1_800_000_000_000
        body = NewTournament(
            **{"name": "Copa", "venue": "in_person", "seeding": "seeded"} | options
        )
        chosen = settings.new_settings(body, self.now)
        self.state = staff.new_tournament(person(ORGANISER), chosen, None, self.now, self.random)
        self.ids = self.add(size) if size else []

    @property
    def view(self):
        return views.tournament(self.state)

    def do(self, decision, *arguments, by=ORGANISER):
        edit = Edit(read_state(write_state(self.state)), self.now, self.random, by)
        answer = decision(edit, *arguments)
        rounds.settle(edit)
        self.state = edit.state
        return answer

    def add(self, count=1):
        first, each = len(self.state.people), 1 if self.state.settings.format == "individual" else 2
        names = [[f"Ana {n}", f"Beto {n}"][:each] for n in range(first, first + count)]
        return self.do(entry.add_names, names, True)

    def enter(self, player, party=None, **fields):
        partner = party and person(party)
        self.do(entry.enter, person(player), partner, TournamentEntry(**fields), by=player)
        return views.participation(self.state, player, self.view.standings)

    def pair(self):
        self.do(pair_round)

    def start(self):
        if not rounds.is_paired(self.state):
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
