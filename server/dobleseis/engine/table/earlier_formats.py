"""Converts what store formats 1 and 2 hold of a table, as it is read.

They spread a table's kind over `queue`, `practice`, `origin` and three fields about tournaments.
"""

from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]


def upgrade_entry(entry: Json) -> None:
    for fact in entry["facts"]:
        if fact["fact"] == "upgraded":
            fact["fact"] = "upgraded_to_3"
        elif "setup" in fact:
            _add_kind(fact["setup"])


def upgrade_checkpoint(table: Json) -> None:
    _add_kind(table["play"]["setup"])


def _add_kind(setup: Json) -> None:
    if "kind" not in setup:
        setup["kind"] = _kind(setup)


def _kind(setup: Json) -> Json:
    match setup:
        case {"origin": ["tournament", _], "booked_match": match_id}:
            kept = {name: setup[name] for name in ("fixture", "walked_out")}
            return {"type": "tournament", "match": match_id, **kept}
        case {"origin": ["club", club]}:
            return {"type": "club", "club": club}
        case {"origin": ["repeat", _]}:
            return {"type": "repeated_opponents"}
        case {"practice": True}:
            return {"type": "practice"}
        case {"queue": None}:
            return {"type": "private"}
        case _:
            return {"type": "queued", "queue": setup["queue"]}
