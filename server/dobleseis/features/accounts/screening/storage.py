"""The operator's word list, which every node reads.

name_words   hash: entries, one a line; digest, their SHA-256. Absent while the default is in use
"""

from collections.abc import Sequence
from hashlib import sha256

from dobleseis.infra.redis.store import RedisStore

_KEY = "name_words"


class StoredWords:
    def __init__(self, store: RedisStore) -> None:
        self._store = store

    async def digest(self) -> bytes | None:
        found: bytes | None = await self._store.call("HGET", _KEY, "digest")
        return found

    async def read(self) -> tuple[bytes | None, list[str] | None]:
        """The digest and the entries, or two Nones."""
        digest, text = await self._store.call("HMGET", _KEY, "digest", "entries")
        return digest, text.decode().splitlines() if digest else None

    async def write(self, entries: Sequence[str]) -> None:
        text = "\n".join(entries).encode()
        await self._store.call("HSET", _KEY, "entries", text, "digest", sha256(text).hexdigest())

    async def remove(self) -> None:
        await self._store.call("DEL", _KEY)
