"""Accuracy, luck, and whom each move counts for."""

from random import Random

import pytest

from benchmarks.skill import leads_in, play
from dobleseis.engine.grading.analysis import review_of
from dobleseis.engine.grading.hidden_tiles import FirstLook
from dobleseis.engine.grading.luck import luck_of
from dobleseis.engine.grading.one_pass import review_and_gains
from dobleseis.engine.protocol import review as review_module
from dobleseis.engine.protocol.review import accuracy_of, encoded_review
from dobleseis.engine.rules.hand import Deal
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.record import RecordedTenure
from dobleseis.engine.rules.referee import hand_by_hand
from dobleseis.features.analysis.findings import findings_in
from dobleseis.features.analysis.skill.figures import skills_in, summed_up
from tests.fairplay.test_evidence import PLAYERS, choices


@pytest.fixture(scope="module")
def record():
    """Caro and Beto play with care, and Ana and Davi at random."""
    played = play(parse_rules({"mode": "dominicano", "goal": 100}), [0, 0, 1, 1], "skill")
    return played.model_copy(update={"players": PLAYERS, "match": "m"})


@pytest.fixture(scope="module")
def review(record):
    return review_of(record, lambda done, total: None)


def test_the_one_pass_gives_the_review_and_the_gains_that_each_has_alone(record, review):
    both = review_and_gains(record, lambda *place: True)
    assert both == (review, [FirstLook(choice).gain() for choice in choices(record)])


def test_a_casual_match_has_the_same_review_and_no_evidence(record, review):
    found = findings_in(record, (), checked=False)
    assert (found.review, found.pairs) == (encoded_review(review), [])


def test_over_a_few_matches_careful_players_are_more_accurate_than_careless_ones():
    rules, careful, careless = parse_rules({"mode": "dominicano", "goal": 100}), [], []
    for seed in "abc":
        seats = review_of(play(rules, [0, 1, 0, 1], seed), lambda done, total: None).seats
        for seat, reviewed in enumerate(seats):
            (careless if seat % 2 else careful).extend(each.marks for each in reviewed.choices)
    assert accuracy_of(careful) > accuracy_of(careless) + 0.1


def test_a_careless_partner_costs_more_than_a_careful_one(record, review):
    caro, beto, ana = map(skills_in(record, review, ()).get, ("caro", "beto", "ana"))
    assert caro.partner == ana.own < caro.own == ana.partner <= 0
    assert caro.tiles == ana.tiles == -beto.tiles == pytest.approx(sum(review.luck))
    worst = review.seats[2].costliest[0]
    assert (ana.costliest.hand, ana.costliest.move) == (worst.hand, worst.move)
    assert ana.accuracy == review.seats[2].accuracy

    twice = summed_up([ana, ana])
    assert (twice.accuracy, twice.choices) == (ana.accuracy, 2 * ana.choices)
    assert twice.work_on[0].times == 2 * ana.weaknesses[0].times
    assert ana.accuracy < summed_up([ana, caro]).accuracy < caro.accuracy


def test_nobody_answers_for_a_move_that_the_clock_made(record, review):
    hers = {(choice.hand, choice.move) for choice in review.seats[2].choices}
    ana = skills_in(record, review, hers)["ana"]
    assert (ana.choices, ana.accuracy, ana.own, ana.costliest) == (0, None, 0, None)
    assert summed_up([ana]).points == ()


def test_a_seat_that_changes_hands_is_shared_out_by_hand(record, review):
    seating = (
        RecordedTenure(seat=0, hand=2, move=1, bot="simple"),
        RecordedTenure(seat=0, hand=3, move=1, player="eva"),
    )
    skills = skills_in(record.model_copy(update={"seating": seating}), review, ())
    hands = [choice.hand for choice in review.seats[0].choices]
    assert skills["caro"].choices == hands.count(1)
    assert skills["eva"].choices == sum(hand >= 3 for hand in hands) > 0
    assert skills["eva"].tiles == pytest.approx(sum(review.luck[2:]))


def test_a_match_too_long_to_review_is_graded_on_its_first_hands(record, review, monkeypatch):
    monkeypatch.setattr(review_module, "MOST_MOVES_REVIEWED", 10)
    monkeypatch.setattr("dobleseis.engine.grading.hidden_tiles.MOST_HANDS", 1)
    found = findings_in(record, (), checked=True)
    assert (found.review, found.skills["caro"].tiles) == (None, review.luck[0])
    assert [pair.evidence.hands for pair in found.pairs] == [1, 1]


@pytest.mark.parametrize("mode", ["dominicano", "duplas"])
@pytest.mark.parametrize("hand", [0, 1])
def test_luck_sums_to_zero_as_a_deal_goes_round_the_table_however_it_is_played(mode, hand):
    hands = list(hand_by_hand(play(parse_rules({"mode": mode}), [0] * 4, "round")))
    start = hands[hand][0]
    before = hands[hand - 1][-1] if hand else type(start).new(start.rules)
    tiles, stock = start.hand.deal.tiles, start.hand.deal.stock

    def luck(turned, rng):
        states = [before.deal(Deal(tiles[turned:] + tiles[:turned], stock))]
        while states[-1].turn is not None:
            states.append(
                states[-1].play(rng.choice([m for m in states[-1].legal if m != "redeal"]))
            )
        return luck_of(states)

    lucks = [luck(turned, Random(0)) for turned in range(4)]
    assert lucks == [luck(turned, Random(1)) for turned in range(4)]
    assert sum(lucks) == pytest.approx(0, abs=1e-9)
    assert any(lucks)


def test_taking_luck_from_the_results_makes_them_vary_less():
    records = [play(parse_rules({"mode": "dominicano"}), [0] * 4, str(seed)) for seed in range(12)]
    leads = [lead for record in records for lead in leads_in(record)]
    lucks = [luck_of(states) for record in records for states in hand_by_hand(record)]
    left = sum((lead - luck) ** 2 for lead, luck in zip(leads, lucks, strict=True))
    assert left < 0.85 * sum(lead**2 for lead in leads)
