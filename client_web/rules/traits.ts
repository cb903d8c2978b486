/** The games and their traits, built in so that the score pad needs no network. */

import type { Catalogue, PairsScoring } from "../protocol";
import generated from "../pad/catalogue.json";

/** What `GET /api/rules` answers. */
export const catalogue = generated as unknown as Catalogue;

export function gameOf({ mode }: { mode: string }) {
  const game = catalogue.modes.find((info) => info.mode === mode);
  if (!game) throw new Error(`${mode} is not in the catalogue`);
  return game;
}

/** At the game's defaults: options can change its seats and its tiles, but not how it is scored. */
export const traitsOf = (rules: { mode: string }) => gameOf(rules).traits;

/** The terms of a pairs game under these options, each of which sets the term of its name. Else null. */
export function scoringOf(rules: { mode: string }): PairsScoring | null {
  const { scoring } = gameOf(rules);
  return scoring && { ...scoring, ...rules };
}

export function inPairs(rules: { mode: string }) {
  const { sides } = traitsOf(rules);
  return new Set(sides).size < sides.length;
}
