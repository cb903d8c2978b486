"""Scores that are questioned before they are saved."""

from dobleseis.engine.rules.tiles import full_set, pips
from dobleseis.features.tournaments.bodies import ScoreDoubt
from dobleseis.features.tournaments.model import pads
from dobleseis.features.tournaments.model.state import Result, Round, Score, State, Table

MOST_VOIDS_IN_A_ROW = 3
"""More is possible, and rare enough to be worth a question."""
MOST_PASOS_CORRIDOS = 6
"""In one hand: one for each tile that a player lays after their first."""


def doubt(state: State, round_: Round, table: Table, score: Score) -> ScoreDoubt | None:
    """Why no match of these rules could end on `score`, or why this one seems not to have."""
    goal, (hand, bonuses) = state.goal(round_.stage), _most_in_a_hand(state)
    if max(score) >= goal + hand + bonuses:
        return "too_high"
    if min(score) >= goal + bonuses:
        return "both_past_goal"
    if state.scoring.bruk and min(score):
        return "both_scored"
    if max(score) < goal and not (table.ends_at or state.time_limit_ms(round_.stage)):
        return "below_goal"
    if table.result or not table.pad:
        return None
    on_the_pad = pads.score_of(state, table)
    if on_the_pad != score:
        return "pad_differs" if table.reported or max(on_the_pad) >= goal else None
    hands = (entry.points for entry in pads.entries(table) if entry.kind == "hand")
    # Pips that were typed in a game of batidas.
    odd = state.scoring.scoring != "pips" and max(hands, default=0) > hand
    return "odd_hand" if odd else None


def may_be_a_lisa(state: State, result: Result) -> bool:
    """Whether that counts, nobody said, and the losers' points may all be bonuses."""
    unasked = state.settings.lisa_counts_two and result.lisa is None and result.score
    return bool(unasked and 0 < min(unasked) <= _most_in_a_hand(state)[1])


def _most_in_a_hand(state: State) -> tuple[int, int]:
    """The most that winning a hand can score, and the most in bonuses to its losers."""
    terms, hand = state.scoring, _most_for_a_hand(state)
    for_winning = max(terms.capicua_bonus, terms.chuchazo_bonus, terms.block_bonus)
    salida = terms.salida_bonus * (1 + terms.salida_doubles)
    in_play = salida + MOST_PASOS_CORRIDOS * terms.paso_corrido_bonus
    return hand + for_winning + terms.premio_bonus, in_play + (terms.many_doubles == "regional")


def _most_for_a_hand(state: State) -> int:
    """Without its bonuses."""
    terms = state.scoring
    every_pip = pips(full_set(state.settings.rules.traits.max_pip))
    plain = every_pip if terms.scoring == "pips" else max(terms.batidas)
    extras = terms.key_tile + terms.one_all + MOST_VOIDS_IN_A_ROW * terms.voids_carry
    can_double = terms.capicua_doubles or terms.many_doubles == "regional"
    return (plain + extras) * (2 if can_double else 1)
