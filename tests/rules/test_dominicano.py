import pytest

from dobleseis.engine.rules.errors import IllegalMove
from tests.rules.positions import after_hands, blocked, bonuses, dealt, endgame, new, play, won

NO_SIX_OR_FIVE = "0-0 1-0 1-1 2-0 2-1 2-2 3-0"


def table(**options):
    return new("dominicano", **options)


def salida(opening, match):
    return play(dealt(match, opening, NO_SIX_OR_FIVE, "6-4"), opening, "pass")


def capicua(match, score=None):
    return endgame(match, "6-2", "1-0", "3-0", "4-1", ends=(2, 6), score=score).play("6-2 L")


def passed_round(held, **options):
    match = endgame(table(**options), held, "1-0", "2-0", "3-0", ends=(4, 6))
    return play(match, "5-4 L", "pass", "pass", "pass")


def test_the_holder_of_the_double_six_opens_the_first_hand_and_must_lay_it():
    match = dealt(table(), "", "", "5-5 6-6")
    assert (match.turn, match.legal) == (2, ("6-6",))
    with pytest.raises(IllegalMove, match="must open with 6-6"):
        match.play("5-5")


@pytest.mark.parametrize(("count", "points"), [("others", 9), ("all", 9), ("opponents", 6)])
def test_a_domino_scores_the_hands_that_count_names(count, points):
    match = endgame(table(count=count), "6-5", "1-0", "3-0", "4-1", ends=(2, 6)).play("6-5 R")
    assert (won(match), match.score) == ((0, points), (points, 0))


@pytest.mark.parametrize(("count", "points"), [("others", 20), ("all", 21), ("opponents", 10)])
def test_a_tranque_scores_the_hands_that_count_names(count, points):
    assert won(blocked(table(count=count), "1-0", "2-0", "5-5", "4-4")) == (0, points)


def test_a_tranque_is_a_duel_with_the_next_seat_whatever_the_partners_hold():
    assert won(blocked(table(), "2-0", "5-5", "1-0", "3-0", blocker=3)) == (0, 14)


def test_a_tied_duel_goes_to_the_blocker():
    assert won(blocked(table(), "0-0", "2-0", "1-1", "5-5", blocker=1))[0] == 1


def test_a_team_block_goes_to_the_side_with_fewer_pips():
    assert won(blocked(table(block_winner="team"), "1-0", "3-0", "5-5", "2-0"))[0] == 3


def test_a_tied_team_block_goes_to_the_blockers_side():
    assert won(blocked(table(block_winner="team"), "1-0", "3-0", "4-0", "2-0", blocker=1))[0] == 3


def test_a_salida_is_earned_by_the_opener_and_paid_when_the_partner_plays():
    match = salida("6-6", table())
    assert match.score == (0, 0)
    match = match.play("6-4 L")
    assert (bonuses(match), match.score) == ([("salida", 0, 30)], (30, 0))


@pytest.mark.parametrize(("options", "points"), [({}, 60), ({"salida_bonus": 25}, 50)])
def test_a_salida_with_no_double_is_worth_twice_as_much(options, points):
    match = salida("6-5", after_hands(table(**options), 0)).play("6-4 L")
    assert bonuses(match) == [("salida", 0, points)]


def test_there_is_no_salida_if_the_partner_passes_too():
    match = dealt(table(), "6-6", NO_SIX_OR_FIVE, "3-1 3-2 3-3 4-0 4-1 4-2 4-3", "6-4")
    assert bonuses(play(match, "6-6", "pass", "pass", "6-4 L")) == []


def test_a_paso_corrido_is_paid_on_the_next_play_each_time():
    match = passed_round("5-4 6-6 5-5 4-4", paso_corrido_bonus=25)
    assert match.score == (0, 0)
    match = play(match, "6-6 R", "pass", "pass", "pass", "5-5 L")
    assert bonuses(match) == [("paso_corrido", 0, 25)] * 2


def test_a_paso_corrido_is_kept_by_a_blocker_who_loses_the_hand():
    match = passed_round("5-4 6-5 4-4").play("6-5 L")
    assert (won(match), match.score) == ((1, 13), (30, 13))


def test_bonuses_of_one_play_are_paid_in_order():
    match = passed_round("5-4 6-5").play("6-5 L")
    assert bonuses(match) == [("paso_corrido", 0, 30), ("capicua", 0, 30)]


def test_a_capicua_goes_out_on_a_tile_that_fits_both_different_ends():
    match = capicua(table(capicua_bonus=25))
    assert (bonuses(match), won(match), match.score) == ([("capicua", 0, 25)], (0, 9), (34, 0))


@pytest.mark.parametrize(
    ("held", "ends"), [("6-6", (6, 6)), ("6-2", (6, 6)), ("6-2", (6, 3)), ("6-2 5-5", (6, 2))]
)
def test_a_double_equal_ends_one_end_or_a_tile_left_is_no_capicua(held, ends):
    match = endgame(table(), held, "2-0", "3-0", "4-1", ends=ends)
    assert bonuses(match.play(match.legal[0])) == []


def test_a_bonus_of_zero_is_not_listed():
    assert bonuses(capicua(table(capicua_bonus=0))) == []
    assert bonuses(salida("6-6", table(salida_bonus=0)).play("6-4 L")) == []
    assert bonuses(passed_round("5-4 6-6", paso_corrido_bonus=0).play("6-6 R")) == []


@pytest.mark.parametrize(
    ("can_finish", "before", "after"), [(True, 170, 209), (False, 170, 179), (False, 169, 208)]
)
def test_no_caben_drops_a_bonus_that_would_reach_the_goal(can_finish, before, after):
    assert capicua(table(bonus_can_finish=can_finish), (before, 0)).score == (after, 0)


def test_bonus_points_do_not_save_a_side_from_lisa():
    assert capicua(after_hands(table(), 0, 2), (190, 60)).lisa


def test_one_hand_won_saves_a_side_from_lisa():
    match = capicua(after_hands(table(), 0, 3), (190, 0))
    assert (match.finished, match.lisa) == (True, False)


def test_there_is_no_lisa_before_the_end_or_in_another_mode():
    assert not capicua(table()).lisa
    shutout = capicua(new("duplas"), (5, 0))
    assert (shutout.finished, shutout.lisa) == (True, False)
