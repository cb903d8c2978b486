"""After `dobleseis reconcile`, a deletion or sanction that one store remembers holds in both."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from sqlalchemy import Connection, select

from dobleseis.errors import Refused
from dobleseis.features.accounts.censor import DELETED
from dobleseis.features.accounts.public_names import PublicNames
from dobleseis.features.accounts.storage import People
from dobleseis.features.moderation.log import Log
from dobleseis.features.moderation.sanctions import Sanctions
from dobleseis.features.moderation.schema import moderation_log
from dobleseis.identity import PlayerId
from dobleseis.infra.journal import storage as journal_storage
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.journal.storage import digest_of, new_entry
from dobleseis.infra.redis.bulk import scan
from dobleseis.infra.redis.store import RedisStore
from dobleseis.infra.sql.schema import deleted_players


@dataclass(frozen=True)
class Reconciler:
    store: RedisStore
    journal: Journal
    people: People
    public_names: PublicNames
    sanctions: Sanctions
    log: Log

    async def mend(self) -> None:
        await self._tell_sql_of_deletions()
        async for keys in scan(self.store, "person:*"):
            players = [PlayerId(key.decode().removeprefix("person:")) for key in keys]
            await self._mend_people(players)
        await self._restore_sanctions()
        await self.journal.drain()

    async def _tell_sql_of_deletions(self) -> None:
        for field in (await self.public_names.censor()).withheld:
            if field.startswith(DELETED):
                entry = new_entry(journal_storage.DELETED, field.removeprefix(DELETED), {})
                await self.journal.entries.append(entry)

    async def _mend_people(self, players: Sequence[PlayerId]) -> None:
        """Deletes those whom SQL knows to be deleted, and tells it of the others."""
        await self.journal.drain()
        deleted = await self.journal.database.read(partial(_deleted_among, players))
        for person in filter(None, await self.people.several(players)):
            if digest_of(person.player) in deleted:
                await self.people.delete(person)
            elif person.banned:
                await self.sanctions.restate(person.player)
        await self.store.run("accounts/people_upgrade", *players)

    async def _restore_sanctions(self) -> None:
        log = moderation_log.c
        query = select(moderation_log).where(
            log.kind.in_(("ban", "bar", "mute")), log.player.is_not(None)
        )
        for row in await self.journal.read(lambda sql: sql.execute(query).all()):
            try:
                await self.sanctions.restate(row.player, self.log.sanction_in(row))
            except Refused as refusal:
                if refusal.code != "not_found":
                    raise


def _deleted_among(players: Sequence[PlayerId], connection: Connection) -> set[str]:
    digest = deleted_players.c.digest
    return set(connection.scalars(select(digest).where(digest.in_(map(digest_of, players)))))
