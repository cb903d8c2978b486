"""Lets each bot of an arena import the modules beside its own file."""

import sys
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from types import ModuleType


class BotFolders:
    """Two versions of a bot have modules of the same names, and Python would load only one."""

    def __init__(self, folders: Collection[Path]) -> None:
        found = Counter(
            name
            for folder in set(folders)
            for name in {each.name.removesuffix(".py") for each in folder.glob("*")}
        )
        self._shared = {name for name, times in found.items() if times > 1} - sys.modules.keys()
        self._put_away: dict[Path | None, dict[str, ModuleType]] = {}
        self._present: Path | None = None

    def enter(self, folder: Path) -> None:
        """Call it before running any code of a bot in that folder."""
        if folder == self._present:
            return
        theirs = [name for name in list(sys.modules) if name.partition(".")[0] in self._shared]
        self._put_away[self._present] = {name: sys.modules.pop(name) for name in theirs}
        sys.modules.update(self._put_away.get(folder, {}))
        sys.path[:] = [str(folder), *(each for each in sys.path if each != str(folder))]
        self._present = folder
