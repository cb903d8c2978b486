import pytest

from dobleseis.features.tournaments.model import staff
from dobleseis.features.tournaments.requests import NewPenalty
from tests.tournaments.desk import Desk


@pytest.mark.parametrize(
    ("options", "result", "winner", "loser"),
    [
        ({}, {"score": [212, 140]}, (1, 72, 212), (0, -72, 140)),
        ({"cap": True}, {"score": [212, 140]}, (1, 60, 200), (0, -60, 140)),
        ({}, {"absent": [1]}, (1, 100, 200), (0, -200, 0)),
        ({}, {"absent": [0, 1]}, (0, -200, 0), (0, -200, 0)),
        ({"rules": {"mode": "duplas", "goal": 7}}, {"absent": [1]}, (1, 3, 7), (0, -7, 0)),
        ({}, {"score": [204, 0]}, (1, 204, 204), (0, -204, 0)),
        ({"lisa_counts_two": True}, {"score": [204, 0]}, (2, 204, 204), (0, -204, 0)),
        (
            {"lisa_counts_two": True},
            {"score": [204, 30], "lisa": True},
            (2, 174, 204),
            (0, -174, 30),
        ),
        ({"lisa_counts_two": True}, {"absent": [1]}, (1, 100, 200), (0, -200, 0)),
    ],
)
def test_a_match_counts_as_the_guide_says(options, result, winner, loser):
    desk = Desk(2, **options)
    desk.start()
    desk.result(1, **result)
    assert [desk.row(entrant) for entrant in desk.ids] == [winner, loser]


@pytest.mark.parametrize(("format", "row"), [("swiss", (1, 100, 200)), ("round_robin", (0, 0, 0))])
def test_a_bye_is_a_win_once_its_round_starts_and_an_idle_round_is_nothing(format, row):
    desk = Desk(3, format=format)
    desk.pair()
    (bye,) = desk.view.rounds[0].byes
    assert desk.row(bye) == (0, 0, 0)
    desk.start()
    assert desk.row(bye) == row


def test_each_row_says_what_puts_it_below_the_one_above():
    desk = Desk(8)
    desk.start()
    for number, score in enumerate([(210, 100), (220, 120), (200, 100), (200, 100)], 1):
        desk.result(number, *score)
    reasons = [row.decided_by for row in desk.view.standings]
    assert reasons == [None, "difference", "points", "lot", "wins", "points", "lot", "difference"]
    lots = {entrant.id: entrant.lot for entrant in desk.state.entrants}
    assert lots[desk.view.standings[2].entrant] < lots[desk.view.standings[3].entrant]


@pytest.mark.parametrize(("first", "order"), [(False, [0, 1]), (True, [1, 0])])
def test_a_round_robin_may_put_the_match_between_them_straight_after_wins(first, order):
    scores = {(0, 1): (190, 200), (0, 2): (200, 0), (1, 3): (190, 200)}

    def score_of(a, b):
        return scores.get((min(a, b), max(a, b)), (200, 100))[:: 1 if a < b else -1]

    desk = Desk(4, format="round_robin", head_to_head_first=first)
    view = desk.play_out(score_of)
    assert desk.order()[:2] == order
    assert view.standings[1].decided_by == ("head_to_head" if first else "difference")


@pytest.mark.parametrize("seed", range(4))
def test_level_on_everything_else_the_winner_of_their_match_is_ahead(seed):
    upsets = {(0, 1), (1, 3)}
    desk = Desk(4, seed, format="round_robin")
    desk.play_out(
        lambda a, b: (200, 100) if (a < b) != ((min(a, b), max(a, b)) in upsets) else (100, 200)
    )
    assert desk.order() == [1, 0, 2, 3]


def test_a_penalty_comes_off_points_and_difference_until_it_is_lifted():
    desk = Desk(2)
    desk.play_round()
    desk.do(staff.give_penalty, NewPenalty(entrant=desk.ids[0], points=25, reason="Señas"))
    assert desk.row(desk.ids[0]) == (1, 75, 175)
    (penalty,) = desk.view.penalties
    assert penalty.reason == desk.view.log[0].text == "Señas"
    desk.do(staff.lift_penalty, penalty.penalty)
    assert desk.row(desk.ids[0]) == (1, 100, 200)
