"""Seats the named bots, times their choices, and sums the matches up."""

from collections.abc import Sequence
from functools import partial
from random import Random
from time import process_time

import typer
from pydantic import BaseModel

from dobleseis.cli.progress import progress_of
from dobleseis.engine.bots.arena import Bout, Policy, Team, bouts
from dobleseis.engine.bots.club import club
from dobleseis.engine.bots.clues import real_choices
from dobleseis.engine.bots.names import maestro_plays
from dobleseis.engine.bots.simple import simple
from dobleseis.engine.bots.standings import percentile, win_interval
from dobleseis.engine.rules.errors import BadRules
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.mode import PAIRS, Rules
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.shuffle import deal_from
from dobleseis.engine.rules.tiles import Move
from dobleseis.engine.rules.view import SeatView, seat_view
from dobleseis.features.play.kernel_cache import NO_NUMBA, choose_kernel_cache, has_numba

NAMES = ("simple", "club", "maestro", "exact")


class DecisionTimes(BaseModel):
    """Milliseconds of this process's CPU time, over moves where there was a real choice."""

    decisions: int
    p50: float
    p90: float
    p99: float
    max: float


class ArenaResult(BaseModel):
    matches: int
    wins: tuple[int, int]
    draws: int
    bots: tuple[str, str]
    mode: str
    seed: int
    share: float
    """Of the matches, for the first bot. A draw is half."""
    interval: tuple[float, float]
    hands: tuple[int, int]
    decision_ms: dict[str, DecisionTimes]

    def in_words(self) -> str:
        (first, second), (low, high) = self.bots, self.interval
        drawn = f", {self.draws} drawn" if self.draws else ""
        lines = [
            f"{first} {self.wins[0]}, {second} {self.wins[1]}{drawn}"
            f" ({self.matches} matches of {self.mode}, seed {self.seed})",
            f"{first} won {self.share:.1%} (95% interval {low:.1%} to {high:.1%});"
            f" hands {self.hands[0]} to {self.hands[1]}",
        ]
        lines += (
            f"{name}: {ms.decisions} decisions, CPU ms p50 {ms.p50}, p90 {ms.p90}, p99 {ms.p99}"
            for name, ms in self.decision_ms.items()
        )
        return "\n".join(lines)


def run_arena(bots: tuple[str, str], mode: str, matches: int, seed: int) -> ArenaResult:
    try:
        rules = parse_rules({"mode": mode})
    except BadRules as refusal:
        raise typer.BadParameter(str(refusal), param_hint="--mode") from None
    line_ups = [_line_up(bot, rules) for bot in bots]
    times: dict[str, list[float]] = {name: [] for names in line_ups for name in names}
    policies = {name: _timed(policy_named(name, rules, seed), times[name]) for name in times}
    first, second = ([policies[name] for name in names] for names in line_ups)
    played = _play(rules, (first, second), matches, seed)

    winners = [bout.winner for bout in played]
    points = [0.5 if winner is None else 1.0 - winner for winner in winners]
    low, high = win_interval(points)
    return ArenaResult(
        matches=matches,
        wins=(winners.count(0), winners.count(1)),
        draws=winners.count(None),
        bots=bots,
        mode=mode,
        seed=seed,
        share=round(sum(points) / matches, 4),
        interval=(round(low, 4), round(high, 4)),
        hands=(sum(b.hands_won[0] for b in played), sum(b.hands_won[1] for b in played)),
        decision_ms={name: _summary(seconds) for name, seconds in times.items()},
    )


def policy_named(name: str, rules: Rules, seed: int) -> Policy:
    """The named bot, already compiled and warmed up so that its moves can be timed."""
    if name == "simple":
        return simple
    if name == "club" or not maestro_plays(rules):
        return club
    if not has_numba():
        raise typer.BadParameter(f"{name} cannot play: {NO_NUMBA}", param_hint="BOT")
    choose_kernel_cache()
    import numpy as np

    from dobleseis.engine.bots.exact import exact
    from dobleseis.engine.bots.maestro import maestro

    rng = np.random.default_rng(Random(f"{seed}:{name}").getrandbits(64))
    policy = partial(maestro if name == "maestro" else exact, rng=rng)
    match = Match.new(rules).deal(deal_from(rules.traits, "warm-up", ()))
    while match.turn is not None:
        match = match.play(policy(seat_view(match, match.turn)))
    return policy


def _line_up(bot: str, rules: Rules) -> list[str]:
    names = bot.split("+")
    if not set(names) <= set(NAMES):
        raise typer.BadParameter(f"{bot!r}: the bots are {', '.join(NAMES)}", param_hint="BOT")
    if len(names) > (2 if rules.traits.sides == PAIRS else 1):
        raise typer.BadParameter(f"{bot!r} is more than a side of {rules.mode}", param_hint="BOT")
    if not maestro_plays(rules):
        if "exact" in names:
            raise typer.BadParameter(f"exact does not play {rules.mode}", param_hint="BOT")
        if "maestro" in names:
            typer.echo(f"maestro plays {rules.mode} as club does", err=True)
    return names


def _timed(policy: Policy, seconds: list[float]) -> Policy:
    def choose(view: SeatView) -> Move:
        started = process_time()
        move = policy(view)
        if len(real_choices(view.ends, view.legal)) > 1:
            seconds.append(process_time() - started)
        return move

    return choose


def _play(rules: Rules, teams: tuple[Team, Team], matches: int, seed: int) -> list[Bout]:
    played = []
    with progress_of("matches") as show:
        for bout in bouts(rules, teams, matches, seed):
            played.append(bout)
            show(len(played), matches)
    return played


def _summary(seconds: Sequence[float]) -> DecisionTimes:
    p50, p90, p99, most = (round(1000 * percentile(seconds, at), 3) for at in (50, 90, 99, 100))
    return DecisionTimes(decisions=len(seconds), p50=p50, p90=p90, p99=p99, max=most)
