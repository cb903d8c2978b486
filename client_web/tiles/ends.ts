/** A line too long to read, cut down to the tiles at its two ends. Lengths are in halves. */

import { frame } from "./framing";
import { halves, laying } from "./notation";

import type { Area } from "./framing";
import type { Arm, Line, Placed } from "./layout";
import type { End } from "./notation";

const MARGIN = 0.2;
/** Room between the two ends, for the button that shows the whole line. */
const GAP_PX = 48;
/** Where there is height to spare, the ends take a strip of this height under the whole line. */
const STRIP_IN_HALVES = 2 + 2 * MARGIN;
const LEAST_OVERVIEW_HALF = 7;
const LARGEST_HALF = 56;

/**
 * The ends in one straight row, with room at each for the next tile, and the view that fits them.
 * `overview` fits the whole line above them, if it can still be made out there.
 * Null for a line too short to leave anything out.
 * @param moves The moves that laid it.
 * @param wantedHalf The size, in pixels, below which it shows fewer tiles if it can.
 */
export function endsOnly(line: Line, moves: readonly string[], area: Area, wantedHalf = 24) {
  const { tiles, arms } = line;
  if (!arms || tiles.length < 3) return null;
  const laidOn = (end: End) =>
    moves.map(laying).flatMap((laid) => (laid?.end === end ? [laid.tile] : []));
  const leftToRight = [...laidOn("L").reverse(), tiles[0].tile, ...laidOn("R")];

  const strip = STRIP_IN_HALVES * wantedHalf;
  const above = frame(line, { width: area.width, height: area.height - strip });
  const overview = above.half >= LEAST_OVERVIEW_HALF ? above : null;
  const height = overview ? strip : area.height;
  const room = (area.width - GAP_PX) / 2;
  const fitting = Math.floor((room / wantedHalf - MARGIN) / 2) - 1;
  const shown = Math.max(1, Math.min(fitting, Math.floor((tiles.length - 1) / 2)));
  const half = Math.min(LARGEST_HALF, room / (2 * shown + 2 + MARGIN), height / STRIP_IN_HALVES);

  const left = row(leftToRight.slice(0, shown), arms.L, -1, GAP_PX / 2 / half);
  const right = row(leftToRight.reverse().slice(0, shown), arms.R, 1, GAP_PX / 2 / half);
  return {
    line: { tiles: [...left.tiles, ...right.tiles], arms: { L: left.arm, R: right.arm }, reach: Infinity },
    view: { half, x: area.width / 2, y: area.height - height / 2 },
    overview,
  };
}

/**
 * @param inwards An arm's last tiles, from its open end.
 * @param start How far from the middle the row begins.
 */
function row(inwards: string[], arm: Arm, way: 1 | -1, start: number): { tiles: Placed[]; arm: Arm } {
  const lengthOf = (tile: string) => new Set(halves(tile)).size;
  const tip = inwards.reduce((sum, tile) => sum + lengthOf(tile), start);
  let [edge, outer] = [tip, arm.number];
  const tiles = inwards.map((tile) => {
    const [high, low] = halves(tile);
    const inner = high + low - outer;
    const face = way > 0 ? `${inner}-${outer}` : `${outer}-${inner}`;
    const placed = { tile, face, x: way * (edge - lengthOf(tile) / 2), y: 0, lying: high !== low };
    [edge, outer] = [edge - lengthOf(tile), inner];
    return placed;
  });
  return { tiles, arm: { ...arm, x: way * (tip - 0.5), y: 0, across: way, turning: false, crosswise: arm.double, row: 0 } };
}
