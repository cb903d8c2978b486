"""What a moderator may do, and undoing it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from dobleseis.errors import Refused
from dobleseis.features.accounts import names
from dobleseis.features.accounts.bodies import Named
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.accounts.storage import People
from dobleseis.features.moderation.bodies import ActionKind, ModeratorAction, NewSanction, Sanction
from dobleseis.features.moderation.entries import Logged, Subject
from dobleseis.features.moderation.log import Log
from dobleseis.features.moderation.reports import ReportReader
from dobleseis.features.moderation.sanctions import (
    AlreadyGiven,
    Sanctions,
    check_not_given,
    not_undoable,
)
from dobleseis.features.moderation.subjects import Subjects
from dobleseis.features.tournaments.model.settings import lines_of
from dobleseis.identity import Person, PlayerId
from dobleseis.infra.limits import MODERATOR_ACTS
from dobleseis.infra.node import Node

_RANDOM = secrets.SystemRandom()


@dataclass(eq=False)
class Actions:
    _node: Node
    _people: People
    _filter: NameFilter
    _sanctions: Sanctions
    _subjects: Subjects
    _reports: ReportReader
    _log: Log

    async def sanction(self, moderator: Person, body: NewSanction) -> ModeratorAction:
        await self._node.rate_limiter.spend(MODERATOR_ACTS, moderator.player)
        about = await self._subjects.named_in(body)
        await self._check(moderator, about, body)
        now = self._node.clock.now()
        logged = Logged(
            at=now,
            kind=body.kind,
            moderator=moderator.player,
            about=about,
            new_name=None if body.name is None else names.account_name(body.name),
            reason=body.reason,
            note=lines_of(body.note),
            until=now + body.duration_ms if body.duration_ms else None,
            closes=tuple(body.reports),
        )
        try:
            logged = await self._impose(logged)
        except AlreadyGiven as given:
            logged = _as_given(logged, given.sanction)
            await self._close_open_reports(moderator, body.reports)
        return _answer(logged, moderator)

    async def close_report(self, moderator: Person, report_id: str) -> ModeratorAction:
        await self._node.rate_limiter.spend(MODERATOR_ACTS, moderator.player)
        (report,) = await self._reports.with_ids(moderator.player, [report_id])
        if report.closed_at:
            raise Refused("wrong_state", "that report is closed", reason="already_closed")
        player = report.owner.player if report.owner else report.player
        logged = Logged(
            at=self._node.clock.now(),
            kind="close_report",
            moderator=moderator.player,
            about=Subject(
                player=player, club=report.club, tournament=report.tournament, name=report.name
            ),
            closes=(report.report,),
        )
        await self._log.append(logged)
        return _answer(logged, moderator)

    async def undo(self, moderator: Person, action: str) -> ModeratorAction:
        await self._node.rate_limiter.spend(MODERATOR_ACTS, moderator.player)
        row = await self._log.row(action)
        _check_not_own(moderator, row.player)
        if not self._log.is_undoable(row):
            raise not_undoable()
        about = Subject(player=row.player, club=row.club, tournament=row.tournament, name=row.name)
        undo = Logged(
            at=self._node.clock.now(),
            kind="undo",
            moderator=moderator.player,
            about=about,
            undoes=row.action,
        )
        if row.kind == "rename" and not about.is_player:
            await self._subjects.rename(about, row.new_name, row.name, locked_until=0)
        if about.player and row.kind != "close_report":
            await self._sanctions.lift(about.player, self._log.sanction_in(row), undo)
        else:
            await self._log.append(undo)
        return _answer(undo, moderator, undoes=row.kind)

    async def _impose(self, logged: Logged) -> Logged:
        """Raises `AlreadyGiven`."""
        about = logged.about
        if logged.kind == "rename":
            if about.player:
                check_not_given(await self._sanctions.of(about.player), logged)
            name = await self._new_name(about, logged.new_name)
            logged = replace(logged, new_name=name)
            if not about.is_player:
                await self._subjects.rename(about, about.name, name, logged.until)
        if about.player:
            await self._sanctions.impose(about.player, logged)
        else:
            await self._log.append(logged)
        return logged

    async def _close_open_reports(self, moderator: Person, ids: Sequence[str]) -> None:
        for report in await self._reports.with_ids(moderator.player, ids) if ids else ():
            if not report.closed_at:
                await self.close_report(moderator, report.report)

    async def _check(self, moderator: Person, about: Subject, body: NewSanction) -> None:
        if body.kind != "rename" and not about.is_player:
            raise Refused("bad_message", "kind: a club or a tournament can only be renamed")
        if body.kind != "rename" and body.name is not None:
            raise Refused("bad_message", "name: only a rename takes one")
        _check_not_own(moderator, about.player)
        if about.player and about.is_player and await self._people.is_moderator(about.player):
            message = "the operator must demote a moderator first"
            raise Refused("not_allowed", message, reason="moderator")
        if body.reports:
            await self._reports.with_ids(moderator.player, body.reports)

    async def _new_name(self, about: Subject, name: str | None) -> str:
        if name is not None:
            if name == about.name:
                raise Refused("bad_message", "name: that is the present name", reason="same_name")
            await self._filter.check(name, "player" if about.is_player else "title")
            return name
        while await self._people.named(made_up := names.nickname(_RANDOM)):
            pass
        return made_up


def _check_not_own(moderator: Person, player: PlayerId | None) -> None:
    if player == moderator.player:
        raise Refused("not_allowed", "nobody moderates their own case", reason="self")


def _as_given(logged: Logged, earlier: Sanction) -> Logged:
    about = replace(logged.about, name=earlier.old_name or logged.about.name)
    times = {"at": earlier.at, "until": earlier.until}
    return replace(logged, action=earlier.action, about=about, new_name=earlier.new_name, **times)


def _answer(logged: Logged, by: Person, undoes: ActionKind | None = None) -> ModeratorAction:
    """Not read back from the log, so that a sanction can be given while SQL is away."""
    about = logged.about
    return ModeratorAction(
        action=logged.action,
        at=logged.at,
        kind=logged.kind,
        moderator=Named(player=by.player, name=by.name),
        player=about.player if about.is_player else None,
        club=about.club,
        tournament=about.tournament,
        name=about.name,
        new_name=logged.new_name,
        reason=logged.reason,
        note=logged.note,
        until=logged.until,
        report=logged.closes[0] if logged.kind == "close_report" else None,
        undoes=undoes,
        undone_at=None,
        undoable=logged.kind != "undo",
    )
