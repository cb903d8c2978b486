"""Whether the kernel can be compiled, and where it is kept, since the install may be read-only."""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import gettempdir

from platformdirs import user_cache_path

from dobleseis.engine import bots
from dobleseis.engine.bots.names import BotName

_VARIABLE = "NUMBA_CACHE_DIR"
NO_NUMBA = "numba is not installed on this machine"


@cache
def has_numba() -> bool:
    """Whether numba is installed, without importing it. Some platforms have no wheel."""
    return find_spec("numba") is not None


def bot_that_can_play(wanted: BotName) -> BotName:
    """Where `club` stands in for `maestro`, the seat and the record say so."""
    return "club" if wanted == "maestro" and not has_numba() else wanted


def choose_kernel_cache() -> None:
    """Call before numba is imported. With nowhere to write, every process compiles for itself."""
    edition = f"kernel-{_edition()}"
    named = os.environ.pop(_VARIABLE, None)
    for place in _places(named):
        folder = place if place.name == edition else place / edition
        with suppress(OSError):
            place.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.mkdir(mode=0o700, exist_ok=True)
            if os.access(folder, os.W_OK):
                os.environ[_VARIABLE] = str(folder)
                return


def _places(named: str | None) -> Iterator[Path]:
    if named:
        yield Path(named)
    with suppress(RuntimeError):
        yield user_cache_path("dobleseis")
    if sys.platform != "win32":
        # What is cached gets run, so a folder that someone else could have filled will not do.
        with suppress(OSError):
            shared = Path(gettempdir()) / f"dobleseis-{os.getuid()}"
            shared.mkdir(mode=0o700, exist_ok=True)
            found = shared.lstat()
            if found.st_uid == os.getuid() and found.st_mode == stat.S_IFDIR | 0o700:
                yield shared


def _edition() -> str:
    """numba notices a change to a function's own file, but not to what the function calls."""
    package = Path(bots.__file__).parent
    sources = sorted(package.glob("kernel/*.py"))
    return sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:16]
