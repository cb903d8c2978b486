"""Why one move was better than another: the most telling fact that sets it apart.

The play-outs find the better move. A reason only describes it, from what the player could see.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from dobleseis.engine.bots.clues import effect_of, lacked_numbers, with_ends
from dobleseis.engine.bots.tile_sets import unseen_tiles
from dobleseis.engine.grading.wording import worded
from dobleseis.engine.protocol.review import ReasonKind, ReviewReason
from dobleseis.engine.rules.modes.cinco import ends_sum
from dobleseis.engine.rules.tiles import (
    CEDE,
    HALVES,
    REDEAL,
    TILE_OF,
    Move,
    Tile,
    ends_after,
    is_double,
    pips,
)
from dobleseis.engine.rules.view import SeatView

NOTICEABLY_HEAVIER = 4

Fact: TypeAlias = tuple[ReasonKind, int | None]


class _AfterMove(NamedTuple):
    tile: Tile
    ends: set[int]
    kept: list[Tile]
    blocks: bool
    points: int

    def holding(self, number: int) -> int:
        return sum(number in HALVES[tile] for tile in self.kept)


def reason_for(view: SeatView, played: Move, better: Move) -> ReviewReason:
    if REDEAL in (played, better):
        return worded("redeal" if better == REDEAL else "keep_deal", None)
    if CEDE in (played, better):
        return worded("cede" if better == CEDE else "keep_opening", None)
    facts = _facts(view, _after_move(view, played), _after_move(view, better))
    return worded(*next(facts, ("play_outs", None)))


def _facts(view: SeatView, played: _AfterMove, better: _AfterMove) -> Iterator[Fact]:
    sides = view.rules.traits.sides
    others = [seat for seat in range(len(sides)) if seat != view.seat]
    partners = [seat for seat in others if sides[seat] == sides[view.seat]]
    rivals = [seat for seat in others if seat not in partners]
    lacked, opened = lacked_numbers(view.moves, len(sides)), _opened_numbers(view)
    left_open, missed = sorted(played.ends - better.ends), sorted(better.ends - played.ends)

    if better.points > played.points:
        yield "scores", None
    if better.blocks != played.blocks:
        yield "blocks" if better.blocks else "bad_block", None
    for seat in partners:
        if len(better.ends - lacked[seat]) > len(played.ends - lacked[seat]):
            yield from (("partner_passed", n) for n in sorted(played.ends & lacked[seat]))
    for seat in rivals:
        if len(better.ends - lacked[seat]) < len(played.ends - lacked[seat]):
            yield from (("rival_passed", n) for n in sorted(better.ends & lacked[seat]))
    for seat in partners:
        yield from (("partners_number", n) for n in missed if n in opened[seat] - lacked[seat])
    if is_double(better.tile) and not is_double(played.tile):
        yield "double", None
    strongest = max(map(played.holding, played.ends))
    yield from (("own_number", n) for n in missed if better.holding(n) > max(strongest, 1))
    for seat in rivals:
        yield from (("rivals_number", n) for n in left_open if n in opened[seat] - lacked[seat])
    for number in HALVES[played.tile]:
        if not played.holding(number) and better.holding(number):
            yield "last_of_number", number
    if pips([better.tile]) - pips([played.tile]) >= NOTICEABLY_HEAVIER:
        yield "heavy", None


def _after_move(view: SeatView, move: Move) -> _AfterMove:
    ends = ends_after(view.ends, move)
    kept = [tile for tile in view.tiles if tile != TILE_OF[move]]
    blocks = not any(set(ends) & set(HALVES[tile]) for tile in kept + unseen_tiles(view))
    total = ends_sum([*(made for _, made in view.moves), move], ends)
    points = total if view.rules.traits.scores_ends and total % 5 == 0 else 0
    return _AfterMove(TILE_OF[move], set(ends), kept, blocks, points)


def _opened_numbers(view: SeatView) -> list[set[int]]:
    """For each seat, the numbers that it has put on an end."""
    opened: list[set[int]] = [set() for _ in view.counts]
    for seat, move, ends in with_ends(view.moves):
        if move in TILE_OF and not (ends and is_double(TILE_OF[move])):
            opened[seat].add(effect_of(ends, move).opened)
    return opened
