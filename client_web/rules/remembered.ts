/** The rules last chosen on a form, as far as this server still offers them. */

import type { Catalogue } from "../protocol";
import type { Draft } from "./options";
import { preferences } from "../app/preferences";
import { chosenMode } from "../home/mode";
import { departures } from "./options";

export function restoreRules(catalogue: Catalogue, saved: unknown): Draft {
  const rules = Object(saved);
  const offered = catalogue.modes.some(({ mode }) => mode === rules.mode);
  return offered ? departures(catalogue, rules) : { mode: usualMode(catalogue) };
}

/** The game that the player chose at home, or else the one named for their browser's country, such as Cuba's for `es-CU`. */
export function usualMode({ presets }: Catalogue) {
  const country = navigator.language.toUpperCase().split("-")[1];
  const local = presets.find(({ name, rules, countries }) => name === rules.mode && countries.includes(country));
  return local && !preferences.value.mode ? local.name : chosenMode();
}
