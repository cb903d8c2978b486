"""A change as the bytes that each viewer is sent. What several may know is encoded once."""

from collections.abc import Iterable
from typing import TypeAlias

from dobleseis.protocol.frames import encode
from dobleseis.rules.tiles import DRAW
from dobleseis.table import views
from dobleseis.table.change import Change
from dobleseis.table.facts import MoveMade

Updates: TypeAlias = dict[int | None, bytes]
"""By seat, and None for a spectator. A seat that is left out sees what a spectator does."""


def updates(change: Change, viewers: Iterable[int | None]) -> Updates:
    """Enough for `viewers`; nothing is encoded for a seat that is a bot's or on another node."""
    if plain := _plain_move(change):
        return plain
    apart = views.told_apart(change)
    needed = {viewer if viewer in apart else None for viewer in viewers}
    return {viewer: encode(views.update(change, viewer)) for viewer in needed}


def _plain_move(change: Change) -> Updates | None:
    """What `views.update` gives, byte for byte, for a move that leads to nothing but the next turn.

    Four changes in five are such a move, and this takes a tenth of the time.
    """
    if len(change.steps) != 1:
        return None
    (step,) = change.steps
    fact, before, after = step.fact, step.before, step.after
    if not isinstance(fact, MoveMade) or fact.auto or fact.move == DRAW:
        return None
    was, match, table = before.match, after.match, change.after
    seat, turn = was.turn, match.turn
    assert seat is not None
    assert was.hand is not None
    assert match.hand is not None
    if turn is None or match.hand.bonuses != was.hand.bonuses or before.attendance[seat].timeouts:
        return None
    # A table's id is letters and digits, and moves are in the notation, so nothing needs escaping.
    start = (
        f'{{"type":"update","table":"{table.id}","seq":{table.seq},"ply":{after.ply},'
        f'"events":[{{"type":"moved","seat":{seat},"move":"{fact.move}"}}],"turn":{turn},"legal":['
    )
    end = f'],"deadline":{table.deadline or "null"}}}'
    legal = '","'.join(match.legal)
    return {None: (start + end).encode(), turn: f'{start}"{legal}"{end}'.encode()}
