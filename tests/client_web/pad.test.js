/** The score pad's arithmetic, against the referee's. */

import assert from "node:assert/strict";
import test from "node:test";
import { MOST_ENTRIES, byHand, losesByLisa, readSum, sideCount, stakesOf, totals, winnerOf, withRoom, without } from "../../client_web/pad/scoring";
import { inPairs, scoringOf, traitsOf } from "../../client_web/rules/traits";
import { askReferee } from "./referee.js";

const [matches, games] = askReferee("matches", "games");

test("the pad ends a match when and as the referee does", () => {
  for (const { rules, entries, result } of matches) {
    const winner = winnerOf(rules, entries);
    const lisa = losesByLisa(rules, entries, 1 - winner);
    assert.deepEqual({ score: totals(rules, entries), winner, lisa }, result);
    for (let end = 0; end < entries.length; end++) assert.equal(winnerOf(rules, entries.slice(0, end)), null);
  }
});

test("the pad knows what each hand is played for, and its premio", () => {
  for (const { rules, entries, stakes } of matches.filter((match) => inPairs(match.rules))) {
    assert.deepEqual(byHand(entries).map(([first]) => stakesOf(rules, entries.slice(0, first))), stakes);
  }
  assert.ok(matches.some(({ stakes }) => stakes.some(({ premio }) => premio > 0)));
});

test("a full sheet makes room only from hands that a bruk has wiped out", () => {
  const entries = Array.from({ length: MOST_ENTRIES + 1 }, (_, hand) => ({ kind: "hand", side: hand % 2, points: 1 }));
  const rules = { mode: "duplas", bruk: true };
  assert.equal(withRoom(rules, entries).length, MOST_ENTRIES - 1);
  assert.deepEqual(totals(rules, withRoom(rules, entries)), [1, 0]);
  assert.equal(withRoom({ mode: "duplas" }, entries), entries);
});

test("those matches include a lisa whose losers have a bonus, and one whose losers have nothing", () => {
  const lisas = matches.filter(({ result }) => result.lisa);
  assert.deepEqual(new Set(lisas.map(({ result }) => Math.min(...result.score) > 0)), new Set([true, false]));
});

test("whatever a game's options, the pad knows its sides and how it is scored", () => {
  for (const { rules, traits, scoring } of games) {
    for (const [term, value] of Object.entries(scoring ?? {})) assert.equal(scoringOf(rules)[term], value, term);
    assert.equal(sideCount(rules), new Set(traits.sides).size);
    assert.equal(inPairs(rules), traits.sides.join() === "0,1,0,1");
    assert.equal(traitsOf(rules).has_lisa, traits.has_lisa);
    assert.equal(traitsOf(rules).scores_ends, traits.scores_ends);
  }
});

test("points are a number or a sum, and nothing else", () => {
  assert.deepEqual(["39", "12+7+20", " 12 + 7+"].map(readSum), [39, 39, 19]);
  for (const text of ["", "+", "-3", "1.5", "1e3", "12345", "doce"]) assert.equal(readSum(text), null);
});

test("a capicúa is rubbed out with its hand, and any other bonus stays", () => {
  const [salida, capicua, hand] = ["salida", "capicua", "hand"].map((kind) => ({ kind, side: 0, points: 30 }));
  assert.deepEqual(without([salida, capicua, hand], 2), [salida]);
  assert.deepEqual(without([salida, capicua, { ...hand, kind: "premio" }, hand], 3), [salida]);
  assert.deepEqual(without([salida, hand], 1), [salida]);
});
