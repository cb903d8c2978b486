"""Finds puzzles worth solving in seeded hands. It uses no bot, so a refit changes none of them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from random import Random

from msgspec.structs import replace

from dobleseis.engine.bots.clues import real_choices
from dobleseis.engine.bots.proofs.position import Lack, lacks_in, position_of
from dobleseis.engine.bots.proofs.solver import Solver, TooLong
from dobleseis.engine.bots.proofs.sure_wins import MOST_STEPS, MOST_UNSEEN
from dobleseis.engine.puzzles.explanation import Explanation, explain
from dobleseis.engine.puzzles.problem import Problem, Theme
from dobleseis.engine.puzzles.refutation import hopeless_deal
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.rules.tiles import PASS, REDEAL, TILE_OF, Move, is_double, pips
from dobleseis.engine.rules.view import SeatView, seat_view

BEGINNERS_SHARE = 0.25
"""How many are kept of those with two tiles and no pass to read."""


def problems(rules: Rules, seed: int) -> Iterator[Problem]:
    """Without end, and at most one from a hand."""
    for number in count():
        hand_seed = f"puzzles:{rules.mode}:{seed}:{number}"
        random = Random(hand_seed)
        for_beginners = random.random() < BEGINNERS_SHARE
        for view in _late_choices(rules, hand_seed, random):
            with suppress(TooLong):
                if problem := _problem_at(view, for_beginners):
                    yield problem
                    break


def _late_choices(rules: Rules, seed: str, random: Random) -> Iterator[SeatView]:
    match = Match.new(rules).deal(deal_from(rules.traits, seed, ()))
    while match.turn is not None:
        view = seat_view(match, match.turn)
        choices = [move for move in real_choices(view.ends, view.legal) if move != REDEAL]
        unseen = sum(view.counts) - len(view.tiles)
        if len(choices) > 1 and len(view.tiles) > 1 and unseen <= MOST_UNSEEN:
            yield view
        match = match.play(max(choices, key=lambda move: _appeal(move) + 12 * random.random()))


def _appeal(move: Move) -> int:
    """To a casual player, who sheds doubles and heavy tiles."""
    return 0 if move == PASS else pips([TILE_OF[move]]) + 6 * is_double(TILE_OF[move])


def _problem_at(view: SeatView, for_beginners: bool) -> Problem | None:
    # The opener of a first hand was dealt 6-6. Once that is seen, only the passes say anything.
    if "6-6" not in {*view.tiles, *(TILE_OF.get(move) for _, move in view.moves)}:
        return None
    history = ",".join(move for _, move in view.moves)
    problem = Problem(view.rules.mode, view.tiles, history, PASS, ())
    position, solver = problem.position, Solver(view.rules, most_steps=MOST_STEPS)
    winning = solver.winning_moves(position)
    if len(winning) != 1:
        return None
    problem = replace(problem, best=winning[0])
    problem = replace(problem, telling_passes=_telling_passes(problem))
    wrong = {move: after for move, after in position.options() if move != problem.best}
    traps, turns = solver.resistance(position)
    tempting = max(map(_appeal, wrong)) >= _appeal(problem.best)
    if len(view.tiles) > 2:
        worth_solving = tempting or traps > 1 or len(wrong) > 1
    else:
        worth_solving = tempting and for_beginners
    if not (worth_solving or problem.telling_passes):
        return None
    # A move that only the partner's blunder or a bad guess could punish would not feel wrong.
    if not all(hopeless_deal(view.rules, after) for after in wrong.values()):
        return None

    why = explain(problem, solver)
    themes = _themes(problem, why, list(wrong), is_long=traps > 1 or turns > 3)
    rating = (
        1000
        + 200 * (len(view.tiles) - 2)
        + 30 * (len(why.unseen) - 5)
        + 70 * (len(wrong) - 1)
        + 120 * tempting
        + 150 * (traps - 1)
        + 100 * ("block" in why.finishes)
        + (200 + 60 * len(problem.telling_passes) if problem.telling_passes else 0)
    )
    return replace(problem, themes=themes, rating=rating)


def _telling_passes(problem: Problem) -> tuple[Lack, ...]:
    solver = Solver(problem.rules, most_steps=10 * MOST_STEPS)

    def wins_knowing(lacks: Sequence[Lack]) -> bool:
        return solver.wins(position_of(problem.tiles, problem.moves, lacks).after(problem.best))

    if wins_knowing(()):
        return ()
    needed = lacks_in(problem.moves)
    for lack in needed.copy():
        if wins_knowing([other for other in needed if other != lack]):
            needed.remove(lack)
    return tuple(needed)


def _themes(
    problem: Problem, why: Explanation, wrong: Sequence[Move], is_long: bool
) -> tuple[Theme, ...]:
    double = is_double(TILE_OF[problem.best])
    found: dict[Theme, bool] = {
        "passes": bool(why.passed),
        "firme": bool(why.firme),
        "block": "block" in why.finishes,
        "square": why.ends[0] == why.ends[1] and not double,
        "all_pass": len(why.cannot_play) == 3 and not why.block,
        "hold_double": not double and any(is_double(TILE_OF[move]) for move in wrong),
        "long": is_long,
    }
    return tuple(theme for theme, applies in found.items() if applies)
