/** tests/browser/test_connection.py also holds the reducer to a real node's snapshots. */

import assert from "node:assert/strict";
import test from "node:test";
import { applyEvent } from "../../client_web/net/reducer";

const DEALT = {
  traits: { sides: [0, 1, 0, 1] },
  tiles: ["6-2", "6-6"],
  counts: [2, 2, 2, 2],
  stock_count: 3,
  moves: [],
  ends: null,
  bonuses: [],
  result: { hands: [], score: [10, 0] },
};

const moved = (seat, move, tile = null) => ({ type: "moved", seat, move, tile });

test("a tile leaves its holder and changes only the end that it is laid on", () => {
  const after = [moved(0, "6-2"), moved(1, "2-1 R"), moved(2, "pass"), moved(3, "6-4 L")].reduce(applyEvent, DEALT);
  assert.deepEqual([after.ends, after.tiles, after.counts], [[4, 1], ["6-6"], [1, 1, 2, 1]]);
});

test("a draw is counted for anyone, and seen only when the server shows its tile", () => {
  const after = [moved(1, "draw"), moved(0, "draw", "3-0")].reduce(applyEvent, DEALT);
  assert.deepEqual([after.tiles, after.counts, after.stock_count], [["6-2", "6-6", "3-0"], [3, 3, 2, 2], 1]);
});

test("a bonus goes to the side of the seat that earned it", () => {
  assert.deepEqual(applyEvent(DEALT, { type: "bonus", kind: "salida", seat: 3, points: 30 }).result.score, [10, 30]);
});

test("an event leaves the snapshot before it as it was, and an unknown one changes nothing", () => {
  const before = structuredClone(DEALT);
  [moved(0, "6-2"), moved(0, "draw", "3-0")].forEach((event) => applyEvent(before, event));
  assert.deepEqual(before, DEALT);
  assert.equal(applyEvent(before, { type: "from_a_later_server" }), before);
});
