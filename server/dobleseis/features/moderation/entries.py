"""The journal entries of moderation, and what each does in SQL. Their shapes are a stored format.

Deleting a player removes their name from an entry that is still in Redis. So whatever else must go
with them, such as their chat, travels in place of that name, as JSON.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec import Struct, field, json
from msgspec.structs import asdict, replace
from sqlalchemy import ColumnElement, Connection, func, select

from dobleseis.features.moderation.bodies import ActionKind, Offence
from dobleseis.features.moderation.schema import moderation_log, reported_lines, reports
from dobleseis.features.play.recent_chat import Line
from dobleseis.identity import MatchId, PlayerId, TableId
from dobleseis.infra.ids import new_id
from dobleseis.infra.journal.storage import Entry, new_entry

REPORTED = "reported"
MODERATED = "moderated"
BLANK = b"null"
"""The data of an entry that store format 2 emptied, and left in its place."""


class Subject(Struct, frozen=True, kw_only=True):
    """A club, a tournament or else a player."""

    player: PlayerId | None
    """Of a club or a tournament, its owner or organiser."""
    club: str | None = None
    tournament: str | None = None
    name: str

    @property
    def is_player(self) -> bool:
        return not (self.club or self.tournament)


class Filed(Struct, frozen=True, kw_only=True):
    report: str
    at: int
    about: Subject
    reason: Offence
    text: str
    reporter: PlayerId
    match: MatchId | None
    table: TableId | None
    line: int | None = None
    """The place in its chat of the line that it is about."""


class Logged(Struct, frozen=True, kw_only=True):
    action: str = field(default_factory=new_id)
    at: int
    kind: ActionKind
    moderator: PlayerId | None
    """None for the operator."""
    about: Subject
    new_name: str | None = None
    reason: Offence | None = None
    note: str = ""
    until: int | None = None
    closes: tuple[str, ...] = ()
    """Reports."""
    undoes: str | None = None


class _Personal(Struct, omit_defaults=True):
    name: str = ""
    new_name: str | None = None
    text: str = ""
    lines: dict[int, Line] = {}


Data = TypeVar("Data", Filed, Logged)


def report_entry(filed: Filed, chat: Sequence[Line]) -> dict[str, object]:
    personal: dict[PlayerId, _Personal] = defaultdict(_Personal)
    personal[filed.reporter].text = filed.text
    for place, line in enumerate(chat):
        personal[line.player].lines[place] = line
    data = replace(filed, text="", about=_without_name(filed.about, personal))
    owner = filed.about.player if filed.about.is_player else None
    return new_entry(REPORTED, data, _as_names(personal), owner=owner)


def log_entry(logged: Logged) -> dict[str, object]:
    personal: dict[PlayerId, _Personal] = defaultdict(_Personal)
    if logged.moderator:
        personal[logged.moderator] = _Personal()
    data = replace(logged, about=_without_name(logged.about, personal))
    if player := logged.about.player:
        personal[player].text, data = logged.note, replace(data, note="")
        if logged.about.is_player:
            personal[player].new_name, data = logged.new_name, replace(data, new_name=None)
    return new_entry(MODERATED, data, _as_names(personal))


def store_reports(connection: Connection, entries: Sequence[Entry]) -> None:
    for filed, personal in _decoded(entries, Filed):
        if filed.about.is_player and not filed.about.player:
            continue
        connection.execute(
            reports.insert().values(
                report=filed.report,
                at=filed.at,
                **_columns_of(filed.about, personal),
                reason=filed.reason,
                text=personal[filed.reporter].text,
                reporter=filed.reporter or None,
                match=filed.match,
                table_id=filed.table,
                line=filed.line,
            )
        )
        lines = [
            {"report": filed.report, "place": place, **asdict(line)}
            for each in personal.values()
            for place, line in each.lines.items()
        ]
        if lines:
            connection.execute(reported_lines.insert(), lines)


def store_actions(connection: Connection, entries: Sequence[Entry]) -> None:
    log = moderation_log.c
    for logged, personal in _decoded(entries, Logged):
        undone = connection.execute(
            select(moderation_log).where(log.action == logged.undoes)
        ).first()
        own = personal[logged.about.player or ""]
        connection.execute(
            moderation_log.insert().values(
                action=logged.action,
                place=1 + (connection.scalar(select(func.max(log.place))) or 0),
                at=logged.at,
                kind=logged.kind,
                moderator=logged.moderator,
                **_columns_of(logged.about, personal),
                new_name=logged.new_name or own.new_name,
                reason=logged.reason,
                note=logged.note or own.text,
                until=logged.until,
                report=logged.closes[0] if logged.kind == "close_report" else None,
                undoes=undone.kind if undone else None,
            )
        )
        closing = reports.c.report.in_(logged.closes), reports.c.closed_at.is_(None)
        connection.execute(reports.update().where(*closing).values(closed_at=logged.at))
        if undone:
            marked = moderation_log.update().where(log.action == undone.action)
            connection.execute(marked.values(undone_at=logged.at))
            reopened = reports.update().where(reports.c.report == undone.report)
            connection.execute(reopened.values(closed_at=None))


def erase(connection: Connection, player: PlayerId) -> None:
    """Reports about the player go. Those that they made stay, as the log does, without them."""
    log, about_them = moderation_log.c, reports.c.player == player
    remove_reports(connection, about_them, reports.c.club.is_(None), reports.c.tournament.is_(None))
    connection.execute(reports.update().where(about_them).values(player=None))
    connection.execute(
        reports.update().where(reports.c.reporter == player).values(reporter=None, text="")
    )
    theirs = moderation_log.update().where(log.player == player)
    in_person = theirs.where(log.club.is_(None), log.tournament.is_(None))
    connection.execute(in_person.values(name="", new_name=None))
    connection.execute(theirs.values(player=None, note=""))
    connection.execute(moderation_log.update().where(log.moderator == player).values(moderator=""))


def remove_reports(connection: Connection, *which: ColumnElement[bool]) -> None:
    chosen = select(reports.c.report).where(*which)
    connection.execute(reported_lines.delete().where(reported_lines.c.report.in_(chosen)))
    connection.execute(reports.delete().where(*which))


def _without_name(subject: Subject, personal: dict[PlayerId, _Personal]) -> Subject:
    if subject.player is None:
        return subject
    personal[subject.player].name = subject.name if subject.is_player else ""
    return replace(subject, name="") if subject.is_player else subject


def _as_names(personal: dict[PlayerId, _Personal]) -> dict[PlayerId, str]:
    return {player: json.encode(each).decode() for player, each in personal.items()}


def _decoded(
    entries: Sequence[Entry], kind: type[Data]
) -> Iterator[tuple[Data, dict[str, _Personal]]]:
    """What is personal to a deleted player reads as empty."""
    for entry in entries:
        if entry.data != BLANK:
            personal = {str(p): json.decode(raw, type=_Personal) for p, raw in entry.names.items()}
            yield json.decode(entry.data, type=kind), defaultdict(_Personal, personal)


def _columns_of(subject: Subject, personal: dict[str, _Personal]) -> dict[str, str | None]:
    name = subject.name or personal[subject.player or ""].name
    return asdict(subject) | {"player": subject.player or None, "name": name}
