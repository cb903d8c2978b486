/** A bottle cap with a person's face, or their initial. Its colour follows from the name. */

import { Face } from "../faces/face";
import { Icon } from "./icon";

const COLOURS = 6;

/** A bot's face goes with its `seat`. */
type AvatarProps = { name: string; player?: string | null; bot?: unknown; seat?: number };

export function Avatar({ name, player, bot, seat }: AvatarProps) {
  const letters = [...name];
  const colour = letters.reduce((sum, letter) => sum + (letter.codePointAt(0) ?? 0), 0) % COLOURS;
  const plain = bot ? <Icon name="bot" /> : (letters[0]?.toUpperCase() ?? "?");
  return <span class={`cap cap-${bot ? "bot" : colour}`} aria-hidden="true">
    <Face player={player} botSeat={bot ? seat : undefined}>{plain}</Face>
  </span>;
}
