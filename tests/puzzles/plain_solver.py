"""A second solver, slow and plain: it lists the deals, and plays them with the table's referee.

It shares nothing with engine/puzzles.
"""

from collections import defaultdict
from itertools import combinations

from dobleseis.engine.rules.errors import IllegalMove
from dobleseis.engine.rules.hand import Deal
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.tiles import TILE_OF, full_set


def replayed(rules, held, opener, moves):
    """The match in which each seat still holds `held` after `moves`; None if there is none."""
    dealt = [list(tiles) for tiles in held]
    for place, move in enumerate(moves, opener):
        if move != "pass":
            dealt[place % 4].append(TILE_OF[move])
    match = Match.new(rules).deal(Deal(tuple(map(tuple, dealt)), ()))
    assert match.turn == opener
    try:
        for move in moves:
            match = match.play(move)
    except IllegalMove:
        return None
    return match


def agreeing_matches(rules, tiles, opener, moves):
    """One for each deal that agrees with the passes. The solver is in seat 0."""
    laid = [(place % 4, TILE_OF[m]) for place, m in enumerate(moves, opener) if m != "pass"]
    counts = [7 - sum(seat == mover for mover, _ in laid) for seat in range(4)]
    unseen = sorted(set(full_set(6)) - set(tiles) - {tile for _, tile in laid})
    for second in combinations(unseen, counts[1]):
        rest = [tile for tile in unseen if tile not in second]
        for third in combinations(rest, counts[2]):
            fourth = [tile for tile in rest if tile not in third]
            if match := replayed(rules, (tiles, second, third, fourth), opener, moves):
                yield match


def choices(match):
    left, right = match.hand.ends
    return [move for move in match.legal if not (left == right and move.endswith("R"))]


def wins_for_sure(matches):
    """`matches` are all those that the solver cannot tell apart."""
    if any(match.turn is None and match.results[0].winner not in (0, 2) for match in matches):
        return False
    playing = [match for match in matches if match.turn is not None]
    if playing and playing[0].turn == 0:
        return any(wins_for_sure([m.play(move) for m in playing]) for move in choices(playing[0]))
    able_to = defaultdict(list)
    for match in playing:
        for move in choices(match):
            able_to[move].append(match)
    return all(wins_for_sure([m.play(move) for m in some]) for move, some in able_to.items())


def sure_moves(rules, tiles, opener, moves):
    matches = list(agreeing_matches(rules, tiles, opener, moves))
    return [move for move in choices(matches[0]) if wins_for_sure([m.play(move) for m in matches])]


def wins_face_up(match):
    """Whether seats 0 and 2 win if everyone sees every tile and plays their best."""
    if match.turn is None:
        return match.results[0].winner in (0, 2)
    best_for_the_mover = all if match.turn % 2 else any
    return best_for_the_mover(wins_face_up(match.play(move)) for move in match.legal)
