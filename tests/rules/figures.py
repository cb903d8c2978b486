"""What four simple bots make of Dominican partidas: `python -m tests.rules.figures PARTIDAS`."""

import sys
from collections import Counter
from random import Random
from statistics import fmean, stdev

from dobleseis.engine.bots.simple import simple
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.view import seat_view
from tests.rules.playing import random_deal

PER_PARTIDA = ("hands", "lisa")
PER_HAND = ("block", "capicua", "salida", "paso_corrido")


def measure(partidas):
    """Each figure's mean and standard error."""
    rng, rules = Random(1), parse_rules({"mode": "dominicano"})
    tallies = [_tally(_play(rules, rng)) for _ in range(partidas)]
    figures = {}
    for name in PER_PARTIDA + PER_HAND:
        # Partidas are the independent samples, so a rate per hand is a ratio of two means.
        units = [tally["hands"] if name in PER_HAND else 1 for tally in tallies]
        mean = fmean(tally[name] for tally in tallies) / fmean(units)
        spread = stdev(tally[name] - mean * n for tally, n in zip(tallies, units, strict=True))
        figures[name] = mean, spread / fmean(units) / partidas**0.5
    return figures


def _play(rules, rng):
    match = Match.new(rules)
    while not match.finished:
        match = match.deal(random_deal(rules.traits, rng))
        while match.turn is not None:
            match = match.play(simple(seat_view(match, match.turn)))
    return match


def _tally(match):
    tally = Counter(hands=len(match.results), lisa=int(match.lisa))
    for hand in match.results:
        tally.update([hand.ending, *(bonus.kind for bonus in hand.bonuses)])
    return tally


if __name__ == "__main__":
    for name, (mean, error) in measure(int(sys.argv[1])).items():
        print(f"{name:13}{mean:.4f} ± {error:.4f}")
