"""Scores that are questioned before they are saved."""

from dobleseis.features.tournaments.bodies import ScoreDoubt
from dobleseis.features.tournaments.model import pads
from dobleseis.features.tournaments.model.state import Result, Round, Score, State, Table

ALL_PIPS = 168
MOST_PASOS_CORRIDOS = 6
"""In one hand: one for each tile that a player lays after their first."""


def doubt(state: State, round_: Round, table: Table, score: Score) -> ScoreDoubt | None:
    """Why no match of these rules could end on `score`, or why this one seems not to have."""
    goal, (hand, bonuses) = state.goal(round_.stage), _most_in_a_hand(state)
    if max(score) >= goal + hand + bonuses:
        return "too_high"
    if min(score) >= goal + bonuses:
        return "both_past_goal"
    if max(score) < goal and not (table.ends_at or state.time_limit_ms(round_.stage)):
        return "below_goal"
    if table.result or not table.pad:
        return None
    on_the_pad = pads.score_of(table)
    if on_the_pad != score:
        return "pad_differs" if table.reported or max(on_the_pad) >= goal else None
    hands = (entry.points for entry in pads.entries(table) if entry.kind == "hand")
    # Pips that were typed in a game of batidas.
    return "odd_hand" if hand < ALL_PIPS and max(hands, default=0) > hand else None


def may_be_a_lisa(state: State, result: Result) -> bool:
    """Whether that counts, nobody said, and the losers' points may all be bonuses."""
    unasked = state.settings.lisa_counts_two and result.lisa is None and result.score
    return bool(unasked and 0 < min(unasked) <= _most_in_a_hand(state)[1])


def _most_in_a_hand(state: State) -> tuple[int, int]:
    """The most that winning a hand can score, and the most in one side's bonuses."""
    scoring = state.settings.rules.pairs_scoring()
    assert scoring, "a tournament plays a game of pairs"
    hand = ALL_PIPS if scoring.count else max(scoring.batidas)
    in_play = 2 * scoring.salida + MOST_PASOS_CORRIDOS * scoring.paso_corrido + scoring.capicua
    return scoring.highest_multiplier * hand, scoring.deal_bonus + in_play
