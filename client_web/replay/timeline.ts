/** A replay as a row of positions, and the scene at each. Pure. */

import type { Replay } from "../protocol";
import type { Scene } from "../table/scene";
import { lastOf } from "../app/builtins";
import { afterMoves } from "../table/deals/check";
import { sitterAt } from "./seating";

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

/** @param eyes The seat whose view it is; null opens every hand. */
export function sceneAt(
  { record, traits, hands }: Replay,
  position: Position,
  eyes: number | null,
  bottom: number,
): Scene {
  const hand = hands[position.hand];
  const { deal, stock } = record.hands[position.hand];
  const moves = hand.moves.slice(0, position.move);
  const held = afterMoves({ tiles: deal, stock }, moves) ?? hand;
  const result = position.move === hand.moves.length ? hand.result : null;
  return {
    mode: record.rules.mode,
    goal: record.rules.goal,
    traits,
    you: null,
    bottom,
    sitters: traits.sides.map((_, seat) => sitterAt(record, seat, position.hand + 1, Math.max(position.move, 1))),
    counts: held.tiles.map((tiles) => tiles.length),
    open: held.tiles.map((tiles, seat) =>
      result || eyes === null || eyes === seat ? tiles : null,
    ),
    moves,
    stockCount: held.stock.length,
    turn: hand.moves[position.move]?.seat ?? hand.turn,
    clock: null,
    score: (result ?? lastOf(moves) ?? hand).score,
    hands: hands
      .slice(0, position.hand + Number(result !== null))
      .flatMap(({ result }) => result ?? []),
    ended: result !== null,
  };
}
