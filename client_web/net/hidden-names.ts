/** The server sends an empty name for a player who is banned, or who appears offline. */

import { t } from "../i18n/index";

const hidden = new WeakSet();

/** Whether this person came with no name, and so has no profile worth offering. */
export const isHidden = (person: object) => hidden.has(person);

/** Puts words in place of each such name in a frame or an answer, so that no screen shows a blank. */
export function wordHiddenNames<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  const fields = value as Record<string, unknown>;
  if (fields.player && fields.name === "") {
    fields.name = t("player.hidden");
    hidden.add(value);
  }
  if (Array.isArray(fields.played_by)) fields.played_by = fields.played_by.map((name) => name || t("player.hidden"));
  Object.values(fields).forEach(wordHiddenNames);
  return value;
}
