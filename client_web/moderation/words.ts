/** Sanctions and times in the player's language. */

import type { Sanction } from "../protocol";
import { bring } from "../app/lazy";
import { languageTag, t } from "../i18n/index";

bring({ styles: ["ui/page.css", "moderation/notices.css"], strings: ["notices"] });

/** Of a report's text or a moderator's note, as features/moderation/bodies.py has it. */
export const LONGEST_TEXT = 500;

/** The year is given only if it is not this one. */
export function momentInWords(at: number) {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(languageTag(), { year, month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}

export const dayInWords = (at: number) => new Date(at).toLocaleDateString(languageTag(), { dateStyle: "medium" });

export const endInWords = (until: number | null) =>
  until === null ? t("sanction.no_end") : t("sanction.until", { when: momentInWords(until) });

export function headline({ kind, status, club, tournament, old_name: old, new_name: name }: Sanction) {
  if (status === "undone") return t(`sanction.lifted.${kind}`, { old, name });
  if (kind === "rename") return t(`sanction.rename.${club ? "club" : tournament ? "tournament" : "player"}`, { old, name });
  return t(`sanction.${status === "ended" && kind !== "warn" ? "was." : ""}${kind}`);
}
