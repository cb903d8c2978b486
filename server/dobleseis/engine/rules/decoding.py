"""From a file's bytes to the JSON objects in it, whatever editor saved it."""

import codecs
import json
import re
from typing import Final, TypeAlias

from dobleseis.engine.rules.errors import BadRecord, FileFault
from dobleseis.engine.rules.notation import tidy

Fields: TypeAlias = dict[str, object]

NOT_A_RECORD: Final = "not a record: expected an object with format, rules and hands"
LARGEST_FILE: Final = 8 * 2**20
"""Bytes. A match to 1,000 single points, the longest there is, fits with its proofs."""
DEEPEST: Final = 32
MOST_CONTAINERS: Final = 400_000
"""Lists and objects: twice what records put in the largest file. Empty ones are dear to hold."""

REPEATED: Final = object()
"""Stands for a field that one object gives twice, with different values."""

_PADDING = " \t\r\n\ufeff\u00a0\x00\x1a"
_GAP = re.compile(f"[{_PADDING}]*")
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)
_LARGEST_EXACT = 2**53


def json_objects(data: bytes) -> list[Fields]:
    """One object, or several in a row. Field names come back in lower case."""
    if len(data) > LARGEST_FILE:
        raise too_large()
    text = _text(data).lstrip("\ufeff").rstrip(_PADDING)
    if not text:
        raise BadRecord("the file is empty", "empty")
    # Anything else fails at its first value. A picture's bytes are full of brackets by chance.
    if text.startswith(("{", "["), _past_gap(text, 0)):
        _check_brackets(text)
    # Without `strict`, a raw tab inside a string is one more stray space.
    decoder = json.JSONDecoder(
        object_pairs_hook=_fields, parse_int=_number, parse_float=_number, strict=False
    )
    objects, end = [], 0
    while (start := _past_gap(text, end)) < len(text):
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise _not_json(text, start, error) from None
        if not isinstance(value, dict):
            raise _at(text, start, NOT_A_RECORD, "not_a_record")
        objects.append(value)
    return objects


def too_large() -> BadRecord:
    cause = f"the file is too large: the limit is {LARGEST_FILE // 2**20} MiB"
    return BadRecord(cause, "too_large", most=LARGEST_FILE)


def _text(data: bytes) -> str:
    encoding: str = json.detect_encoding(data)
    if encoding == "utf-8":
        try:
            return data.decode()
        except UnicodeDecodeError:
            # Windows' own code page. A wrong guess can only garble a name: the rest is ASCII.
            encoding = "cp1252"
    # An incremental decoder holds back half a character, so a cut file is reported as cut.
    return codecs.getincrementaldecoder(encoding)("replace").decode(data)


def _past_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _check_brackets(text: str) -> None:
    depth = opened = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        if token[2]:
            depth = max(depth - 1, 0)
        elif token[1]:
            depth, opened = depth + 1, opened + 1
            if depth > DEEPEST:
                cause = f"nested too deep: the limit is {DEEPEST} levels"
                raise _at(text, token.start(), cause, "too_deep", most=DEEPEST)
            if opened > MOST_CONTAINERS:
                cause = f"not a record: it has more than {MOST_CONTAINERS} lists and objects"
                raise _at(text, token.start(), cause, "not_a_record")


def _fields(pairs: list[tuple[str, object]]) -> Fields:
    fields: Fields = {}
    for written, value in pairs:
        name = tidy(written).encode(errors="replace").decode()
        fields[name] = REPEATED if name in fields and fields[name] != value else value
    return fields


def _number(written: str) -> int | float:
    """As a browser reads it: 100.0 is 100, and thousands of digits are no reason to stop."""
    number = float(written)
    return int(number) if number.is_integer() and abs(number) <= _LARGEST_EXACT else number


def _not_json(text: str, start: int, error: json.JSONDecodeError) -> BadRecord:
    never_closed = error.msg.startswith("Unterminated") or "}" not in text[error.pos :]
    if text[start] == "{" and never_closed:
        return _at(text, len(text), "the file is cut short: its JSON never ends", "cut_short")
    hint = error.msg.removesuffix(" at").removesuffix(" starting")
    return _at(text, error.pos, f"not valid JSON ({hint[0].lower()}{hint[1:]})", "not_json")


def _at(text: str, position: int, cause: str, reason: FileFault, **details: int) -> BadRecord:
    before = text[:position].replace("\r\n", "\n").replace("\r", "\n")
    line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
    return BadRecord(cause, reason, line=line, column=column, **details)
