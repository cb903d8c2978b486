"""A group's one live table.

group_table:{id}   the table's id, after a `?` until it is known to have opened

Everyone who finds a `?` tries to open that same table. Its log takes one opening, and the others
then join it, so two who come at once sit together whichever nodes they reach.
"""

from dataclasses import dataclass, replace

from dobleseis.engine.protocol.requests import SitWithGroup
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.table import kinds, opening, seating
from dobleseis.engine.table.draft import Draft
from dobleseis.engine.table.state import Setup
from dobleseis.errors import Refused, ignoring
from dobleseis.features.groups.bodies import GroupTable
from dobleseis.features.play.rooms import Rooms
from dobleseis.features.play.service import Tables
from dobleseis.features.presence.blocks import read_blocked_pairs
from dobleseis.identity import Person, PlayerId, TableId
from dobleseis.infra.ids import new_id
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.session import Session
from dobleseis.infra.writes import Write, attempts

UNOPENED = "?"
KEPT_MS = 90 * 86_400_000


@dataclass(eq=False)
class LiveTables:
    _store: RedisStore
    _rooms: Rooms
    _tables: Tables

    async def sit(
        self,
        session: Session,
        request: SitWithGroup,
        group: str,
        rules: Rules,
        turn_ms: int | None,
    ) -> None:
        def decision(draft: Draft, person: Person) -> None:
            if draft.setup.invite is None:
                opening.open_private(draft, person, kind=kinds.Group(group))
            elif person.player in draft.setup.barred:
                raise Refused("not_allowed", "the host has removed you", reason="removed")
            else:
                seating.join(draft, person, draft.setup.invite, None)

        noted = await self._noted(group) or await self._replace(group, "", UNOPENED + new_id())
        async for _ in attempts():
            table = TableId(noted.removeprefix(UNOPENED))
            unopened = opening.unopened(table, rules, turn_ms) if table != noted else None
            with ignoring("not_found"):
                await self._tables.sit_or_open(
                    session, table, unopened, decision, request.instead_of
                )
                await self._replace(group, noted, table)
                return
            # The table has closed or, if it never opened, someone else is looking at it.
            noted = await self._replace(group, noted, noted if unopened else UNOPENED + new_id())

    async def seen_by(self, group: str, viewer: PlayerId | None) -> GroupTable | None:
        """None for a viewer who could not sit there, since its code would let them watch."""
        table = TableId((await self._noted(group)).removeprefix(UNOPENED))
        setup = await self._setup(table) if table else None
        if setup is None or setup.invite is None or viewer in setup.barred:
            return None
        people = list(setup.people())
        outsider = viewer is not None and viewer not in people
        if viewer and outsider and await read_blocked_pairs(self._store, [viewer], people):
            return None
        invite = setup.invite if viewer else None
        return GroupTable(table=table, invite=invite, status=setup.status, people=len(people))

    async def hosted_by(self, table: TableId, host: PlayerId) -> Setup:
        """Refuses a table that the player could not give to a group."""
        async with self._rooms.at(table) as room:
            return _givable(room.table.play.setup, host)

    async def give(self, table: TableId, host: PlayerId, group: str) -> None:
        def decision(draft: Draft) -> None:
            draft.revise(replace(_givable(draft.setup, host), kind=kinds.Group(group)))

        await self._rooms.decide(table, decision)
        await self._replace(group, "", table)

    async def _setup(self, table: TableId) -> Setup | None:
        with ignoring("not_found"):
            async with self._rooms.at(table) as room:
                return room.table.play.setup
        return None

    async def _noted(self, group: str) -> str:
        noted: bytes | None = await self._store.call("GET", _key(group))
        return (noted or b"").decode()

    async def _replace(self, group: str, old: str, new: str) -> str:
        """Returns what is noted afterwards, which is another's if they got in first."""
        write = Write()
        write.expect(old, "GET", _key(group))
        write.do("SET", _key(group), new, "PX", KEPT_MS)
        return new if await write.commit(self._store) else await self._noted(group)


def _key(group: str) -> str:
    return f"group_table:{group}"


def _givable(setup: Setup, host: PlayerId) -> Setup:
    if not setup.policy.hosted or setup.seat_of(host) != setup.host:
        raise Refused("not_host", "only its host can give a table to a group")
    if not isinstance(setup.kind, kinds.Private):
        raise Refused("wrong_state", "the table is a group's or a club's", reason="table_taken")
    return setup
