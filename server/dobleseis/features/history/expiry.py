"""Guests expire in Redis by themselves. This removes their totals and history from SQL."""

from sqlalchemy import Connection, select

from dobleseis.features.accounts.storage import People
from dobleseis.features.history.counting import forget
from dobleseis.features.history.tables import histories
from dobleseis.infra.ids import new_id
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.redis.store import RedisStore

PLAYERS_A_SWEEP = 200
SWEEP_EVERY_S = 30


class Expiry:
    def __init__(self, store: RedisStore, journal: Journal) -> None:
        self._people = People(store)
        self._journal = journal
        self._after = new_id()
        """Each node starts at a random id, so that restarts do not keep any from being reached."""

    async def sweep(self) -> None:
        """Checks the next few players who have a history."""
        player, database = histories.c.player, self._journal.database
        query = select(player).where(player > self._after).order_by(player).limit(PLAYERS_A_SWEEP)
        some = await database.read(lambda connection: connection.scalars(query).all())
        self._after = some[-1] if len(some) == PLAYERS_A_SWEEP else ""
        found = await self._people.several(some)
        gone = [each for each, person in zip(some, found, strict=True) if person is None]

        def forget_all(connection: Connection) -> None:
            for each in gone:
                forget(connection, each)

        # In a Redis that was emptied by mistake, everyone would seem to have expired.
        if gone and await self._journal.agreement.is_same_site():
            await database.write(forget_all)
