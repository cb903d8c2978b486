"""A folder of dated backups, of which only the newest are kept."""

import re
from datetime import UTC, datetime
from pathlib import Path

_DATED = re.compile(r"dobleseis-\d{8}T\d{6}\.\d{3}Z\.backup")


def next_backup_in(folder: Path) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    stamp = datetime.now(UTC).strftime("%Y%m%dT%H%M%S.%f")[:-3]
    return folder / f"dobleseis-{stamp}Z.backup"


def keep_newest(latest: Path, count: int) -> None:
    """`latest` stays even if the clock has gone back. No file with another kind of name goes."""
    others = [each for each in latest.parent.iterdir() if _DATED.fullmatch(each.name)]
    others.remove(latest)
    for old in sorted(others, reverse=True)[count - 1 :]:
        old.unlink(missing_ok=True)
