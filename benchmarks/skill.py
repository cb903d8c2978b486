"""Whether accuracy tells careless bots from careful ones, what luck explains, and the cost.

Each bot is `club`, but lays any tile at its own rate, from 0 to 60% of the time. Partners and
rivals change at every match. Intervals are 95%, from resampling the bots, or the matches.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from time import process_time

import numpy as np
from numpy.typing import NDArray

from dobleseis.engine.bots.club import club
from dobleseis.engine.bots.clues import real_choices
from dobleseis.engine.bots.standings import percentile
from dobleseis.engine.protocol.review import Marks, accuracy_of
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.record import Record, recorded_hands
from dobleseis.engine.rules.referee import hand_by_hand
from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.rules.view import seat_view
from dobleseis.features.play.kernel_cache import choose_kernel_cache

HANDS = 56
MOST_CARELESS = 0.6
APART = 0.2
RESAMPLES = 1000

Table = NDArray[np.float64]


@dataclass
class Career:
    """A bot's first `HANDS` hands."""

    careless: float
    hands: int = 0
    lead: int = 0
    marks: list[Marks] = field(default_factory=list)


def play(rules: Rules, careless: Sequence[float], seed: str) -> Record:
    rng, match = Random(seed), Match.new(rules)
    while not match.finished:
        if match.turn is None:
            match = match.deal(deal_from(rules.traits, f"{seed}:{len(match.results)}", ()))
            continue
        view = seat_view(match, match.turn)
        at_random = rng.random() < careless[view.seat]
        move = rng.choice(real_choices(view.ends, view.legal)) if at_random else club(view)
        match = match.play(move)
    return Record(rules=rules, hands=recorded_hands(match))


def leads_in(record: Record) -> list[int]:
    """What each hand added to side 0's lead."""
    scores = ((states[0].score, states[-1].score) for states in hand_by_hand(record))
    return [after[0] - after[1] - (before[0] - before[1]) for before, after in scores]


def tables(careers: list[Career], rng: Random) -> Iterator[list[Career]]:
    while any(career.hands < HANDS for career in careers):
        rng.shuffle(careers)
        yield sorted(careers, key=lambda career: career.hands >= HANDS)[:4]


def ordered(rows: Table) -> float:
    """Of the pairs of bots that are `APART`, the share whose better bot has the higher measure."""
    careless, measure = (column[:, None] - column for column in rows.T)
    return float(np.mean((1 - np.sign(measure[careless >= APART])) / 2))


def estimate(rows: Table, statistic: Callable[[Table], float], form: str) -> str:
    rng = np.random.default_rng(0)
    resampled = [statistic(rng.choice(rows, len(rows))) for _ in range(RESAMPLES)]
    low, high = np.quantile(resampled, [0.025, 0.975])
    return f"{statistic(rows):{form}} ({low:{form}} to {high:{form}})"


def report_accuracy(rules: Rules, bots: int, seed: int) -> None:
    from dobleseis.engine.grading.one_pass import review_and_gains

    review_and_gains(play(rules, [0] * 4, "loads the kernel"), lambda *place: True)
    careers = [Career(float(rate)) for rate in np.linspace(0, MOST_CARELESS, bots)]
    seconds, dealt = [], 0
    for number, table in enumerate(tables(careers, Random(seed))):
        record = play(rules, [career.careless for career in table], f"{seed}:{number}")
        started = process_time()
        review, _ = review_and_gains(record, lambda *place: True)
        seconds.append(process_time() - started)
        leads, dealt = leads_in(record), dealt + len(record.hands)
        for seat, career in enumerate(table):
            left = max(0, HANDS - career.hands)
            choices = review.seats[seat].choices
            career.marks += [each.marks for each in choices if each.marks and each.hand <= left]
            career.lead += sum(leads[:left]) * (-1 if seat % 2 else 1)
            career.hands += len(leads)
    by_accuracy = np.array([[each.careless, accuracy_of(each.marks)] for each in careers])
    by_results = np.array([[each.careless, each.lead] for each in careers])
    print(f"{bots} bots; two that are {APART:.0%} or more apart are in order after {HANDS} hands")
    print(f"  by accuracy: {estimate(by_accuracy, ordered, '.1%')}")
    print(f"  by points:   {estimate(by_results, ordered, '.1%')}")
    slope, careful = np.polyfit(by_accuracy[:, 0], by_accuracy[:, 1], 1)
    print(f"accuracy: {careful:.0%} never at random, {careful + slope * MOST_CARELESS:.0%} at 60%")
    print(f"CPU to grade and check all four, in {len(seconds)} matches of {dealt} hands in all:")
    mean = estimate(np.array(seconds), lambda times: float(times.mean()), ".2f")
    print(f"  mean {mean} s, p50 {percentile(seconds, 50):.2f} s, most {max(seconds):.2f} s")


def report_luck(rules: Rules, matches: int, seed: int) -> None:
    from dobleseis.engine.grading.luck import luck_of

    rng, rows = Random(seed), []
    for number in range(matches):
        rates = [rng.uniform(0, MOST_CARELESS) for _ in range(4)]
        record = play(rules, rates, f"luck:{seed}:{number}")
        luck, lead = np.array([*map(luck_of, hand_by_hand(record))]), np.array(leads_in(record))
        rows.append([len(lead), luck.sum(), (lead**2).sum(), ((lead - luck) ** 2).sum()])
    sums = np.array(rows)
    # The sides are alike, so a lead's mean is zero and its mean square is its variance.
    explained = estimate(sums, lambda s: 1 - s[:, 3].sum() / s[:, 2].sum(), ".1%")
    mean = estimate(sums, lambda s: s[:, 1].sum() / s[:, 0].sum(), "+.2f")
    print(f"luck, in {sums[:, 0].sum():.0f} hands:")
    print(f"  taking it from a hand's points removes {explained} of their variance")
    print(f"  its mean is {mean} points a hand")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.skill", description=__doc__)
    parser.add_argument("--mode", choices=("dominicano", "duplas"), default="dominicano")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bots", type=int, default=80, help="about 2 s of CPU each; 0 for none")
    parser.add_argument("--matches", type=int, default=500, help="to measure luck on; 0 for none")
    given = parser.parse_args()
    choose_kernel_cache()
    rules = parse_rules({"mode": given.mode})
    print(f"{given.mode}, seed {given.seed}")
    if given.bots:
        report_accuracy(rules, given.bots, given.seed)
    if given.matches:
        report_luck(rules, given.matches, given.seed)


if __name__ == "__main__":
    main()
