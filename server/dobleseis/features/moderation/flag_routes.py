"""Flags for shared tiles."""

from collections.abc import Sequence
from dataclasses import replace

from dobleseis.features.accounts.callers import Moderator
from dobleseis.features.accounts.storage import People
from dobleseis.features.analysis.fairplay.bodies import Finding, Flag, Flags, TellingMove
from dobleseis.features.analysis.fairplay.flags import FairPlayFlags, StoredFlag
from dobleseis.features.analysis.fairplay.scores import THRESHOLDS, Knowledge
from dobleseis.features.moderation.listing import PAGE, named
from dobleseis.features.moderation.log import Log
from dobleseis.features.play.kernel_cache import has_numba
from dobleseis.identity import PlayerId
from dobleseis.infra.node import Node
from dobleseis.infra.routes import Page, Routes
from dobleseis.infra.sql.paging import pages_of

routes = Routes(cost_ms=3, withholds_names=False)


@routes.get("/api/moderation/flags")
async def open_flags(me: Moderator, flags: FairPlayFlags, node: Node, *, page: Page = 1) -> Flags:
    """The open flags for shared tiles."""
    return await _page(me.player, None, page, flags, node)


@routes.get("/api/moderation/players/{player}/flags")
async def flags_of_player(
    me: Moderator, player: PlayerId, flags: FairPlayFlags, node: Node, *, page: Page = 1
) -> Flags:
    """One player's flags, open and closed."""
    return await _page(me.player, player, page, flags, node)


@routes.post("/api/moderation/flags/{flag}/close")
async def close_flag(me: Moderator, flag: str, flags: FairPlayFlags, log: Log, node: Node) -> Flag:
    """Closes a flag. It is logged for both players, and cannot be undone."""
    found = await flags.open_flag(me.player, flag)
    # Logged first, so that a failure in between cannot close a flag in nobody's name.
    for player in found.players:
        await log.record("close_flag", me, player)
    now = node.clock.now()
    await flags.close(flag, now)
    return (await _shown(node, [replace(found, closed_at=now)]))[0]


async def _page(
    viewer: PlayerId, player: PlayerId | None, page: int, flags: FairPlayFlags, node: Node
) -> Flags:
    found, total = await flags.listed(viewer, player, page, PAGE)
    return Flags(
        flags=await _shown(node, found),
        total=total,
        page=page,
        pages=pages_of(total, PAGE),
        checking=has_numba(),
        waiting=await flags.matches_waiting(),
    )


async def _shown(node: Node, flags: Sequence[StoredFlag]) -> tuple[Flag, ...]:
    people = People(node.store)
    names = await named(people, [player for flag in flags for player in flag.players])
    return tuple(
        Flag(
            flag=flag.flag,
            at=flag.at,
            players=(names[flag.players[0]], names[flag.players[1]]),
            mode=flag.mode,
            matches=flag.evidence.matches,
            hands=flag.evidence.hands,
            partner=_finding(flag, "partner"),
            rivals=_finding(flag, "rivals"),
            closed_at=flag.closed_at,
        )
        for flag in flags
    )


def _finding(flag: StoredFlag, kind: Knowledge) -> Finding:
    signs = flag.evidence.signs(kind)
    moves = tuple(
        TellingMove(
            match=move.match,
            hand=move.hand,
            move=move.move,
            player=flag.players[move.by],
            played=move.played,
            points=move.points,
        )
        for move in signs.moves
    )
    score = round(signs.sums.score(flag.evidence.hands), 1)
    return Finding(score=score, threshold=THRESHOLDS[kind], flagged=kind in flag.kinds, moves=moves)
