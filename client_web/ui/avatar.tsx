/** A bottle cap with a person's initial. Its colour follows from the name. */

import { Icon } from "./icon";

const COLOURS = 6;

export function Avatar({ name, bot }: { name: string; bot?: unknown }) {
  const letters = [...name];
  const colour = letters.reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % COLOURS;
  const face = bot ? <Icon name="bot" /> : (letters[0]?.toUpperCase() ?? "?");
  return <span class={`cap cap-${bot ? "bot" : colour}`} aria-hidden="true">{face}</span>;
}
