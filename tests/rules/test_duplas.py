import pytest
from msgspec.structs import replace

from tests.rules.positions import after_hands, blocked, bonuses, dealt, endgame, new, play, won

DOUBLES = ["0-0", "1-1", "2-2", "3-3", "4-4", "5-5", "6-6"]


def table(**options):
    return new("duplas", **options)


def batida(match, tile="5-2", ends=(5, 3)):
    return endgame(match, tile, "1-0", "3-0", "4-1", ends=ends).play(f"{tile} L")


def with_doubles(count, match):
    """Seat 1 holds this many, and seat 0 the others."""
    return dealt(match, " ".join(DOUBLES[count:]), " ".join(DOUBLES[:count]))


def test_the_holder_of_the_highest_double_opens_with_any_tile():
    match = dealt(table(), "", "", "", "6-6")
    assert (match.turn, match.legal) == (3, match.hand.tiles[3])


def test_must_open_double_binds_only_the_first_hand_to_the_highest_double_dealt():
    rules = table(dorme=True, must_open_double=True)
    match = dealt(rules, "", "5-5", stock="6-6")
    assert (match.turn, match.legal) == (1, ("5-5",))
    assert len(dealt(after_hands(rules, 1), "", "5-5", stock="6-6").legal) == 6


@pytest.mark.parametrize(
    ("tile", "ends", "name", "points"),
    [
        ("5-5", (5, 5), "cruzada", 4),
        ("5-2", (5, 2), "la_e_lo", 3),
        ("5-5", (5, 2), "carroca", 2),
        ("5-2", (5, 3), "simples", 1),
        ("5-2", (5, 5), "simples", 1),
    ],
)
def test_a_batida_is_named_by_its_last_tile_against_the_ends(tile, ends, name, points):
    hand = batida(table(), tile, ends).results[-1]
    assert (hand.batida, hand.points) == (name, points)


def test_a_cruzada_is_worth_what_the_table_says():
    assert won(batida(table(cruzada_points=6), "5-5", (5, 5))) == (0, 6)


def test_scoring_by_pips_counts_the_two_losing_hands_out_or_blocked():
    assert won(batida(table(scoring="pips"))) == (0, 6)
    assert won(blocked(table(scoring="pips"), "1-0", "5-5", "2-0", "4-4")) == (0, 18)


def test_scoring_by_pips_plays_to_100_unless_a_goal_is_set():
    goals = [
        table(**o).rules.goal for o in ({}, {"scoring": "pips"}, {"scoring": "pips", "goal": 6})
    ]
    assert goals == [6, 100, 6]


def test_scoring_by_wins_makes_every_batida_one_point():
    hand = batida(table(scoring="wins"), "5-5", (5, 5)).results[-1]
    assert (hand.batida, hand.points) == ("cruzada", 1)


def test_a_trancado_scores_one_for_the_side_with_fewer_pips():
    match = blocked(table(), "1-0", "3-0", "5-5", "2-0")
    assert (won(match), match.results[-1].batida) == ((3, 1), None)


def test_lightest_measures_each_side_by_its_lighter_hand():
    assert won(blocked(table(block_winner="lightest"), "1-0", "3-0", "5-5", "2-0")) == (0, 1)


@pytest.mark.parametrize(
    ("block_tie", "winner"), [("recount", 0), ("blocker_loses", 1), ("void", None)]
)
def test_a_tied_trancado_is_settled_by_block_tie(block_tie, winner):
    match = blocked(table(block_tie=block_tie), "1-0", "0-0 2-0", "4-0", "3-0")
    assert won(match) == (winner, 0 if winner is None else 1)


def test_a_tie_that_survives_the_recount_is_lost_by_the_blocker():
    assert won(blocked(table(), "1-0", "2-0", "4-0", "3-0", blocker=1)) == (0, 1)


def test_lightest_recounts_by_the_lighter_hand_too():
    rules = table(block_winner="lightest")
    assert won(blocked(rules, "2-0", "1-1", "5-5", "0-0 4-4"))[0] == 1
    assert won(blocked(rules, "2-0", "1-1 0-0", "5-5", "4-4"))[0] == 0


def test_the_double_blank_is_fifteen_only_for_picking_the_side():
    assert won(blocked(table(scoring="pips"), "1-0", "0-0 2-0", "4-0", "3-0")) == (0, 5)


def test_with_dorme_four_tiles_sleep_and_are_never_drawn():
    match = dealt(table(dorme=True))
    assert ([*map(len, match.hand.tiles)], len(match.hand.stock)) == ([6] * 4, 4)
    match = endgame(table(dorme=True), "6-5 1-0", "5-5", "2-0", "4-4", ends=(5, 6), stock="6-6")
    assert match.play("6-5 L").ended[-1].working.pips == (1, 10, 2, 8)


@pytest.mark.parametrize(
    ("rule", "doubles", "may"),
    [
        ("ask_5", 5, True),
        ("ask_5", 4, False),
        ("ask_4", 4, True),
        ("ask_4", 3, False),
        ("off", 7, False),
        ("regional", 5, False),
    ],
)
def test_enough_doubles_let_a_seat_call_a_redeal(rule, doubles, may):
    match = with_doubles(doubles, after_hands(table(many_doubles=rule), 1))
    assert (match.legal[-1] == "redeal") == may


def test_a_redeal_is_open_on_a_seats_first_move_only_and_scores_nothing():
    match = with_doubles(5, table()).play("6-6")
    redealt = match.play("redeal")
    assert (redealt.results[-1].ending, won(redealt), redealt.score) == (
        "redeal",
        (None, 0),
        (0, 0),
    )
    assert dealt(redealt, "", "", "6-6").turn == 2
    for _ in range(4):
        match = play(match, match.legal[0])
    assert match.turn == 1
    assert "redeal" not in match.legal


def test_regional_four_doubles_redeal_and_double_the_next_hand_won_once():
    match = with_doubles(4, with_doubles(4, table(many_doubles="regional", block_tie="void")))
    assert [hand.ending for hand in match.results] == ["redeal", "redeal"]
    match = batida(blocked(match, "1-0", "2-0", "4-0", "3-0"), "5-2", (5, 2))
    assert won(match) == (0, 6)
    assert won(batida(replace(match, finished=False))) == (0, 1)


def test_a_redeal_that_was_called_doubles_nothing():
    assert won(batida(play(with_doubles(5, table()), "6-6", "redeal"))) == (0, 1)


def test_regional_five_doubles_earn_a_point_and_play_goes_on():
    match = with_doubles(5, table(many_doubles="regional"))
    assert (bonuses(match), match.score, match.turn) == ([("doubles", 1, 1)], (0, 1), 0)


@pytest.mark.parametrize("doubles", [6, 7])
def test_regional_six_doubles_win_the_hand_on_the_deal(doubles):
    match = with_doubles(doubles, table(many_doubles="regional"))
    assert (match.results[-1].ending, won(match), bonuses(match)) == ("doubles", (1, 1), [])


def test_playing_clockwise_changes_only_the_drawing():
    match = dealt(table(direction="clockwise"), "6-6").play("6-6")
    assert (match.rules.traits.clockwise, match.turn) == (True, 1)
