/** Properties of the line's layout and framing, on random lines. */

import assert from "node:assert/strict";
import test from "node:test";
import { endsOnly } from "../../client_web/tiles/ends";
import { frame, frameLastPlay, reachFor } from "../../client_web/tiles/framing";
import { endsSum, landing, layLine } from "../../client_web/tiles/layout";
import { askReferee } from "./referee.js";

const [lines, toFrame, longLines] = askReferee("lines", "lines_to_frame", "long_lines");

/** What a 360 by 640 screen leaves the line with three players abreast. */
const PHONE_AREA = { width: 332, height: 306 };

const numbersOf = (tile) => tile.split("-").map(Number);
const ascending = (numbers) => [...numbers].sort((a, b) => a - b);
/** As JSON has it, where -0 is 0. */
const plain = (value) => JSON.parse(JSON.stringify(value));

function box({ x, y, lying }) {
  const [across, along] = lying ? [1, 0.5] : [0.5, 1];
  return [x - across, y - along, x + across, y + along];
}

/** How far two boxes overlap on each axis, the lesser first: 0 where they touch, negative where apart. */
const shared = (a, b) =>
  ascending([Math.min(a[2], b[2]) - Math.max(a[0], b[0]), Math.min(a[3], b[3]) - Math.max(a[1], b[1])]);

function halvesOf({ x, y, lying, face }) {
  return numbersOf(face).map((number, half) => {
    const [left, top] = lying ? [x - 1 + half, y - 0.5] : [x - 0.5, y - 1 + half];
    return { number, box: [left, top, left + 1, top + 1] };
  });
}

/** Each tile's index, with that of the tile it was laid against and the number they share. */
function joints({ moves, ends }) {
  const outermost = { L: 0, R: 0 };
  return moves.slice(1).map((move, before) => {
    const end = move.at(-1);
    const joint = { inner: outermost[end], outer: before + 1, number: ends[before]["LR".indexOf(end)] };
    outermost[end] = before + 1;
    return joint;
  });
}

function inView(placed, { x, y, half }, { width, height }) {
  const [left, top, right, bottom] = box(placed).map((length) => length * half);
  return x + left >= 0 && x + right <= width && y + top >= 0 && y + bottom <= height;
}

test("a line has the tiles that were played, each showing its own numbers", () => {
  for (const line of lines) {
    const { tiles } = layLine(line.moves, line.reach);
    assert.deepEqual(tiles.map(({ tile }) => tile), line.tiles);
    for (const { tile, face } of tiles) assert.deepEqual(ascending(numbersOf(face)), ascending(numbersOf(tile)));
  }
});

test("a tile touches its neighbours along one half's side, and touches nothing else", () => {
  for (const line of lines) {
    const boxes = layLine(line.moves, line.reach).tiles.map(box);
    for (const { inner, outer } of joints(line)) {
      assert.deepEqual(plain(shared(boxes[inner], boxes[outer])), [0, 1]);
      for (let other = 0; other < outer; other++) assert.ok(other === inner || shared(boxes[other], boxes[outer])[0] < 0);
    }
  }
});

test("tiles join by matching halves, and a double lies across its neighbour unless it would touch one in the next row", () => {
  for (const line of lines) {
    const { tiles } = layLine(line.moves, line.reach);
    for (const joint of joints(line)) {
      const [inner, outer] = [tiles[joint.inner], tiles[joint.outer]];
      const touching = halvesOf(inner).flatMap((here) =>
        halvesOf(outer).flatMap((there) => {
          const [least, most] = shared(here.box, there.box);
          return least === 0 && most > 0 ? [`${here.number}-${there.number}`] : [];
        }),
      );
      assert.deepEqual([...new Set(touching)], [`${joint.number}-${joint.number}`]);
      if (new Set(numbersOf(outer.tile)).size > 1) continue;
      const way = Math.sign(outer.x - inner.x);
      const across = { x: inner.x + 1.5 * way, y: inner.y, lying: false };
      const inTheWay = tiles.slice(0, joint.outer).some((other) => other !== inner && shared(box(across), box(other))[0] >= 0);
      if (inner.lying && inTheWay) continue;
      assert.notEqual(outer.lying, inner.lying);
      assert.ok(outer.x === inner.x || outer.y === inner.y);
    }
  }
});

test("a tile lands where it was foreseen and never moves, and the ends add up as the referee's do", () => {
  for (const { moves, reach, sums } of lines) {
    const { tiles } = plain(layLine(moves, reach));
    moves.forEach((move, count) => {
      const [before, after] = [count, count + 1].map((laid) => layLine(moves.slice(0, laid), reach));
      assert.deepEqual(plain(landing(before, ...move.split(" "))), tiles[count]);
      assert.deepEqual(plain(after.tiles[count]), tiles[count]);
      if (count < 28) assert.equal(endsSum(after), sums[count]);
    });
  }
});

test("any line fits its area, and its last play fits a strip", () => {
  for (const [moves, maxPip, area] of [...toFrame.whole.map((moves) => [moves, 6, PHONE_AREA]), ...toFrame.others]) {
    const line = layLine(moves, reachFor(area, maxPip));
    const [view, strip] = [frame(line, area), { ...area, height: 70 }];
    assert.ok(line.tiles.every((placed) => inView(placed, view, area)));
    assert.ok(inView(line.tiles.at(-1), frameLastPlay(line, strip, 14), strip));
  }
});

test("a whole set stays readable on a phone", () => {
  assert.equal(toFrame.whole.length, 100);
  for (const moves of toFrame.whole) assert.ok(frame(layLine(moves, reachFor(PHONE_AREA, 6)), PHONE_AREA).half >= 18);
});

test("forty tiles of a double-nine set stay readable on a phone", () => {
  const long = lines.filter(({ tiles }) => tiles.length >= 40 && tiles.length <= 55);
  assert.ok(long.length >= 20);
  for (const { moves } of long) assert.ok(frame(layLine(moves.slice(0, 40), reachFor(PHONE_AREA, 9)), PHONE_AREA).half >= 16);
});

test("a line cut down to its ends shows the true ones, with room beyond", () => {
  for (const { moves, width, ends } of longLines) {
    const { line, view } = endsOnly(layLine(moves, 6), moves, { width, height: 60 });
    const tiles = [...line.tiles].sort((a, b) => a.x - b.x);
    const faces = tiles.map(({ face }) => numbersOf(face));
    assert.deepEqual([faces[0][0], faces.at(-1)[1]], ends);
    const afterTheGap = Math.floor(tiles.length / 2);
    for (let at = 1; at < faces.length; at++) assert.ok(at === afterTheGap || faces[at - 1][1] === faces[at][0]);
    assert.equal(new Set(tiles.map(({ tile }) => tile)).size, tiles.length);
    assert.ok(tiles.length < moves.length);
    assert.ok(view.half >= 19);
    for (const { x, lying } of tiles) assert.ok((Math.abs(x) + (lying ? 1 : 0.5) + 2) * view.half <= width / 2);
  }
});
