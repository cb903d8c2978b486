/** The client's own check of each deal. */

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import test from "node:test";
import { checkRecorded, dealFrom } from "../../client_web/table/deals/check";
import { hexOf, sha256Words } from "../../client_web/table/deals/sha256";
import { askReferee } from "./referee.js";

const [deals] = askReferee("deals");

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

test("the client's SHA-256 is right for texts of every length up to four blocks", () => {
  const texts = Array.from({ length: 200 }, (_, length) => sha256(`${length}`).repeat(4).slice(0, length));
  for (const text of ["dominó", ...texts]) assert.equal(hexOf(sha256Words(text)), sha256(text));
});

test("the client shuffles exactly as the server does", () => {
  for (const { traits, proof, deal } of deals) assert.deepEqual(dealFrom(traits, proof), deal);
});

test("a recorded deal is verified only with its own seed and its own tiles", () => {
  for (const { traits, proof, deal } of deals) {
    const [first, second, ...others] = deal.tiles;
    assert.equal(checkRecorded(traits, deal, proof), "verified");
    assert.equal(checkRecorded(traits, deal, null), "no_proof");
    assert.equal(checkRecorded(traits, deal, { ...proof, seed: sha256(proof.seed) }), "wrong_seed");
    assert.equal(checkRecorded(traits, { ...deal, tiles: [second, first, ...others] }, proof), "wrong_deal");
  }
});
