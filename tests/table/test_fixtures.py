"""Tables that a tournament arranges."""

from dataclasses import replace

import pytest

from dobleseis.engine.protocol.seating import Fixture
from dobleseis.engine.rules.referee import referee
from dobleseis.engine.table import commands, fixtures, opening
from dobleseis.engine.table.change import rebuild
from dobleseis.engine.table.effects import effects_of
from dobleseis.engine.table.facts import read_entry
from dobleseis.errors import Refused
from tests.table.driving import DrivenTable, person

PLAYERS = ("ana", "beto", "cruz", "dani")
FIXTURE = Fixture(
    tournament="c", name="Copa", round=1, number=1, players=PLAYERS, grace_until=1, ends_at=None
)


class ArrangedTable(DrivenTable):
    def __init__(self, *free, **terms):
        super().__init__("nobody", goal=1000)
        self.table = opening.unopened("t", self.setup.rules, self.setup.turn_ms)
        self.arrange(*free, **terms)

    def arrange(self, *free, paused=False, elsewhere=frozenset(), **terms):
        fixture, people = replace(FIXTURE, **terms), list(map(person, free))
        return self.do(fixtures.arrange, fixture, "m", paused, people, elsewhere=elsewhere)


def test_it_starts_when_its_four_players_sit_and_arranging_it_again_changes_nothing():
    table = ArrangedTable("dani", "beto")
    assert (table.setup.status, table.setup.people()) == ("waiting", {"beto": 1, "dani": 3})
    assert table.arrange("ana", elsewhere={"ana"}) is None
    table.arrange("ana", "cruz")
    assert (table.setup.status, table.setup.match, table.setup.host) == ("playing", "m", None)
    assert table.arrange(*PLAYERS) is None


def test_it_does_not_start_during_a_pause():
    table = ArrangedTable(*PLAYERS, paused=True)
    assert table.setup.status == "waiting"
    table.arrange()
    assert table.setup.status == "playing"


def test_one_who_leaves_is_seated_again_only_by_asking():
    table = ArrangedTable("ana")
    table.do(commands.leave, "ana")
    assert (table.arrange("ana"), table.setup.closed) == (None, False)
    table.do(fixtures.sit, person("ana"))
    assert table.setup.people() == {"ana": 0}
    with pytest.raises(Refused, match="no seat"):
        table.do(fixtures.sit, person("eva"))


def test_a_substitute_takes_over_in_the_middle_of_a_match():
    table = ArrangedTable(*PLAYERS)
    table.ring()
    table.arrange("eva", players=("ana", "eva", "cruz", "dani"))
    assert table.setup.people() == {"ana": 0, "eva": 1, "cruz": 2, "dani": 3}


@pytest.mark.parametrize("in_a_hand", [True, False])
def test_at_the_time_limit_the_hand_in_play_is_finished_and_no_other_is_dealt(in_a_hand):
    table = ArrangedTable(*PLAYERS)
    table.until(lambda: table.play.match.results)
    if in_a_hand:
        table.ring()
    table.arrange(ends_at=table.now)
    while table.setup.status == "playing":
        change = table.step()
    match = table.play.match
    assert (len(match.results), match.score[match.winner]) == (1 + in_a_hand, max(match.score))
    assert referee(effects_of(change, table.now).record).result() == match.result()
    assert rebuild("t", [(head, read_entry(raw)) for head, raw in table.log]) == table.table


def test_sides_that_are_level_at_the_limit_play_a_hand():
    table = ArrangedTable(*PLAYERS, ends_at=1).finished()
    assert len(table.play.match.results) == 1
