"""Live matches and invitations."""

from dataclasses import replace

from dobleseis.engine.protocol.listings import Invitation, LiveTable
from dobleseis.engine.protocol.seating import SeatInfo
from dobleseis.features.accounts.censor import ANONYMOUS
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.play.service import Tables
from dobleseis.infra.http import Address
from dobleseis.infra.routes import Encoded, Routes

routes = Routes(public=True)


@routes.get("/api/tables", lists_tables=True)
async def live_tables(tables: Tables) -> Encoded[list[LiveTable]]:
    """The newest 100 queue matches in play, and never a private table."""
    return Encoded(await tables.live())


@routes.get("/api/invites/{invite}")
async def invitation(
    invite: str, address: Address, tables: Tables, names: PublicNames
) -> Invitation:
    """A private table's rules and seats, before sitting."""
    found, censor = await tables.invitation(invite, address), await names.censor()

    def shown(seat: SeatInfo) -> SeatInfo:
        # Every member of a club or a group is given its tables' codes, invited or not.
        if (found.club or found.of_group) and seat.player and censor.appears_offline(seat.player):
            return replace(seat, player=ANONYMOUS, name="")
        return replace(seat, name=censor.shown(seat.player, seat.name))

    return replace(found, seats=tuple(seat and shown(seat) for seat in found.seats))
