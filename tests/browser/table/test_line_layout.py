"""Properties of tiles/layout.js and tiles/framing.js, on random lines."""

import json
from itertools import combinations, pairwise
from random import Random

from dobleseis.engine.rules.modes.cinco import ends_sum
from dobleseis.engine.rules.tiles import (
    HALVES,
    TILE_OF,
    ends_after,
    full_set,
    is_double,
    placements,
)

PHONE_AREA = {"width": 256, "height": 330}
"""What a 360 by 640 screen leaves the line between four players."""

LAY = """async (cases) => {
  const { endsSum, landing, layLine } = await dobleseis.inspect("tiles/layout.js");
  return JSON.stringify(cases.map(([moves, reach]) => {
    const before = moves.map((_, count) => layLine(moves.slice(0, count), reach));
    const line = layLine(moves, reach);
    const foreseen = moves.map((move, count) => landing(before[count], ...move.split(" ")));
    const first = moves.map((_, count) => (before[count + 1] ?? line).tiles[count]);
    return { tiles: line.tiles, first, foreseen, sums: [...before.slice(1), line].map(endsSum) };
  }));
}"""
FRAME = """async (cases) => {
  const { layLine } = await dobleseis.inspect("tiles/layout.js");
  const { frame, frameLastPlay, reachFor } = await dobleseis.inspect("tiles/framing.js");
  return JSON.stringify(cases.map(([moves, maxPip, area]) => {
    const line = layLine(moves, reachFor(area, maxPip));
    const strip = { ...area, height: 70 };
    return { tiles: line.tiles, view: frame(line, area), ended: frameLastPlay(line, strip, 14) };
  }));
}"""


def random_line(rng, max_pip):
    """As long as it can go, on one arm, mostly on one, or on both; with doubles laid eagerly."""
    free = list(full_set(max_pip))
    rng.shuffle(free)
    moves = [free.pop()]
    ends, leftward = ends_after(None, moves[0]), rng.choice([0, 0.15, 0.5, 1])
    while options := placements(free, ends):
        end = "L" if rng.random() < leftward else "R"
        options = [move for move in options if move[-1] == end] or options
        move = next((move for move in options if is_double(TILE_OF[move])), options[0])
        move = move if rng.random() < 0.7 else options[0]
        free.remove(TILE_OF[move])
        moves.append(move)
        ends = ends_after(ends, move)
    return moves


def whole_set_lines(rng, count):
    lines = (random_line(rng, 6) for _ in range(40 * count))
    return [line for line in lines if len(line) == 28][:count]


def box(placed):
    across, along = (1, 0.5) if placed["lying"] else (0.5, 1)
    return placed["x"] - across, placed["y"] - along, placed["x"] + across, placed["y"] + along


def shared(a, b):
    """How far two boxes overlap on each axis: 0 where they touch, negative where apart."""
    return min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])


def halves_of(placed):
    x, y = placed["x"], placed["y"]
    dx, dy = (0.5, 0) if placed["lying"] else (0, 0.5)
    centres = [(x - dx, y - dy), (x + dx, y + dy)]
    numbers = map(int, placed["face"].split("-"))
    return [
        (number, (x - 0.5, y - 0.5, x + 0.5, y + 0.5))
        for number, (x, y) in zip(numbers, centres, strict=True)
    ]


def joints(moves):
    """Each tile's index, with that of the tile it was laid against and the number they share."""
    ends, outermost = ends_after(None, moves[0]), {"L": 0, "R": 0}
    for index, move in enumerate(moves[1:], 1):
        yield outermost[move[-1]], index, ends["LR".index(move[-1])]
        outermost[move[-1]], ends = index, ends_after(ends, move)


def check_line(moves, tiles):
    assert [placed["tile"] for placed in tiles] == [TILE_OF[move] for move in moves]
    for placed in tiles:
        assert sorted(n for n, _ in halves_of(placed)) == sorted(HALVES[placed["tile"]])

    boxes = [box(placed) for placed in tiles]
    neighbours = {(inner, outer) for inner, outer, _ in joints(moves)}
    for a, b in combinations(range(len(tiles)), 2):
        assert sorted(shared(boxes[a], boxes[b])) == [0, 1] or (a, b) not in neighbours
        assert min(shared(boxes[a], boxes[b])) < 0 or (a, b) in neighbours

    for inner, outer, number in joints(moves):
        touching = {
            (a, b)
            for a, here in halves_of(tiles[inner])
            for b, there in halves_of(tiles[outer])
            if min(shared(here, there)) == 0 < max(shared(here, there))
        }
        assert touching == {(number, number)}
        if is_double(tiles[outer]["tile"]):
            assert tiles[outer]["lying"] != tiles[inner]["lying"]
            assert tiles[outer]["x"] == tiles[inner]["x"] or tiles[outer]["y"] == tiles[inner]["y"]


def in_view(placed, view, width, height):
    left, top, right, bottom = (length * view["half"] for length in box(placed))
    across = view["x"] + left >= 0 and view["x"] + right <= width
    return across and view["y"] + top >= 0 and view["y"] + bottom <= height


async def test_tiles_join_by_matching_halves_touch_nothing_else_and_never_move(node, visit):
    rng = Random(1)
    cases = [
        (random_line(rng, max_pip), rng.randint(8, 24) / 2)
        for max_pip in [6] * 250 + [9] * 30 + [12] * 8 + [15] * 6
    ]
    page = await visit(node.url)
    for (moves, _), line in zip(cases, json.loads(await page.evaluate(LAY, cases)), strict=True):
        check_line(moves, line["tiles"])
        assert line["tiles"] == line["first"] == line["foreseen"]
        ends = None
        for count, move in enumerate(moves[:28], 1):
            ends = ends_after(ends, move)
            assert line["sums"][count - 1] == ends_sum(moves[:count], ends)


async def test_any_line_fits_its_area_and_a_whole_set_stays_readable_on_a_phone(node, visit):
    rng = Random(2)
    whole = [(moves, 6, PHONE_AREA) for moves in whole_set_lines(rng, 100)]
    assert len(whole) == 100
    others = [
        (moves[: rng.randint(1, len(moves))], max_pip, area)
        for max_pip in (6, 9, 12, 15)
        for moves in (random_line(rng, max_pip) for _ in range(25))
        for area in [{"width": rng.randint(200, 1000), "height": rng.randint(120, 800)}]
    ]
    page = await visit(node.url)
    framed = json.loads(await page.evaluate(FRAME, whole + others))
    for (_, _, area), line in zip(whole + others, framed, strict=True):
        assert all(in_view(placed, line["view"], **area) for placed in line["tiles"])
        assert in_view(line["tiles"][-1], line["ended"], area["width"], 70)
    assert min(line["view"]["half"] for line in framed[: len(whole)]) >= 16


ENDS = """async (cases) => {
  const { layLine } = await dobleseis.inspect("tiles/layout.js");
  const { endsOnly } = await dobleseis.inspect("tiles/ends.js");
  return cases.map(([moves, area]) => {
    const { line, view } = endsOnly(layLine(moves, 6), moves, area);
    return { tiles: line.tiles.sort((a, b) => a.x - b.x), view };
  });
}"""


async def test_a_line_cut_down_to_its_ends_shows_the_true_ones_with_room_beyond(node, visit):
    rng = Random(5)
    lines = [random_line(rng, rng.choice([9, 15]))[: rng.randrange(3, 40)] for _ in range(60)]
    cases = [(moves, {"width": rng.randrange(210, 900), "height": 60}) for moves in lines]
    page = await visit(node.url)
    for (moves, area), shown in zip(cases, await page.evaluate(ENDS, cases), strict=True):
        tiles, view, ends = shown["tiles"], shown["view"], None
        for move in moves:
            ends = ends_after(ends, move)
        faces = [[int(half) for half in placed["face"].split("-")] for placed in tiles]
        assert (faces[0][0], faces[-1][1]) == tuple(ends)
        joins = [left[1] == right[0] for left, right in pairwise(faces)]
        del joins[len(tiles) // 2 - 1]
        assert all(joins)
        assert len({placed["tile"] for placed in tiles}) == len(tiles) < len(moves)
        assert view["half"] >= 19
        for placed in tiles:
            tip = abs(placed["x"]) + (1 if placed["lying"] else 0.5)
            assert (tip + 2) * view["half"] <= area["width"] / 2
