"""Finding a player, their file for a moderator, and their own part of it for their download."""

from dataclasses import dataclass

from dobleseis.features.accounts.mirror import named_like
from dobleseis.features.accounts.storage import People
from dobleseis.features.history.service import Profiles
from dobleseis.features.moderation.bodies import FoundPlayer, ModerationData, OwnLine, PlayerFile
from dobleseis.features.moderation.log import Log
from dobleseis.features.moderation.reports import ReportReader
from dobleseis.features.moderation.sanctions import Sanctions
from dobleseis.features.play.recent_chat import RecentChat
from dobleseis.identity import PlayerId
from dobleseis.infra.limits import NAME_SEARCHES
from dobleseis.infra.node import Node
from dobleseis.infra.sql.database import DatabaseUnavailable

MOST_FOUND = 30


@dataclass(eq=False)
class PlayerFiles:
    _node: Node
    _people: People
    _profiles: Profiles
    _sanctions: Sanctions
    _reports: ReportReader
    _log: Log
    _chat: RecentChat

    async def find(self, viewer: PlayerId, typed: str) -> tuple[FoundPlayer, ...]:
        """The player with that id, the account with that name, and those whose name holds it."""
        await self._node.rate_limiter.spend(NAME_SEARCHES, viewer)
        exact = [await self._people.one(PlayerId(typed.strip())), await self._people.named(typed)]
        try:
            like = await self._node.journal.read(lambda sql: named_like(sql, typed, MOST_FOUND))
        except DatabaseUnavailable:
            # A sanction needs no SQL, so neither does finding an account for one.
            if not any(exact):
                raise
            like = []
        alike = await self._people.several(like)
        by_name = sorted(filter(None, alike), key=lambda each: (len(each.name), each.name))
        return tuple(
            FoundPlayer(
                player=each.player,
                name=each.name,
                account=each.person.account,
                since=each.since,
                banned=each.banned,
            )
            for each in dict.fromkeys([*filter(None, exact), *by_name])
        )[:MOST_FOUND]

    async def file(self, viewer: PlayerId, player: PlayerId) -> PlayerFile:
        profile = await self._profiles.profile(player)
        return PlayerFile(
            profile=profile,
            moderator=await self._people.is_moderator(player),
            in_force=tuple(s for s in await self._sanctions.of(player) if s.status == "in_force"),
            reports=await self._reports.about(viewer, player),
            reports_made=await self._reports.count_made_by(viewer, player),
            actions=await self._log.about(viewer, player),
        )

    async def export(self, player: PlayerId) -> dict[str, object]:
        sanctions = [*await self._log.sanctions_of(player), *await self._sanctions.of(player)]
        latest = {each.action: each for each in sanctions}.values()
        data = ModerationData(
            moderator=await self._people.is_moderator(player),
            sanctions=tuple(sorted(latest, key=lambda each: -each.at)),
            reports=await self._reports.made_by(player),
            recent_chat=tuple(
                OwnLine(at=line.at, text=line.text, phrase=line.phrase)
                for line in await self._chat.said_by(player)
            ),
        )
        return {"moderation": data}
