"""A change as the bytes that each viewer is sent. What several may know is encoded once.

The bytes are those that `encode` would give for an `Update`. A table's id is letters and digits,
and moves are in the notation, so neither needs escaping.
"""

from collections.abc import Iterable
from typing import TypeAlias

from dobleseis.protocol.frames import encode
from dobleseis.rules.tiles import DRAW, Move
from dobleseis.table import views
from dobleseis.table.change import Change
from dobleseis.table.facts import MoveMade
from dobleseis.table.state import Table

Updates: TypeAlias = dict[int | None, bytes]
"""By seat, and None for a spectator. A seat that is left out sees what a spectator does."""


def updates(change: Change, viewers: Iterable[int | None]) -> Updates:
    """Enough for `viewers`; nothing is encoded for a seat that is a bot's or on another node."""
    table, apart = change.after, views.told_apart(change)
    needed = {viewer if viewer in apart else None for viewer in viewers}
    told = views.happenings(change, needed)
    distinct = {id(event): event for happened in told.values() for event in happened}
    texts = {key: encode(event).decode() for key, event in distinct.items()}
    frames = {}
    for viewer, happened in told.items():
        start, end = _around_legal(table, ",".join([texts[id(event)] for event in happened]))
        frames[viewer] = f"{start}{_listed(views.legal_for(table.play, viewer))}{end}".encode()
    return frames


def plain_updates(change: Change) -> Updates | None:
    """For every viewer, if the change is a move that leads to nothing but the next turn.

    Most changes are, and this takes a fraction of the time of `updates`.
    """
    if len(change.steps) != 1:
        return None
    (step,) = change.steps
    fact, before = step.fact, step.before
    if not isinstance(fact, MoveMade) or fact.auto or fact.move == DRAW:
        return None
    was, match = before.match, step.after.match
    seat, turn = was.turn, match.turn
    assert seat is not None
    assert was.hand is not None
    assert match.hand is not None
    if turn is None or match.hand.bonuses != was.hand.bonuses or before.attendance[seat].timeouts:
        return None
    moved = f'{{"type":"moved","seat":{seat},"move":"{fact.move}"}}'
    start, end = _around_legal(change.after, moved)
    return {None: (start + end).encode(), turn: f"{start}{_listed(match.legal)}{end}".encode()}


def _around_legal(table: Table, events: str) -> tuple[str, str]:
    play = table.play
    turn = play.match.turn
    return (
        f'{{"type":"update","table":"{table.id}","seq":{table.seq},"ply":{play.ply},'
        f'"events":[{events}],"turn":{"null" if turn is None else turn},"legal":[',
        f'],"deadline":{table.deadline or "null"}}}',
    )


def _listed(moves: tuple[Move, ...]) -> str:
    return '"' + '","'.join(moves) + '"' if moves else ""
