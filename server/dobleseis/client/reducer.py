"""Keeps a snapshot true as updates arrive."""

from dataclasses import fields, replace
from typing import Any

from pydantic import TypeAdapter

from dobleseis.engine.protocol import events
from dobleseis.engine.protocol.frames import NextDeal, SeatMove, Snapshot, Update
from dobleseis.engine.protocol.seating import TableInfo
from dobleseis.engine.rules.results import Bonus, HandResult, MatchResult
from dobleseis.engine.rules.tiles import DRAW, TILE_OF, ends_after

_UPDATE = TypeAdapter(Update)
_KNOWN_EVENTS = _UPDATE.json_schema()["properties"]["events"]["items"]["discriminator"]["mapping"]


def updated(table: Snapshot, frame: dict[str, Any]) -> Snapshot:
    """A new snapshot. Events of a later server that this client does not know are ignored."""
    known = [event for event in frame["events"] if event["type"] in _KNOWN_EVENTS]
    update = _UPDATE.validate_python(frame | {"events": known})
    table = replace(
        table,
        seq=update.seq,
        ply=update.ply,
        turn=update.turn,
        legal=update.legal,
        deadline=update.deadline,
    )
    for event in update.events:
        _apply(table, event)
    return table


def _apply(table: Snapshot, event: events.Event) -> None:
    result, waiting = table.result, table.next_deal
    match event:
        case events.TableChanged():
            if event.match != table.match:
                _new_match(table, event)
            for field in fields(TableInfo):
                setattr(table, field.name, getattr(event, field.name))
        case events.Shuffling():
            table.next_deal = NextDeal(event.commitment, (), ())
        case events.Contributed() if waiting:
            contributed = tuple(sorted((*waiting.contributed, event.seat)))
            table.next_deal = replace(waiting, contributed=contributed)
        case events.SeatReady() if waiting:
            table.next_deal = replace(waiting, ready=tuple(sorted((*waiting.ready, event.seat))))
        case events.Dealt():
            _clear_line(table)
            table.commitment = waiting.commitment if waiting else None
            table.tiles, table.counts = event.tiles, event.counts
            table.stock_count = event.stock_count
        case events.Moved():
            _move(table, event)
        case events.BonusPaid():
            table.bonuses += (Bonus(event.kind, event.seat, event.points),)
            score = _add(result.score, table.traits.sides[event.seat], event.points)
            table.result = replace(result, score=score)
        case events.HandEnded():
            hand = HandResult(*(getattr(event, field.name) for field in fields(HandResult)))
            table.result = replace(result, hands=(*result.hands, hand), score=event.score)
            table.last_hand = event
        case events.MatchEnded():
            table.result = replace(result, finished=True, winner=event.winner, lisa=event.lisa)
            table.ratings, table.next_deal = event.ratings, None


def _new_match(table: Snapshot, info: TableInfo) -> None:
    _clear_line(table)
    table.tiles, table.counts, table.stock_count = (), (0,) * len(info.seats), 0
    table.result = MatchResult((), False, None, (0,) * len(set(info.traits.sides)), False)
    table.commitment, table.ratings = None, ()


def _clear_line(table: Snapshot) -> None:
    table.moves, table.ends, table.bonuses = (), None, ()
    table.last_hand = table.next_deal = None


def _move(table: Snapshot, event: events.Moved) -> None:
    table.moves += (SeatMove(event.seat, event.move, event.auto),)
    if event.move == DRAW:
        table.counts = _add(table.counts, event.seat, 1)
        table.stock_count -= 1
        table.tiles += (event.tile,) if event.tile else ()
    elif laid := TILE_OF.get(event.move):
        table.counts = _add(table.counts, event.seat, -1)
        table.ends = ends_after(table.ends, event.move)
        table.tiles = tuple(tile for tile in table.tiles if tile != laid)


def _add(numbers: tuple[int, ...], place: int, amount: int) -> tuple[int, ...]:
    return tuple(number + amount * (index == place) for index, number in enumerate(numbers))
