"""Live matches and invitations."""

from dobleseis.engine.protocol.listings import Invitation, LiveTable
from dobleseis.features.play.service import Tables
from dobleseis.infra.http import Address
from dobleseis.infra.routes import Routes

routes = Routes(public=True)


@routes.get("/api/tables")
async def live_tables(tables: Tables) -> list[LiveTable]:
    """The newest 100 queue matches in play, and never a private table."""
    return await tables.live()


@routes.get("/api/invites/{invite}")
async def invitation(invite: str, address: Address, tables: Tables) -> Invitation:
    """A private table's rules and seats, before sitting."""
    return await tables.invitation(invite, address)
