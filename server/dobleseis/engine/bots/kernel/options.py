"""A table's rules in the kernel's terms."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Final

import numpy as np

from dobleseis.engine.bots.kernel import scoring as terms
from dobleseis.engine.bots.kernel.features import ROWS
from dobleseis.engine.bots.kernel.lanes import Network, aligned
from dobleseis.engine.bots.kernel.policy import Policy, policy_of
from dobleseis.engine.bots.kernel.position import Bonuses
from dobleseis.engine.bots.kernel.scoring import Scoring
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.results import HandResult

NETWORKS: Final = {6: "double_six.npz", 9: "double_nine.npz"}
"""By the set's highest number."""
_NO_CEILING: Final = 1 << 30
_CONTESTS: Final = {"duel": terms.DUEL, "team": terms.TEAM, "lightest": terms.LIGHTEST}
_TIES: Final = {
    "blocker_wins": terms.BLOCKER_WINS,
    "blocker_loses": terms.BLOCKER_LOSES,
    "opener_wins": terms.OPENER_WINS,
    "recount": terms.RECOUNT,
    "void": terms.VOID,
}
_COUNTS: Final = {"others": terms.OTHERS, "all": terms.ALL, "opponents": terms.OPPONENTS}


def scoring_of(rules: Rules, earlier: Sequence[HandResult] = ()) -> Scoring:
    pairs = rules.pairs_scoring()
    assert pairs is not None, "the kernel plays the pairs games only"
    stakes = pairs.stakes(earlier)
    bonuses = Bonuses(
        salida_after_a_double=pairs.salida_bonus,
        salida=pairs.salida_bonus * (1 + pairs.salida_doubles),
        paso_corrido=pairs.paso_corrido_bonus,
        capicua=pairs.capicua_bonus,
        chuchazo=pairs.chuchazo_bonus,
        ceiling=_NO_CEILING if pairs.bonus_can_finish or rules.goal is None else rules.goal,
    )
    return Scoring(
        bonuses,
        contest=_CONTESTS[pairs.block_winner],
        tie=_TIES[pairs.block_tie],
        counted=_COUNTS[pairs.count] if pairs.scoring == "pips" else terms.NO_PIPS,
        batidas=pairs.batidas,
        key_tile=int(pairs.key_tile),
        carried=stakes.carried + stakes.one_all,
        multiplier=stakes.multiplier,
        capicua_multiplier=1 + pairs.capicua_doubles,
        block_bonus=pairs.block_bonus,
        premio=stakes.premio,
    )


def policy_for(rules: Rules) -> Policy:
    return policy_of(_network(rules.traits.max_pip), rules.traits, scoring_of(rules))


@cache
def _network(max_pip: int) -> Network:
    path = files("dobleseis.engine.bots") / "weights" / NETWORKS[max_pip]
    with path.open("rb") as file, np.load(file) as stored:
        network = Network(aligned(stored["table"]), aligned(stored["upper"]))
    assert len(network.table) == ROWS, "the features have changed: fit the weights again"
    return network
