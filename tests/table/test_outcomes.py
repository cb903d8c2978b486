import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dobleseis.engine.table.results.entrants import Rating
from dobleseis.engine.table.results.outcomes import outcomes, rating_changes
from dobleseis.engine.table.results.ratings import STARTING, shown
from tests.history.finishes import FOUR, finish_of

LEFT = {"left": True}


def wins(finish):
    return [outcome.won for outcome in outcomes(finish)]


def signs(finish):
    """Whose rating rose, fell or stayed."""
    moves = [change.after - change.before for change in rating_changes(finish)]
    return "".join("+" if move > 0 else "-" if move < 0 else "=" for move in moves)


def test_winners_gain_what_losers_of_the_same_rating_lose():
    changes = rating_changes(finish_of())
    assert [change.before for change in changes] == [1500] * 4
    assert [change.after for change in changes] == [1537, 1463, 1537, 1463]


def test_an_upset_is_worth_more_than_an_expected_win():
    strong = {"rating": Rating(1800, STARTING.sigma, 0)}
    upset = rating_changes(finish_of(seats={1: strong, 3: strong}))[0]
    expected = rating_changes(finish_of(seats={0: strong, 2: strong}))[0]
    assert upset.after - upset.before > 37 > expected.after - expected.before > 0


def test_a_newcomer_moves_further_than_their_settled_partner():
    newcomer, _, veteran, _ = rating_changes(finish_of(seats={2: {"rating": Rating(1500, 80, 90)}}))
    assert newcomer.after > veteran.after > 1500


@pytest.mark.parametrize(("games", "provisional"), [(0, True), (8, True), (9, False)])
def test_a_rating_is_provisional_until_the_tenth_match(games, provisional):
    finish = finish_of(seats={0: {"rating": Rating(1500, 150, games)}})
    assert rating_changes(finish)[0].provisional is provisional


@pytest.mark.parametrize(("queue", "counted"), [("rapida", True), ("duo", True), (None, False)])
def test_only_clasificatoria_is_rated_and_only_queues_are_counted(queue, counted):
    finish = finish_of(queue=queue)
    assert rating_changes(finish) == ()
    assert [outcome.counted for outcome in outcomes(finish)] == [counted] * 4


def test_a_bot_has_no_outcome_and_is_nobodys_partner():
    found = outcomes(finish_of((*FOUR[:3], None), "rapida"))
    assert [(each.player, each.partner, each.with_bots) for each in found] == [
        ("ana", "caro", True),
        ("beto", None, True),
        ("caro", "ana", True),
    ]


def test_an_unrated_leaver_gets_their_sides_result_and_no_cooldown():
    finish = finish_of(queue="rapida", seats={0: LEFT, 1: LEFT})
    assert wins(finish) == [True, False, True, False]
    assert not any(outcome.deserted for outcome in outcomes(finish))


@pytest.mark.parametrize("queue", ["rapida", "clasificatoria"])
def test_everyone_loses_an_abandoned_match(queue):
    finish = finish_of(queue=queue, abandoned=True, seats=dict.fromkeys(range(4), LEFT))
    assert wins(finish) == [False] * 4


def test_only_deserters_lose_rating_in_an_abandoned_match():
    seats = {0: LEFT, 1: LEFT, 2: {"missed": 20}, 3: {"partied": True}}
    assert signs(finish_of(abandoned=True, winner=None, seats=seats)) == "---="


def test_a_ranked_leaver_loses_even_when_their_side_wins_by_a_lisa():
    finish = finish_of(lisa=True, seats={0: LEFT})
    assert wins(finish) == [False, False, True, False]
    assert [outcome.lisa for outcome in outcomes(finish)] == [False, True, True, True]
    assert signs(finish) == "--+-"


def test_a_stranger_let_down_by_their_partner_loses_the_match_but_no_rating():
    finish = finish_of(seats={1: LEFT})
    assert wins(finish) == [True, False, True, False]
    assert signs(finish) == "+-+="


def test_a_partner_who_queued_with_the_leaver_loses_rating_too():
    assert signs(finish_of(seats={1: LEFT | {"partied": True}, 3: {"partied": True}})) == "+-+-"


def test_two_leavers_do_not_shield_each_other():
    assert signs(finish_of(seats={1: LEFT, 3: LEFT})) == "+-+-"


@pytest.mark.parametrize(("missed", "deserted"), [(0, False), (10, False), (11, True)])
def test_missing_over_a_quarter_of_ones_turns_is_leaving(missed, deserted):
    outcome = outcomes(finish_of(seats={0: {"turns": 40, "missed": missed}}))[0]
    assert (outcome.deserted, outcome.won) == (deserted, not deserted)


ENTRANTS = st.fixed_dictionaries(
    {
        "rating": st.builds(Rating, st.integers(0, 4000), st.floats(20, 200), st.integers(0, 999)),
        "left": st.booleans(),
        "partied": st.booleans(),
        "missed": st.integers(0, 40),
    }
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(ENTRANTS, min_size=4, max_size=4), st.integers(0, 1), st.booleans())
def test_deserting_always_costs_rating_and_winning_always_pays(entrants, winner, abandoned):
    finish = finish_of(seats=dict(enumerate(entrants)), winner=winner, abandoned=abandoned)
    for outcome in outcomes(finish):
        points = outcome.rating.points
        assert (points > 0) == outcome.won
        assert points < 0 or not outcome.deserted
        assert outcome.rating.after.mu == shown(outcome.rating.before) + points
