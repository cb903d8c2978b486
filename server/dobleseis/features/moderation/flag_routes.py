"""Flags for shared tiles. guard.py has checked that the caller is a moderator."""

from collections.abc import Sequence
from dataclasses import replace

from aiohttp import web

from dobleseis.errors import Refused
from dobleseis.features.accounts.storage import People
from dobleseis.features.analysis.fairplay.bodies import Finding, Flag, Flags, TellingMove
from dobleseis.features.analysis.fairplay.flags import FairPlayFlags, StoredFlag
from dobleseis.features.analysis.fairplay.scores import THRESHOLDS, Knowledge
from dobleseis.features.moderation.guard import moderator_of
from dobleseis.features.moderation.listing import PAGE, named, pages_of
from dobleseis.features.moderation.log import Log
from dobleseis.features.play.kernel_cache import has_numba
from dobleseis.identity import PlayerId
from dobleseis.infra.http import node_of, page_of, reply, service

routes = web.RouteTableDef()


@routes.get("/api/moderation/flags")
async def open_flags(request: web.Request) -> web.Response:
    return reply(await _page(request, None))


@routes.get("/api/moderation/players/{player}/flags")
async def flags_of_player(request: web.Request) -> web.Response:
    player = request.match_info["player"]
    if not (player.isascii() and player.isalnum()):
        raise Refused("not_found", "there is no such player")
    return reply(await _page(request, PlayerId(player)))


@routes.post("/api/moderation/flags/{flag}/close")
async def close_flag(request: web.Request) -> web.Response:
    flags, moderator = service(request, FairPlayFlags), moderator_of(request)
    flag = await flags.open_flag(moderator.player, request.match_info["flag"])
    # Logged first, so that a failure in between cannot close a flag in nobody's name.
    for player in flag.players:
        await service(request, Log).record("close_flag", moderator, player)
    now = node_of(request).clock.now()
    await flags.close(flag.flag, now)
    return reply((await _shown(request, [replace(flag, closed_at=now)]))[0])


async def _page(request: web.Request, player: PlayerId | None) -> Flags:
    flags, page = service(request, FairPlayFlags), page_of(request)
    found, total = await flags.listed(moderator_of(request).player, player, (page - 1) * PAGE, PAGE)
    return Flags(
        flags=await _shown(request, found),
        total=total,
        page=page,
        pages=pages_of(total),
        checking=has_numba(),
        waiting=await flags.matches_waiting(),
    )


async def _shown(request: web.Request, flags: Sequence[StoredFlag]) -> tuple[Flag, ...]:
    people = People(node_of(request).store)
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
