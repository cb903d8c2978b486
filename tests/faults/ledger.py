"""What the players of a run saw, to be held against the store afterwards."""

import time
from collections import Counter, defaultdict


class Ledger:
    def __init__(self):
        self.moves = defaultdict(dict)
        """For each match, when each (ply, move) was first seen."""
        self.endings = defaultdict(dict)
        """For each match, when each (last ply, score) was first seen."""
        self.begun = {}
        self.ended = set()
        """Queue matches only."""
        self.failovers = []
        """Spans of time whose writes may not have reached the replica."""
        self.refusals = Counter()
        self.recoveries_s = defaultdict(list)
        """For each kind of fault, from it until a player whom it cut off saw the next move."""
        self.problems = []

    def saw(self, match, moves):
        now = time.monotonic()
        self.begun.setdefault(match, now)
        for sighting in moves.items():
            self.moves[match].setdefault(sighting, now)

    def saw_end(self, match, ply, score):
        self.endings[match].setdefault((ply, tuple(score)), time.monotonic())

    def in_a_failover(self, moment):
        return any(start <= moment <= end for start, end in self.failovers)
