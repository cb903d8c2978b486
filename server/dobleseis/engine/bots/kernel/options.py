"""A table's rules in the kernel's terms."""

from collections.abc import Sequence
from typing import Final

from dobleseis.engine.bots.kernel import scoring as terms
from dobleseis.engine.bots.kernel.position import Bonuses
from dobleseis.engine.bots.kernel.scoring import Scoring
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.results import HandResult

_NO_CEILING: Final = 1 << 30
_CONTESTS: Final = {"duel": terms.DUEL, "team": terms.TEAM, "lightest": terms.LIGHTEST}
_TIES: Final = {
    "blocker_wins": terms.BLOCKER_WINS,
    "blocker_loses": terms.BLOCKER_LOSES,
    "recount": terms.RECOUNT,
    "void": terms.VOID,
}
_COUNTS: Final = {
    "others": terms.OTHERS,
    "all": terms.ALL,
    "opponents": terms.OPPONENTS,
    None: terms.NO_PIPS,
}


def scoring_of(rules: Rules, earlier: Sequence[HandResult] = ()) -> Scoring:
    pairs = rules.pairs_scoring()
    assert pairs is not None, "the kernel plays the pairs games only"
    ceiling = _NO_CEILING if pairs.bonus_can_finish or rules.goal is None else rules.goal
    return Scoring(
        Bonuses(pairs.salida_bonus, pairs.paso_corrido_bonus, pairs.capicua_bonus, ceiling),
        _CONTESTS[pairs.block_winner],
        _TIES[pairs.block_tie],
        _COUNTS[pairs.count if pairs.scoring == "pips" else None],
        pairs.batidas,
        pairs.stakes(earlier).multiplier,
    )
