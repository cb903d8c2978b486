"""Skill apart from luck."""

from dobleseis.encoding import encode
from dobleseis.features.accounts.callers import CallerId, Viewer
from dobleseis.features.analysis.skill.bodies import Skill, SkillProgress
from dobleseis.features.analysis.skills import Skills
from dobleseis.identity import MatchId, PlayerId
from dobleseis.infra.routes import Encoded, Routes

routes = Routes(cost_ms=3)


@routes.post("/api/me/skill/{match}", statuses=(200, 202))
async def match_skill(match: MatchId, me: CallerId, skills: Skills) -> Encoded[SkillProgress]:
    """Asks for the caller's accuracy and luck in a pairs match. 202 until `skill` is set."""
    skill = await skills.in_match(me, match)
    return Encoded(encode(SkillProgress(skill)), status=200 if skill else 202)


@routes.get("/api/players/{player}/skill/{mode}", public=True)
async def player_skill(player: PlayerId, mode: str, viewer: Viewer, skills: Skills) -> Skill:
    """Accuracy and faults in a player's last 50 graded matches. Only they see the private ones."""
    return await skills.of_player(player, mode, viewer)
