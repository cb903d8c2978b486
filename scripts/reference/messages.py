"""What is sent over the socket, from the models' fields and docstrings."""

from collections.abc import Iterator
from typing import Any, get_args

from pydantic import TypeAdapter

from dobleseis.engine.protocol.events import Event
from dobleseis.engine.protocol.requests import Request
from dobleseis.features.frames import Frame
from reference.markdown import attribute_docstrings, codes, table, written_docstring


def messages_page() -> Iterator[str]:
    yield "# Socket messages\n"
    yield (
        "[The socket](../programs/socket.md) says how these fit together, and "
        "[protocol.d.ts](../../client_web/protocol.d.ts) gives every type in full. A field marked "
        "`?` may be left out. Every message may also have an `id`, which the `error` that refuses "
        "it echoes.\n"
    )
    yield "## Messages that a client sends\n"
    for message in get_args(Request):
        yield from section(message, sent_by_client=True)
    events, _discriminator = get_args(Event)
    for title, union in ("Frames that the server sends", Frame), ("Events in an update", events):
        yield f"## {title}\n"
        for kind in get_args(union):
            yield from section(kind, sent_by_client=False)


def section(kind: type, sent_by_client: bool) -> Iterator[str]:
    schema = TypeAdapter[Any](kind).json_schema()
    fields, explained = dict(schema["properties"]), attribute_docstrings(kind)
    yield f"### `{fields.pop('type')['const']}`\n"
    if meaning := written_docstring(kind):
        yield f"{meaning}\n"
    optional = fields.keys() - schema["required"] if sent_by_client else set()
    rows = [
        (f"`{name}{'?' * (name in optional)}`", type_of(field), explained.get(name, ""))
        for name, field in fields.items()
        if not (sent_by_client and name == "id")
    ]
    if rows:
        yield table(("field", "type", "meaning"), rows)


def type_of(schema: dict[str, Any]) -> str:
    match schema:
        case {"$ref": str(reference)}:
            return reference.rpartition("/")[2]
        case {"enum": values}:
            return codes(values)
        case {"discriminator": _}:
            return "objects, each with a `type`"
        case {"anyOf": choices}:
            return " or ".join(map(type_of, choices))
        case {"items": item} | {"prefixItems": [item, *_]}:
            return f"list of {type_of(item)}"
    return str(schema.get("type", "any"))
