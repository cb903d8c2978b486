"""Finds what a picture shows. Names are read afresh each time, so no old one is ever served."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from sqlalchemy import Connection, select

from dobleseis.errors import Refused
from dobleseis.features.accounts.storage import People
from dobleseis.features.daily import sets, sources
from dobleseis.features.daily.bodies import DealsRanking, DealsResult
from dobleseis.features.daily.counting import read_attempt
from dobleseis.features.daily.standings import Standings
from dobleseis.features.groups.service import Groups
from dobleseis.features.history.records import Records
from dobleseis.features.pictures.bodies import SharedScore
from dobleseis.features.pictures.cards import Card, daily_card, group_card, match_card
from dobleseis.features.pictures.schema import shared_scores
from dobleseis.features.pictures.words import player_in_words
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.days import day_of
from dobleseis.infra.ids import new_id
from dobleseis.infra.node import Node
from dobleseis.infra.sql.schema import insert_new
from dobleseis.infra.words import Language


@dataclass(eq=False)
class Cards:
    _node: Node
    _people: People
    _records: Records
    _groups: Groups

    async def of_match(self, match: MatchId, hand: int | None, language: Language) -> Card:
        record = await self._records.record(match)
        if record is None or record.ended_at is None:
            raise Refused("not_found", "no finished match has that id")
        sitters = (*(record.players or ()), *record.seating)
        names = await self._names({each.player for each in sitters if each.player})
        return match_card(record, names, day_of(self._node, record.ended_at), hand, language)

    async def of_group(self, group: str, language: Language) -> Card:
        return group_card(await self._groups.view(group, None), language)

    async def of_score(self, share: str, language: Language) -> Card:
        query = select(shared_scores).where(shared_scores.c.share == share)
        row = await self._node.journal.read(lambda connection: connection.execute(query).first())
        if row is None:
            raise Refused("not_found", "no score has been shared under that id")
        result, everyone, program = await self._score(row.player, row.mode, row.day)
        names = await self._names([row.player])
        name = player_in_words(names.get(row.player), program, language)
        return daily_card(name, row.mode, date.fromisoformat(row.day), result, everyone, language)

    async def share_score(self, player: PlayerId, mode: str, day: str | None) -> SharedScore:
        day = str(sources.of_day(self._node, mode, day).day)
        await self._score(player, mode, day)
        whose = {"player": player, "mode": mode, "day": day}

        def share(connection: Connection) -> str:
            insert_new(connection, shared_scores, [whose | {"share": new_id()}])
            return str(connection.scalar(select(shared_scores.c.share).filter_by(**whose)))

        return SharedScore(await self._node.journal.transact(share), mode, day)

    async def export(self, player: PlayerId) -> Mapping[str, object]:
        query = select(shared_scores).filter_by(player=player).order_by(shared_scores.c.day)
        rows = await self._node.journal.read(lambda sql: sql.execute(query).all(), player)
        return {"shared_scores": tuple(SharedScore(row.share, row.mode, row.day) for row in rows)}

    async def _score(
        self, player: PlayerId, mode: str, day: str
    ) -> tuple[DealsResult, DealsRanking, bool]:
        """Also whether a program took part."""
        name = sets.name_of(sources.of_day(self._node, mode, day))

        def read(connection: Connection) -> tuple[DealsResult, DealsRanking, bool]:
            table = Standings.read(connection, name, player)
            result = table.result(practice=False) if table else None
            if not (table and result and result.finished):
                raise Refused("not_found", "the player did not finish that day's deals")
            everyone = table.everyone(table.scores([player]).get(player), table.people_above(-1))
            return result, everyone, read_attempt(connection, player, name, False).program

        return await self._node.journal.read(read, player)

    async def _names(self, players: Iterable[str]) -> dict[str, str]:
        """Without anyone who is banned or deleted."""
        people = await self._people.several([PlayerId(player) for player in players])
        return {each.player: each.name for each in people if each and not each.banned}
