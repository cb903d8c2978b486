/** The games and their traits, built in so that the score pad needs no network. */

import type { Catalogue } from "../protocol";
import generated from "../pad/catalogue.json";

/** What `GET /api/rules` answers. */
export const catalogue = generated as unknown as Catalogue;

/** At the game's defaults: options can change its seats and its tiles, but not how it is scored. */
export function traitsOf({ mode }: { mode: string }) {
  const game = catalogue.modes.find((info) => info.mode === mode);
  if (!game) throw new Error(`${mode} is not in the catalogue`);
  return game.traits;
}

export function inPairs(rules: { mode: string }) {
  const { sides } = traitsOf(rules);
  return new Set(sides).size < sides.length;
}
