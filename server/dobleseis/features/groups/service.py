"""Founding a group, reading it, sitting at its table, and what its keeper may do."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec import json
from sqlalchemy import Connection, Row

from dobleseis.engine.protocol.frames import Member
from dobleseis.engine.protocol.requests import SitWithGroup
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.table.hosting import rules_from
from dobleseis.errors import Refused
from dobleseis.features.accounts.names import tidy
from dobleseis.features.accounts.screening.service import NameFilter
from dobleseis.features.accounts.storage import People
from dobleseis.features.friends.storage import ContactStore
from dobleseis.features.groups import storage
from dobleseis.features.groups.bodies import (
    Group,
    GroupMatch,
    GroupMember,
    GroupSettings,
    GroupSummary,
    NewGroup,
)
from dobleseis.features.groups.live_tables import LiveTables
from dobleseis.features.groups.schema import groups
from dobleseis.features.groups.storage import StoredGroup
from dobleseis.features.rivals.scorecards import loaded
from dobleseis.identity import PlayerId, TableId
from dobleseis.infra.ids import new_id
from dobleseis.infra.limits import GROUP_CHANGES
from dobleseis.infra.node import Node
from dobleseis.infra.session import Session


@dataclass(eq=False)
class Groups:
    """A `link` is what the API calls `group`. A `group` here is the id that never changes."""

    _node: Node
    _people: People
    _contacts: ContactStore
    _names: NameFilter
    _tables: LiveTables

    async def found(self, founder: PlayerId, wanted: NewGroup) -> Group:
        group, link, journal = new_id(), new_id(), self._node.journal
        await self._node.rate_limiter.spend(GROUP_CHANGES, founder)
        fields, table = wanted.model_dump(exclude={"table"}), TableId(wanted.table or "")
        if setup := await self._tables.hosted_by(table, founder) if table else None:
            clock = {"turn_ms": setup.turn_ms, "clock": setup.turn_ms is not None}
            fields |= clock | {"rules": setup.rules.model_dump(mode="json")}
        row = await self._as_stored(fields, founder) | {"id": group, "link": link}

        def insert(connection: Connection) -> None:
            storage.require_room(connection, founder)
            connection.execute(groups.insert(), row)
            storage.admit(connection, group, founder)

        def take_in(connection: Connection) -> None:
            for player in setup.people() if setup else ():
                storage.admit(connection, group, player)
            if setup and setup.match:
                storage.count_stored(connection, group, setup.match)

        await journal.transact(insert)
        if table:
            try:
                await self._tables.give(table, founder, group)
            except Refused:
                await self.leave(group, founder)
                raise
            await journal.transact(take_in)
        return await self.view(link, founder)

    async def stored(self, link: str) -> StoredGroup:
        return await self._node.journal.read(partial(storage.read, link=link))

    async def view(self, link: str, viewer: PlayerId | None) -> Group:
        def read(connection: Connection) -> tuple[StoredGroup, list[list[Row[Any]]]]:
            group = storage.read(connection, link)
            return group, storage.latest(connection, group.row.id)

        group, latest = await self._node.journal.read(read)
        _require_welcome(group, viewer)
        blocked = await self._contacts.blocked_ids(viewer) if viewer else set()
        people = await self._people.several([member.player for member in group.members])
        names = {
            each.player: "" if each.banned else each.name
            for each in people
            if each and each.player not in blocked
        }
        listed = (
            GroupMember(player=each.player, name=names[each.player], tally=loaded(each.tally))
            for each in group.members
            if each.player in names
        )
        summary, rules = await self._summary(group.row, viewer), _rules(group.row)
        return Group(
            group=link,
            name=summary.name,
            table=summary.table,
            rules=rules,
            traits=rules.traits,
            turn_ms=group.row.turn_ms,
            clock=group.row.clock,
            keeper=await self.keeper(group),
            members=tuple(sorted(listed, key=lambda each: (-each.tally.wins, each.tally.losses))),
            latest=tuple(_match(results, names) for results in latest),
        )

    async def keeper(self, group: StoredGroup) -> PlayerId | None:
        for member in group.members:
            if (person := await self._people.one(member.player)) and not person.banned:
                return person.player
        return None

    async def of_player(self, player: PlayerId) -> tuple[GroupSummary, ...]:
        rows = await self._node.journal.read(partial(storage.of_player, player=player), player)
        return tuple([await self._summary(row, player) for row in rows])

    async def sit(self, session: Session, request: SitWithGroup) -> None:
        if not (request.group.isascii() and request.group.isalnum()):
            raise storage.no_such_group()
        group, player = await self.stored(request.group), session.player
        _require_welcome(group, player)
        row = group.row
        turn_ms = (row.turn_ms or self._node.settings.turn_ms) if row.clock else None
        await self._tables.sit(session, request, row.id, _rules(row), turn_ms)
        if not group.has(player):
            admit = partial(storage.admit_by_link, group=row.id, player=player)
            await self._node.journal.transact(admit)

    async def configure(self, group: StoredGroup, by: PlayerId, changes: GroupSettings) -> None:
        if fields := await self._as_stored(changes.model_dump(exclude_unset=True), by):
            update = groups.update().where(groups.c.id == group.row.id).values(**fields)
            await self.change(by, lambda connection: connection.execute(update))

    async def renew_link(self, group: str, by: PlayerId) -> str:
        link = new_id()
        await self.change(by, partial(storage.renew_link, group=group, link=link))
        return link

    async def leave(self, group: str, player: PlayerId) -> None:
        leaving = partial(storage.dismiss, group=group, player=player, keep_out=False)
        await self._node.journal.transact(leaving)

    async def change(self, by: PlayerId, change: Callable[[Connection], object]) -> None:
        await self._node.rate_limiter.spend(GROUP_CHANGES, by)
        await self._node.journal.transact(change)

    async def hand_over(self, guest: PlayerId, account: PlayerId) -> None:
        await self._node.journal.transact(partial(storage.hand_over, guest=guest, account=account))

    async def export(self, player: PlayerId) -> Mapping[str, object]:
        joined = await self.of_player(player)
        return {"groups": tuple([await self.view(each.group, player) for each in joined])}

    async def _summary(self, row: Row[Any], viewer: PlayerId | None) -> GroupSummary:
        author = await self._people.one(row.named_by) if row.named_by else None
        name = row.name if author and not author.banned else ""
        table = await self._tables.seen_by(row.id, viewer)
        return GroupSummary(group=row.link, name=name, table=table)

    async def _as_stored(self, fields: dict[str, Any], by: PlayerId) -> dict[str, Any]:
        """Some of `GroupSettings`, checked."""
        if "rules" in fields:
            fields["rules"] = rules_from(fields["rules"]).model_dump_json()
        if "name" in fields:
            fields |= {"name": tidy(fields["name"]), "named_by": by}
        if fields.get("name"):
            await self._people.require_no("muted", by)
            await self._names.check(fields["name"], "title", by=by)
        return fields


def _require_welcome(group: StoredGroup, player: PlayerId | None) -> None:
    if player in group.removed:
        raise Refused("not_allowed", "the keeper has removed you", reason="removed_from_group")


def _rules(row: Row[Any]) -> Rules:
    return rules_from(json.decode(row.rules))


def _match(results: Sequence[Row[Any]], names: Mapping[PlayerId, str]) -> GroupMatch:
    first, winners = results[0], (row.player for row in results if row.verdict == "won")
    return GroupMatch(
        match=first.match,
        at=first.at,
        score=tuple(json.decode(first.score)),
        lisa=first.lisa,
        winners=tuple(Member(player, names[player]) for player in winners if player in names),
    )
