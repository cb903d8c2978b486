"""How full Redis and this node's disk are, and the warning that comes before either is."""

import asyncio
import logging
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from dobleseis.features.site.figures import StoreUse
from dobleseis.infra.node import Node
from dobleseis.infra.redis.memory import memory_use
from dobleseis.settings import Settings

log = logging.getLogger(__name__)

WARN_AT = {"redis": 0.8, "disk": 0.9}
CALM_BELOW = 0.05
"""A store must fall this far below `WARN_AT` before it is logged again."""
_WARNINGS = {
    "redis": "Redis is %d%% full (%d of %d MB), and play stops at 100%%; give it more memory",
    "disk": "the disk is %d%% full (%d of %d MB); make room on it",
}


class Capacity:
    def __init__(self, node: Node) -> None:
        self._store = node.store
        self._folders = data_folders(node.settings, node.journal.database.file) or [Path.cwd()]
        """Those that this node keeps data in. With none, the disk that it runs on is shown."""
        self._logged: set[str] = set()

    async def stores(self) -> tuple[StoreUse, ...]:
        memory = await memory_use(self._store)
        disk = await asyncio.to_thread(fullest_disk, self._folders)
        return (*([_use("redis", *memory)] if memory else ()), *([disk] if disk else ()))

    async def check(self) -> None:
        """Logs one warning when a store's share in use passes `WARN_AT`."""
        for use in await self.stores():
            if not use.limit or use.share is None:
                continue
            if use.warning and use.name not in self._logged:
                self._logged.add(use.name)
                log.warning(_WARNINGS[use.name], 100 * use.share, use.used / 1e6, use.limit / 1e6)
            elif use.share < WARN_AT[use.name] - CALM_BELOW:
                self._logged.discard(use.name)


def data_folders(settings: Settings, database_file: Path | None) -> list[Path]:
    own_redis = [] if settings.redis_url else [settings.data_dir.expanduser().absolute()]
    return own_redis + ([database_file.parent] if database_file else [])


def fullest_disk(folders: Sequence[Path]) -> StoreUse | None:
    disks = []
    for folder in folders:
        with suppress(OSError):
            usage = shutil.disk_usage(folder)
            # As `df` has it: the blocks that are reserved for root are no room of ours.
            disks.append(_use("disk", usage.used, usage.used + usage.free))
    return max(disks, key=lambda disk: disk.share or 0, default=None)


def _use(name: Literal["redis", "disk"], used: int, limit: int | None) -> StoreUse:
    share = min(used / limit, 1) if limit else None
    warning = share is not None and share >= WARN_AT[name]
    return StoreUse(name=name, used=used, limit=limit, share=share, warning=warning)
