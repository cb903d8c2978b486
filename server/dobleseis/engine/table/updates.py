"""A change as the bytes that each viewer is sent. Viewers who see the same share one frame."""

from collections.abc import Iterable
from typing import TypeAlias, cast

from msgspec import Raw, json

from dobleseis.encoding import encode
from dobleseis.engine.protocol.events import Moved, TableChanged
from dobleseis.engine.protocol.frames import Update
from dobleseis.engine.rules.modes import every_option
from dobleseis.engine.rules.tiles import DRAW
from dobleseis.engine.table import views
from dobleseis.engine.table.change import Change
from dobleseis.engine.table.facts import MoveMade

Updates: TypeAlias = dict[int | None, bytes]
"""By seat, and None for a spectator. A seat that is left out sees what a spectator does."""

_WITH_ABSENT_FIELDS = (Moved, TableChanged)
_encode = json.Encoder(enc_hook=every_option).encode
"""Gives the bytes that pydantic's `encode` would, several times as fast."""


def updates(change: Change, viewers: Iterable[int | None]) -> Updates:
    """Enough for `viewers`; nothing is encoded for a seat that is a bot's or on another node."""
    table, apart = change.after, views.told_apart(change)
    needed = {viewer if viewer in apart else None for viewer in viewers}
    return {
        viewer: _encode(
            Update(
                table=table.id,
                seq=table.seq,
                ply=table.play.ply,
                events=_without_absent_fields(events),
                turn=table.play.match.turn,
                legal=views.legal_for(table.play, viewer),
                deadline=table.deadline,
            )
        )
        for viewer, events in views.happenings(change, needed).items()
    }


def _without_absent_fields(events: views.Events) -> views.Events:
    """Only pydantic knows which fields to leave out."""
    return cast(
        views.Events, [Raw(encode(e)) if type(e) in _WITH_ABSENT_FIELDS else e for e in events]
    )


def plain_updates(change: Change) -> Updates | None:
    """For every viewer, if the change is a move that leads to nothing but the next turn.

    Most changes are, and this gives the same bytes as `updates` in a fraction of the time. A
    table's id is letters and digits, and moves are in the notation, so neither needs escaping.
    """
    if len(change.steps) != 1:
        return None
    (step,) = change.steps
    fact, before = step.fact, step.before
    if not isinstance(fact, MoveMade) or fact.auto or fact.slam or fact.move == DRAW:
        return None
    was, match = before.match, step.after.match
    seat, turn = was.turn, match.turn
    assert seat is not None
    assert was.hand is not None
    assert match.hand is not None
    if turn is None or match.hand.bonuses != was.hand.bonuses or before.attendance[seat].timeouts:
        return None
    table = change.after
    start = (
        f'{{"type":"update","table":"{table.id}","seq":{table.seq},"ply":{table.play.ply},'
        f'"events":[{{"type":"moved","seat":{seat},"move":"{fact.move}"}}],"turn":{turn},"legal":['
    )
    end = f'],"deadline":{table.deadline or "null"}}}'
    legal = '"' + '","'.join(match.legal) + '"' if match.legal else ""
    return {None: (start + end).encode(), turn: (start + legal + end).encode()}
