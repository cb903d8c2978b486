/** Fits the line to the room that the screen gives it. Areas are in pixels. */

import { lastOf } from "../app/builtins";
import { ROW_PITCH, layLine, nextPlaces } from "./layout";

import type { Line } from "./layout";
export type Area = { width: number; height: number };

const SHORTEST_REACH = 4;
/** A row is about this much wider than twice its reach. */
const OVERHANG = 1;
const MARGIN = 0.2;
const LARGEST_HALF = 60;
const READABLE_HALF = 24;
/** In halves: the whole double-six set. Hands with a larger set end well before it is all laid. */
const SHORTEST_LINE = 49;
const SHARE_LAID = 0.7;

/** The size of a half at which a long line, laid with this reach, about fills the area. */
function longLineHalf(area: Area, maxPip: number, reach: number) {
  const length = Math.max(SHORTEST_LINE, SHARE_LAID * (maxPip + 1) ** 2);
  const rows = length / (2 * reach) + 0.5;
  return Math.min(area.width / (2 * reach + OVERHANG), area.height / (rows * ROW_PITCH));
}

/** The reach that leaves a long line's tiles largest. */
export function reachFor(area: Area, maxPip: number) {
  let reach = SHORTEST_REACH;
  while (longLineHalf(area, maxPip, reach + 0.5) > longLineHalf(area, maxPip, reach)) reach += 0.5;
  return reach;
}

/**
 * The size of a half, and where the opening tile's centre goes. The view stays still until the
 * next tile would leave it; then it slides as little as it can, and shrinks only if it must.
 */
export function frame(line: Line, area: Area) {
  return fit([...line.tiles, ...nextPlaces(line)], line.reach, area);
}

function fit(tiles: Line["tiles"], reach: number, area: Area) {
  const { across, along } = extents(tiles);
  const half = Math.min(
    LARGEST_HALF,
    Math.max(area.width, area.height) / 8,
    area.width / (2 * Math.min(reach, reachFor(area, 6)) + OVERHANG),
    area.width / (across.most - across.least),
    area.height / (along.most - along.least),
  );
  return { half, x: slide(across, half, area.width), y: slide(along, half, area.height) };
}

/**
 * For a finished line. It is never smaller than `leastHalf`: what does not fit is cut off, and the last
 * tile laid stays in view.
 */
export function frameLastPlay(line: Line, area: Area, leastHalf: number) {
  const whole = fit(line.tiles, line.reach, area);
  const last = lastOf(line.tiles);
  if (!last || whole.half >= leastHalf) return whole;
  const pan = ({ least, most }: { least: number; most: number }, focus: number, room: number) => {
    const limits = [-least * leastHalf, room - most * leastHalf];
    if (limits[0] < limits[1]) return (limits[0] + limits[1]) / 2;
    return Math.min(Math.max(room / 2 - focus * leastHalf, limits[1]), limits[0]);
  };
  const { across, along } = extents(line.tiles);
  return {
    half: leastHalf,
    x: pan(across, last.x, area.width),
    y: pan(along, last.y, area.height),
  };
}

/** The line laid afresh to fill a width at a size that is easy to read, however tall that makes it. */
export function frameToScroll(moves: readonly string[], width: number) {
  const reach = Math.max(SHORTEST_REACH, Math.floor(width / READABLE_HALF - OVERHANG - 2 * MARGIN) / 2);
  const line = layLine(moves, reach);
  const { across, along } = extents(line.tiles);
  const half = Math.min(LARGEST_HALF, width / (across.most - across.least));
  const view = { half, x: slide(across, half, width), y: -along.least * half };
  return { line, view, height: (along.most - along.least) * half };
}

function extents(tiles: Line["tiles"]) {
  return {
    across: extent(tiles.map(({ x, lying }) => [x, lying ? 1 : 0.5])),
    along: extent(tiles.map(({ y, lying }) => [y, lying ? 0.5 : 1])),
  };
}

function extent(spans: [centre: number, radius: number][]) {
  return {
    least: Math.min(0, ...spans.map(([centre, radius]) => centre - radius)) - MARGIN,
    most: Math.max(0, ...spans.map(([centre, radius]) => centre + radius)) + MARGIN,
  };
}

function slide({ least, most }: { least: number; most: number }, half: number, room: number) {
  return Math.min(Math.max(room / 2, -least * half), room - most * half);
}
