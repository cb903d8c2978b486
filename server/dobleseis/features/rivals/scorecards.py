"""Adding matches to a scorecard, and its stored form: a JSON array of its fields in order."""

from typing import Literal, TypeAlias

from msgspec import json

from dobleseis.features.rivals.bodies import Scorecard

Verdict: TypeAlias = Literal["won", "lost", "neither"]

BLANK = Scorecard()


def with_match(card: Scorecard, verdict: Verdict, lisa: bool) -> Scorecard:
    won, lost = verdict == "won", verdict == "lost"
    streak = max(card.streak, 0) + 1 if won else min(card.streak, 0) - 1 if lost else card.streak
    return Scorecard(
        played=card.played + 1,
        wins=card.wins + won + (won and lisa),
        losses=card.losses + lost,
        lisas=card.lisas + (won and lisa),
        lisas_taken=card.lisas_taken + (lost and lisa),
        streak=streak,
        best_streak=max(card.best_streak, streak),
    )


def stored(card: Scorecard) -> str:
    counts = card.played, card.wins, card.losses, card.lisas, card.lisas_taken
    return json.encode((*counts, card.streak, card.best_streak)).decode()


def loaded(text: str) -> Scorecard:
    return Scorecard(*json.decode(text))
