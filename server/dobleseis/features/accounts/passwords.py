"""Argon2, on a thread of its own and with a bounded line, so that sign-ins never slow a table."""

import asyncio
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from dobleseis.errors import Refused
from dobleseis.features.accounts.bodies import LONGEST_PASSWORD, SHORTEST_PASSWORD

MOST_WAITING = 200

T = TypeVar("T")

# Argon2id with 19 MiB, which a small machine can spare. A hash names its own parameters.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)


def check_length(password: str) -> None:
    if len(password) < SHORTEST_PASSWORD:
        message = f"a password needs at least {SHORTEST_PASSWORD} characters"
        raise Refused("bad_password", message, reason="too_short")
    if len(password) > LONGEST_PASSWORD:
        message = f"a password may have {LONGEST_PASSWORD} characters at most"
        raise Refused("bad_password", message, reason="too_long")


class Passwords:
    def __init__(self, most_waiting: int = MOST_WAITING) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="argon2")
        self._places = most_waiting

    async def hash(self, password: str) -> str:
        return await self._off_loop(lambda: _HASHER.hash(_as_typed_anywhere(password)))

    async def matches(self, hashed: str, password: str) -> bool:
        try:
            return await self._off_loop(
                lambda: _HASHER.verify(hashed, _as_typed_anywhere(password))
            )
        except VerifyMismatchError:
            return False

    async def _off_loop(self, work: Callable[[], T]) -> T:
        if not self._places:
            raise Refused("unavailable", "too many passwords are being checked; try again shortly")
        self._places -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._places += 1


def _as_typed_anywhere(password: str) -> str:
    """Normalises a password, since keyboards disagree on whether ñ is one character or two."""
    return unicodedata.normalize("NFKC", password)
