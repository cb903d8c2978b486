"""Whatever happens to a club's evenings and its people, each season equals a recount.

SEASONS=100 pytest tests/clubs/test_any_season.py runs that many clubs.
"""

import os
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import create_engine, select

from dobleseis.errors import Refused
from dobleseis.features.clubs import counting, people, ties
from dobleseis.features.clubs import state as roster
from dobleseis.features.clubs.merging import PeopleEdit
from dobleseis.features.clubs.schema import club_stamps
from dobleseis.features.clubs.standings import Span, Standings
from dobleseis.features.clubs.state import ClubState, Place, SeasonStart
from dobleseis.features.tournaments import checks
from dobleseis.features.tournaments.model import entry, staff
from dobleseis.features.tournaments.model.played import played
from dobleseis.infra.sql.schema import metadata, players
from tests.tournaments.evening import Evening

SEASONS = int(os.environ.get("SEASONS", 2))
STEPS = 260
CLUB = "club"
PLAYERS = [f"player{n}" for n in range(24)]
TYPED = ["José", "jose", "Ana", "Beto", "Luz", "Chepe", "Mirta", "Player1", "Player2", "Player3"]
SHORT_FORMATS = ["swiss_best_of_three", "individual", "knockout", "swiss_and_final"]


class ClubEvening(Evening):
    """It notes whom each of its people was tied to, as the organiser is shown."""

    def __init__(self, club, format, seed):
        super().__init__(format, seed, club=CLUB)
        self.club, self.tied, self.season, self.counted = club, {}, None, []
        self.seen = None
        self.newcomers = (p for p in self.rng.sample(PLAYERS, 24) if p not in club.deleted)
        self.desk.check = lambda edit, before: checks._tie_to_the_roster(edit.state, before, self)

    async def tie(self, club, tournament, newcomers, taken):
        entering = ties.Entering(club, tournament, self.club.now, newcomers, taken)
        with self.club.engine.begin() as sql:
            tied = ties.tie(entering, self.club.members(), sql)
        typed = [person for each, person in zip(newcomers, tied, strict=True) if not each.player]
        assert len({*typed} - taken) == len(typed), "one person was entered twice"
        for each, person in zip(newcomers, tied, strict=True):
            if each.player:
                assert self.club.person_of.setdefault(each.player, person) == person
            elif each.roster not in (None, "new"):
                assert person == each.roster
            self.tied[each.place] = person
        return tied

    def check_the_controls(self):
        """They are those of any tournament, and trying each takes most of an evening's time."""

    def enter(self):
        if self.desk.state.settings.venue == "online" or self.rng.random() < 0.3:
            with suppress(StopIteration):
                super().enter()
            return
        names = self.rng.sample(TYPED, 1 if self.desk.state.settings.format == "individual" else 2)
        self.desk.do(entry.add_names, [names], True, [[self.club.any_choice() for _ in names]])

    def tie_anew(self):
        entrant = self.any_of(self.desk.view.entrants)
        choices = [None if player else self.club.any_choice() for player in entrant.players]
        self.desk.change(entrant.entrant, roster=choices)

    def delete(self):
        self.club.delete(self.any_player())


class Club:
    def __init__(self, seed):
        self.rng, self.seed, self.now = Random(seed), seed, 1
        self.engine = create_engine("sqlite://")
        metadata.create_all(self.engine)
        with self.engine.begin() as sql:
            sql.execute(players.insert(), [{"digest": p, "player": p} for p in PLAYERS])
        terms = {
            "description": "",
            "admission": "open",
            "rules": {},
            "turn_ms": None,
            "clock": True,
        }
        owner, first = {"olga": Place("owner", 0)}, (SeasonStart("", 0),)
        self.state = ClubState(id=CLUB, name="Club", roster=owner, seasons=first, **terms)
        self.evenings, self.person_of, self.deleted = [], {}, set()
        self.kept, self.latest = {}, {}
        self.merges = {}
        """A person -> whom they count as, and from which season."""

    def run(self):
        acts = {self.play: 70, self.go_back: 10, self.change_a_tie: 4, self.join: 4, self.leave: 1}
        acts |= {self.merge: 6, self.separate: 2, self.begin_season: 1.2}
        for act in self.rng.choices(list(acts), list(acts.values()), k=STEPS):
            self.now += 1
            with suppress(Refused):
                act()
            if self.count() or act not in (self.play, self.go_back):
                self.check()
        return self

    def members(self):
        return [people.person_of(CLUB, p, p.title(), 0) for p in self.state.members if p != "olga"]

    def known(self):
        with self.engine.begin() as sql:
            return people.KnownPeople(sql, CLUB).with_members(self.members())

    def any_choice(self):
        return self.rng.choice([None, None, "new", self.rng.choice(["new", *self.known().by_id])])

    def edit(self, change):
        with self.engine.begin() as sql:
            change(
                PeopleEdit(
                    sql, self.state, people.KnownPeople(sql, CLUB).with_members(self.members())
                )
            )

    # What the club and its organisers do.

    def play(self):
        last = self.evenings[-1] if self.evenings else None
        if last is None or last.season or len(last.history) > 70:
            seed = f"{self.seed} {len(self.evenings)}"
            self.evenings.append(ClubEvening(self, self.rng.choice(SHORT_FORMATS), seed))
            self.evenings[-1].run(0)
        else:
            last.step("go_on" if self.rng.random() < 0.5 else self.any_act())

    def any_act(self):
        return self.rng.choices(*zip(*Evening.WEIGHTS, strict=True))[0]

    def go_back(self):
        if self.evenings:
            self.rng.choice(self.evenings).step(self.any_act())

    def change_a_tie(self):
        if self.evenings:
            self.rng.choice(self.evenings).step("tie_anew")

    def join(self):
        player = self.rng.choice([each for each in PLAYERS if each not in self.deleted])
        self.state = roster.joined(self.state, player, self.now)

    def leave(self):
        player = self.rng.choice(self.state.members)
        self.state = roster.without(self.state, player, player)

    def delete(self, player):
        self.deleted.add(player)
        self.state = roster.without(self.state, player, player)
        for evening in self.evenings:
            evening.always(staff.erase, player)
        with self.engine.begin() as sql:
            people.erase(sql, player)
            sql.execute(players.delete().where(players.c.player == player))

    def merge(self):
        if len(listed := [each.person for each in self.known().listed()]) > 1:
            person, into = self.rng.sample(listed, 2)
            self.edit(lambda edit: edit.merge(person, into, self.now))
            self.merges[person] = into, len(self.state.seasons)

    def separate(self):
        if self.merges:
            person = self.rng.choice(list(self.merges))
            self.edit(lambda edit: edit.separate(person))
            assert self.merges.pop(person)[1] == len(self.state.seasons)

    def begin_season(self):
        self.state = roster.with_new_season(self.state, "", None, self.now)

    def count(self):
        """As the event does, which follows any change to a finished tournament."""
        changed = [
            e for e in self.evenings if e.desk.state.finished_at and e.desk.state is not e.seen
        ]
        for evening in changed:
            evening.seen, found = evening.desk.state, played(evening.desk.state)
            evening.season = evening.season or len(self.state.seasons)
            evening.counted = [
                (match, [[evening.tied[each.place] for each in side] for side in match.sides])
                for match in found.matches
            ]
            with self.engine.begin() as sql:
                counting.count(replace(found, finished_at=self.now, version=self.now), [], sql)
        return changed

    # What must hold.

    def counted_as(self, person, season):
        into, since = self.merges.get(person, (None, None))
        return self.counted_as(into, season) if into and since <= season else person

    def recount(self, season, by_pair):
        wins, matches, difference = Counter(), Counter(), Counter()
        for match, sides in (m for e in self.evenings if e.season == season for m in e.counted):
            for side, tied in enumerate(sides):
                persons = sorted(self.counted_as(person, season) for person in tied)
                for key in [tuple(persons)] if by_pair else [(person,) for person in persons]:
                    wins[key] += (side == match.winner) * (2 if match.lisa else 1)
                    matches[key] += 1
                    difference[key] += match.score[side] - match.score[1 - side]
        merit = {key: (-wins[key], matches[key], -difference[key]) for key in matches}
        return {key: (1 + sum(m < merit[key] for m in merit.values()), merit[key]) for key in merit}

    def check(self):
        erased = {self.person_of.get(player) for player in self.deleted}
        for season in range(1, len(self.state.seasons) + 1):
            with self.engine.begin() as sql:
                span = Span(CLUB, *roster.span_of(self.state, season))
                found = self.latest[span] = Standings(sql, span, self.latest.get(span))
                stamp = sql.scalar(select(club_stamps.c.stamp))
            kept = self.kept.setdefault((season, stamp), found)
            assert kept.known.by_id == found.known.by_id, "a node's copy is stale"
            for by_pair in (False, True):
                ranking = found.pairs if by_pair else found.players
                rows = ranking.rows()
                assert rows == (kept.pairs if by_pair else kept.players).rows(), "a copy is stale"
                assert rows == [
                    row for n in range(0, len(rows), 3) for row in ranking.rows(n, n + 3)
                ]
                table = {
                    tuple(sorted(p.person for p in r.people)): (
                        r.rank,
                        (-r.won - r.lisas, r.played, -r.difference),
                    )
                    for r in rows
                }
                assert table == self.recount(season, by_pair)
                shown = {person for row in rows for person in row.people}
                assert not [each for each in shown if each.person in erased and each.name]


@pytest.mark.timeout(180 + SEASONS * 10)
def test_each_season_equals_a_recount_after_each_act():
    clubs = [Club(seed).run() for seed in range(SEASONS)]
    counted = [evening for club in clubs for evening in club.evenings if evening.counted]
    assert len(counted) >= 2 * SEASONS
    assert any(club.merges for club in clubs)
    assert len({evening.season for evening in counted}) > 1
