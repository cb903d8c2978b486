"""A table driven without I/O, as a room drives it."""

import random

from dobleseis.engine.protocol.frames import Update
from dobleseis.engine.protocol.requests import REQUESTS
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.table import commands, opening, playing, seating, views
from dobleseis.engine.table.archive import put_away_by
from dobleseis.engine.table.clock import Pace
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.facts import write_entry
from dobleseis.identity import Person

PACE = Pace(turn_ms=25_000, bot_delay_ms=900, hand_pause_ms=6_000, idle_table_ms=1_800_000)


class SeededChance:
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def seed(self):
        return self.rng.randbytes(32).hex()

    def id(self):
        return self.rng.randbytes(12).hex()

    def code(self):
        return self.rng.randbytes(3).hex().upper()

    def order(self, size):
        return self.rng.sample(range(size), size)


def update_of(change, viewer):
    """The frame as the protocol's own model has it."""
    table = change.after
    return Update(
        table=table.id,
        seq=table.seq,
        ply=table.play.ply,
        events=views.happenings(change, [viewer])[viewer],
        turn=table.play.match.turn,
        legal=views.legal_for(table.play, viewer),
        deadline=table.deadline,
    )


def person(player):
    return Person(player, player.title(), False)


class DrivenTable:
    def __init__(self, *players, seed=0, turn_ms=PACE.turn_ms, **rules):
        self.randomness = SeededChance(seed)
        self.now = 1_000_000
        self.log = []
        self.archive = []
        self.table = opening.unopened("t", parse_rules({"mode": "dominicano"} | rules), turn_ms)
        self.do(opening.open_private, person(players[0]))
        for player in players[1:]:
            self.join(player)

    @property
    def play(self):
        return self.table.play

    @property
    def setup(self):
        return self.table.play.setup

    def do(self, decision, *arguments, elsewhere=frozenset()):
        draft = Draft(self.table, self.now, PACE, self.randomness, elsewhere)
        decision(draft, *arguments)
        change = draft.change(self.randomness.id())
        if change:
            self.table = change.after
            self.archive = [] if change.restarts_log else self.archive + put_away_by(change)
            kept = [] if change.restarts_log else self.log
            self.log = [*kept, (change.after.head, write_entry(change.entry))]
        return change

    def join(self, player, seat=None):
        return self.do(seating.join, person(player), self.setup.invite, seat)

    def ask(self, who, kind, **fields):
        request = REQUESTS.validate_python({"type": kind, "table": "t", **fields})
        return self.do(commands.handle, who, request)

    def dealt(self):
        self.ask(self.player_at(self.setup.host), "table.start")
        self.ring()
        return self

    def player_at(self, seat):
        return self.setup.seats[seat].person.player

    def ring(self, resumed=0):
        """Lets the deadline come."""
        self.now, match = self.table.deadline, self.play.match
        if match.turn is None:
            return self.do(playing.deal)
        if self.play.bot_at(match.turn):
            return self.do(playing.move_for, match.legal[0])
        return self.do(playing.run_out, resumed)

    def step(self):
        """People move for themselves."""
        match = self.play.match
        if match.turn is None or self.play.bot_at(match.turn):
            return self.ring()
        return self.ask(self.player_at(match.turn), "move", ply=self.play.ply, move=match.legal[0])

    def until(self, condition):
        while not condition():
            self.step()
        return self

    def finished(self):
        return self.until(lambda: self.setup.status == "finished")
