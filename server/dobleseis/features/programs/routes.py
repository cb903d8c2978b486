"""An account's tokens and its label. A token itself can change neither."""

from dobleseis.features.accounts.callers import CallerId, Device
from dobleseis.features.accounts.routes import HASH_MS
from dobleseis.features.programs import bodies
from dobleseis.features.programs.service import Programs
from dobleseis.infra.http import Address
from dobleseis.infra.routes import Routes

routes = Routes(scope="owner")


@routes.get("/api/me/tokens")
async def my_tokens(me: CallerId, programs: Programs) -> bodies.ProgramTokens:
    """The tokens that the caller has made for programs."""
    return bodies.ProgramTokens(tokens=await programs.tokens(me))


@routes.post("/api/me/tokens", stores=300)
async def make_token(
    owner: Device, body: bodies.NewProgramToken, programs: Programs
) -> bodies.ProgramToken:
    """Makes a token with only these scopes. Whatever it plays is labelled as a program's."""
    return await programs.make_token(owner, body)


@routes.delete("/api/me/tokens/{token_id}")
async def revoke_token(me: CallerId, token_id: str, programs: Programs) -> None:
    """Ends a token, and closes its sockets."""
    await programs.revoke_token(me, token_id)


@routes.put("/api/me/program", cost_ms=HASH_MS)
async def become_program(
    owner: Device, body: bodies.BecomingProgram, address: Address, programs: Programs
) -> None:
    """Makes the account a program's for good."""
    await programs.become_program(owner, body.password, address)
