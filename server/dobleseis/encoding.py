"""JSON as it goes to clients, and why what came from one did not validate."""

import re
from functools import cache
from typing import Any, Protocol, TypeVar

from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")

_PLAIN_NAME = re.compile(r"[\w.]{1,40}", re.ASCII)
_MOST_FAULTS = 1000
"""Pydantic can only list all or none, and listing many holds up the event loop."""


def count_fields(json: bytes) -> int:
    """In all its objects, or a few more, at a small part of the cost of parsing it."""
    plain = json.translate(None, b" \t\r\n").replace(b"\\\\", b"").replace(b'\\"', b"")
    return plain.count(b'":')


def describe(invalid: ValidationError) -> str:
    """The first fault and its field. It never quotes the input, which may hold a secret."""
    if invalid.error_count() > _MOST_FAULTS:
        return f"it has more than {_MOST_FAULTS} faults"
    fault = invalid.errors(include_url=False, include_input=False)[0]
    if fault["type"] in ("union_tag_invalid", "union_tag_not_found"):
        return "type is missing or unknown"
    names = [str(part) for part in fault["loc"] if _PLAIN_NAME.fullmatch(str(part))]
    return ": ".join([*names[:2], fault["msg"]])


class Sendable(Protocol):
    """A frame of any feature."""

    @property
    def type(self) -> str: ...


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def encode(value: object) -> bytes:
    """A frame or an HTTP body as JSON."""
    kind: type = type(value)
    return adapter(kind).serializer.to_json(value)


def decode(kind: type[T], json: bytes) -> T:
    """Raises pydantic's `ValidationError`."""
    hashable: type = kind
    value: T = adapter(hashable).validate_json(json)
    return value
