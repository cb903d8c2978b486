"""Worked hands of cubano, quinientos and six-love."""

import pytest

from dobleseis.engine.rules.errors import BadRules, IllegalMove
from dobleseis.engine.rules.hand import Opening
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.presets import PRESETS
from tests.rules.positions import after_hands, blocked, bonuses, dealt, endgame, new, play, won

LEVEL = ("2-1", "3-0", "4-4", "5-4")
"""The lightest hands are seats 0 and 1. Side 0 has the lighter total."""


def out(match, seat=0, last="5-2", ends=(5, 3), others=("4-1", "6-3", "4-4 1-0")):
    """The others hold 5, 9 and 9 pips, in turn order from `seat`."""
    hands = [last, *others]
    hands = hands[-seat:] + hands[:-seat]
    return endgame(match, *hands, ends=ends, turn=seat).play(f"{last} L")


def wins(match, *seats):
    """None stands for a void hand."""
    for seat in seats:
        match = blocked(match, *LEVEL) if seat is None else out(match, seat)
    return match


def test_cubano_deals_ten_each_and_fifteen_sleep():
    hand = dealt(new("cubano")).hand
    assert ([len(held) for held in hand.tiles], len(hand.stock)) == ([10] * 4, 15)
    hand = dealt(new("cubano", max_pip=6)).hand
    assert ([len(held) for held in hand.tiles], hand.stock) == ([7] * 4, ())


def test_cubanos_highest_double_opens_with_any_tile_and_may_not_cede():
    match = dealt(new("cubano"), "", "", "8-8", stock="9-9")
    assert (match.turn, match.legal) == (2, match.hand.tiles[2])
    with pytest.raises(IllegalMove) as refusal:
        match.play("cede")
    assert refusal.value.reason == "may_not_cede"


def test_with_every_double_asleep_the_heaviest_tile_opens():
    doubles = " ".join(f"{number}-{number}" for number in range(10))
    assert dealt(new("cubano"), "", "9-8", stock=doubles).turn == 1


def test_cubano_collects_the_losers_pips_alone():
    assert won(out(new("cubano"))) == (0, 14)


def test_a_sleeping_tile_that_fits_does_not_prevent_a_block():
    match = endgame(new("cubano"), "6-5 1-0", "2-1", "3-3", "4-3", ends=(5, 6), stock="9-6")
    assert match.play("6-5 L").results[-1].ending == "block"


@pytest.mark.parametrize(
    ("options", "hands", "verdict"),
    [
        ({}, ("9-9", "3-2", "1-0", "4-0"), (2, 9)),
        ({"block_winner": "team"}, ("9-9", "3-2", "1-0", "4-0"), (3, 19)),
        ({}, LEVEL, (None, 0)),
        ({}, ("2-1", "4-4", "3-0", "5-4"), (0, 17)),
        ({"block_tie": "opener_wins"}, LEVEL, (0, 12)),
    ],
)
def test_a_cuban_block_goes_to_the_lightest_single_hand(options, hands, verdict):
    assert won(blocked(new("cubano", **options), *hands, blocker=3)) == verdict


@pytest.mark.parametrize(
    ("doubles", "points", "paid"), [(False, 14, []), (True, 28, [("capicua", 0, 14)])]
)
def test_a_cuban_capicua_doubles_the_hand_only_on_asking(doubles, points, paid):
    match = out(new("cubano", capicua_doubles=doubles), last="5-3")
    assert (won(match), bonuses(match), match.score) == ((0, 14), paid, (points, 0))


@pytest.mark.parametrize("mode", ["cubano", "six_love"])
def test_a_winner_may_cede_and_the_partner_must_then_open(mode):
    match = dealt(wins(new(mode), 1))
    assert (match.turn, match.legal) == (1, (*match.hand.tiles[1], "cede"))
    match = match.play("cede")
    assert (match.turn, match.legal) == (3, match.hand.tiles[3])
    assert match.play(match.legal[0]).turn == 0


def test_nobody_cedes_in_quinientos_or_when_the_opening_rotates():
    for match in (new("quinientos"), new("cubano", opener="rotating")):
        assert "cede" not in dealt(wins(match, 1)).legal


def test_after_a_redeal_the_seat_that_first_had_the_opening_has_it_again():
    five = "0-0 1-1 2-2 3-3 4-4"
    ceded = dealt(wins(new("cubano"), 1), "", "", "", five).play("cede")
    assert ceded.legal[-1] == "redeal"
    again = dealt(ceded.play("redeal"))
    assert (again.turn, again.legal[-1]) == (1, "cede")

    first = dealt(new("cubano"), "", "", f"9-9 {five}").play("redeal")
    again = dealt(first, "9-9")
    assert (again.turn, "cede" in again.legal) == (2, False)


def test_a_cuban_salida_is_twenty_after_any_tile_to_whoever_laid_it():
    no_nine_or_eight = "0-0 1-0 1-1 2-0 2-1 2-2 3-0 3-1 3-2 4-0"
    match = wins(new("cubano", salida_bonus=20), 0)
    match = dealt(match, "9-7", "", "9-8", no_nine_or_eight)
    assert bonuses(play(match, "cede", "9-8", "pass", "9-7 L")) == [("salida", 2, 20)]


def test_quinientos_opens_with_the_double_six_and_collects_every_hand():
    assert dealt(new("quinientos"), "", "6-6").legal == ("6-6",)
    assert won(out(new("quinientos"))) == (0, 23)
    assert won(blocked(new("quinientos"), "5-4", "1-0", "2-1", "5-5 4-4")) == (2, 31)


def test_a_tied_block_of_quinientos_goes_to_the_blockers_side():
    assert won(blocked(new("quinientos"), "2-1", "4-0", "3-1", "3-0", blocker=1)) == (3, 14)


@pytest.mark.parametrize(("hands", "premio"), [(0, 100), (1, 75), (2, 50), (3, 25), (4, 0)])
def test_the_first_four_hands_pay_a_premio_for_a_block_too(hands, premio):
    match = after_hands(new("quinientos"), *[1] * hands)
    for ended in (out(match), blocked(match, *LEVEL)):
        assert bonuses(ended) == [("premio", 0, premio)] * bool(premio)


def test_the_bonuses_of_quinientos_are_paid_in_order():
    match = new("quinientos", block_bonus=50)
    premio = ("premio", 0, 100)
    assert bonuses(out(match, last="5-3")) == [("capicua", 0, 100), premio]
    assert bonuses(blocked(match, *LEVEL)) == [("block", 0, 50), premio]
    chuchazo = out(match, last="0-0", ends=(0, 0))
    assert (bonuses(chuchazo), chuchazo.score) == ([("chuchazo", 0, 100), premio], (223, 0))


@pytest.mark.parametrize(
    ("mode", "goal", "lisa"),
    [("cubano", 20, True), ("quinientos", 200, True), ("six_love", 2, False)],
)
def test_losers_who_won_no_hand_take_a_lisa_except_in_six_love(mode, goal, lisa):
    match = wins(new(mode, goal=goal), 0, 2)
    assert (match.winner, match.lisa) == (0, lisa)


@pytest.mark.parametrize(
    ("options", "winners", "points", "score"),
    [
        ({}, (0, 2, 0), 1, (3, 0)),
        ({}, (0, 0, 0, 0, 0, 1), 0, (0, 0)),
        ({}, (0, 1, 1), 1, (0, 1)),
        ({}, (0, None, None, 2), 3, (4, 0)),
        ({}, (0, None, 1, 1), 1, (0, 1)),
        ({"bruk": False}, (0, 0, 1), 1, (2, 1)),
        ({"one_all": True}, (0, 1, 0), 2, (2, 0)),
        ({"one_all": True}, (0, 0, 1, 0), 1, (1, 0)),
        ({"one_all": True}, (0, 1, None, 1), 3, (0, 3)),
        ({"one_all": True, "bruk": False}, (0, 1, 1), 2, (1, 3)),
    ],
)
def test_what_a_hand_of_six_love_is_worth(options, winners, points, score):
    match = wins(new("six_love", **options), *winners)
    assert (won(match), match.score) == ((winners[-1], points), score)


@pytest.mark.parametrize("winners", [(), (0, 1), (0, None)])
def test_the_double_six_opens_at_the_start_and_after_a_bruk_or_a_void_hand(winners):
    match = dealt(wins(new("six_love"), *winners), "", "", "", "6-6")
    assert (match.hand.opening, match.legal) == (Opening(3, "6-6"), ("6-6",))
    free = dealt(wins(new("six_love", must_open_double=False), *winners), "", "", "", "6-6")
    assert free.legal == free.hand.tiles[3]


@pytest.mark.parametrize(
    ("last", "others", "points"),
    [
        ("5-3", ("4-1", "6-2", "4-4"), 2),
        ("5-3", ("4-1", "6-3", "4-4"), 1),
        ("5-2", ("4-1", "6-1", "4-4"), 1),
    ],
)
def test_the_key_is_the_last_tile_of_both_ends(last, others, points):
    assert won(out(new("six_love", key_tile=True), last=last, others=others)) == (0, points)


def test_a_game_that_bruks_has_no_goal_that_it_would_never_reach():
    assert parse_rules({"mode": "six_love", "goal": 7, "bruk": False}).goal == 7
    with pytest.raises(BadRules, match="at most 6"):
        parse_rules({"mode": "six_love", "goal": 7})


def test_latino_counts_the_losers_pips_voids_a_tie_and_passes_the_opening_round():
    match = new(**PRESETS["latino"].model_dump())
    capicua = out(match, last="5-3")
    assert (won(capicua), bonuses(capicua), dealt(capicua).turn) == ((0, 14), [], 1)
    assert won(blocked(match, "2-1", "4-0", "3-1", "3-0")) == (None, 0)


def test_compra_seats_four_at_a_double_six_set_with_five_tiles_each():
    hand = dealt(new("compra", seats=4, hand_size=5)).hand
    assert ([len(held) for held in hand.tiles], len(hand.stock)) == ([5] * 4, 8)
    with pytest.raises(BadRules, match="seats 3 at most"):
        parse_rules({"mode": "compra", "seats": 5, "hand_size": 5})


def test_time_called_after_a_bruk_waits_for_a_side_to_lead():
    match = wins(new("six_love"), 0, 0, 1).call_time()
    assert (match.score, match.finished) == ((0, 0), False)
    match = wins(match, 1).call_time()
    assert (match.score, match.winner, match.timed_out) == ((0, 1), 1, True)


def test_a_void_first_hand_of_cubano_leaves_the_opening_where_it_was_and_nobody_cedes():
    match = dealt(blocked(new("cubano"), *LEVEL), "", "9-9")
    assert (match.turn, match.legal) == (0, match.hand.tiles[0])
