"""From a client's text to a request, or to the reason that it is none."""

from contextlib import suppress

from pydantic_core import from_json

from dobleseis.engine.protocol.requests import Message


def id_of(text: str) -> str | int | None:
    """The `id` of a message that did not validate, if it has a usable one."""
    with suppress(ValueError):
        fields = from_json(text)
        if isinstance(fields, dict):
            return Message(id=fields.get("id")).id
    return None
