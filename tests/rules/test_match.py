"""The rules of every mode."""

import pytest

from dobleseis.engine.rules.errors import BadDeal, IllegalMove
from dobleseis.engine.rules.view import seat_view
from tests.rules.positions import after_hands, blocked, dealt, endgame, new, play, won


def refusal(match, move):
    with pytest.raises(IllegalMove) as raised:
        match.play(move)
    return raised.value.reason


def test_the_turn_passes_to_the_next_seat_number():
    assert dealt(new("dominicano"), "", "", "", "6-6").play("6-6").turn == 0


def test_the_opening_tile_lies_with_its_high_half_on_the_left():
    assert dealt(new("compra"), "6-2").play("6-2").hand.ends == (6, 2)


def test_legal_moves_follow_the_order_held_with_left_before_right():
    match = endgame(new("compra"), "3-2 1-0 6-2 6-4", "0-0", ends=(6, 2))
    assert match.legal == ("3-2 R", "6-2 L", "6-2 R", "6-4 L")


def test_either_of_two_equal_ends_may_be_chosen():
    match = endgame(new("compra"), "5-2 1-0", "5-0", ends=(5, 5))
    assert [match.play(move).hand.ends for move in match.legal] == [(2, 5), (5, 2)]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("pass", "must_play"),
        ("draw", "must_play"),
        ("redeal", "may_not_redeal"),
        ("6-1 L", "not_held"),
        ("6-4 R", "does_not_fit"),
        ("6-4", "needs_an_end"),
        ("4-6 L", "not_a_move"),
    ],
)
def test_a_seat_with_a_tile_that_fits_must_lay_it_where_it_fits(move, reason):
    match = endgame(new("compra"), "6-4 1-0", "6-1", ends=(6, 2), stock="0-0")
    assert refusal(match, move) == reason


def test_an_opening_tile_takes_no_end():
    assert refusal(dealt(new("compra"), "6-2"), "6-2 L") == "opening_takes_no_end"


def test_a_seat_that_cannot_play_draws_the_first_of_the_stock_and_keeps_the_turn():
    match = endgame(new("compra"), "6-4 4-4", "1-0", ends=(6, 2), stock="0-0 2-1 3-3").play("6-4 L")
    assert refusal(match, "pass") == "must_draw"
    match = play(match, "draw", "draw")
    assert (match.turn, match.legal) == (1, ("2-1 R",))
    assert match.hand.tiles[1] == ("1-0", "0-0", "2-1")


def test_a_seat_passes_only_once_the_stock_is_gone():
    match = endgame(new("compra"), "6-4 4-4", "1-0", ends=(6, 2), stock="0-0")
    match = play(match, "6-4 L", "draw")
    assert refusal(match, "draw") == "no_stock"
    assert match.play("pass").turn == 0


def test_a_block_ends_the_hand_without_closing_passes():
    match = blocked(new("individual"), "1-0", "2-0", "3-0", "4-0")
    assert match.results[-1].ending == "block"
    assert refusal(match, "pass") == "hand_over"


def test_a_dead_line_makes_the_next_seat_draw_the_whole_stock():
    match = endgame(new("compra"), "6-5 1-0", "2-0", ends=(5, 6), stock="3-0 4-0")
    match = play(match, "6-5 L", "draw", "draw")
    assert won(match) == (0, 9)
    assert match.ended[-1].working.contest.blocker == 0


@pytest.mark.parametrize(("blocker", "winner"), [(0, 0), (1, 2), (2, 2), (3, 0)])
def test_between_equal_partners_the_first_from_the_blocker_is_the_winning_seat(blocker, winner):
    assert won(blocked(new("duplas"), "2-0", "5-5", "1-1", "4-4", blocker=blocker))[0] == winner


def test_the_winning_seat_opens_the_next_hand_with_any_tile():
    match = dealt(after_hands(new("dominicano"), 2), "6-6")
    assert (match.turn, match.legal) == (2, match.hand.tiles[2])


def test_after_a_void_hand_the_opening_rule_it_had_applies_again():
    assert dealt(after_hands(new("individual"), 2, None), "", "6-6").turn == 2
    assert dealt(after_hands(new("individual"), None), "", "6-6").turn == 1


def test_a_bonus_that_touches_the_goal_does_not_stop_the_hand_and_may_be_overtaken():
    match = endgame(new("cinco"), "4-1 6-6 6-5", "4-2", ends=(1, 1), score=(195, 190))
    match = match.play("4-1 L")
    assert (match.score, match.finished) == ((200, 190), False)
    match = match.play("4-2 L")
    assert (match.score, match.winner) == ((200, 215), 1)


def test_a_shared_highest_score_goes_to_the_side_that_won_the_hand():
    match = blocked(new("individual"), "1-0", "2-0", "3-0", "4-0", score=(91, 100, 0, 0))
    assert (match.score, match.winner) == ((100, 100, 0, 0), 0)


def test_a_highest_score_shared_by_others_means_another_hand():
    match = blocked(new("individual"), "1-0", "2-0", "3-0", "4-0", score=(0, 100, 100, 0))
    assert not match.finished


def test_no_hand_is_dealt_during_another_or_after_the_match():
    with pytest.raises(BadDeal, match="has not ended"):
        dealt(dealt(new("compra")))
    over = blocked(new("compra"), "1-0", "2-0")
    with pytest.raises(BadDeal, match="already over"):
        dealt(over)
    assert refusal(over, "pass") == "match_over"


def test_a_seats_view_is_the_same_however_the_hidden_tiles_lie():
    mine = "6-6 6-5 6-4 6-3 6-2 6-1 6-0"
    one, other = dealt(new("compra"), mine, "5-5"), dealt(new("compra"), mine, stock="5-5")
    assert seat_view(one, 0) == seat_view(other, 0)
    assert seat_view(one, 1).legal == ()
