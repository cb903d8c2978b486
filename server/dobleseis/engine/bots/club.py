"""The club player: counts tiles, remembers passes, plays for its partner, and never looks ahead."""

from collections.abc import Callable, Sequence

from dobleseis.engine.bots.clues import effect_of, lacked_numbers, real_choices, with_ends
from dobleseis.engine.bots.features import COVERED, LACKED, OPENED, Sight, features, marked
from dobleseis.engine.bots.lone_hand import lone_merits
from dobleseis.engine.bots.network import merit, network_for, style_of
from dobleseis.engine.bots.tile_sets import INDEX, suits_of, tile_set, unseen_tiles
from dobleseis.engine.rules.mode import PAIRS
from dobleseis.engine.rules.tiles import CEDE, HALVES, REDEAL, TILE_OF, Move, Tile, is_double, pips
from dobleseis.engine.rules.view import SeatView


def club(view: SeatView) -> Move:
    choices = [move for move in real_choices(view.ends, view.legal) if move != CEDE]
    if len(choices) == 1:
        return choices[0]
    if REDEAL in choices:
        return REDEAL
    if CEDE in view.legal and not _has_a_backed_double(view.tiles):
        return CEDE
    merits = paired_merits if view.rules.traits.sides == PAIRS else lone_merits
    return max(choices, key=merits(view))


def _has_a_backed_double(tiles: Sequence[Tile]) -> bool:
    """Without a double and another tile of its number, the partner's opening is the better bet."""
    numbers = (HALVES[tile][0] for tile in tiles if is_double(tile))
    return any(sum(number in HALVES[tile] for tile in tiles) > 1 for number in numbers)


def paired_merits(view: SeatView) -> Callable[[Move], float]:
    network, sight = network_for(style_of(view.rules)), _sight(view)
    suits = suits_of(view.rules.traits.max_pip)

    def merit_of(move: Move) -> float:
        tile = 1 << INDEX[TILE_OF[move]]
        return merit(network, features(sight, suits, tile, *effect_of(view.ends, move)))

    return merit_of


def _sight(view: SeatView) -> Sight:
    suits, unseen = suits_of(view.rules.traits.max_pip), unseen_tiles(view)
    hidden, marks = tile_set(unseen), 0
    for seat, move, ends in with_ends(view.moves):
        if move in TILE_OF:
            covered, opened, _ = effect_of(ends, move)
            marks = marked(marked(marks, seat, covered, COVERED), seat, opened, OPENED)
    possible = [hidden] * 4
    for seat, numbers in enumerate(lacked_numbers(view.moves, 4)):
        for number in numbers:
            marks = marked(marks, seat, number, LACKED)
            possible[seat] &= ~suits[number]
    second, third, fourth = ((view.seat + step) % 4 for step in (1, 2, 3))
    return Sight(
        view.seat,
        tile_set(view.tiles),
        hidden,
        marks,
        (view.counts[second], view.counts[third], view.counts[fourth]),
        (possible[second], possible[third], possible[fourth]),
        pips(view.tiles),
        pips(unseen),
    )
