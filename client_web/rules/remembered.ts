/** The rules last chosen on a form, as far as this server still offers them. */

import type { Catalogue } from "../protocol";
import type { Draft } from "./options";
import { preferences } from "../app/preferences";
import { QUEUED_MODES, chosenMode } from "../home/mode";
import { departures } from "./options";

export function restoreRules(catalogue: Catalogue, saved: unknown): Draft {
  const rules = Object(saved);
  const offered = catalogue.modes.some(({ mode }) => mode === rules.mode);
  return offered ? departures(catalogue, rules) : { mode: usualMode(catalogue) };
}

/** The home screen's game. Until the player chooses there, a game with no queue goes by the browser's country: Cuba's for `es-CU`. */
export function usualMode({ presets }: Catalogue) {
  const country = navigator.language.toUpperCase().split("-")[1];
  const local = presets.find(({ name, rules, countries }) => name === rules.mode && countries.includes(country));
  return local && !preferences.value.mode && !QUEUED_MODES.includes(local.name) ? local.name : chosenMode();
}
