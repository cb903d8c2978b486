"""`individual`, `compra` and `cinco`, where each seat is its own side."""

import pytest

from tests.rules.positions import after_hands, blocked, bonuses, dealt, endgame, new, play, won


def test_individual_is_opened_by_the_holder_of_the_double_six_with_any_tile():
    match = dealt(new("individual"), "", "6-6")
    assert (match.turn, match.legal) == (1, match.hand.tiles[1])


def test_whoever_goes_out_alone_scores_all_the_other_hands():
    match = endgame(new("individual"), "1-0", "6-5", "3-0", "4-1", ends=(2, 6), turn=1)
    assert match.play("6-5 R").score == (0, 9, 0, 0)


def test_the_lightest_hand_of_a_block_scores_the_others():
    assert blocked(new("individual"), "5-5", "3-0", "1-0", "2-1").score == (0, 0, 16, 0)


def test_a_tie_for_lightest_is_void():
    assert won(blocked(new("individual"), "5-5", "3-0", "4-0", "2-1")) == (None, 0)


@pytest.mark.parametrize(
    ("mode", "options", "held", "stock"),
    [
        ("compra", {}, 7, 14),
        ("compra", {"seats": 3}, 7, 7),
        ("compra", {"seats": 6, "max_pip": 9}, 7, 13),
        ("compra", {"max_pip": 12}, 7, 77),
        ("compra", {"max_pip": 15}, 7, 122),
        ("cinco", {}, 7, 14),
        ("cinco", {"seats": 3}, 5, 13),
        ("cinco", {"seats": 4}, 5, 8),
    ],
)
def test_what_is_not_dealt_is_the_stock(mode, options, held, stock):
    hand = dealt(new(mode, **options)).hand
    assert ({*map(len, hand.tiles)}, len(hand.stock)) == ({held}, stock)


def test_compra_is_opened_by_seat_zero():
    assert dealt(new("compra"), "", "6-6").turn == 0


@pytest.mark.parametrize("match", [new("compra", opener="highest"), new("cinco")])
def test_highest_means_the_top_double_then_the_heaviest_tile_then_the_higher_half(match):
    doubles = "1-1 2-2 3-3 4-4 5-5 6-6"
    assert dealt(match, "6-5", "0-0", stock=doubles).turn == 1
    assert dealt(match, "6-1", "5-4", stock=f"0-0 {doubles}").turn == 1
    tied = dealt(match, "5-4", "6-3", stock=f"0-0 {doubles}")
    assert (tied.turn, len(tied.legal)) == (1, 7)


def test_one_hand_of_compra_is_won_even_with_no_points():
    match = endgame(new("compra"), "6-5", "0-0", ends=(2, 6)).play("6-5 R")
    assert (match.finished, match.winner, match.score) == (True, 0, (0, 0))


def test_one_void_hand_of_compra_is_a_drawn_match():
    match = blocked(new("compra"), "3-0", "2-1")
    assert (match.finished, match.winner) == (True, None)


def test_compra_with_a_goal_goes_on_until_it_is_reached():
    assert not blocked(new("compra", goal=11), "1-0", "5-5").finished
    assert blocked(new("compra", goal=10), "1-0", "5-5").winner == 0


@pytest.mark.parametrize(
    ("moves", "points"),
    [
        (["6-4"], [10]),
        (["5-5"], [10]),
        (["6-6"], []),
        (["0-0"], []),
        (["6-6", "6-3 R"], [15]),
        (["6-2", "2-2 R"], [10]),
        (["6-4", "6-6 L", "4-4 R"], [10, 20]),
        (["2-2", "2-1 R", "4-2 L"], [5, 5]),
    ],
)
def test_ends_that_add_up_to_a_five_earn_their_sum(moves, points):
    tiles = [move.split()[0] for move in moves]
    match = dealt(after_hands(new("cinco"), 0), " ".join(tiles[::2]), " ".join(tiles[1::2]))
    assert [paid for _, _, paid in bonuses(play(match, *moves))] == points


@pytest.mark.parametrize(("left", "points"), [("2-0", 5), ("5-1", 5), ("4-3", 10)])
def test_cinco_adds_the_other_hands_and_then_rounds_to_the_nearest_five(left, points):
    assert won(blocked(new("cinco", seats=3), "0-0", "1-0", left)) == (0, points)


def test_subtracting_takes_each_losers_own_rounded_pips():
    match = blocked(new("cinco", seats=3, leftovers="subtract"), "3-0", "4-3", "4-4")
    assert (won(match), match.score) == ((0, 0), (0, -5, -10))


@pytest.mark.parametrize(
    ("leftovers", "hands", "finished"),
    [("subtract", 11, False), ("subtract", 12, True), ("add", 12, False)],
)
def test_subtracting_counts_the_goal_as_reached_from_the_twelfth_hand(leftovers, hands, finished):
    match = after_hands(new("cinco", leftovers=leftovers), *[0] * (hands - 1))
    assert blocked(match, "1-0", "5-5").finished == finished
