/** The rules last chosen on a form, as far as this server still offers them. */

import type { Catalogue } from "../protocol";
import type { Draft } from "./options";
import { chosenMode } from "../home/mode";
import { departures } from "./options";

export function restoreRules(catalogue: Catalogue, saved: unknown): Draft {
  const rules = Object(saved);
  const offered = catalogue.modes.some(({ mode }) => mode === rules.mode);
  return offered ? departures(catalogue, rules) : { mode: chosenMode() };
}
