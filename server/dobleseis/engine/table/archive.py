"""What keeps a table cheap to open however long it has run: checkpoints, and an archive of hands.

A checkpoint is the whole `Table`, from which its log can be read on. So that it stays small, a long
match's older hands leave the table for an archive, which only the match's record needs.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import json
from msgspec.structs import replace

from dobleseis.engine.rules.match import EndedHand
from dobleseis.engine.rules.shuffle import Proof
from dobleseis.engine.rules.view import HANDS_REMEMBERED
from dobleseis.engine.table.change import Change
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.facts import Archived
from dobleseis.engine.table.state import Play

FIRST_CHECKPOINT = 256
"""Moves and changes of setup in one match, whose log it is. Most end sooner, and pay for none."""
CHECKPOINT_EVERY = 32
CHECKPOINT_EVERY_REVISION = 8
"""A change of setup is several times as slow to read as a move."""
HANDS_AT_ONCE = 4


class ArchivedHand(NamedTuple):
    """A stored format."""

    hand: EndedHand
    proof: Proof


write_hand = json.encode
read_hand = json.Decoder(ArchivedHand).decode


def wants_checkpoint(change: Change) -> bool:
    seq, play = change.after.seq, change.after.play
    if seq % CHECKPOINT_EVERY_REVISION:
        return False
    if play.revisions + sum([seat.turns for seat in play.attendance]) < FIRST_CHECKPOINT:
        return False
    return seq % CHECKPOINT_EVERY == 0 or change.before.play.setup is not play.setup


def put_away_old_hands(draft: Draft) -> None:
    """Between hands."""
    spare = len(draft.play.match.ended) - HANDS_REMEMBERED
    if spare >= HANDS_AT_ONCE:
        draft.add(Archived(spare))


def put_away_by(change: Change) -> list[ArchivedHand]:
    return [
        ArchivedHand(step.before.match.ended[number], step.before.proofs[number])
        for step in change.steps
        if isinstance(step.fact, Archived)
        for number in range(step.fact.hands)
    ]


def needed_by(change: Change) -> int:
    """How many hands must be read from the archive before this change can be committed."""
    before, after = change.before.play, change.after.play
    return before.archived if after.match.finished and not before.match.finished else 0


def restored(play: Play, archive: Sequence[ArchivedHand]) -> Play:
    """`play` with every hand of its match."""
    assert len(archive) == play.archived
    match = replace(play.match, ended=(*(kept.hand for kept in archive), *play.match.ended))
    proofs = (*(kept.proof for kept in archive), *play.proofs)
    return replace(play, match=match, proofs=proofs, archived=0)
