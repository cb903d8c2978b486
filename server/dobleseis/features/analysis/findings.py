"""All that grading a match finds. Runs in a worker, which alone loads the kernel."""

from collections.abc import Collection
from typing import NamedTuple

from dobleseis.engine.protocol.review import encoded_review, is_reviewable
from dobleseis.engine.rules.record import Record
from dobleseis.features.analysis.fairplay.evidence import PairEvidence, evidence_in, pair_at
from dobleseis.features.analysis.skill.bodies import MatchSkill
from dobleseis.features.analysis.skill.figures import skills_in
from dobleseis.features.play.kernel_cache import choose_kernel_cache
from dobleseis.identity import PlayerId


class Findings(NamedTuple):
    review: bytes | None
    """None for a match that is too long to review."""
    skills: dict[PlayerId, MatchSkill]
    pairs: list[PairEvidence]


def findings_in(record: Record, auto_moves: Collection[tuple[int, int]], checked: bool) -> Findings:
    """`auto_moves` were made for a person, and so say nothing about them."""
    choose_kernel_cache()
    from dobleseis.engine.grading.hidden_tiles import MOST_HANDS
    from dobleseis.engine.grading.one_pass import review_and_gains

    def is_evidence(seat: int, hand: int, move: int) -> bool:
        by_a_pair = pair_at(record, seat, hand, move) is not None
        return checked and by_a_pair and (hand, move) not in auto_moves

    whole = is_reviewable(record)
    if not whole:
        record = record.model_copy(update={"hands": record.hands[:MOST_HANDS], "timed_out": False})
    review, gains = review_and_gains(record, is_evidence)
    skills, pairs = skills_in(record, review, auto_moves), evidence_in(record, gains)
    return Findings(encoded_review(review) if whole else None, skills, pairs)
