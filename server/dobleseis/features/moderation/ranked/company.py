"""For a moderator: whom a player keeps meeting, and who shares their addresses."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from dobleseis.features.accounts.storage import People, refusal
from dobleseis.features.history.opponents import ranked_matches, repeated_opponents
from dobleseis.features.moderation.ranked.storage import AddressStore
from dobleseis.features.site.figures import AddressSharer, Company, RepeatedOpponent
from dobleseis.identity import PlayerId
from dobleseis.infra.node import Node

DAYS = 30
MOST_OPPONENTS = 20
MOST_SHARERS = 50
CROWD = 20
"""More accounts than this at one address are likelier a club or a carrier than one person."""


@dataclass(eq=False)
class Companies:
    _node: Node
    _addresses: AddressStore
    _people: People

    async def of(self, player: PlayerId) -> Company:
        if await self._people.one(player) is None:
            raise refusal("not_found")
        matches, opponents = await self._played(player)
        addresses = (await self._addresses.of(player)).values()
        uses: dict[PlayerId, list[int]] = defaultdict(list)
        for users in addresses:
            for other in users.keys() - {player}:
                uses[other].append(users[other])
        faced = [row.player for row in opponents]
        sharers = sorted(
            uses, key=lambda other: (other in faced, len(uses[other]), max(uses[other]))
        )[::-1][:MOST_SHARERS]
        found = await self._people.several([*faced, *sharers])
        names = {person.player: person.name for person in found if person}
        return Company(
            days=DAYS,
            matches=matches,
            opponents=tuple(
                RepeatedOpponent(
                    player=row.player,
                    name=names[row.player],
                    matches=row.matches,
                    won=row.won,
                    unrated=row.matches - row.rated,
                    points=row.points,
                    last_at=row.last_at,
                    same_address=row.player in uses,
                )
                for row in opponents
                if row.player in names
            ),
            same_address=tuple(
                AddressSharer(
                    player=other,
                    name=names[other],
                    addresses=len(uses[other]),
                    last_at=max(uses[other]),
                )
                for other in sharers
                if other in names
            ),
            crowded=any(len(users) > CROWD for users in addresses),
        )

    async def _played(self, player: PlayerId) -> tuple[int, Sequence[Any]]:
        since = self._node.clock.now() - DAYS * 86_400_000

        def read(sql: Connection) -> tuple[int, Sequence[Any]]:
            opponents = repeated_opponents(sql, player, since, MOST_OPPONENTS)
            return ranked_matches(sql, player, since), opponents

        return await self._node.journal.read(read, player)
