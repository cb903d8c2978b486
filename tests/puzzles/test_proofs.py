"""The shipped puzzles, against a second solver. `PUZZLES=500` checks more of each mode."""

import os
from collections import Counter
from itertools import islice
from random import Random
from typing import get_args

import pytest

from dobleseis.engine.bots.proofs.position import position_of
from dobleseis.engine.bots.proofs.solver import Solver
from dobleseis.engine.puzzles.explanation import explain
from dobleseis.engine.puzzles.generator import problems
from dobleseis.engine.puzzles.playout import legal_in, play_out
from dobleseis.engine.puzzles.problem import Theme
from dobleseis.engine.rules.hand import Played
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.rules.tiles import HALVES
from dobleseis.features.puzzles import collection
from tests.puzzles import plain_solver as plain

pytestmark = pytest.mark.parametrize("mode", collection.PUZZLE_MODES)


def sample(mode, count=12):
    shipped = list(collection.of_mode(mode).values())
    return Random(mode).sample(shipped, int(os.environ.get("PUZZLES", count)))


def as_served(problem):
    return problem.rules, problem.tiles, problem.moves[0].seat, problem.history.split(",")


def test_an_install_has_thousands_of_puzzles_and_many_of_each_theme(mode):
    shipped = collection.of_mode(mode).values()
    themes = Counter(theme for problem in shipped for theme in problem.themes)
    assert len(shipped) == collection.PUZZLES_A_MODE >= 2000
    assert min(themes[theme] for theme in get_args(Theme)) >= 100


def test_the_seed_gives_the_shipped_puzzles(mode):
    found = problems(parse_rules({"mode": mode}), collection.SEED)
    assert list(islice(found, 10)) == list(islice(collection.of_mode(mode).values(), 10))


def test_a_plain_solver_finds_the_same_one_move(mode):
    for problem in sample(mode):
        assert plain.sure_moves(*as_served(problem)) == [problem.best], problem.id


def test_the_solvers_agree_on_positions_that_are_no_puzzles_too(mode):
    rules, random, verdicts = parse_rules({"mode": mode}), Random(0), Counter()
    for seed in range(60):
        match = Match.new(rules).deal(deal_from(rules.traits, str(seed), ()))
        match = match.play("6-6")
        while match.turn is not None:
            seat, hand = match.turn, match.hand
            tiles, unseen = hand.tiles[seat], sum(map(len, hand.tiles)) - len(hand.tiles[seat])
            if unseen <= 6:
                moves = [Played((mover - seat) % 4, move) for mover, move in hand.moves]
                found = Solver(rules).winning_moves(position_of(tiles, moves))
                sure = plain.sure_moves(rules, tiles, moves[0].seat, [move for _, move in moves])
                assert sorted(found) == sorted(sure)
                verdicts[min(len(sure), 2)] += 1
            match = match.play(random.choice([m for m in match.legal if m != "redeal"]))
    assert sorted(verdicts) == [0, 1, 2]


def test_every_way_to_play_a_puzzle_ends_in_a_win_or_in_a_deal_that_beats_the_wrong_move(mode):
    for problem in sample(mode, 40):
        rules, tiles, opener, history = as_served(problem)
        solver, wins = Solver(rules), 0
        waiting = [[move] for move in legal_in(problem.position)]
        while waiting:
            own = waiting.pop()
            played = play_out(problem, solver, own)
            waiting += [[*own, move] for move in played.legal]
            assert (played.end is None) == bool(played.legal)
            if played.end:
                assert sorted(played.end.deal[0]) == sorted(tiles)
                ended = plain.replayed(rules, played.end.tiles, opener, [*history, *played.moves])
                assert (ended.results[0].winner in (0, 2)) == (played.wrong is None)
                wins += played.wrong is None
            if played.wrong and played.wrong.forced:
                match = plain.replayed(rules, played.end.deal, opener, history)
                for move in played.moves[: played.wrong.index + 1]:
                    match = match.play(move)
                assert not plain.wins_face_up(match)
            elif played.wrong:
                assert len(own) > 1
        assert wins


def test_what_an_explanation_says_holds_in_every_deal(mode):
    for problem in sample(mode):
        why = explain(problem, Solver(problem.rules))
        assert bool(why.passed) == ("passes" in problem.themes)
        for match in plain.agreeing_matches(*as_served(problem)):
            after = match.play(problem.best)
            held = after.hand.tiles
            numbers = [{half for tile in tiles for half in HALVES[tile]} for tiles in held]
            others = set.union(*numbers[1:])
            assert after.hand.ends == why.ends
            assert sorted(why.unseen) == sorted(held[1] + held[2] + held[3])
            assert all(numbers[each.seat].isdisjoint(each.numbers) for each in why.passed)
            assert all(set(each.tiles) <= set(held[each.seat]) for each in why.holds)
            assert set(why.dead) == set(why.ends) - others - numbers[0]
            assert set(why.firme) == set(why.ends) & numbers[0] - others
            assert all(numbers[seat].isdisjoint(why.ends) for seat in why.cannot_play)
            assert set(why.fitting) == {t for t in why.unseen if set(HALVES[t]) & set(why.ends)}
            assert (why.block is None) == (after.turn is not None)
            if why.block:
                ours, theirs = after.ended[0].working.contest.weights
                assert theirs - ours >= why.block.theirs - why.block.ours >= 0
