"""Everyone's present name in SQL, for searching. lua/lib/mirror.lua appends the entries."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, func, select

from dobleseis.features.accounts.names import skeleton
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.storage import Entry
from dobleseis.infra.sql.schema import players

NAMED = "named"
"""The kind of journal entry that holds only one player's name."""


def store_names(connection: Connection, entries: Sequence[Entry]) -> None:
    named = (each for entry in entries for each in entry.names.items())
    if rows := [{"id": player, "skeleton": skeleton(name)} for player, name in named]:
        connection.execute(players.update().where(players.c.player == bindparam("id")), rows)


def named_like(connection: Connection, part: str, most: int) -> Sequence[PlayerId]:
    """Those whose name holds `part` however it is spelt, the shortest names first."""
    if not (wanted := skeleton(part)):
        return []
    found = select(players.c.player).where(players.c.skeleton.contains(wanted, autoescape=True))
    return connection.scalars(found.order_by(func.length(players.c.skeleton)).limit(most)).all()
