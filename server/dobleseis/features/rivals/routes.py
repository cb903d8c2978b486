"""The caller's rivalries and private totals."""

from typing import Annotated, TypeAlias

from pydantic import Field

from dobleseis.features.accounts.callers import CallerId
from dobleseis.features.rivals.bodies import Rivalries, Rivalry, Scorecard
from dobleseis.features.rivals.service import Rivals
from dobleseis.identity import PlayerId
from dobleseis.infra.routes import Routes

routes = Routes(cost_ms=3)

Players: TypeAlias = Annotated[str, Field(max_length=500)]


@routes.get("/api/me/rivals")
async def rivalries(me: CallerId, rivals: Rivals, *, among: Players | None = None) -> Rivalries:
    """Those with whom the caller has played most. `among` keeps to some ids, joined by commas."""
    return Rivalries(await rivals.listed(me, None if among is None else among.split(",")))


@routes.get("/api/me/rivals/{player}")
async def rivalry(me: CallerId, player: PlayerId, rivals: Rivals) -> Rivalry:
    """The caller's matches against that player and with them, private ones too."""
    return await rivals.rivalry(me, player)


@routes.get("/api/me/private-totals")
async def private_totals(me: CallerId, rivals: Rivals) -> Scorecard:
    """The caller's matches outside the queues, which their public profile leaves out."""
    return await rivals.private_totals(me)
