/** Fits the line to the room that the screen gives it. Areas are in pixels. */

/** @import { Line } from "./layout.js" */
/** @typedef {{width: number, height: number}} Area */

const SHORTEST_REACH = 4;
const ROW_PITCH = 3;
/** A row is this much wider than twice its reach: a double may lie past it, at either end. */
const OVERHANG = 3;
const MARGIN = 0.15;
const LARGEST_HALF = 50;

/**
 * The size of a half at which a whole set, laid with this reach, about fills the area.
 * @param {Area} area
 * @param {number} maxPip
 * @param {number} reach
 */
function wholeSetHalf(area, maxPip, reach) {
  const length = (maxPip + 1) ** 2;
  const rows = length / (2 * reach + 2);
  return Math.min(area.width / (2 * reach + OVERHANG), area.height / (rows * ROW_PITCH + 0.5));
}

/**
 * The reach that leaves a whole set's tiles largest.
 * @param {Area} area
 * @param {number} maxPip
 */
export function reachFor(area, maxPip) {
  let reach = SHORTEST_REACH;
  while (wholeSetHalf(area, maxPip, reach + 0.5) > wholeSetHalf(area, maxPip, reach)) reach += 0.5;
  return reach;
}

/**
 * The size of a half, and where the opening tile's centre goes. The view stays still until the
 * line would leave it; then it slides as little as it can, and shrinks only if it must.
 * @param {Line} line
 * @param {Area} area
 */
export function frame({ tiles, reach }, area) {
  const across = extent(tiles.map(({ x, lying }) => [x, lying ? 1 : 0.5]));
  const along = extent(tiles.map(({ y, lying }) => [y, lying ? 0.5 : 1]));
  const half = Math.min(
    LARGEST_HALF,
    Math.max(area.width, area.height) / 9,
    area.width / (2 * Math.min(reach, reachFor(area, 6)) + OVERHANG + 2 * MARGIN),
    area.width / (across.most - across.least),
    area.height / (along.most - along.least),
  );
  return { half, x: slide(across, half, area.width), y: slide(along, half, area.height) };
}

/** @param {[centre: number, radius: number][]} spans */
function extent(spans) {
  return {
    least: Math.min(0, ...spans.map(([centre, radius]) => centre - radius)) - MARGIN,
    most: Math.max(0, ...spans.map(([centre, radius]) => centre + radius)) + MARGIN,
  };
}

/**
 * @param {{least: number, most: number}} span
 * @param {number} half
 * @param {number} room
 */
function slide({ least, most }, half, room) {
  return Math.min(Math.max(room / 2, -least * half), room - most * half);
}
