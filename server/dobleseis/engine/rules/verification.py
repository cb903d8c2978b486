"""Whether each deal of a record is the one that its proof yields."""

import re
from typing import Literal, TypeAlias

from dobleseis.engine.rules.mode import Traits
from dobleseis.engine.rules.record import Record, RecordedHand
from dobleseis.engine.rules.shuffle import SEED_BYTES, commitment_to, deal_from

Verdict: TypeAlias = Literal[
    "verified", "no_proof", "malformed", "wrong_seed", "wrong_deal", "seed_reused"
]

_SEED = re.compile(f"[0-9a-f]{{{2 * SEED_BYTES}}}")
# With one hexadecimal entry a seat, no two proofs join into the same text.
_CONTRIBUTION = re.compile("[0-9a-f]{0,64}")


def verdicts(record: Record) -> tuple[Verdict, ...]:
    """One for each hand."""
    revealed: set[str] = set()
    bots = [seat for seat, player in enumerate(record.players or ()) if player.bot]
    found = []
    for hand in record.hands:
        found.append(_verdict(record.rules.traits, hand, bots, revealed))
        if hand.proof:
            revealed.add(hand.proof.seed)
    return tuple(found)


def _verdict(traits: Traits, hand: RecordedHand, bots: list[int], revealed: set[str]) -> Verdict:
    proof = hand.proof
    if proof is None:
        return "no_proof"
    if not (
        _SEED.fullmatch(proof.seed)
        and len(proof.contributions) == len(traits.sides)
        and all(map(_CONTRIBUTION.fullmatch, proof.contributions))
        # A bot is the server: contributing last, it could pick the deal.
        and not any(entropy for seat, entropy in enumerate(proof.contributions) if seat in bots)
    ):
        return "malformed"
    if commitment_to(proof.seed) != proof.commitment:
        return "wrong_seed"
    if deal_from(traits, proof.seed, proof.contributions) != (hand.deal, hand.stock):
        return "wrong_deal"
    return "seed_reused" if proof.seed in revealed else "verified"
