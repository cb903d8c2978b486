"""Keeping a tournament up to date from the frames of `follow_tournament(id, patches=True)`."""

from collections.abc import Mapping
from functools import reduce
from operator import getitem
from typing import Any

from msgspec import json

from dobleseis.encoding import adapter, encode
from dobleseis.features.tournaments.bodies import ACTS_A_PAGE, Tournament


def patched(tournament: Tournament, frame: Mapping[str, Any]) -> Tournament | None:
    """As it is after a `tournament_changed`, or None if it has to be read again."""
    patch = frame.get("patch")
    if frame["version"] == tournament.version:
        return tournament
    if not patch or patch["since"] != tournament.version:
        return None
    document = json.decode(encode(tournament))
    document["log"] = [*patch["acts"], *document["log"]][:ACTS_A_PAGE]
    for change in patch["replace"]:
        *way, last = change["path"]
        holder = reduce(getitem, way, document)
        if last == len(holder):
            holder.append(None)
        holder[last] = change["value"]
    for change in patch["standings"]:
        table = reduce(getitem, change["path"], document)
        changed = {row["entrant"] for _, row in change["rows"]}
        table[:] = [row for row in table if row["entrant"] not in changed]
        for index, row in change["rows"]:
            table.insert(index, row)
        table[:] = [row | {"rank": rank} for rank, row in enumerate(table, 1)]
    updated: Tournament = adapter(Tournament).validate_json(json.encode(document))
    return updated
