"""One's own account."""

from contextlib import suppress

from dobleseis.errors import Refused
from dobleseis.features.accounts import bodies
from dobleseis.features.accounts.callers import Caller, CallerId, Device, DeviceEvenIfBanned
from dobleseis.features.accounts.events import Deleted
from dobleseis.features.accounts.logins import Logins
from dobleseis.features.accounts.service import Accounts
from dobleseis.infra.http import Address
from dobleseis.infra.node import Node
from dobleseis.infra.routes import Routes

# These answers name nobody but the caller.
routes = Routes(withholds_names=False, scope="owner")
HASH_MS = 40
"""What checking or storing a password costs."""


@routes.post("/api/accounts", cost_ms=HASH_MS, stores=1500)
async def register(
    guest: Device, body: bodies.Credentials, address: Address, logins: Logins
) -> bodies.SignedIn:
    """Makes this guest an account. The old token ends, and open sockets carry on."""
    return await logins.register(guest, body.username, body.password, address)


@routes.post("/api/sessions", public=True, cost_ms=HASH_MS)
async def sign_in(body: bodies.Credentials, address: Address, logins: Logins) -> bodies.SignedIn:
    """Signs in a new device."""
    return await logins.sign_in(body.username, body.password, address, body.even_if_banned)


@routes.delete("/api/sessions")
async def sign_out(device: DeviceEvenIfBanned, logins: Logins) -> None:
    """Signs this device out."""
    await logins.sign_out(device)


@routes.get("/api/me", scope="read")
async def me(person: Caller, accounts: Accounts) -> bodies.Me:
    """Who the token belongs to."""
    return bodies.Me(
        player=person.player,
        name=person.name,
        account=person.account,
        program=person.program,
        cooldown_until=await accounts.cooldown_until(person.player) or None,
        moderator=await accounts.is_moderator(person.player),
    )


@routes.put("/api/me/password", cost_ms=2 * HASH_MS)
async def change_password(
    device: Device, body: bodies.PasswordChange, address: Address, logins: Logins
) -> None:
    """Changes the password, and signs every other device out."""
    await logins.change_password(device, body.password, body.new_password, address)


@routes.get("/api/me/recovery-code")
async def recovery_status(me: CallerId, accounts: Accounts) -> bodies.RecoveryStatus:
    """When the recovery code was made."""
    return bodies.RecoveryStatus(made_at=await accounts.recovery_code_at(me))


@routes.post("/api/me/recovery-code", cost_ms=HASH_MS)
async def new_recovery_code(
    device: Device, body: bodies.NewRecoveryCode, address: Address, logins: Logins
) -> bodies.RecoveryCode:
    """Makes a recovery code, which replaces the last."""
    code = await logins.new_recovery_code(device, body.password, address)
    return bodies.RecoveryCode(recovery_code=code)


@routes.post("/api/recoveries", public=True, cost_ms=HASH_MS)
async def recover(body: bodies.Recovery, address: Address, logins: Logins) -> bodies.SignedIn:
    """Spends a recovery code on a new password. Other devices are signed out."""
    return await logins.recover(body, address)


@routes.delete("/api/me", cost_ms=HASH_MS)
async def delete_me(
    device: DeviceEvenIfBanned, body: bodies.Deletion, address: Address, logins: Logins, node: Node
) -> None:
    """Deletes the caller for good. A guest sends no password."""
    await logins.delete(device, body.password, address)
    await node.events.handle_now(Deleted(device.person.player))
    # The player is deleted already, so an outage only leaves the rest for later.
    with suppress(Refused):
        await node.journal.catch_up()
