"""The journal entries of the check for shared tiles, and what each does. A stored format."""

from collections.abc import Sequence
from hashlib import sha256

from msgspec import Struct, json
from sqlalchemy import ColumnElement, Connection, Table, and_, or_, select

from dobleseis.features.analysis.backlog import take_from_backlog
from dobleseis.features.analysis.fairplay.evidence import Evidence, PairEvidence
from dobleseis.features.analysis.fairplay.schema import flags, pairs
from dobleseis.features.analysis.fairplay.scores import KINDS
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.journal.storage import Entry, new_entry
from dobleseis.infra.sql.schema import upsert

CHECKED = "fair_play_checked"
CLOSED = "fair_play_flag_closed"


class Checked(Struct, frozen=True):
    match: MatchId
    mode: str
    at: int
    pairs: list[PairEvidence]


class Closed(Struct, frozen=True):
    flag: str
    at: int


def checked_entry(checked: Checked) -> dict[str, object]:
    names = {player: "" for pair in checked.pairs for player in pair.players}
    return new_entry(CHECKED, checked, names)


def closed_entry(flag: str, at: int) -> dict[str, object]:
    return new_entry(CLOSED, Closed(flag, at), {})


def count_checked(connection: Connection, entries: Sequence[Entry]) -> None:
    """Only a match's first result counts, should two nodes have checked it."""
    for entry in entries:
        checked = json.decode(entry.data, type=Checked)
        if take_from_backlog(connection, checked.match):
            for pair in checked.pairs:
                if all(pair.players):
                    _count(connection, checked, pair)


def close_flags(connection: Connection, entries: Sequence[Entry]) -> None:
    """The pair starts afresh, so that only new evidence can flag it again."""
    for closed in (json.decode(entry.data, type=Closed) for entry in entries):
        still_open = flags.c.flag == closed.flag, flags.c.closed_at.is_(None)
        if flag := connection.execute(select(flags).where(*still_open)).first():
            connection.execute(flags.update().where(*still_open).values(closed_at=closed.at))
            own = _of_pair(pairs, flag.first, flag.second, flag.mode)
            connection.execute(pairs.update().where(own).values(evidence=_text(Evidence())))


def naming(table: Table, player: PlayerId) -> ColumnElement[bool]:
    return or_(table.c.first == player, table.c.second == player)


def _count(connection: Connection, checked: Checked, pair: PairEvidence) -> None:
    first, second = pair.players
    key = {"first": first, "second": second, "mode": checked.mode}
    before = connection.execute(select(pairs).where(_of_pair(pairs, **key))).first()
    evidence, matches, last_at = pair.evidence, 1, checked.at
    if before:
        evidence = json.decode(before.evidence, type=Evidence).plus(evidence)
        matches, last_at = before.matches + 1, max(before.last_at, last_at)
    shared = key | {"last_at": last_at, "evidence": _text(evidence)}
    upsert(connection, pairs, [shared | {"matches": matches}])

    is_open = _of_pair(flags, **key), flags.c.closed_at.is_(None)
    flag = connection.execute(select(flags).where(*is_open)).mappings().first()
    suspected = evidence.suspected()
    if flag or suspected:
        # Nodes that each build a copy of the database must agree on the id.
        flag_id = sha256(f"{checked.match}:{first}:{second}".encode()).hexdigest()[:24]
        new = {"flag": flag_id, "at": checked.at, "closed_at": None}
        row = {**(flag or new), **shared}
        row |= {kind: kind in suspected or bool(row.get(kind)) for kind in KINDS}
        upsert(connection, flags, [row])


def _of_pair(table: Table, first: str, second: str, mode: str) -> ColumnElement[bool]:
    return and_(table.c.first == first, table.c.second == second, table.c.mode == mode)


def _text(evidence: Evidence) -> str:
    return json.encode(evidence).decode()
