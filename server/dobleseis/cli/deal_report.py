"""What `dobleseis verify` prints."""

from collections.abc import Mapping

from dobleseis.cli.record_files import Report
from dobleseis.cli.score_sheet import DISPUTED
from dobleseis.engine.rules.record import Record, RecordedHand
from dobleseis.engine.rules.referee import referee
from dobleseis.engine.rules.verification import Verdict, verdicts

FAULTS: Mapping[Verdict, str] = {
    "no_proof": "no proof of the shuffle, so the deal cannot be checked",
    "malformed": (
        "the proof needs a seed of 64 hexadecimal digits and one contribution a seat, a bot's empty"
    ),
    "wrong_seed": "the seed does not hash to the commitment",
    "wrong_deal": "the seed and the contributions yield another deal",
    "seed_reused": "the seed had been revealed by an earlier hand",
}


def deal_report(name: str, record: Record) -> Report:
    match, found = referee(record), verdicts(record)
    if not found:
        return Report(failure="the record has no hands, so there is no deal to check")
    lines = [f"{name}:"]
    faults = []
    for number, (hand, verdict) in enumerate(zip(record.hands, found, strict=True), 1):
        if verdict in FAULTS:
            faults.append(f"hand {number}: {FAULTS[verdict]}")
            lines.append(f"  hand {number}: FAILED: {FAULTS[verdict]}")
        else:
            lines.append(f"  hand {number}: ok, {_contributors(hand)}")
    if record.result not in (None, match.result()):
        lines.append(DISPUTED)
    if faults:
        return Report([*lines, f"{len(faults)} of {len(found)} deals failed the check."], faults[0])
    return Report([*lines, f"Verified: {len(found)} of {len(found)} deals match their proofs."])


def _contributors(hand: RecordedHand) -> str:
    assert hand.proof is not None
    seats = [str(seat) for seat, given in enumerate(hand.proof.contributions) if given]
    if not seats:
        return "but from the server's seed alone"
    return f"with randomness from {'seat' if len(seats) == 1 else 'seats'} {', '.join(seats)}"
