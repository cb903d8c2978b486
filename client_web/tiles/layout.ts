/**
 * Where the line's tiles lie. Lengths are in halves of a tile, from the middle of the opening
 * tile, with y downwards. A tile's place depends only on the moves before it, so none ever moves.
 */

import { halves, laying } from "./notation";

import type { End } from "./notation";

export interface Placed {
  tile: string;
  /** The tile with its left or upper half first. */
  face: string;
  /** Its centre. */
  x: number;
  y: number;
  lying: boolean;
}

/** One open end. The right arm snakes down the table and the left arm up it. */
export interface Arm {
  /** What the end shows. */
  number: number;
  /** The centre of the open half, or of a double. */
  x: number;
  y: number;
  /** 1 while the row runs to the right, -1 to the left. */
  across: number;
  /** 1 for the right arm, -1 for the left. */
  down: number;
  /** Whether the arm is between two rows. */
  turning: boolean;
  /** Whether it ends in a double. */
  double: boolean;
  /** Whether that double lies across the line, as it does wherever there is room. */
  crosswise: boolean;
  /** The y of its latest row. */
  row: number;
}

export type Line = { tiles: Placed[]; arms: Record<End, Arm> | null; reach: number };

/** The least distance between the middles of two rows. */
export const ROW_PITCH = 2;

/**
 * @param moves A hand's moves; those that lay no tile are skipped.
 * @param reach How far from the middle a row runs before it turns.
 */
export function layLine(moves: readonly string[], reach: number): Line {
  const line: Line = { tiles: [], arms: null, reach };
  for (const move of moves) {
    const laid = laying(move);
    if (!laid) continue;
    if (line.arms && laid.end) {
      const { placed, arm } = extend(line, line.arms[laid.end], laid.tile);
      line.tiles.push(placed);
      line.arms[laid.end] = arm;
    } else {
      const [high, low] = halves(laid.tile);
      line.tiles.push(opening(laid.tile));
      line.arms = { L: firstArm(high, -1, high === low), R: firstArm(low, 1, high === low) };
    }
  }
  return line;
}

/** Where a move would put its tile. */
export function landing(line: Line, tile: string, end: End | null) {
  return line.arms && end ? extend(line, line.arms[end], tile).placed : opening(tile);
}

/** Where a tile that is no double would go next, on the left arm and on the right. */
export function nextPlaces(line: Line) {
  return line.arms ? [line.arms.L, line.arms.R].map((arm) => extend(line, arm, "1-0").placed) : [];
}

/** What the open ends add up to: a double counts both halves, and a lone tile its pips once. */
export function endsSum({ tiles, arms }: Line) {
  if (!arms) return 0;
  const worth = (arm: Arm) => arm.number * (arm.double && tiles.length > 1 ? 2 : 1);
  return worth(arms.L) + worth(arms.R);
}

function opening(tile: string): Placed {
  const [high, low] = halves(tile);
  return { tile, face: tile, x: 0, y: 0, lying: high !== low };
}

function firstArm(number: number, way: number, double: boolean): Arm {
  const x = double ? 0 : way / 2;
  return { number, x, y: 0, across: way, down: way, turning: false, double, crosswise: double, row: 0 };
}

function extend({ tiles, reach }: Line, arm: Arm, tile: string): { placed: Placed; arm: Arm } {
  const [high, low] = halves(tile);
  const double = high === low;
  if (double) {
    const x = arm.turning ? arm.x : arm.x + arm.across;
    const y = arm.turning ? arm.y + arm.down : arm.y;
    const placed = { tile, face: tile, x, y, lying: arm.turning };
    const touchesNextRow = tiles.some((other) => !other.lying && Math.abs(other.x - x) <= 1 && Math.abs(other.y - y) === ROW_PITCH);
    if (arm.turning || !touchesNextRow) return { placed, arm: { ...arm, x, y, double, crosswise: true } };
  }
  const { x, y, dx, dy } = nextStep(arm, reach);
  const number = high + low - arm.number;
  const face = dx + dy > 0 ? `${arm.number}-${number}` : `${number}-${arm.number}`;
  return {
    placed: { tile, face, x: x + dx / 2, y: y + dy / 2, lying: dx !== 0 },
    arm: {
      ...arm,
      number,
      x: x + dx,
      y: y + dy,
      across: dx || arm.across,
      turning: dx === 0,
      double,
      crosswise: false,
      row: dx ? y : arm.row,
    },
  };
}

/** The centre of the next tile's matching half, and the step from there to its other half. */
function nextStep({ x, y, across, down, turning, crosswise, row }: Arm, reach: number) {
  // A corner taken from a crosswise double starts at the double's tip, half a step further out.
  const aside = crosswise ? 1.5 : 1;
  if (turning) {
    const clear = Math.abs(y - row) >= ROW_PITCH;
    return clear
      ? { x: x - across * aside, y, dx: -across, dy: 0 }
      : { x, y: y + down, dx: -across, dy: 0 };
  }
  return x * across + 2 <= reach
    ? { x: x + across, y, dx: across, dy: 0 }
    : { x, y: y + down * aside, dx: 0, dy: down };
}
