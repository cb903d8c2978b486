"""Finds and proves the server's puzzles again from their seed, in about a CPU minute a mode.

Name modes to write only theirs.
"""

import sys
from collections import Counter
from itertools import islice
from time import process_time

from dobleseis.engine.puzzles.generator import problems
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.features.puzzles import collection


def main() -> None:
    for mode in sys.argv[1:] or collection.PUZZLE_MODES:
        began = process_time()
        endless = problems(parse_rules({"mode": mode}), collection.SEED)
        found = list(islice(endless, collection.PUZZLES_A_MODE))
        collection.write(mode, found)
        themes = Counter(theme for problem in found for theme in problem.themes)
        print(f"{mode}: {len(found)} in {process_time() - began:.0f} CPU s; {dict(themes)}")


if __name__ == "__main__":
    main()
