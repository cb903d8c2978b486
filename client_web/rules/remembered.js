/** The rules last chosen on a form, as far as this server still offers them. */

/** @import { Catalogue } from "../protocol.js" */
/** @import { Draft } from "./options.js" */

import { chosenMode } from "../home/mode.js";
import { departures } from "./options.js";

/**
 * @param {Catalogue} catalogue
 * @param {unknown} saved
 * @returns {Draft}
 */
export function restoreRules(catalogue, saved) {
  const rules = Object(saved);
  const offered = catalogue.modes.some(({ mode }) => mode === rules.mode);
  return offered ? departures(catalogue, rules) : { mode: chosenMode() };
}
