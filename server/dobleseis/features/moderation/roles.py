"""Giving and taking the moderator's role, which only the operator can."""

from dobleseis.features.accounts.storage import refusal
from dobleseis.features.moderation.entries import Logged, Subject, log_entry
from dobleseis.features.moderation.storage import SanctionStore
from dobleseis.identity import PlayerId
from dobleseis.infra.redis.store import RedisStore


class Roles:
    def __init__(self, store: RedisStore) -> None:
        self._store = SanctionStore(store)

    async def set_moderator(self, player: PlayerId, moderator: bool) -> None:
        held = await self._store.read(player)
        if held is None:
            raise refusal("not_found")
        logged = Logged(
            at=held.now,
            kind="promote" if moderator else "demote",
            moderator=None,
            about=Subject(player=player, name=held.name),
        )
        await self._store.set_moderator(player, moderator, log_entry(logged))
