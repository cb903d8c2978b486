"""One group's routes."""

from collections.abc import Awaitable, Callable
from typing import Any

from dobleseis.client.calls import Calls
from dobleseis.features.groups.bodies import Group


class GroupApi(Calls):
    """From `Api.group` or `Api.create_group`. `Client.sit_with` takes its `id` to its table."""

    def __init__(self, send: Callable[..., Awaitable[bytes]], id: str) -> None:
        super().__init__(send, "groups")
        self.id = id

    async def read(self) -> Group:
        return await self._get(Group, self.id)

    async def configure(self, **settings: Any) -> Group:
        """`settings` are fields of `GroupSettings`."""
        return await self._ask(Group, "PATCH", self.id, **settings)

    async def renew_link(self) -> None:
        """Changes `id`. The old one leads nowhere."""
        self.id = (await self._ask(Group, "POST", self.id, "link")).group

    async def remove(self, player: str) -> None:
        """With one's own id, leaves."""
        await self._do("DELETE", self.id, "members", player)

    async def annul(self, match: str) -> None:
        await self._do("DELETE", self.id, "matches", match)

    async def clear_tally(self) -> None:
        await self._do("DELETE", self.id, "matches")

    async def picture(self, lang: str = "es") -> bytes:
        """A PNG of the top of its tally."""
        return await self._file(self.id, "picture", lang=lang)
