/** What the table shows at a position of a replay. */

import type { Replay } from "../protocol";
import type { Scene } from "../table/scene";
import type { Position } from "./timeline";
import { lastOf } from "../app/builtins";
import { afterMoves } from "../table/deals/check";
import { sitterAt } from "./seating";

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
