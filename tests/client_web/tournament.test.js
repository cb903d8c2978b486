/** A tournament kept up to date by patches, against the server's own view of it. */

import assert from "node:assert/strict";
import test from "node:test";
import { patched } from "../../client_web/tournaments/patch";
import { askReferee } from "./referee.js";

const [{ first, patches, last }] = askReferee("tournament_patches");

test("the patches of an evening turn its first view into its last, and change no earlier one", () => {
  const untouched = JSON.stringify(first);
  assert.ok(patches.some(({ standings }) => standings.length > 1));
  assert.deepEqual(patches.reduce(patched, first), last);
  assert.equal(JSON.stringify(first), untouched);
});
