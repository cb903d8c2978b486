"""A player's own rivalries and private totals. Nobody else can read them."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from sqlalchemy import Connection, Row, Select, select

from dobleseis.features.accounts.storage import People, StoredPerson, refusal
from dobleseis.features.friends.storage import ContactStore
from dobleseis.features.rivals import counting
from dobleseis.features.rivals.bodies import Rivalry, Scorecard
from dobleseis.features.rivals.schema import private_totals, rivalries
from dobleseis.features.rivals.scorecards import BLANK, loaded
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.limits import RIVALS_LISTED

EXPORT_BATCH = 200
BETWEEN_STEPS_S = 0.02
"""SQLite keeps no line of writers, so one that came straight back could keep the others out."""


@dataclass(eq=False)
class Rivals:
    _journal: Journal
    _people: People
    _contacts: ContactStore
    _recounting: asyncio.Lock = field(default_factory=asyncio.Lock)
    """A page's requests come together, and would each count the same matches."""

    async def rivalry(self, player: PlayerId, other: PlayerId) -> Rivalry:
        person = await self._people.one(other)
        if person is None:
            raise refusal("not_found")
        rows = await self._rows(player, most_played_first(player).where(rivalries.c.other == other))
        if rows:
            return _rivalry(rows[0], person)
        return Rivalry(player=other, name=person.name, against=BLANK, together=BLANK, last_at=None)

    async def listed(self, player: PlayerId, among: Sequence[str] | None) -> tuple[Rivalry, ...]:
        """Without those whom the player has blocked."""
        query = (
            most_played_first(player)
            if among is None
            else most_played_first(player).where(rivalries.c.other.in_(among))
        )
        rows = await self._rows(player, query.limit(RIVALS_LISTED))
        blocked = await self._contacts.blocked_ids(player)
        return await self._named([row for row in rows if row.other not in blocked])

    async def private_totals(self, player: PlayerId) -> Scorecard:
        query = select(private_totals.c.scorecard).where(private_totals.c.player == player)
        rows = await self._rows(player, query)
        return loaded(rows[0].scorecard) if rows else BLANK

    async def hand_over(self, guest: PlayerId, account: PlayerId) -> None:
        await self._journal.transact(partial(counting.hand_over, guest=guest, account=account))

    async def export(self, player: PlayerId) -> Mapping[str, object]:
        rows, rivals = await self._rows(player, most_played_first(player)), list[Rivalry]()
        for first in range(0, len(rows), EXPORT_BATCH):
            rivals += await self._named(rows[first : first + EXPORT_BATCH])
        return {"rivals": tuple(rivals), "private_totals": await self.private_totals(player)}

    async def _rows(self, player: PlayerId, query: Select[Any]) -> Sequence[Row[Any]]:
        def read(connection: Connection) -> Sequence[Row[Any]] | None:
            stale = counting.recount_stamp(connection, player) is not None
            return None if stale else connection.execute(query).all()

        while (rows := await self._journal.read(read, player)) is None:
            await self._recount(player)
        return rows

    async def _recount(self, player: PlayerId) -> None:
        database = self._journal.database
        async with self._recounting:
            # Not `read`, which would give up on a long history, and so never finish it.
            recount = await database.inspect(partial(counting.Recount, player=player))
            while await database.transact(recount.step):
                await asyncio.sleep(BETWEEN_STEPS_S)

    async def _named(self, rows: Sequence[Row[Any]]) -> tuple[Rivalry, ...]:
        people = await self._people.several([row.other for row in rows])
        return tuple(_rivalry(row, who) for row, who in zip(rows, people, strict=True) if who)


def most_played_first(player: PlayerId) -> Select[Any]:
    most_played = rivalries.c.played.desc(), rivalries.c.at.desc()
    return select(rivalries).where(rivalries.c.player == player).order_by(*most_played)


def _rivalry(row: Row[Any], other: StoredPerson) -> Rivalry:
    return Rivalry(
        player=other.player,
        name=other.name,
        against=loaded(row.against),
        together=loaded(row.together),
        last_at=row.at,
    )
