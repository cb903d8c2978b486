"""Records as people keep them. What the referee needs is checked; the rest is kept if it fits."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Final, TypeVar

from pydantic import TypeAdapter, ValidationError

from dobleseis.engine.rules.decoding import NOT_A_RECORD, REPEATED, Fields, json_objects
from dobleseis.engine.rules.errors import BadRecord, BadRules
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.notation import read_move, read_tile, tidy
from dobleseis.engine.rules.record import (
    RECORD_FORMAT,
    Record,
    RecordedHand,
    RecordedPlayer,
    RecordedTenure,
)
from dobleseis.engine.rules.results import MatchResult
from dobleseis.engine.rules.shuffle import Proof
from dobleseis.engine.rules.tiles import Move, Tile

MOST_HANDS: Final = 5000
LONGEST_TEXT: Final = 200
LATEST_TIME_MS: Final = 253_402_300_799_999
"""The end of the year 9999."""

T = TypeVar("T")

_RESULT = TypeAdapter(MatchResult)
_SHAPES: dict[type, str] = {dict: "an object", list: "a list", int: "a whole number"}


def read_record(data: bytes) -> Record:
    """The one record in a file; raises `BadRecord`. Its moves are not yet refereed."""
    first, *others = json_objects(data)
    record = _record(first)
    if others:
        raise BadRecord("the file holds more than one record", "several_records")
    return record


def each_record(data: bytes, use: Callable[[Record], T]) -> Iterator[T | BadRecord]:
    """For a file with a record a line: what `use` makes of each, or what is wrong with it."""
    try:
        values = json_objects(data)
    except BadRecord as fault:
        yield fault
        return
    for number, value in enumerate(values, 1):
        try:
            yield use(_record(value))
        except BadRecord as fault:
            yield fault.at(record=number) if len(values) > 1 else fault
            if fault.reason == "not_a_record":
                return


def _record(value: Fields) -> Record:
    if "hands" not in value and isinstance(wrapped := value.get("record"), dict):
        value = wrapped
    if not value.keys() & {"format", "rules", "hands"}:
        raise BadRecord(NOT_A_RECORD, "not_a_record")
    _check_format(value)
    rules = _rules(_field(value, "rules", dict))
    return Record(
        rules=rules,
        hands=_hands(_field(value, "hands", list)),
        match=_text(value.get("match")),
        queue=_text(value.get("queue")),
        players=_players(value.get("players"), rules.seat_count),
        seating=_seating(value.get("seating"), rules.seat_count),
        started_at=_time(value.get("started_at")),
        ended_at=_time(value.get("ended_at")),
        timed_out=value.get("timed_out") is True,
        result=_result(value.get("result")),
    )


def _field(fields: Fields, name: str, kind: type[T]) -> T:
    if name not in fields:
        raise BadRecord(f"{name} is missing", "missing_field", field=name)
    value = fields[name]
    if value is REPEATED:
        raise _repeated(name)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise _misshapen(name, _SHAPES[kind], value)
    return value


def _repeated(name: str) -> BadRecord:
    return BadRecord(f"{_quoted(name)} is given twice", "repeated_field", field=name[:40])


def _misshapen(name: str, shape: str, value: object) -> BadRecord:
    return BadRecord(f"{name} must be {shape}, not {_quoted(value)}", "bad_field", field=name)


def _quoted(value: object) -> str:
    """Short and printable, so that no file can steer a terminal through its error."""
    if isinstance(value, list | dict):
        return _SHAPES[type(value)]
    value = value[:40] if isinstance(value, str) else value
    text = json.dumps(value, ensure_ascii=not str(value).isprintable())
    return text if len(text) <= 40 else f"{text[:37]}..."


def _check_format(record: Fields) -> None:
    found = _field(record, "format", int) if "format" in record else RECORD_FORMAT
    if found > RECORD_FORMAT:
        cause = (
            f"format {_quoted(found)} is later than this version reads ({RECORD_FORMAT});"
            " update Dobleseis"
        )
        raise BadRecord(cause, "later_format", found=_quoted(found), most=RECORD_FORMAT)
    if found < 1:
        raise _misshapen("format", "1 or more", found)


def _rules(options: Fields) -> Rules:
    for name, value in options.items():
        if value is REPEATED:
            raise _repeated(name)
    try:
        return parse_rules({k: tidy(v) if isinstance(v, str) else v for k, v in options.items()})
    except BadRules as bad:
        raise BadRecord(f"rules: {bad}", bad.reason, option=bad.option or "") from None


def _hands(written: list[Any]) -> tuple[RecordedHand, ...]:
    if len(written) > MOST_HANDS:
        cause = f"the record has more than the limit of {MOST_HANDS} hands"
        raise BadRecord(cause, "too_many_hands", most=MOST_HANDS)
    hands = []
    for number, hand in enumerate(written, 1):
        try:
            hands.append(_hand(hand))
        except BadRecord as fault:
            raise fault.at(hand=number) from None
    return tuple(hands)


def _hand(hand: object) -> RecordedHand:
    if not isinstance(hand, dict):
        raise _misshapen("hands", "a list of objects", hand)
    deal = _field(hand, "deal", list)
    for held in deal:
        if not isinstance(held, list):
            raise _misshapen("deal", "a list of tiles for each seat", held)
    stock = [] if hand.get("stock") is None else _field(hand, "stock", list)
    return RecordedHand(
        deal=tuple(tuple(_tile(tile, "deal") for tile in held) for held in deal),
        stock=tuple(_tile(tile, "stock") for tile in stock),
        moves=tuple(_move(move, n) for n, move in enumerate(_field(hand, "moves", list), 1)),
        proof=_proof(hand.get("proof")),
    )


def _tile(written: object, field: str) -> Tile:
    if isinstance(written, str) and (tile := read_tile(written)):
        return tile
    text = _quoted(written)
    cause = f"{text} in the {field} is not a tile, such as 6-2"
    raise BadRecord(cause, "not_a_tile", field=field, text=text)


def _move(written: object, number: int) -> Move:
    if isinstance(written, str) and (move := read_move(written)):
        return move
    text = _quoted(written)
    cause = f"{text} is not a move, such as 6-6, 6-2 L, 6-2 R, draw, pass, cede or redeal"
    raise BadRecord(cause, "not_a_move", move=number, text=text)


def _text(value: object) -> str | None:
    if not isinstance(value, str):
        return None
    # JSON can spell half a surrogate pair, which no encoding can write out again.
    return value[:LONGEST_TEXT].encode(errors="replace").decode()


def _time(value: object) -> int | None:
    return value if type(value) is int and 0 <= value <= LATEST_TIME_MS else None


def _players(written: object, seats: int) -> tuple[RecordedPlayer, ...] | None:
    if not isinstance(written, list) or len(written) != seats:
        return None
    return tuple(_player(each if isinstance(each, dict) else {"name": each}) for each in written)


def _player(fields: Fields) -> RecordedPlayer:
    player, name, bot = (_text(fields.get(key)) for key in ("player", "name", "bot"))
    program = fields.get("program") is True
    return RecordedPlayer(player=player, name=(name or "").strip(), bot=bot, program=program)


def _seating(written: object, seats: int) -> tuple[RecordedTenure, ...]:
    if not isinstance(written, list):
        return ()
    tenures = []
    for each in written:
        match each:
            case {"seat": int(seat), "hand": int(hand), "move": int(move)} if 0 <= seat < seats:
                who = _player(each).model_dump()
                reason = _text(each.get("reason"))
                tenures.append(
                    RecordedTenure(seat=seat, hand=hand, move=move, reason=reason, **who)
                )
            case _:
                return ()
    return tuple(tenures)


def _result(written: object) -> MatchResult | None:
    with suppress(ValidationError):
        return _RESULT.validate_python(written)
    return None


def _proof(written: object) -> Proof | None:
    """A proof in another shape is left out, so its hand never counts as verified."""
    match written:
        case {"commitment": str(commitment), "seed": str(seed), "contributions": list(given)} if (
            all(isinstance(entropy, str) for entropy in given)
        ):
            return Proof(_hex(commitment), _hex(seed), tuple(map(_hex, given)))
    return None


def _hex(written: str) -> str:
    return _text(tidy(written)) or ""
