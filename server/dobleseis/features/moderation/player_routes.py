"""What any player may do: report someone, and read what moderators decided about them."""

from dobleseis.features.accounts.callers import CallerId, DeviceEvenIfBanned
from dobleseis.features.moderation.bodies import MySanctions, NewReport, ReportFiled, SanctionsSeen
from dobleseis.features.moderation.ranked.bodies import RefundsSeen
from dobleseis.features.moderation.ranked.refund_notices import RefundNotices
from dobleseis.features.moderation.reporting import Reporting
from dobleseis.features.moderation.sanctions import Sanctions
from dobleseis.infra.http import Address
from dobleseis.infra.routes import Routes

routes = Routes()


@routes.post("/api/reports", largest_body=8192, stores=12_000)
async def report(
    me: CallerId, body: NewReport, address: Address, reporting: Reporting
) -> ReportFiled:
    """Reports a player, a club or a tournament."""
    return ReportFiled(report=await reporting.file(me, address, body))


@routes.get("/api/me/sanctions")
async def my_sanctions(device: DeviceEvenIfBanned, sanctions: Sanctions) -> MySanctions:
    """The caller's sanctions that are in force or not yet seen."""
    return MySanctions(sanctions=await sanctions.of(device.person.player))


@routes.post("/api/me/sanctions/seen")
async def sanctions_seen(
    device: DeviceEvenIfBanned, body: SanctionsSeen, sanctions: Sanctions
) -> MySanctions:
    """Marks sanctions as seen."""
    await sanctions.mark_seen(device.person.player, body.actions)
    return await my_sanctions(device, sanctions)


@routes.post("/api/me/refunds/seen")
async def refunds_seen(me: CallerId, body: RefundsSeen, notices: RefundNotices) -> None:
    """Marks rating points that were given back as seen. `total` is from the `refunds` frame."""
    await notices.mark_seen(me, body.total)
