"""A moderator's routes."""

from collections.abc import Awaitable, Callable
from typing import Any

from dobleseis.client.calls import Calls
from dobleseis.features.analysis.fairplay.bodies import Flag, Flags
from dobleseis.features.moderation.bodies import (
    FoundPlayer,
    FoundPlayers,
    ModerationLog,
    ModeratorAction,
    Offence,
    PlayerFile,
    Reports,
    SanctionKind,
)
from dobleseis.features.site.figures import Company, Figures


class ModerationApi(Calls):
    """From `Api.moderation`, and acting as that `Api`'s player. Pages count from 1."""

    def __init__(self, send: Callable[..., Awaitable[bytes]]) -> None:
        super().__init__(send, "moderation")

    async def reports(self, closed: bool = False, page: int = 1) -> Reports:
        return await self._get(Reports, "reports", status="closed" if closed else "open", page=page)

    async def close_report(self, report: str) -> ModeratorAction:
        return await self._ask(ModeratorAction, "POST", "reports", report, "close")

    async def flags(self, player: str | None = None, page: int = 1) -> Flags:
        """The open flags for shared tiles or, with a player, all of theirs."""
        path = ("players", player, "flags") if player else ("flags",)
        return await self._get(Flags, *path, page=page)

    async def close_flag(self, flag: str) -> Flag:
        return await self._ask(Flag, "POST", "flags", flag, "close")

    async def find_players(self, name: str) -> tuple[FoundPlayer, ...]:
        """By part of a name, or by id."""
        return (await self._get(FoundPlayers, "players", name=name)).players

    async def player(self, player: str) -> PlayerFile:
        return await self._get(PlayerFile, "players", player)

    async def company(self, player: str) -> Company:
        """Their repeated opponents, and the accounts that share an address with them."""
        return await self._get(Company, "players", player, "company")

    async def figures(self) -> Figures:
        return await self._get(Figures, "figures")

    async def sanction(self, kind: SanctionKind, reason: Offence, **fields: Any) -> ModeratorAction:
        """`fields` are the others of `NewSanction`: `player=…, duration_ms=…`."""
        return await self._ask(
            ModeratorAction, "POST", "actions", kind=kind, reason=reason, **fields
        )

    async def undo(self, action: str) -> ModeratorAction:
        return await self._ask(ModeratorAction, "POST", "actions", action, "undo")

    async def log(self, page: int = 1) -> ModerationLog:
        return await self._get(ModerationLog, "log", page=page)
