"""Reads the lobby from counts and lists that presence, the queues and tables keep up to date.

Nothing here grows with the number of people: the counts are sizes of sets, and the list is bounded.
"""

from dobleseis.encoding import decode
from dobleseis.engine.protocol.lobby import Lobby, ModeActivity, OpenTable
from dobleseis.engine.rules.modes import MODES
from dobleseis.features.presence.tickets import PROGRAMS
from dobleseis.identity import PlayerId
from dobleseis.infra.redis.store import RedisStore

MOST_SHOWN = 12
MOST_LOOKED_AT = 60
"""Of the newest open tables. Some are not shown, since their host is offline or is blocked."""


async def read_lobby(store: RedisStore, viewer: PlayerId | None) -> Lobby:
    online, playing, sizes, tables = await store.run(
        "matchmaking/lobby/lobby_read", viewer or "", MOST_SHOWN, MOST_LOOKED_AT, *MODES
    )
    modes = {mode: ModeActivity(playing=count) for mode, count in zip(MODES, playing, strict=True)}
    for pool, size in zip(sizes[::2], sizes[1::2], strict=True):
        queue, mode = pool.decode().split(":")
        if queue != PROGRAMS:
            modes[mode].searching += int(size)
            modes[mode].queues[queue] = int(size)
    return Lobby(
        online=online,
        playing=sum(activity.playing for activity in modes.values()),
        searching=sum(activity.searching for activity in modes.values()),
        modes=modes,
        tables=tuple(decode(OpenTable, each) for each in tables),
    )
