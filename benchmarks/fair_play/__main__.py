"""How often the check for shared tiles flags cheating bots, and honest ones."""

import argparse
from pathlib import Path

from dobleseis.engine.bots.names import maestro_plays
from dobleseis.engine.rules.presets import PRESETS
from dobleseis.features.analysis.fairplay.scores import DRIFT, THRESHOLDS
from dobleseis.features.play.kernel_cache import choose_kernel_cache

PAIRS_GAMES = [name for name, rules in PRESETS.items() if maestro_plays(rules)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fair_play", description=__doc__)
    parser.add_argument("--mode", choices=PAIRS_GAMES, default="dominicano")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--fit", type=int, default=4_800, help="honest hands to fit on, or 0")
    parser.add_argument("--held-out", type=int, default=20_000, help="other honest hands")
    parser.add_argument("--pairs", type=int, default=40, help="of each kind that always shares")
    parser.add_argument("--other-pairs", type=int, default=5, help="of each other kind of cheat")
    parser.add_argument(
        "--sums",
        type=Path,
        help="keeps the sums, so that no match is played twice",
    )
    given = parser.parse_args()

    choose_kernel_cache()
    from benchmarks.fair_play import trial
    from benchmarks.fair_play.matches import Matches

    rules = PRESETS[given.mode]
    Matches(rules, given.seed, None).checked("loads the kernel", ("club", "club"), sides=1)
    matches = Matches(rules, given.seed, given.sums)
    print(f"{given.mode}, seed {given.seed}; the server has drift {DRIFT}, {THRESHOLDS}")
    if given.fit:
        trial.report_fit(trial.honest_hands(matches, "fit", given.fit))
    trial.report_honest(trial.honest_hands(matches, "held out", given.held_out))
    for cheats in (
        trial.Cheats("always shares", 70, given.pairs),
        trial.Cheats("shares every other hand", 140, given.other_pairs),
        trial.Cheats("sees both rivals", 70, given.other_pairs),
        trial.Cheats("shares, by rule of thumb", 140, given.pairs),
        trial.Cheats("sees the next rival", 140, given.other_pairs),
    ):
        if cheats.pairs:
            trial.report_cheats(matches, cheats)
    trial.report_cost(matches)


if __name__ == "__main__":
    main()
