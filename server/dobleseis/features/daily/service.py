"""A set's table as one viewer sees it: their result, and the places among those whom they know."""

import asyncio
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import partial
from typing import Any

from sqlalchemy import Connection

from dobleseis.engine.protocol.seating import SharedDeals
from dobleseis.features.accounts.storage import People
from dobleseis.features.clubs.state import ClubState
from dobleseis.features.clubs.storage import ClubStore
from dobleseis.features.daily import sets, sources, standings
from dobleseis.features.daily.bodies import Daily, DayResult, DealsRanking, MatchHands
from dobleseis.features.daily.standings import NOBODY, Standings, ranking_among
from dobleseis.features.friends.storage import ContactStore
from dobleseis.features.history.records import Records
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.days import end_of, today
from dobleseis.infra.node import Node

Fields = dict[str, Any]


@dataclass(frozen=True)
class _Circle:
    """The people whom a viewer knows."""

    friends: Collection[PlayerId] = ()
    blocked: Collection[PlayerId] = ()
    clubs: list[ClubState] = field(default_factory=list)


@dataclass(eq=False)
class DailyDeals:
    _node: Node
    _records: Records
    _people: People
    _contacts: ContactStore
    _clubs: ClubStore

    async def of_day(self, mode: str, day: str | None, viewer: PlayerId | None) -> Daily:
        deals, circle = sources.of_day(self._node, mode, day), await self._circle(viewer)
        shown, present = date.fromisoformat(str(deals.day)), today(self._node)
        days = [(shown - timedelta(back)).isoformat() for back in range(1, 8)]
        week = {sets.name_of(replace(deals, day=each)): each for each in days}

        def query(connection: Connection) -> Fields:
            table = Standings.read(connection, sets.name_of(deals), viewer)
            percents = standings.percents(connection, viewer, list(week)) if viewer else {}
            return _table(table, deals, viewer, circle) | {
                "practice": table.result(practice=True) if table and deals.practice else None,
                "streak": standings.streak(connection, viewer, present) if viewer else 0,
                "week": tuple(DayResult(day=d, percent=percents.get(n)) for n, d in week.items()),
            }

        fields = await self._named(await self._node.journal.read(query), circle)
        ends_at = end_of(self._node, shown)
        return Daily(day=shown.isoformat(), today=not deals.practice, ends_at=ends_at, **fields)

    async def of_match(self, match: MatchId, seat: int, viewer: PlayerId | None) -> MatchHands:
        source = await sources.of_match(self._records, match, seat)
        deals, circle = source.deals, await self._circle(viewer)

        def query(connection: Connection) -> Fields:
            table = Standings.read(connection, sets.name_of(deals), viewer)
            return _table(table, deals, viewer, circle)

        fields = await self._named(await self._node.journal.read(query), circle)
        return MatchHands(match=match, seat=seat, player=source.player, name=source.name, **fields)

    async def export(self, player: PlayerId) -> Mapping[str, object]:
        query = partial(standings.kept_attempts, player=player)
        return {"daily": await self._node.journal.read(query, player)}

    async def _circle(self, viewer: PlayerId | None) -> _Circle:
        if viewer is None:
            return _Circle()
        friends, blocked, joined = await asyncio.gather(
            self._contacts.friend_ids(viewer),
            self._contacts.blocked_ids(viewer),
            self._clubs.of_player(viewer),
        )
        found = await asyncio.gather(*map(self._clubs.read, joined))
        clubs = [club for club, _ in filter(None, found) if club.is_at_least(viewer, "member")]
        return _Circle(friends, blocked, sorted(clubs, key=lambda club: club.name.casefold()))

    async def _named(self, fields: Fields, circle: _Circle) -> Fields:
        """Whoever the viewer has blocked keeps their place, and is left out of the lists."""
        rankings = [fields["everyone"], *filter(None, [fields["friends"]]), *fields["clubs"]]
        listed = {row.player for ranking in rankings for row in ranking.leaders if row.player}
        people = await self._people.several(list(listed.difference(circle.blocked)))
        names = {person.player: person.name for person in people if person}

        def named(ranking: DealsRanking) -> DealsRanking:
            leaders = (
                replace(row, name=names[row.player]) if row.player else row
                for row in ranking.leaders
                if row.player is None or row.player in names
            )
            return replace(ranking, leaders=tuple(leaders))

        return fields | {
            "everyone": named(fields["everyone"]),
            "friends": fields["friends"] and named(fields["friends"]),
            "clubs": tuple(map(named, fields["clubs"])),
        }


def _table(
    table: Standings | None, deals: SharedDeals, viewer: PlayerId | None, circle: _Circle
) -> Fields:
    """The fields of a `DealsTable`. A set that nobody has begun has no `table`."""
    fields: Fields = {"mode": deals.mode, "hands": deals.hands, "friends": None, "clubs": ()}
    if table is None:
        return fields | {"players": 0, "mine": None, "everyone": NOBODY}
    people, own = table.people_above(-1), None
    if viewer:
        members = [club.members for club in circle.clubs]
        scores = table.scores({viewer, *circle.friends}.union(*members))
        own = scores.get(viewer)
        if any(friend in scores for friend in circle.friends):
            fields["friends"] = ranking_among([viewer, *circle.friends], scores, viewer)
        fields["clubs"] = tuple(
            replace(ranking, club=club.id, club_name=club.name)
            for club, players in zip(circle.clubs, members, strict=True)
            if (ranking := ranking_among(players, scores, viewer)).of
        )
    mine, everyone = table.result(practice=False), table.everyone(own, people)
    return fields | {"players": people, "mine": mine, "everyone": everyone}
