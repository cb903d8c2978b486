/** A first match: against simple bots, with no clock, and with the coach's tips. */

import { whole } from "../app/lazy";
import { remember } from "../app/storage";
import { chosenMode } from "../home/mode";
import { playBots } from "../lobby/entering";
import { api } from "../net/api";

export async function learnAtTable(mode = chosenMode()) {
  whole(import("./coach")).catch(() => {});
  const { modes } = await api("GET /api/rules", {}).catch(() => ({ modes: [] }));
  const usual = modes.find((game) => game.mode === mode)?.options.find(({ name }) => name === "goal")?.default;
  // Half the usual goal, to end in one sitting.
  const rules = usual ? { mode, goal: Math.ceil(Number(usual) / 2) } : { mode };
  await playBots(rules, "simple", (table) => remember("coached", table));
}
