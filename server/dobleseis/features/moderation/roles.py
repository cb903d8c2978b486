"""Giving and taking the moderator's role, which only the operator can."""

from dobleseis.errors import Refused
from dobleseis.features.accounts.storage import refusal
from dobleseis.features.moderation.entries import Logged, Subject, log_entry
from dobleseis.features.moderation.storage import SanctionStore
from dobleseis.identity import PlayerId
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.writes import Write


class Roles:
    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def set_moderator(self, player: PlayerId, moderator: bool) -> None:
        """It is logged only if the role changes."""
        held = await SanctionStore(self._store).read(player)
        if held is None:
            raise refusal("not_found")
        if not held.account:
            raise Refused("account_required", "only an account can be a moderator")
        logged = Logged(
            at=held.now,
            kind="promote" if moderator else "demote",
            moderator=None,
            about=Subject(player=player, name=held.name),
        )
        write, role = Write(), (f"person:{player}", "moderator")
        write.expect(1, "EXISTS", f"person:{player}")
        write.expect(int(not moderator), "HEXISTS", *role)
        write.do(*(("HSET", *role, 1) if moderator else ("HDEL", *role)))
        write.journal(log_entry(logged))
        await write.commit(self._store, even_if_full=True)
