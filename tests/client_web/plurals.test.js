import assert from "node:assert/strict";
import test from "node:test";
import { pluralEnding } from "../../client_web/i18n/plurals";

const endings = (tag, counts) => counts.map((count) => pluralEnding(count, tag));

test("in Spanish, Portuguese and English, of the whole numbers only 1 is singular", () => {
  for (const tag of ["es", "pt-BR", "en"]) assert.deepEqual(endings(tag, [0, 1, 2, 21]), ["", ".one", "", ""]);
});

test("a language with more forms gets an ending for each", () => {
  assert.deepEqual(endings("pl", [1, 3, 5, 22]), [".one", ".few", ".many", ".few"]);
});
