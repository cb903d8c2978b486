"""The waitlist of a private table, and who sits next."""

import random

import pytest

from dobleseis.engine.table import commands, seating, upkeep, views
from dobleseis.engine.table.change import rebuild
from dobleseis.engine.table.effects import effects_of
from dobleseis.engine.table.facts import read_entry
from dobleseis.engine.table.winner_stays import waitlist
from dobleseis.errors import Refused
from tests.harness.tables import refused
from tests.table.driving import DrivenTable, person

SEATED = ("ana", "beto", "caro", "dani")


class Evening(DrivenTable):
    def __init__(self, *waiting, seated=SEATED, on=True, **options):
        super().__init__(*seated, **{"mode": "duplas", "goal": 1} | options)
        self.ask(seated[0], "table.configure", winner_stays=on)
        self.dealt()
        for player in waiting:
            self.wait(player)
        self.finished()

    def wait(self, player, partner=None):
        def join(draft):
            waitlist.join(draft, person(player), partner)
            seating.fill_seats(draft)

        self.do(join)

    def pair(self, one, other):
        self.do(waitlist.pair_up, one, other)
        self.do(waitlist.pair_up, other, one)

    @property
    def line(self):
        return [waiter.person.player for waiter in self.setup.waitlist]

    def side(self, won):
        sides = self.setup.rules.traits.sides
        people = self.setup.people().items()
        return {p for p, seat in people if (sides[seat] == self.play.match.winner) == won}

    def together(self, one, other):
        sides, people = self.setup.rules.traits.sides, self.setup.people()
        return sides[people[one]] == sides[people[other]]

    def next_match(self):
        """Returns the last match's winners and losers."""
        winners, losers = self.side(won=True), self.side(won=False)
        promised = views.snapshot(self.table, None, 0).next_seats
        for player in [p for p in self.setup.people() if p in promised] or self.setup.people():
            assert self.setup.status == "finished"
            self.ask(player, "table.rematch")
        assert self.setup.status == "playing"
        assert promised in ((), tuple(s.person and s.person.player for s in self.setup.seats))
        return winners, losers


def test_the_losers_go_to_the_back_and_the_first_two_sit():
    table = Evening("eva", "fran", "gil")
    before = table.setup.people()
    winners, losers = table.next_match()
    assert table.setup.people().keys() == winners | {"eva", "fran"}
    assert all(table.setup.people()[player] == before[player] for player in winners)
    assert (table.line[0], set(table.line[1:])) == ("gil", losers)
    assert table.setup.held() == winners | {"eva", "fran"}


def test_with_one_waiting_the_losers_draw_for_who_stays_as_their_partner():
    stayed = set()
    for seed in range(12):
        table = Evening("eva", seed=seed)
        before = table.setup.people()
        _, losers = table.next_match()
        (stayer,) = losers & table.setup.people().keys()
        assert table.together("eva", stayer)
        assert table.line == list(losers - {stayer})
        assert table.setup.people()[stayer] == before[stayer]
        stayed.add(before[stayer] == min(before[loser] for loser in losers))
    assert stayed == {True, False}


def test_those_who_came_together_sit_together_and_overtake_nobody():
    table = Evening("eva", "fran", "gil", "hugo")
    table.pair("eva", "gil")
    assert table.line == ["fran", "eva", "gil", "hugo"]
    table.next_match()
    assert table.together("fran", "hugo")
    table.finished().next_match()
    assert table.together("eva", "gil")


def test_naming_someone_who_does_not_name_you_changes_nothing():
    table = Evening("eva", "fran", "gil")
    table.do(waitlist.pair_up, "eva", "gil")
    table.next_match()
    assert table.together("eva", "fran")


def test_bots_give_up_their_seats_before_any_loser_does():
    table = Evening("eva", seated=SEATED[:3])
    table.next_match()
    assert (table.setup.people().keys(), table.line) == ({*SEATED[:3], "eva"}, [])


def test_with_the_rule_off_only_a_free_seat_goes_to_the_waitlist():
    table = Evening("eva", "fran", on=False)
    table.next_match()
    assert table.setup.people().keys() == set(SEATED)
    table.finished().do(commands.leave, "dani")
    table.next_match()
    assert (table.player_at(3), table.line) == ("eva", ["fran"])


def test_at_a_waiting_table_a_seat_that_falls_free_is_taken_at_once():
    table = Evening("eva", on=False)
    table.ask("ana", "table.reopen")
    table.ask("ana", "table.kick", seat=2)
    assert (table.player_at(2), table.line) == ("eva", [])
    assert "eva" in table.setup.held()


def test_reopening_does_not_save_the_losers():
    table = Evening("eva", "fran")
    losers = table.side(won=False)
    table.ask("ana", "table.reopen")
    assert (table.setup.status, set(table.line)) == ("waiting", losers)


def test_a_host_who_loses_has_the_role_again_on_sitting_down():
    table = Evening("eva", "fran")
    while "ana" not in table.line:
        table.next_match()
        table.finished()
    assert table.player_at(table.setup.host) != "ana"
    table.next_match()
    assert table.player_at(table.setup.host) == "ana"


def lost_by_the_host(*waiting):
    return next(t for n in range(20) if "ana" in (t := Evening(*waiting, seed=n)).side(won=False))


def test_a_host_who_has_lost_makes_their_changes_and_only_then_gives_up_the_seat():
    table = lost_by_the_host("eva", "fran")
    losers = table.side(won=False)
    table.ask("ana", "table.reopen")
    table.ask("ana", "table.configure", rules={"mode": "dominicano", "goal": 100})
    table.ask("ana", "table.shuffle")
    table.do(upkeep.check, {}, 0)
    assert (table.player_at(table.setup.host), table.line) == ("ana", ["eva", "fran"])
    foretold = views.snapshot(table.table, None, 0).next_seats
    table.ask("ana", "table.start")
    assert (table.setup.status, table.setup.rules.goal) == ("playing", 100)
    assert (set(table.line), tuple(map(table.player_at, range(4)))) == (losers, foretold)
    assert table.setup.waiter("ana").host


@pytest.mark.parametrize("when", ["finished", "playing"])
def test_when_everyone_seated_leaves_the_line_has_the_table_and_its_tally(when):
    table = Evening()
    if when == "playing":
        table.next_match()
    table.wait("eva")
    table.wait("fran")
    pairs, invite, match = table.setup.pairs, table.setup.invite, table.setup.match
    *_, last = (table.do(commands.leave, player) for player in SEATED)
    assert (table.setup.status, table.setup.held()) == ("waiting", {"eva", "fran"})
    assert (table.setup.pairs, table.setup.invite) == (pairs, invite)
    assert [step.departures() for step in last.steps] == [{"dani": "left"}]
    finish = effects_of(last, table.now).finish
    assert (finish.match, finish.abandoned) == (match, True) if when == "playing" else not finish
    table.ask("eva", "table.start")


def test_the_line_is_not_kept_waiting_by_players_who_only_closed_their_tabs():
    table = Evening("eva", "fran")
    offline = dict.fromkeys(SEATED, table.now)
    table.now += upkeep.REMATCH_PATIENCE_MS
    table.do(upkeep.check, offline, 0)
    assert table.setup.held() == {"eva", "fran"}


def test_a_table_closes_when_nobody_in_its_line_is_there_to_take_it():
    table = Evening("eva")
    table.do(waitlist.note_presence, {}, {"eva"})
    for player in SEATED:
        table.do(commands.leave, player)
    assert table.setup.closed


def test_someone_offline_is_passed_over_and_keeps_their_turn():
    table = Evening("eva", "fran", "gil", "hugo")
    table.do(waitlist.note_presence, {"fran": None}, {"eva"})
    table.next_match()
    assert table.together("gil", "hugo")
    assert table.line[0] == "eva"
    assert "fran" not in table.line


def test_the_waitlist_is_bounded_and_the_absent_make_room():
    table = Evening(*(f"p{number}" for number in range(waitlist.MOST_WAITERS)))
    with refused("table_full"):
        table.wait("late")
    table.do(waitlist.note_presence, {}, {"p3"})
    table.wait("late")
    assert ("p3" in table.line, table.line[-1]) == (False, "late")


def test_only_the_host_removes_someone_else():
    table = Evening("eva", "fran")
    for actor in ("fran", "beto"):
        with refused("not_host"):
            table.do(waitlist.leave, actor, "eva")
    table.do(waitlist.leave, "ana", "eva")
    assert table.line == ["fran"]


def test_each_pair_has_one_tally_whoever_it_played_and_wherever_it_sat():
    table, expected = Evening("eva", "fran", "gil", mode="dominicano", goal=30), {}
    for _ in range(8):
        for won in (True, False):
            counts = expected.setdefault(frozenset(table.side(won)), [0, 0, 0])
            counts[not won] += 1
            counts[2] += won and table.play.match.lisa
        pairs = views.snapshot(table.table, None, 0).pairs
        assert expected == {
            frozenset(s.player for s in pair.players): [pair.wins, pair.losses, pair.lisas]
            for pair in pairs
        }
        assert [pair.wins for pair in pairs] == sorted((pair.wins for pair in pairs), reverse=True)
        table.next_match()
        table.finished()
    assert any(lisas for _, _, lisas in expected.values())


@pytest.mark.parametrize("seed", range(30))
def test_in_any_evening_nobody_is_lost_or_doubled_and_the_front_always_sits(seed):
    rng, names = random.Random(seed), [f"p{number}" for number in range(9)]
    rules = rng.choice([{}, {}, {"mode": "individual", "goal": 10}])
    table = Evening(seated=names[: rng.randint(1, 4)], seed=seed, **rules)
    for _ in range(5):
        for player in rng.sample(names, 3):
            try:
                table.wait(player)
            except Refused:
                if len(table.setup.people()) > 1 and rng.random() < 0.2:
                    table.do(commands.leave, player)
        if len(table.line) > 1 and rng.random() < 0.7:
            table.pair(*rng.sample(table.line, 2))
        everyone, waiting = sorted([*table.setup.people(), *table.line]), table.setup.waitlist
        couples = [(a, b) for a in waiting for b in waiting if a.sits_with(b) and not rules]
        decided = table.play.match.winner is not None

        winners, _ = table.next_match()
        people = table.setup.people()
        assert sorted([*people, *table.line]) == everyone
        assert winners <= people.keys()
        assert table.setup.host in people.values()
        if waiting and decided:
            assert waiting[0].person.player in people
        for one, other in ((a.person.player, b.person.player) for a, b in couples):
            assert table.together(one, other) if one in people else other not in people
        table.finished()
        log = [(head, read_entry(entry)) for head, entry in table.log]
        assert rebuild("t", log).play.setup == table.setup
