import assert from "node:assert/strict";
import test from "node:test";
import { step, within } from "../../client_web/replay/timeline";

/** The second hand was dealt again before any move. */
const replay = { hands: [2, 0, 1].map((length) => ({ moves: Array.from({ length }) })) };

function walk(position, way) {
  return position ? [`${position.hand}.${position.move}`, ...walk(step(replay, position, way), way)] : [];
}

test("stepping visits every position once, in either direction, and stops at the ends", () => {
  const positions = ["0.0", "0.1", "0.2", "1.0", "2.0", "2.1"];
  assert.deepEqual(walk({ hand: 0, move: 0 }, 1), positions);
  assert.deepEqual(walk({ hand: 2, move: 1 }, -1), positions.reverse());
});

test("a link to a position that the replay lacks opens the nearest one", () => {
  assert.deepEqual(within(replay, { hand: 9, move: 9 }), { hand: 2, move: 1 });
  assert.deepEqual(within(replay, { hand: -1, move: 1.7 }), { hand: 0, move: 1 });
  assert.deepEqual(within(replay, { hand: NaN, move: NaN }), { hand: 0, move: 0 });
});
