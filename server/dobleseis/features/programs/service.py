"""Making and revoking tokens, and giving an account to a program."""

from dataclasses import dataclass, replace
from typing import get_args

from dobleseis.errors import Refused
from dobleseis.features.accounts.logins import Logins
from dobleseis.features.accounts.names import tidy
from dobleseis.features.accounts.service import Identity, new_token
from dobleseis.features.accounts.storage import People, StoredDevice
from dobleseis.features.history.service import Profiles
from dobleseis.features.presence.service import ConnectedPlayers
from dobleseis.features.programs.bodies import NewProgramToken, ProgramToken
from dobleseis.identity import PlayerId, Scope
from dobleseis.infra.ids import new_id
from dobleseis.infra.limits import TOKENS_AN_ACCOUNT
from dobleseis.infra.redis.heartbeat import Clock


@dataclass(eq=False)
class Programs:
    """A token is stored as a device is, so whatever signs every device out revokes it too."""

    _clock: Clock
    _people: People
    _logins: Logins
    _profiles: Profiles
    _players: ConnectedPlayers

    async def tokens(self, player: PlayerId) -> tuple[ProgramToken, ...]:
        return tuple(_shown(each) for each in await self._people.devices(player) if each.scopes)

    async def make_token(self, owner: Identity, asked: NewProgramToken) -> ProgramToken:
        _require_account(owner)
        if not (name := tidy(asked.name)):
            raise Refused("bad_name", "a name needs a visible character", reason="too_short")
        player = owner.person.player
        scopes = tuple(scope for scope in get_args(Scope) if scope in asked.scopes)
        made, token = StoredDevice(new_id(), self._clock.now(), scopes, name), new_token(player)
        if not await self._people.add_token(player, owner.token, token, made, TOKENS_AN_ACCOUNT):
            message = f"an account may have {TOKENS_AN_ACCOUNT} tokens; revoke one first"
            raise Refused("wrong_state", message, reason="too_many_tokens", most=TOKENS_AN_ACCOUNT)
        return replace(_shown(made), token=token)

    async def revoke_token(self, player: PlayerId, token_id: str) -> None:
        if not await self._people.revoke_token(player, token_id):
            raise Refused("not_found", "you have no such token")

    async def become_program(self, owner: Identity, password: str, address: str) -> None:
        """Not for someone who is on the people's leaderboard, or may be playing for a place."""
        _require_account(owner)
        if owner.person.program:
            return
        player = owner.person.player
        (await self._players.refresh(player)).require_free(but=None)
        profile = await self._profiles.profile(player)
        if any(totals.rating is not None for totals in profile.modes.values()):
            message = "this account has a rating among people; give the program a token instead"
            raise Refused("wrong_state", message, reason="rated")
        await self._logins.make_program(owner, password, address)

    async def export(self, player: PlayerId) -> dict[str, object]:
        return {"tokens": await self.tokens(player)}


def _require_account(owner: Identity) -> None:
    if not owner.person.account:
        raise Refused("account_required", "this is for accounts; register first")


def _shown(token: StoredDevice) -> ProgramToken:
    return ProgramToken(
        id=token.id, name=token.name, scopes=token.scopes or (), made_at=token.since
    )
