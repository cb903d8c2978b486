/** When the bots speak. */

import assert from "node:assert/strict";
import test from "node:test";
import { banterFor, greeting } from "../../client_web/extras/banter";
import strings from "../../client_web/i18n/extras/en";

const [PERSON, BOT] = [{ bot: null }, { bot: "club" }];
const MOVED = [{ type: "moved" }];

/** Each remark made over many matches, as "seat occasion", and "" for silence. A table has no tiles to read. */
function remarks(events, moves = [], seats = [PERSON, BOT, BOT, BOT], ask = banterFor) {
  const made = new Set();
  for (let match = 0; match < 200; match++) {
    const said = ask(events, { match: `${match}`, ply: 9, seats, moves, traits: { sides: [0, 1, 0, 1] } });
    assert.ok(!said || strings[`banter.${said.line}`]);
    made.add(said ? `${said.seat} ${said.line.split(".")[0]}` : "");
  }
  return [...made].sort();
}

const played = (...moves) => moves.map(([seat, move]) => ({ seat, move }));

test("a bot sometimes crows over the first pass that it forces on a person, and at no other move", () => {
  const forced = played([3, "6-6"], [0, "pass"]);
  assert.deepEqual(remarks(MOVED, forced), ["", "3 pass"]);
  assert.deepEqual(remarks([{ type: "table_changed" }], forced), [""]);
  assert.deepEqual(remarks(MOVED, [...forced, ...played([3, "6-1 L"], [0, "pass"])]), [""]);
  assert.deepEqual(remarks(MOVED, played([0, "6-6"], [1, "pass"])), [""]);
  assert.deepEqual(remarks(MOVED, played([3, "6-6"], [0, "6-1 L"])), [""]);
});

test("after a hand the winner speaks, or its partner, and after a match a bot always does", () => {
  assert.deepEqual(remarks([{ type: "hand_ended", winner: 1 }]), ["", "1 won"]);
  assert.deepEqual(remarks([{ type: "hand_ended", winner: 0 }]), ["", "2 praise"]);
  assert.deepEqual(remarks([{ type: "hand_ended", winner: 0 }], [], [PERSON, BOT, PERSON, PERSON]), ["", "1 lost"]);
  assert.deepEqual(remarks([{ type: "match_ended", winner: 1 }]), ["1 match_won", "3 match_won"]);
  assert.deepEqual(remarks([{ type: "match_ended", winner: 0 }], [], [PERSON, BOT, PERSON, PERSON]), ["1 match_lost"]);
});

test("nothing is said for a person", () => {
  const people = [PERSON, PERSON, PERSON, PERSON];
  assert.deepEqual(remarks([{ type: "match_ended", winner: 1 }], [], people), [""]);
  assert.deepEqual(remarks([], [], people, (_, table) => greeting(table)), [""]);
});
