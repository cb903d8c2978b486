/** A replay as a row of positions. */

import type { Replay } from "../protocol";

/** The table after `move` moves of a hand; both count from 0. */
export type Position = { hand: number; move: number };

/** The nearest position that the replay has. */
export function within({ hands }: Replay, wanted: Position): Position {
  const clamp = (value: number, most: number) =>
    Math.min(Math.max(Math.trunc(value) || 0, 0), most);
  const hand = clamp(wanted.hand, hands.length - 1);
  return { hand, move: clamp(wanted.move, hands[hand].moves.length) };
}

/** One move on or back, across hands; null past either end of the match. */
export function step({ hands }: Replay, { hand, move }: Position, way: 1 | -1): Position | null {
  if (move + way >= 0 && move + way <= hands[hand].moves.length) return { hand, move: move + way };
  const next = hands[hand + way];
  return next ? { hand: hand + way, move: way > 0 ? 0 : next.moves.length } : null;
}
