"""Plays maestro against a release's maestro on duplicate deals, and times both."""

import argparse
import json
import re
import sys
from collections import Counter
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np

from benchmarks.move_cost import source_of
from dobleseis.engine.bots.arena import Policy, Team, bouts, play_match
from dobleseis.engine.bots.maestro import maestro
from dobleseis.engine.bots.simple import simple
from dobleseis.engine.bots.standings import win_interval
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.rules.view import SeatView

RELEASE = "a834f8d"
REPORT_EVERY = 100


class Timed:
    def __init__(self, policy: Callable[[SeatView, np.random.Generator], Move], seed: int) -> None:
        self.cpu_s = 0.0
        self._policy, self._rng = policy, np.random.default_rng(seed)

    def __call__(self, view: SeatView) -> Move:
        started = process_time()
        move = self._policy(view, self._rng)
        self.cpu_s += process_time() - started
        return move


def released_maestro(folder: Path, mode: str) -> Callable[[SeatView, np.random.Generator], Move]:
    """The release's package is renamed, so that one process can hold both."""
    package = (source_of(RELEASE, folder) / "dobleseis").rename(folder / "released")
    for source in package.rglob("*.py"):
        source.write_text(re.sub(r"\bdobleseis\b", "released", source.read_text()))
    sys.path.append(str(folder))
    choose = import_module("released.bots.maestro").maestro
    rules = import_module("released.rules.modes").parse_rules({"mode": mode})
    return lambda view, rng: choose(view._replace(rules=rules), rng)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", choices=("dominicano", "duplas"), default="dominicano")
    parser.add_argument("--matches", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--careless", action="store_true", help="each has `simple` as partner")
    given = parser.parse_args()

    rules = parse_rules({"mode": given.mode})
    with TemporaryDirectory() as folder:
        ours = Timed(maestro, given.seed)
        theirs = Timed(released_maestro(Path(folder), given.mode), given.seed)
        play_match(rules, [ours, theirs] * 2, "compiles both")
    ours.cpu_s = theirs.cpu_s = 0
    partner: list[Policy] = [simple] if given.careless else []
    teams: tuple[Team, Team] = [ours, *partner], [theirs, *partner]
    points: list[float] = []
    hands = np.zeros(2)
    for bout in bouts(rules, teams, given.matches, given.seed):
        points.append(float(bout.winner == 0))
        hands += bout.hands_won
        if len(points) % REPORT_EVERY == 0 or len(points) == given.matches:
            sets = Counter(sum(points[first : first + 2]) for first in range(0, len(points), 2))
            outcome = {
                "matches": len(points),
                "share": round(fmean(points), 4),
                "interval": [round(end, 4) for end in win_interval(points)],
                "deals_lost_split_won": [sets[won] for won in range(3)],
                "share_of_hands": round(hands[0] / hands.sum(), 4),
                "cpu_s": [round(ours.cpu_s, 1), round(theirs.cpu_s, 1)],
            }
            print(json.dumps(outcome), flush=True)


if __name__ == "__main__":
    main()
