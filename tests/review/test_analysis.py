import json
from random import Random
from typing import get_args

import numpy as np
import pytest
from typer.testing import CliRunner

from dobleseis.cli.main import app
from dobleseis.engine.bots.odds import odds
from dobleseis.engine.bots.trials import Trials
from dobleseis.engine.grading import lone_games
from dobleseis.engine.grading.analysis import review_of
from dobleseis.engine.grading.grading import cost_of
from dobleseis.engine.grading.placings import Placings
from dobleseis.engine.grading.reasons import reason_for
from dobleseis.engine.grading.wording import REASONS, worded
from dobleseis.engine.protocol.review import ReasonKind
from dobleseis.engine.rules.record import Record, recorded_hands
from dobleseis.engine.rules.referee import hand_by_hand
from dobleseis.engine.rules.tiles import DRAW, HALVES
from dobleseis.engine.rules.view import seat_view
from tests.bots.positions import staged, turns_under, with_hidden_tiles_moved
from tests.rules.playing import as_file, proved_record


@pytest.fixture(autouse=True)
def _few_deals_under_the_referee(monkeypatch):
    monkeypatch.setattr(lone_games, "MOVES_A_ROUND", 4000)
    monkeypatch.setattr(lone_games, "FEWEST_DEALS", 5)
    monkeypatch.setattr(lone_games, "HANDS_TO_MEASURE_PACE", 10)


def reviewed(record):
    return review_of(record, lambda done, total: None)


class Coins:
    """Each move wins with its own chance."""

    def __init__(self, **chances):
        self.chances = chances

    def try_moves(self, moves, rng):
        wins = rng.random((200, len(moves))) < [self.chances[move] for move in moves]
        return Trials(np.ones(200), wins.astype(float))


def test_luck_in_the_sampled_deals_is_not_called_a_mistake_but_a_real_loss_is():
    rng = np.random.default_rng(0)
    level, uneven = Coins(a=0.5, b=0.5, c=0.5, d=0.5), Coins(a=0.5, b=0.5, c=0.65)
    grades = {cost_of("a", "abcd", level, 3, rng).grade for _ in range(100)}
    assert grades == {"best", "good"}
    cost = cost_of("a", "abc", uneven, 3, rng)
    assert (cost.best, cost.grade) == ("c", "blunder")
    assert cost.loss == pytest.approx(0.15, abs=cost.noise)


@pytest.mark.parametrize(
    "options",
    [
        {"mode": "dominicano", "goal": 60},
        {"mode": "duplas", "goal": 2, "dorme": True, "many_doubles": "regional"},
        {"mode": "cubano", "goal": 70},
        {"mode": "quinientos", "goal": 250},
        {"mode": "six_love", "goal": 2},
        {"mode": "individual", "goal": 10},
        {"mode": "compra"},
        {"mode": "compra", "seats": 4, "hand_size": 5},
        {"mode": "cinco", "goal": 20, "seats": 3},
    ],
    ids=lambda options: options["mode"],
)
def test_every_real_choice_is_graded_and_the_chart_ends_at_the_result(options):
    record, told = Record.model_validate(proved_record(2, **options)), []
    review = review_of(record, lambda *progress: told.append(progress))
    states = list(hand_by_hand(record))
    real = {
        (match.turn, hand, move)
        for hand, matches in enumerate(states, 1)
        for move, match in enumerate(matches[:-1], 1)
        if len(
            {(m.split()[0], match.hand.ends and match.hand.ends[m[-1] == "R"]) for m in match.legal}
        )
        > 1
    }
    graded = {(n, c.hand, c.move) for n, seat in enumerate(review.seats) for c in seat.choices}
    assert graded == real
    assert told == [(done, len(real)) for done in range(len(real) + 1)]
    for side, seat in zip(record.rules.traits.sides, review.seats, strict=True):
        assert seat.chart[-1].chance == (side == record.result.winner)
        faults = [choice for choice in seat.choices if choice.grade not in ("best", "good")]
        assert [c.loss for c in seat.costliest] == sorted((c.loss for c in faults), reverse=True)[
            :3
        ]
        for fault in faults:
            assert fault.loss >= fault.noise
            assert fault.played != fault.better in states[fault.hand - 1][fault.move - 1].legal
            assert fault.reason


@pytest.mark.parametrize("mode", ["dominicano", "compra"])
def test_a_grade_does_not_depend_on_tiles_that_the_player_could_not_see(mode):
    match = next(m for m in turns_under({"mode": mode}, seed=4)[3:] if len(m.legal) > 2)
    twin = with_hidden_tiles_moved(match, Random(0))
    records = (
        Record(rules=m.rules, hands=recorded_hands(m.play(match.legal[0]))) for m in (match, twin)
    )
    real, supposed = (reviewed(record).seats[match.turn] for record in records)
    assert real.choices == supposed.choices != ()


def test_placed_tiles_follow_the_counted_odds_after_draws():
    turns = turns_under({"mode": "compra", "seats": 3, "goal": 500}, seed=2, hands=9)
    match = next(m for m in turns if sum(s != 0 and move == DRAW for s, move in m.hand.moves) >= 4)
    view = seat_view(match, 0)
    placings = Placings(view, Random(0))
    deals = [placings.another() for _ in range(1500)]
    assert {tuple(map(len, deal.tiles)) for deal in deals} == {view.counts}
    for number, (_, chances) in enumerate(odds(view)):
        held = [[any(number in HALVES[t] for t in hand) for hand in deal.tiles] for deal in deals]
        assert np.mean(held, axis=0) == pytest.approx(chances, abs=0.05)


def test_a_reason_names_the_number_that_the_partner_passed_on():
    deal = [
        "6-6 4-1 6-2 3-3 5-5 0-0 1-1",
        "6-4 6-3 5-0 5-1 4-0 3-0 3-1",
        "2-2 2-1 2-0 1-0 3-2 5-2 5-3",
        "6-1 6-5 6-0 5-4 4-4 4-3 4-2",
    ]
    match = staged({"mode": "dominicano"}, deal, "6-6, 6-4 L, pass, 6-1 R")
    view = seat_view(match, 0)
    assert reason_for(view, "4-1 R", "4-1 L").en == "Your partner had passed on fours."
    assert reason_for(view, "4-1 R", "4-1 L").es == "Tu frente había pasado al cuatro."
    assert reason_for(view, "4-1 L", "1-1 R").kind == "double"


def test_every_reason_is_worded_in_three_languages_for_every_number():
    assert set(REASONS) == set(get_args(ReasonKind))
    for kind in REASONS:
        reason = worded(kind, 15)
        assert len({reason.es, reason.pt, reason.en}) == 3


def review_command(record, *options):
    return CliRunner().invoke(app, ["review", str(record), *options])


def test_the_command_reports_in_the_language_asked_for_what_its_json_holds(tmp_path):
    file = tmp_path / "match.json"
    file.write_bytes(as_file(proved_record(3, goal=30)))
    seats = json.loads(review_command(file, "--json").stdout)["seats"]
    worst = next(seat["costliest"][0] for seat in seats if seat["costliest"])
    report = review_command(file, "--lang", "pt").stdout
    assert f"jogada {worst['move']}: {worst['better']} em vez de {worst['played']}" in report
    assert worst["reason"]["pt"] in report
    assert "Em retrospecto" in report


def test_the_command_names_the_illegal_move_of_a_broken_record(tmp_path):
    record, file = proved_record(3, goal=30), tmp_path / "match.json"
    record["hands"][0]["moves"][1] = "draw"
    file.write_bytes(as_file(record))
    run = review_command(file)
    assert (run.exit_code, run.stdout) == (1, "")
    assert "hand 1" in run.stderr
    assert "move 2" in run.stderr
