"""Ratings: openskill's Plackett-Luce team model, scaled to read like chess ratings."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from dobleseis.engine.bots.names import BotName
from dobleseis.engine.table.results.entrants import Rating

STARTING = Rating(mu=1500.0, sigma=200.0, games=0)
PROVISIONAL_GAMES = 10
PAIR_ADVANTAGE = 30
"""The points by which each of two who chose each other plays above their rating against solos."""
_SIMPLE_AND_MAESTRO = {
    "dominicano": (750, 1750),
    "duplas": (1050, 1750),
    "cubano": (1300, 1700),
    "quinientos": (800, 1850),
    "six_love": (600, 1900),
}
"""To the nearest 50, the ratings at which the model expects their measured results against `club`:
184 points for each unit of log odds. `simple` won no six-love match, so that one is a guess."""

# With this beta, a settled pair 100 points above another is expected to win about 63% of matches.
# Tau keeps a veteran's rating moving by about 8 points a match.
_MODEL = PlackettLuce(mu=STARTING.mu, sigma=STARTING.sigma, beta=250.0, tau=4.0)


def bot_ratings(mode: str) -> dict[BotName, Rating]:
    """They never move, and so fix the scale of the programs' ratings in that game."""
    simple, maestro = _SIMPLE_AND_MAESTRO.get(mode, _SIMPLE_AND_MAESTRO["dominicano"])
    points: dict[BotName, float] = {"simple": simple, "club": STARTING.mu, "maestro": maestro}
    return {bot: Rating(float(mu), 50.0, PROVISIONAL_GAMES) for bot, mu in points.items()}


def shown(rating: Rating) -> int:
    """The one number that players see and that pairing compares."""
    return round(rating.mu)


def is_provisional(rating: Rating) -> bool:
    return rating.games < PROVISIONAL_GAMES


def rate(sides: Sequence[Sequence[Rating]], winner: int) -> list[list[Rating]]:
    """Everyone's rating after a match won by the side numbered `winner`."""
    teams = [[_MODEL.rating(rating.mu, rating.sigma) for rating in side] for side in sides]
    ranks = [0.0 if side == winner else 1.0 for side in range(len(sides))]
    rated = _MODEL.rate(teams, ranks=ranks)
    return [
        [
            Rating(old.mu + _points(new.mu - old.mu, side == winner), new.sigma, old.games + 1)
            for old, new in zip(sides[side], rated[side], strict=True)
        ]
        for side in range(len(sides))
    ]


def _points(change: float, won: bool) -> int:
    """Whole and never zero, so that the changes a player is shown add up to their rating."""
    return max(round(change), 1) if won else min(round(change), -1)
