"""Fits one of maestro's networks by self-play, and writes it into the package."""

import argparse
from pathlib import Path

from dobleseis.cli.progress import progress_of
from dobleseis.engine import bots
from dobleseis.engine.rules.presets import PRESETS
from dobleseis.features.play.kernel_cache import choose_kernel_cache

COURSES = {
    6: [
        ("dominicano", 60.0, 720),
        ("duplas", 1.6, 176),
        ("pernambuco", 1.6, 24),
        ("no_bonuses", 30.0, 32),
        ("quinientos", 170.0, 32),
        ("six_love", 1.0, 40),
    ],
    9: [("cubano", 50.0, 512)],
}
"""For each set: presets, about how many points their hands swing, and their hands in a step."""
STEPS = {6: 16_000, 9: 4_000}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=int, choices=COURSES, help="its highest number")
    parser.add_argument("--steps", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="instead of the package's own file")
    given = parser.parse_args()

    choose_kernel_cache()
    import numpy as np

    from dobleseis.engine.bots.fitting import Course, fit
    from dobleseis.engine.bots.kernel.options import NETWORKS, scoring_of

    courses = [
        Course(PRESETS[name].traits, scoring_of(PRESETS[name]), stride, hands)
        for name, stride, hands in COURSES[given.set]
    ]
    steps = given.steps or STEPS[given.set]
    with progress_of("steps") as show:
        network = fit(courses, steps, np.random.default_rng(given.seed), show)
    out = given.out or Path(bots.__file__).parent / "weights" / NETWORKS[given.set]
    np.savez_compressed(out, table=network.table, upper=network.upper)


if __name__ == "__main__":
    main()
