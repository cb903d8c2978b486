"""From a client's text to a request, or to the reason that it is none."""

import re
from contextlib import suppress

from pydantic import ValidationError
from pydantic_core import from_json

from dobleseis.protocol.requests import Message

_PLAIN_NAME = re.compile(r"[\w.]{1,40}", re.ASCII)


def describe(invalid: ValidationError) -> str:
    """The first fault and its field. It never quotes the input, which may hold a secret."""
    fault = invalid.errors(include_url=False, include_input=False)[0]
    if fault["type"] in ("union_tag_invalid", "union_tag_not_found"):
        return "type is missing or unknown"
    names = [str(part) for part in fault["loc"] if _PLAIN_NAME.fullmatch(str(part))]
    return ": ".join([*names[:2], fault["msg"]])


def id_of(text: str) -> str | int | None:
    """The `id` of a message that did not validate, if it has a usable one."""
    with suppress(ValueError):
        fields = from_json(text)
        if isinstance(fields, dict):
            return Message(id=fields.get("id")).id
    return None
