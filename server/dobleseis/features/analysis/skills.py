"""A player's figures for one match, for their profile, and for their download."""

from dataclasses import dataclass

from sqlalchemy import Connection

from dobleseis.engine.rules.modes import PAIRS_MODES
from dobleseis.errors import Refused
from dobleseis.features.accounts.storage import People, refusal
from dobleseis.features.analysis.backlog import Waiting, waiting_match
from dobleseis.features.analysis.grader import Grader
from dobleseis.features.analysis.reviews import check_numba
from dobleseis.features.analysis.skill import storage
from dobleseis.features.analysis.skill.bodies import MatchSkill, Skill
from dobleseis.features.analysis.skill.figures import summed_up
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.journal.service import Journal

LATEST_MATCHES = 50


@dataclass(eq=False)
class Skills:
    _journal: Journal
    _people: People
    _grader: Grader

    async def in_match(self, player: PlayerId, match: MatchId) -> MatchSkill | None:
        """None while the match waits, which then goes ahead of the backlog."""

        def read(sql: Connection) -> tuple[Waiting | None, MatchSkill | None]:
            # In the other order, a match that is graded between the two would be missed in both.
            return waiting_match(sql, match), storage.in_match(sql, player, match)

        waiting, skill = await self._journal.read(read, player)
        if skill:
            return skill
        if not waiting:
            raise Refused("not_found", "you have no grade in a finished pairs match with that id")
        check_numba()
        self._grader.hurry(waiting)
        return None

    async def of_player(self, player: PlayerId, mode: str, viewer: PlayerId | None) -> Skill:
        if mode not in PAIRS_MODES:
            raise Refused("not_found", f"the graded modes are {', '.join(PAIRS_MODES)}")
        if (stored := await self._people.one(player)) is None:
            raise refusal("not_found")

        def read(sql: Connection) -> Skill:
            private = viewer == player
            return summed_up(storage.latest(sql, stored.person, mode, private, LATEST_MATCHES))

        return await self._journal.read(read, player)

    async def export(self, player: PlayerId) -> dict[str, object]:
        skills = await self._journal.read(lambda sql: storage.skills_of(sql, player), player)
        return {"skill": tuple(skills)}
