"""A request for a seat lapses with its moment, and is checked again when it is granted."""

from dobleseis.engine.table import latecomers, seating, views
from dobleseis.engine.table.effects import effects_of
from tests.harness.tables import refused
from tests.table.driving import DrivenTable, person


def asks(table, player, seat):
    return table.do(latecomers.request_seat, person(player), table.setup.invite, seat)


def told(table, change):
    frames = effects_of(change, table.now).turned_down
    return {player: (frame.reason, frame.other_seat) for player, frame in frames.items()}


def test_sitting_down_ends_ones_request_so_it_cannot_lead_to_a_second_seats_tiles():
    table = DrivenTable("ana")
    table.ask("ana", "table.add_bot", seat=2)
    asks(table, "beto", 2)
    assert told(table, table.join("beto", 1)) == {}
    table.dealt().do(seating.leave, 1)
    with refused("not_found"):
        table.ask("ana", "table.answer", player="beto", accept=True)


def test_someone_whose_seat_went_to_another_person_cannot_take_a_different_one():
    table = DrivenTable("ana", "beto").dealt()
    table.do(seating.leave, 1)
    asks(table, "caio", 1)
    table.ask("ana", "table.answer", player="caio", accept=True)
    with refused("not_allowed"):
        asks(table, "beto", 2)


def test_the_second_to_ask_for_a_seat_is_offered_another():
    table = DrivenTable("ana", "beto").dealt()
    asks(table, "caio", 2)
    asks(table, "dora", 2)
    change = table.ask("ana", "table.answer", player="caio", accept=True)
    assert told(table, change) == {"dora": ("taken", 3)}


def test_a_request_lapses_when_the_table_reopens():
    table = DrivenTable("ana", goal=1).dealt().finished()
    asks(table, "beto", 1)
    assert told(table, table.ask("ana", "table.reopen")) == {"beto": ("lapsed", None)}


def test_an_old_request_is_not_granted():
    table = DrivenTable("ana").dealt()
    asks(table, "beto", 1)
    table.now += latecomers.REQUEST_MS
    change = table.ask("ana", "table.answer", player="beto", accept=True)
    assert told(table, change) == {"beto": ("lapsed", None)}
    assert table.setup.seat_of("beto") is None


def test_a_request_for_an_away_players_seat_ends_when_they_come_back():
    table = DrivenTable("ana", "beto").dealt()
    for _ in range(2):
        table.until(lambda: table.play.match.turn == 1).ring()
    asks(table, "caio", 1)
    assert told(table, table.ask("beto", "table.back")) == {"caio": ("taken", 2)}


def test_a_request_can_be_withdrawn_and_a_refusal_says_that_it_was_one():
    table = DrivenTable("ana").dealt()
    asks(table, "beto", 1)
    asks(table, "caio", 2)
    assert told(table, table.do(latecomers.withdraw, "beto")) == {"beto": ("withdrawn", None)}
    change = table.ask("ana", "table.answer", player="caio", accept=False)
    assert told(table, change) == {"caio": ("refused", None)}


def test_a_kept_seat_can_be_asked_for():
    table = DrivenTable("ana", "beto")
    table.join("caio", 3)
    table.ask("ana", "table.reserve", seat=2)
    with refused("table_full") as caught:
        table.join("dora")
    assert caught.value.details == {"reason": "reserved", "seat": 2}
    asks(table, "dora", 2)
    table.ask("ana", "table.answer", player="dora", accept=True)
    assert (table.setup.seat_of("dora"), table.setup.reserved) == (2, None)


def test_someone_let_into_a_finished_table_has_neither_the_bots_tiles_nor_its_wins():
    tables = (DrivenTable("ana", seed=seed, goal=1).dealt().finished() for seed in range(20))
    table = next(t for t in tables if t.setup.seats[1].wins and t.play.match.hand.tiles[1])
    table.do(latecomers.request_seat, person("eva"), table.setup.invite, 1)
    table.ask("ana", "table.answer", player="eva", accept=True)
    shown = views.snapshot(table.table, 1, 0)
    assert (shown.tiles, shown.seats[1].wins, shown.played_by[1]) == ((), 0, "Bot")
    assert [seat.newcomer for seat in shown.seats] == [False, True, False, False]
    table.ask("ana", "table.reopen")
    assert not views.snapshot(table.table, 1, 0).seats[1].newcomer
