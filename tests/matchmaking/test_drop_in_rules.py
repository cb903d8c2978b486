"""Who drops in where, and what the match then means for them. No I/O."""

from dataclasses import replace

import pytest
from msgspec import structs

from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.table import clock, commands, opening, seating, upkeep
from dobleseis.engine.table.effects import effects_of
from dobleseis.engine.table.playing import finish_of
from dobleseis.engine.table.results.entrants import Entrant
from dobleseis.engine.table.results.outcomes import outcomes
from dobleseis.engine.table.vacancies import Vacancy, drop_in, vacancy_at
from dobleseis.features.matchmaking.drop_ins import place, regroup
from dobleseis.features.presence.tickets import Ticket
from tests.table.driving import PACE, DrivenTable, person


class QueueTable(DrivenTable):
    """`seats` has a name or `-` for each seat."""

    def __init__(self, seats, queue="rapida", closed_by=(), mode="dominicano", bot="simple"):
        super().__init__("nobody")
        names = seats.split()
        entrants = tuple(
            Entrant(seat, seat % 2, None if name == "-" else person(name))
            for seat, name in enumerate(names)
        )
        self.table = opening.unopened("t", parse_rules({"mode": mode}), PACE.turn_ms)
        self.do(opening.open_matched, queue, entrants, set(names) - set(closed_by), bot)

    @property
    def vacancy(self):
        return vacancy_at("t", self.play)

    @property
    def seats(self):
        return " ".join(seat.person.player if seat.person else "-" for seat in self.setup.seats)

    def drop(self, names):
        return self.do(drop_in, list(map(person, names.split())))

    def scored(self, *score):
        match = structs.replace(self.play.match, score=score)
        self.table = structs.replace(self.table, play=structs.replace(self.play, match=match))
        return self

    def in_hand(self, number):
        def begun():
            match = self.play.match
            return len(match.results) + 1 == number and match.turn is not None and match.hand.moves

        return self.until(begun)


@pytest.mark.parametrize(
    ("before", "comers", "after"),
    [
        ("a - - -", "x", "a x - -"),
        ("- a - -", "x", "x a - -"),
        ("a - b -", "x", "a x b -"),
        ("a b - -", "x", "a b x -"),
        ("a - - -", "p q", "a p - q"),
        ("- a - b", "p q", "p a q b"),
        ("a b - -", "p q", "a b - -"),
        ("a b c d", "x", "a b c d"),
    ],
)
def test_a_rivals_seat_comes_first_and_a_party_needs_facing_seats(before, comers, after):
    table = QueueTable(before)
    table.drop(comers)
    assert table.seats == after


@pytest.mark.parametrize(
    ("mode", "score", "takes"),
    [
        ("dominicano", 149, True),
        ("dominicano", 150, False),
        ("duplas", 4, True),
        ("duplas", 5, False),
    ],
)
def test_nobody_drops_in_once_a_side_is_within_a_quarter_of_the_goal(mode, score, takes):
    assert bool(QueueTable("a - - -", mode=mode).scored(0, score).drop("x")) is takes


def test_nobody_drops_in_at_a_duo_table_or_beside_someone_who_did_not_ask_for_it():
    assert QueueTable("p - q -", queue="duo").vacancy is None
    table = QueueTable("a b - -", closed_by=["b"])
    assert table.vacancy is None
    table.do(commands.leave, "b")
    assert table.vacancy


def test_nobody_returns_to_a_match_whose_tiles_they_have_held():
    table = QueueTable("a b - -").in_hand(1)
    table.do(commands.leave, "b")
    assert table.drop("b") is None
    table.drop("x")
    assert (table.seats, table.drop("b"), table.drop("b y")) == ("a x - -", None, None)


def waiting_for_a(seats, queue="rapida"):
    table = QueueTable(seats, queue)
    return table.until(lambda: table.play.match.turn == 0)


def test_the_clock_starts_afresh_when_someone_drops_in():
    table = waiting_for_a("a - - -")
    assert table.table.deadline is None
    table.now += 40_000
    table.drop("x")
    assert table.table.deadline == table.now + PACE.turn_ms


def test_a_ranked_match_keeps_its_clock_for_the_last_person_in_it():
    table = waiting_for_a("a - - -", "clasificatoria")
    assert table.table.deadline == table.now + PACE.turn_ms


def test_nobody_is_sent_to_a_table_whose_only_person_has_stopped_playing():
    table = waiting_for_a("a - - -")
    gone, stalls = {"a": table.now}, table.now + 2 * PACE.turn_ms
    assert clock.due(table.table, table.now, PACE) == stalls
    assert upkeep.next_check_if_deserted(table.table, gone, 0, table.now, PACE) == stalls
    table.now = stalls - 1
    assert table.do(upkeep.check, gone, 0) is None

    table.now = stalls
    assert effects_of(table.do(upkeep.check, gone, 0), table.now).listing is None
    assert (table.vacancy, table.play.attendance[0].turns) == (None, 0)
    assert effects_of(table.step(), table.now).listing
    assert table.vacancy


def test_a_match_that_its_only_person_abandons_is_closed_after_a_day():
    table = waiting_for_a("a - - -")
    gone, left_at = {"a": table.now}, table.now
    while not table.setup.closed:
        table.now = upkeep.next_check_if_deserted(table.table, gone, 0, table.now, PACE)
        assert table.do(upkeep.check, gone, 0)
    assert table.now - left_at == 24 * 3_600_000 + 2 * PACE.turn_ms


def test_a_table_whose_people_are_all_away_is_withdrawn_in_the_same_commit():
    table = QueueTable("a b - -")
    while table.vacancy:
        change = table.ring()
    assert table.play.attendance[0].away
    assert effects_of(change, table.now)
    assert effects_of(table.ask("a", "table.back"), table.now)
    assert table.vacancy


def test_the_operators_bot_takes_empty_seats_and_those_that_are_left():
    table = QueueTable("a b - -", bot="club")
    table.do(commands.leave, "b")
    assert [seat.bot for seat in table.setup.seats] == [None, "club", "club", "club"]


def counted(table):
    return {each.player: each.counted for each in outcomes(finish_of(table.play, table.now))}


@pytest.mark.parametrize(("hands", "counts"), [(3, False), (4, True)])
def test_a_match_counts_for_someone_who_dropped_in_from_half_its_hands(hands, counts):
    table = QueueTable("a - - -").in_hand(2).scored(0, 0).in_hand(3).scored(0, 0)
    table.drop("x")
    table.in_hand(hands)
    assert counted(table) == {"a": True, "x": counts}


@pytest.mark.parametrize(("hands", "counts"), [(2, True), (3, False)])
def test_hands_after_leaving_do_not_count_for_someone_who_dropped_in(hands, counts):
    table = QueueTable("a b - -").in_hand(1)
    table.drop("x")
    table.do(commands.leave, "x")
    table.do(commands.leave, "b")
    table.in_hand(hands)
    assert counted(table) == {"a": True, "b": True, "x": counts}
    partners = {each.player: each.partner for each in outcomes(finish_of(table.play, table.now))}
    assert partners["a"] == ("x" if counts else None)


def vacancy(table, seats, score=0):
    players = tuple(None if name == "-" else name for name in seats.split())
    people = tuple(filter(None, players))
    return Vacancy(table, "dominicano", players, len(people), score, people)


def ticket(names, **fields):
    asked = Ticket(
        names, "rapida", "dominicano", 0, tuple(map(person, names.split())), drop_in=True
    )
    return replace(asked, **fields)


def tables_of(*arguments):
    return [placement.table for placement in place(*arguments)]


TABLES = [
    vacancy("late", "a - - -", 90),
    vacancy("early", "b - - -"),
    vacancy("two", "c d - -", 140),
]


def test_the_table_with_most_people_is_filled_first_and_then_the_one_with_most_to_play():
    assert tables_of([ticket(name) for name in "xyz"], TABLES) == ["two", "two", "early"]
    assert tables_of([ticket("p q")], TABLES) == ["early"]


def test_only_those_who_ask_drop_in():
    assert tables_of([ticket("x", drop_in=False), ticket("y", with_bots=True)], TABLES) == []


def test_nobody_drops_in_beside_a_block_even_one_seated_in_the_same_pass():
    assert tables_of([ticket("x")], TABLES, {frozenset("xd")}) == ["early"]
    assert tables_of([ticket("x"), ticket("y")], TABLES, {frozenset("xy")}) == ["two", "early"]


def test_another_match_is_sought_across_tables_unless_this_one_is_full_or_the_only_one():
    assert regroup(QueueTable("a b c d").setup, "a", (), TABLES) == []
    assert regroup(QueueTable("x y - -").setup, "x", (), []) == ["x"]
    assert regroup(QueueTable("x - - -").setup, "x", (), TABLES) == ["x"]
    assert regroup(QueueTable("x - - -").setup, "x", (), []) == []


def test_a_party_moves_for_another_match_only_together():
    table = QueueTable("p - q -").finished()
    assert regroup(table.setup, "q", ["p", "q"], TABLES) == []
    table.ask("q", "table.rematch")
    assert regroup(table.setup, "p", ["p", "q"], TABLES) == ["p", "q"]
    assert regroup(table.setup, "p", ["p", "q"], TABLES[2:]) == []


def test_rivals_who_have_formed_a_party_search_together_for_another_match():
    table = QueueTable("p q - -").finished()
    assert regroup(table.setup, "q", ["p", "q"], []) == []
    table.ask("q", "table.rematch")
    assert regroup(table.setup, "p", ["p", "q"], []) == ["p", "q"]


def test_a_match_that_a_late_cancel_took_back_counts_only_for_the_others():
    table = QueueTable("p q - -")
    table.do(seating.take_back_search, "q")
    counted = {each.player: each.counted for each in outcomes(finish_of(table.finished().play, 0))}
    assert counted == {"p": True, "q": False}


def test_no_cancel_takes_back_a_ranked_match():
    assert QueueTable("a b c d", queue="clasificatoria").do(seating.take_back_search, "a") is None
