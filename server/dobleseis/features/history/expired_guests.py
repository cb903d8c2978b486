"""Store format 2 removed an expired guest's own history, but left their name in records."""

from sqlalchemy import Connection, select

from dobleseis.features.accounts.storage import People
from dobleseis.features.history.schema import histories, seats
from dobleseis.identity import PlayerId
from dobleseis.infra.journal.service import Journal
from dobleseis.infra.redis.store import RedisStore

PLAYERS_AT_ONCE = 1000


async def delete_swept_guests(store: RedisStore, journal: Journal) -> None:
    """Has them deleted as guests are now. Only that removal leaves a seat with no history."""
    player, after = seats.c.player, ""
    swept = select(player).distinct().where(~select(1).where(histories.c.player == player).exists())

    def next_few(connection: Connection) -> list[PlayerId]:
        query = swept.where(player > after).order_by(player).limit(PLAYERS_AT_ONCE)
        return list(connection.scalars(query))

    while some := await journal.database.read(next_few):
        await People(store).mark_expired(some)
        after = some[-1]
