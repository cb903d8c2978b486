"""Pictures to share. Each is a PNG of 1200 by 630 pixels."""

from typing import Annotated, TypeAlias

from dobleseis.features.accounts.callers import CallerId
from dobleseis.features.pictures.bodies import ScoreToShare, SharedScore
from dobleseis.features.pictures.painter import Painter
from dobleseis.features.pictures.service import Cards
from dobleseis.identity import MatchId
from dobleseis.infra.http import Address
from dobleseis.infra.routes import File, Page, Routes
from dobleseis.infra.words import Language

routes = Routes(public=True, cost_ms=5)

Picture: TypeAlias = Annotated[bytes, File("image/png")]


@routes.get("/api/matches/{match}/picture")
async def match_picture(
    match: MatchId,
    address: Address,
    cards: Cards,
    painter: Painter,
    *,
    hand: Page | None = None,
    lang: Language = "es",
) -> Picture:
    """A finished match's result or, if `hand` ended in a capicúa or the like, that."""
    return await painter.picture(await cards.of_match(match, hand, lang), address)


@routes.get("/api/groups/{group}/picture")
async def group_picture(
    group: str, address: Address, cards: Cards, painter: Painter, *, lang: Language = "es"
) -> Picture:
    """The top of a group's tally."""
    return await painter.picture(await cards.of_group(group, lang), address)


@routes.post("/api/daily/{mode}/share", public=False, stores=200)
async def share_score(me: CallerId, mode: str, body: ScoreToShare, cards: Cards) -> SharedScore:
    """Lets others see a picture of the caller's score in a day's deals."""
    return await cards.share_score(me, mode, body.day)


@routes.get("/api/scores/{share}/picture")
async def score_picture(
    share: str, address: Address, cards: Cards, painter: Painter, *, lang: Language = "es"
) -> Picture:
    """A daily score that its player has shared. It shows no tile, and no hand's points."""
    return await painter.picture(await cards.of_score(share, lang), address)
