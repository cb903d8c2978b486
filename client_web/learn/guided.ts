/** A first match: against simple bots, with no clock, and with the coach's tips. */

import { whole } from "../app/lazy";
import { remember } from "../app/storage";
import { chosenMode } from "../home/mode";
import { playBots } from "../lobby/entering";

/** Half the usual goal, to end in one sitting. */
const GOALS: Record<string, number> = { dominicano: 100, duplas: 3 };

export async function learnAtTable(mode = chosenMode()) {
  whole(import("./coach")).catch(() => {});
  await playBots({ mode, goal: GOALS[mode] }, "simple", (table) => remember("coached", table));
}
