"""An organiser who does anything in any order, and what must hold after each step."""

from copy import copy
from itertools import chain, count
from random import Random
from unittest import mock

from msgspec import json

from dobleseis.client.patching import patched
from dobleseis.encoding import encode
from dobleseis.errors import Refused
from dobleseis.features.tournaments import page
from dobleseis.features.tournaments.model import entry, pads, results, rounds, settings, staff
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.patches import patch
from dobleseis.features.tournaments.model.played import played
from dobleseis.features.tournaments.requests import (
    NewPenalty,
    PadSheet,
    ResultReport,
    Substitution,
    TournamentChanges,
)
from dobleseis.infra import steps
from tests.tournaments.desk import Desk, run_now
from tests.tournaments.recount import BRACKETS, Recount, placed_in

KNOCKOUT = {"format": "knockout", "third_place": True}
GROUPS = {"format": "round_robin", "groups": 2, "advance": 2}
FORMATS = {
    "swiss": [{"format": "swiss", "rounds": 4}],
    "swiss_best_of_three": [{"format": "swiss", "rounds": 2, "best_of": 3}],
    "swiss_and_final": [{"format": "swiss", "rounds": 2, "advance": 2}, KNOCKOUT | {"goal": 300}],
    "individual": [{"format": "individual", "rounds": 3}],
    "final_table": [{"format": "individual", "rounds": 2, "advance": 4}, {"format": "individual"}],
    "return_legs": [{"format": "round_robin", "groups": 2, "legs": 2}],
    "groups": [GROUPS, KNOCKOUT],
    "groups_best_of_three": [GROUPS | {"best_of": 3}, KNOCKOUT | {"best_of": 3}],
    "groups_and_swiss": [GROUPS, {"format": "swiss", "rounds": 2}],
    "knockout": [KNOCKOUT],
    "double_elimination": [{"format": "double_elimination", "second_final": True}],
    "three_stages": [
        {"format": "knockout", "advance": 4},
        {"format": "round_robin", "advance": 3},
        {"format": "double_elimination"},
    ],
}
TIE_BREAKS = ["difference", "points", "ratio", "head_to_head", "opponents_wins"]


class Evening:
    """Each method in `WEIGHTS` is an act, which may be refused. Extend both to add one."""

    WEIGHTS = (
        *(("go_on", 45), ("correct", 8), ("walkover", 2), ("foul", 1), ("clear", 1)),
        *(("restart", 1), ("pair", 4), ("swap", 2), ("take_back", 2), ("enter", 2), ("remove", 1)),
        *(("withdraw", 1.5), ("reinstate", 2), ("disqualify", 0.5), ("requalify", 0.5)),
        *(("substitute", 1), ("penalise", 1.5), ("lift_penalty", 0.5), ("ban", 0.4)),
        *(("delete", 0.4), ("write_on_pad", 2), ("report", 3), ("change_tie_breaks", 0.5)),
        ("finish", 0.1),
    )

    def __init__(self, format, seed, **options):
        self.rng = rng = Random(f"{format} {seed}")
        stages = FORMATS[format]
        can_be_by_date = all(each["format"] not in ("swiss", "individual") for each in stages)
        chosen = {
            "stages": stages,
            "seeding": rng.choice(["drawn", "seeded"]),
            "venue": rng.choice(["in_person", "in_person", "online"]),
            "by_date": can_be_by_date and rng.random() < 0.4,
            "tie_breaks": rng.sample(TIE_BREAKS, rng.randint(0, 3)),
            "walkover_score": rng.choice([None, [40, 20]]),
            **{
                name: rng.random() < 0.4
                for name in ("cap", "lisa_counts_two", "head_to_head_first")
            },
        }
        self.desk = Desk(0, seed, **(chosen | options))
        self.newcomers = (f"player{n}" for n in count())
        self.left_in = {}
        self.history = []
        self.page_maker = page.PageMaker()

    def run(self, steps):
        for _ in range(self.rng.randint(5, 8)):
            self.step("enter")
        names, weights = zip(*self.WEIGHTS, strict=True)
        for name in self.rng.choices(names, weights, k=steps):
            self.step(name)
        return self

    def step(self, name):
        before, matches = self.desk.view, self.matches()
        self.history.append(name)
        self.touched = None
        try:
            getattr(self, name)()
        except Refused as refused:
            self.history[-1] += f": {refused}"
            if refused.details.get("reason") == "bracket_moved_on":
                self.check_the_way_round(refused.details, self.spare_desk())
        if self.desk.view != before:
            self.note_who_has_left(before)
            self.check(before, matches)

    # What must hold.

    def check(self, before, matches_before):
        view, state = self.desk.view, self.desk.state
        Recount(view, {each.id: each.lot for each in state.entrants}, self.left_in).check()
        now = self.matches()
        lost = {key for key, match in matches_before.items() if now.get(key) != match}
        assert lost <= {self.touched}, "a match that was played has changed, or changed hands"
        gone = {each.entrant for each in view.entrants if each.withdrawn}
        for round_ in view.rounds:
            terms = view.settings.stages[round_.stage_number - 1]
            afresh = round_.step == 1 or terms.format in ("swiss", "individual")
            if (
                round_.status == "paired"
                and round_.game == 1
                and afresh
                and not view.settings.by_date
            ):
                ready = {e.entrant for e in view.entrants if e.complete and e.checked_in} - gone
                made_up = any(r.stage_number == round_.stage_number for r in view.rounds[:-1])
                if round_.stage_number == 1 and (
                    terms.format in ("swiss", "individual") or not made_up
                ):
                    assert set(placed_in(round_)) == ready
        if view.status == "running":
            assert view.obstacle != "already_finished"
            assert view.obstacle != "round_unfinished" or self.open_tables()
        frame = {"version": None, "patch": json.decode(encode(patch(before, view)))}
        assert patched(before, frame) == view
        assert self.shown_by_a_node() == view
        self.check_the_controls()

    def shown_by_a_node(self):
        """It uses again the parts of its last view that it takes to be the same."""
        with mock.patch.object(steps, "SHORTEST_REST_S", float("inf")):
            return run_now(self.page_maker.view(Course(self.desk.state)))

    def check_the_controls(self):
        view, controls = self.desk.view, self.desk.view.controls
        offered = []
        if view.obstacle is None:
            offered.append(lambda desk: desk.start())
        if controls.take_back:
            offered.append(lambda desk: desk.do(rounds.take_back, controls.take_back))
        if controls.finish:
            offered.append(lambda desk: desk.do(rounds.finish_early))
        if controls.delete:
            offered.append(lambda desk: desk.do(rounds.empty))
        if controls.add_entrants and view.settings.venue == "in_person":
            offered.append(lambda desk: (desk.add(), assert_newcomer_has_a_round(desk)))
        if controls.swap:
            round_, stored = view.rounds[controls.swap - 1], self.desk.state.round(controls.swap)
            free = [table.entrants for table in stored.tables if not table.begun]
            two = self.rng.sample([*chain(*free), *round_.byes], 2)
            offered.append(lambda desk: desk.do(rounds.swap, controls.swap, *two))
        clearable = [where for where in self.tables() if where[0] in controls.clear]
        if clearable := [where for where in clearable if where not in controls.relied_on]:
            act = self.rng.choice([results.clear_result, results.restart_match])
            offered.append(lambda desk: desk.do(act, *self.rng.choice(clearable)))
        for control in offered:
            control(self.spare_desk())

    def check_the_way_round(self, details, desk):
        """In a bracket, the match that is named can be restarted, after any that it names."""
        where, state = (details["round"], details["table"]), desk.state
        assert state.table(*where).begun
        terms = state.settings.stages[state.round(where[0]).stage]
        while terms.format in BRACKETS and not state.ended_early:
            try:
                return desk.do(results.restart_match, *where)
            except Refused as refused:
                assert refused.details["round"] > where[0]  # noqa: PT017
                self.check_the_way_round(refused.details, desk)
        return None

    def spare_desk(self):
        spare = copy(self.desk)
        spare.random, spare.check = Random(0), None
        return spare

    def matches(self):
        """Those that were played, by round and table, with the places of who played them."""
        state = self.desk.state
        where = [w for w in self.tables() if state.table(*w).result and state.table(*w).begun]
        return {
            key: (match.score, match.winner, [[each.place for each in s] for s in match.sides])
            for key, match in zip(where, played(state).matches, strict=True)
        }

    def note_who_has_left(self, before):
        view = self.desk.view
        stage = max((r.stage_number for r in view.rounds if r.status != "paired"), default=1)
        started = (r.stage_number for r in before.rounds if r.status != "paired")
        then = 9 if before.status == "finished" else min(stage, max(started, default=1))
        shrunk = len(view.rounds) < len(before.rounds) or stage < len(view.stages)
        self.left_in = {
            each.entrant: min(known, stage) if shrunk else known
            for each in view.entrants
            if each.withdrawn
            for known in [self.left_in.get(each.entrant, then)]
        }

    # What organisers and players do.

    def tables(self):
        return [(r.number, table.number) for r in self.desk.view.rounds for table in r.tables]

    def open_tables(self):
        return [(number, table.number) for number, table in self.desk.state.tables_in_play()]

    def any_of(self, some):
        if not some:
            raise Refused("not_found", "there is none")
        return self.rng.choice(some)

    def any_entrant(self, **flags):
        entrants = self.desk.view.entrants
        fitting = [e for e in entrants if all(getattr(e, f) == is_ for f, is_ in flags.items())]
        return self.any_of(fitting).entrant

    def any_player(self):
        return self.any_of([p for e in self.desk.view.entrants for p in e.players if p])

    def any_score(self):
        score = [self.rng.choice([200, 200, 212, 250]), self.rng.choice([0, 30, 100, 100, 150])]
        return self.rng.sample(score, 2)

    def set_result(self, where, **fields):
        self.touched = where
        self.desk.result(where[1], round=where[0], sure=True, **fields)

    def go_on(self):
        if in_play := self.open_tables():
            self.set_result(self.rng.choice(in_play), score=self.any_score())
        else:
            self.desk.start()

    def correct(self):
        lisa = self.rng.choice([None, None, True, False])
        self.set_result(self.any_of(self.tables()), score=self.any_score(), lisa=lisa)

    def walkover(self):
        where = self.any_of(self.open_tables() + self.tables()[-3:])
        entrants = self.desk.state.table(*where).entrants
        self.set_result(
            where, absent_entrants=self.rng.sample(entrants, self.rng.choice([1, 1, 2]))
        )

    def foul(self):
        self.set_result(self.any_of(self.tables()), score=[90, 90], foul=self.rng.randrange(2))

    def clear(self):
        self.touched = self.any_of(self.tables())
        self.desk.do(results.clear_result, *self.touched)

    def restart(self):
        self.touched = self.any_of(self.tables())
        self.desk.do(results.restart_match, *self.touched)

    def pair(self):
        if not self.desk.state.paired_rounds:
            self.desk.pair()

    def swap(self):
        round_ = self.any_of(self.desk.view.rounds[-1:] + self.desk.view.rounds[:1])
        two = [self.any_of(placed_in(round_)) for _ in range(2)]
        self.desk.do(rounds.swap, round_.number, *two)

    def take_back(self):
        self.desk.do(rounds.take_back, self.any_of(self.desk.view.rounds[-2:]).number)

    def enter(self):
        state = self.desk.state
        if state.settings.venue == "in_person" and self.rng.random() < 0.6:
            self.desk.add()
        elif state.settings.format == "individual" or (state.rounds and self.rng.random() < 0.5):
            self.desk.enter(next(self.newcomers))
        else:
            self.desk.enter(next(self.newcomers), next(self.newcomers))

    def remove(self):
        self.desk.do(entry.remove, self.any_entrant())

    def withdraw(self):
        self.desk.change(self.any_entrant(), withdrawn=True)

    def reinstate(self):
        self.desk.change(self.any_entrant(withdrawn=True), withdrawn=False)

    def disqualify(self):
        self.desk.change(self.any_entrant(), disqualified=True)

    def requalify(self):
        self.desk.change(self.any_entrant(disqualified=True), disqualified=False)

    def substitute(self):
        body = Substitution(place=0, name=f"Sub {len(self.history)}")
        self.desk.do(entry.substitute, self.any_entrant(), body)

    def penalise(self):
        body = NewPenalty(
            entrant=self.any_entrant(), points=self.rng.choice([20, 300]), reason="No"
        )
        self.desk.do(staff.give_penalty, body)

    def lift_penalty(self):
        self.desk.do(staff.lift_penalty, self.any_of(self.desk.view.penalties).penalty)

    def ban(self):
        self.always(entry.exclude, player := self.any_player())
        self.desk.banned.add(player)

    def delete(self):
        self.always(staff.erase, self.any_player())

    def always(self, decision, player):
        try:
            self.desk.do(decision, player, by=None)
        except Refused as refused:
            raise AssertionError("a ban or a deletion was refused") from refused

    def write_on_pad(self):
        state, link = self.desk.state, self.any_of(pads.links(self.desk.state).pads)
        _, table = self.any_of(
            [*filter(None, [pads.table_at(state, pads.address_of(state, link.pad))])]
        )
        sheet = {"sheet": pads.sheet_of(table), "revision": table.revision}
        sheet["entries"] = [{"kind": "hand", "side": 0, "points": 40}]
        self.desk.do(
            pads.write, link.pad, PadSheet.model_validate_json(json.encode(sheet)), by=None
        )

    def report(self):
        where, state = self.any_of(self.open_tables()), self.desk.state
        players = [
            p for e in state.table(*where).entrants for p in state.players_of(state.entrant(e))
        ]
        for player in self.rng.sample(players, min(len(players), 2)):
            self.desk.do(results.report, *where, ResultReport(score=[300, 100]), by=player)

    def change_tie_breaks(self):
        body = TournamentChanges(tie_breaks=self.rng.sample(TIE_BREAKS, 2))
        self.desk.do(settings.change_settings, body)

    def finish(self):
        self.desk.do(rounds.finish_early)


def assert_newcomer_has_a_round(desk):
    assert desk.view.status == "open" or desk.view.stages[0].steps > max(
        round_.step for round_ in desk.view.rounds if round_.status != "paired"
    )
