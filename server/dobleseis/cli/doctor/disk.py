"""Whether the disks that hold the site's files have room."""

from collections.abc import Iterator

from dobleseis.cli.doctor.findings import Finding
from dobleseis.features.site.capacity import data_folders, fullest_disk
from dobleseis.infra.redis.embedded.repair import disk_trouble
from dobleseis.infra.setup_error import SetupError
from dobleseis.infra.sql.urls import database_for
from dobleseis.settings import Settings

LEAST_FREE_BYTES = 200_000_000
_MAKE_ROOM = "make room, for one by keeping fewer backups: play stops when it is full"


def check_disks(settings: Settings) -> Iterator[Finding]:
    try:
        folders = data_folders(settings, database_for(settings).file)
    except SetupError:
        return  # The check of the stores says what is wrong with the database's URL.
    for folder in dict.fromkeys(folders):
        use = fullest_disk([folder])
        if use is None or use.limit is None:
            continue
        free = use.limit - use.used
        text = f"{free / 1e9:,.1f} of {use.limit / 1e9:,.1f} GB are free at {folder}"
        if trouble := disk_trouble(folder):
            yield Finding("FAIL", "disk", trouble, "make room, or run this as the site's user")
        elif free < LEAST_FREE_BYTES:
            yield Finding("FAIL", "disk", text, _MAKE_ROOM)
        elif use.warning:
            yield Finding("warn", "disk", text, _MAKE_ROOM)
        else:
            yield Finding("ok", "disk", text)
