import assert from "node:assert/strict";
import test from "node:test";
import { patched } from "../../client_web/tournaments/patch";
import { askReferee } from "./referee";

const [evenings] = askReferee("followed_tournaments");

test("a follower who applies every patch holds what the server does, and no earlier version changes", () => {
  for (const { first, steps } of evenings) {
    const held = [JSON.parse(JSON.stringify(first))];
    for (const { patch } of steps) held.push(patched(held.at(-1), patch));
    assert.deepEqual(held, [first, ...steps.map(({ after }) => after)]);
  }
});

test("those evenings move rows of a stage's own table, add rounds and fill the log", () => {
  const steps = evenings.flatMap((evening) => evening.steps);
  assert.ok(steps.some(({ patch }) => patch.standings.some(({ path }) => path[0] === "stages")));
  assert.ok(steps.some(({ patch }) => patch.replace.some(({ path }) => path[0] === "rounds" && path.length === 2)));
  assert.ok(steps.some(({ patch, after }) => patch.acts.length && after.log[0].number > after.log.length));
});
