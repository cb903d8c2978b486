/** A bottle cap with a person's initial. Its colour follows from the name. */

import { html } from "../view.js";
import { Icon } from "./icon.js";

const COLOURS = 6;

/** @param {{ name: string, bot?: unknown }} props */
export function Avatar({ name, bot }) {
  const letters = [...name];
  const colour = letters.reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % COLOURS;
  const face = bot ? html`<${Icon} name="bot" />` : (letters[0]?.toUpperCase() ?? "?");
  return html`<span class="cap cap-${bot ? "bot" : colour}" aria-hidden="true">${face}</span>`;
}
