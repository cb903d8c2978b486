"""Checks who is to play, and sums the matches up."""

from collections.abc import Sequence
from pathlib import Path

import typer
from pydantic import BaseModel

from dobleseis.cli.arena_run import BUILT_IN, Contest
from dobleseis.cli.arena_workers import play_in_workers
from dobleseis.cli.progress import progress_of
from dobleseis.engine.bots.arena import Bout
from dobleseis.engine.bots.names import maestro_plays
from dobleseis.engine.bots.standings import percentile, win_interval
from dobleseis.engine.rules.errors import BadRules
from dobleseis.engine.rules.mode import PAIRS, Rules
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.features.play.kernel_cache import NO_NUMBA, has_numba


class DecisionTimes(BaseModel):
    """Milliseconds of CPU time, over moves where there was a real choice."""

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


def contest_of(
    bots: tuple[str, str], mode: str, matches: int, seed: int, records: Path | None, timeout: float
) -> Contest:
    try:
        rules = parse_rules({"mode": mode})
    except BadRules as refusal:
        raise typer.BadParameter(str(refusal), param_hint="--mode") from None
    teams = _line_up(bots[0], rules), _line_up(bots[1], rules)
    try:
        if records:
            records.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise typer.BadParameter(f"{records}: {error.strerror}", param_hint="--records") from None
    return Contest(rules, teams, matches, seed, records, timeout)


def run_arena(contest: Contest, jobs: int | None) -> ArenaResult:
    """Raises `BotFailed`."""
    bouts: dict[int, Bout] = {}
    times: dict[str, list[float]] = {name: [] for name in contest.names}
    with play_in_workers(contest, jobs) as finished, progress_of("matches") as show:
        for match in finished:
            bouts[match.number] = match.bout
            for name, seconds in match.seconds.items():
                times[name] += seconds
            show(len(bouts), contest.matches)

    played = [bouts[number] for number in range(contest.matches)]
    winners = [bout.winner for bout in played]
    points = [0.5 if winner is None else 1.0 - winner for winner in winners]
    low, high = win_interval(points)
    return ArenaResult(
        matches=contest.matches,
        wins=(winners.count(0), winners.count(1)),
        draws=winners.count(None),
        bots=("+".join(contest.teams[0]), "+".join(contest.teams[1])),
        mode=contest.rules.mode,
        seed=contest.seed,
        share=round(sum(points) / contest.matches, 4),
        interval=(round(low, 4), round(high, 4)),
        hands=(sum(b.hands_won[0] for b in played), sum(b.hands_won[1] for b in played)),
        decision_ms={name: _summary(seconds) for name, seconds in times.items()},
    )


def _line_up(bot: str, rules: Rules) -> tuple[str, ...]:
    names = (bot,) if Path(bot).is_file() else tuple(bot.split("+"))
    for name in names:
        if name not in BUILT_IN and not name.endswith(".py"):
            message = f"{name!r}: the bots are {', '.join(BUILT_IN)}, or a FILE.py"
            raise typer.BadParameter(message, param_hint="BOT")
        if name not in BUILT_IN and not Path(name).is_file():
            raise typer.BadParameter(f"there is no file {name}", param_hint="BOT")
    if len(names) > (2 if rules.traits.sides == PAIRS else 1):
        raise typer.BadParameter(f"{bot!r} is more than a side of {rules.mode}", param_hint="BOT")
    if not maestro_plays(rules):
        if "exact" in names:
            raise typer.BadParameter(f"exact does not play {rules.mode}", param_hint="BOT")
        if "maestro" in names:
            typer.echo(f"maestro plays {rules.mode} as club does", err=True)
    elif {"maestro", "exact"} & set(names) and not has_numba():
        raise typer.BadParameter(f"{bot} cannot play: {NO_NUMBA}", param_hint="BOT")
    return names


def _summary(seconds: Sequence[float]) -> DecisionTimes:
    p50, p90, p99, most = (round(1000 * percentile(seconds, at), 3) for at in (50, 90, 99, 100))
    return DecisionTimes(decisions=len(seconds), p50=p50, p90=p90, p99=p99, max=most)
