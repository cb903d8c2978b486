"""Seeded cases with the server's answers, for the client's tests under Node.

Prints, as a JSON list, what each function named on the command line returns.
"""

import json
import sys
from dataclasses import asdict
from itertools import pairwise
from random import Random

from dobleseis.encoding import encode
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.modes import MODES, parse_rules
from dobleseis.engine.rules.modes.cinco import ends_sum
from dobleseis.engine.rules.presets import PRESETS
from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.rules.tiles import TILE_OF, ends_after, full_set, is_double, placements
from dobleseis.features.tournaments.model import staff
from dobleseis.features.tournaments.model.patches import patch
from tests.rules.playing import random_deal, random_proof, random_rules
from tests.tournaments.evening import Evening


def random_line(rng, max_pip):
    """As long as it can go, on one arm, mostly on one, or on both; with doubles laid eagerly."""
    free = list(full_set(max_pip))
    rng.shuffle(free)
    moves = [free.pop()]
    ends, leftward = ends_after(None, moves[0]), rng.choice([0, 0.15, 0.5, 1])
    while options := placements(free, ends):
        end = "L" if rng.random() < leftward else "R"
        options = [move for move in options if move[-1] == end] or options
        move = next((move for move in options if is_double(TILE_OF[move])), options[0])
        move = move if rng.random() < 0.7 else options[0]
        free.remove(TILE_OF[move])
        moves.append(move)
        ends = ends_after(ends, move)
    return moves


def ends_after_each(moves):
    ends = None
    return [ends := ends_after(ends, move) for move in moves]


def lines():
    rng, cases = Random(1), []
    for max_pip in [6] * 250 + [9] * 30 + [12] * 8 + [15] * 6:
        moves, reach = random_line(rng, max_pip), rng.randint(8, 24) / 2
        ends = ends_after_each(moves)
        sums = [ends_sum(moves[:count], each) for count, each in enumerate(ends[:28], 1)]
        tiles = [TILE_OF[move] for move in moves]
        cases.append({"moves": moves, "reach": reach, "tiles": tiles, "ends": ends, "sums": sums})
    return cases


def lines_to_frame():
    rng = Random(2)
    whole = [line for line in (random_line(rng, 6) for _ in range(4000)) if len(line) == 28]
    others = [
        (moves[: rng.randint(1, len(moves))], max_pip, area)
        for max_pip in (6, 9, 12, 15)
        for moves in (random_line(rng, max_pip) for _ in range(25))
        for area in [{"width": rng.randint(200, 1000), "height": rng.randint(120, 800)}]
    ]
    return {"whole": whole[:100], "others": others}


def long_lines():
    rng = Random(5)
    cut = [random_line(rng, rng.choice([9, 15]))[: rng.randrange(3, 40)] for _ in range(60)]
    return [
        {"moves": moves, "width": rng.randrange(210, 900), "ends": ends_after_each(moves)[-1]}
        for moves in cut
    ]


def deals():
    rng, cases = Random(1), []
    for _ in range(60):
        traits = random_rules(rng).traits
        proof = random_proof(traits, rng)
        tiles, stock = deal_from(traits, proof.seed, proof.contributions)
        deal = {"tiles": tiles, "stock": stock}
        cases.append({"traits": asdict(traits), "proof": asdict(proof), "deal": deal})
    return cases


def games():
    """Every game at its defaults, every preset, and random options."""
    rng = Random(1)
    usual = [*(mode() for mode in MODES.values()), *PRESETS.values()]
    every = [*usual, *(random_rules(rng) for _ in range(100))]
    return [
        {
            "rules": rules.model_dump(),
            "traits": asdict(rules.traits),
            "scoring": (scoring := rules.pairs_scoring()) and asdict(scoring),
        }
        for rules in every
    ]


def play_match(rules, rng):
    match = Match.new(rules)
    while not match.finished:
        match = match.deal(random_deal(rules.traits, rng))
        while match.turn is not None:
            match = match.play(rng.choice(match.legal))
    return match


def as_written(match):
    """The entries that players would write for a refereed match."""
    sides, entries = match.rules.traits.sides, []
    for hand, ended in zip(match.results, match.ended, strict=True):
        entries += [
            {"kind": "bonus", "side": sides[bonus.seat], "points": bonus.points}
            for bonus in hand.bonuses
        ]
        points = 1 if ended.working.bruk else hand.points
        entries.append({"kind": "hand", "side": sides[hand.winner or 0], "points": points})
    return entries


def stakes_in(match):
    """Before each hand, what the referee adds to it."""
    scoring, hands = match.rules.pairs_scoring(), range(len(match.results))
    stakes = [scoring.stakes(match.results[:hand]) for hand in hands] if scoring else []
    return [{"extra": each.carried + each.one_all, "premio": each.premio} for each in stakes]


def matches():
    games = [
        {"mode": "dominicano", "goal": 100},
        {"mode": "duplas", "block_tie": "void"},
        {"mode": "individual"},
        {"mode": "cinco", "seats": 3, "goal": 100},
    ]
    played = [play_match(parse_rules(game), Random(seed)) for game in games for seed in range(25)]
    for name in (name for name, mode in MODES.items() if mode().pairs_scoring()):
        rng = Random(name)
        played += [play_match(random_rules(rng, 300, name), rng) for _ in range(12)]
    return [
        {
            "stakes": stakes_in(match),
            "rules": match.rules.model_dump(),
            "entries": as_written(match),
            "result": {"score": match.score, "winner": match.winner, "lisa": match.lisa},
        }
        for match in played
    ]


def tournament_patches():
    from dobleseis.encoding import encode
    from dobleseis.features.tournaments.model.patches import patch
    from tests.tournaments.evening import Evening

    evening = Evening("groups", 0)
    views = [evening.desk.view]
    evening.check = lambda *_: views.append(evening.desk.view)
    evening.run(60)
    patches = [json.loads(encode(patch(old, new))) for old, new in pairwise(views)]
    first, last = (json.loads(encode(view)) for view in (views[0], views[-1]))
    return {"first": first, "patches": patches, "last": last}


def followed_tournaments():
    """For each of some evenings, every version of it with the patch that leads there."""
    formats = ("swiss_best_of_three", "groups_best_of_three", "three_stages")
    evenings = []
    for name in formats:
        evening = Evening(name, 0)
        for _ in range(40):  # So that the log soon outgrows its first page.
            evening.desk.do(staff.announce, "Hola")
        views = [evening.desk.view]
        evening.check = lambda *_, desk=evening.desk, views=views: views.append(desk.view)
        evening.run(90)
        steps = [{"patch": patch(old, new), "after": new} for old, new in pairwise(views)]
        evenings.append({"first": views[0], "steps": steps})
    return json.loads(encode(evenings))


if __name__ == "__main__":
    json.dump([globals()[name]() for name in sys.argv[1:]], sys.stdout)
