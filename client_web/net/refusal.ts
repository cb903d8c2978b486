/** What the server refuses, over the socket or HTTP, and how to say it. */

import type { Params } from "../i18n/index";
import { serverNow } from "../app/clock";
import { hasString, languageTag, t } from "../i18n/index";

export class Refusal extends Error {
  code: string;
  details: Params;
  at = serverNow();

  constructor({ code, message, details = {} }: { code: string; message?: string; details?: Params }) {
    super(message ?? code);
    this.code = code;
    this.details = details;
  }
}

/** A refusal in the player's language, by its reason where it gives one. */
export function explain(failure: unknown) {
  if (!(failure instanceof Refusal)) {
    console.error(failure);
    return t("error.internal");
  }
  const { code, details } = failure;
  const reason = `error.${code}.${details.reason}`;
  const key = [`${reason}.${details.field}`, reason, `error.${code}${details.name ? ".named" : ""}`, `error.${code}`].find(hasString);
  const option = hasString(`option.${details.option}`) ? t(`option.${details.option}`) : details.option;
  const until = endOfWait(failure);
  const timed = until !== null && hasString(`${key}.wait`);
  return t(timed ? `${key}.wait` : (key ?? "error.internal"), { ...details, option, wait: until && waitInWords(until) });
}

/** The server's time at which waiting mends this failure, if it does. */
export function endOfWait(failure: unknown) {
  if (!(failure instanceof Refusal)) return null;
  const { until, retry_after_ms: wait } = failure.details;
  if (typeof wait === "number") return failure.at + wait;
  return typeof until === "number" ? until : null;
}

/**
 * "in 40 seconds", "in 15 minutes", "in 24 hours (Saturday 8:20 PM)" or "in 7 days (May 3, 2027)".
 * Never less than is left.
 */
export function waitInWords(until: number) {
  const words = new Intl.RelativeTimeFormat(languageTag());
  const seconds = Math.max(1, Math.ceil((until - serverNow()) / 1000));
  if (seconds < 60) return words.format(seconds, "second");
  if (seconds <= 90 * 60) return words.format(Math.ceil(seconds / 60), "minute");
  if (seconds > 48 * 3600) {
    const day = new Date(until).toLocaleDateString(languageTag(), { dateStyle: "medium" });
    return `${words.format(Math.ceil(seconds / 86_400), "day")} (${day})`;
  }
  const when = new Date(until).toLocaleString(languageTag(), { weekday: "long", hour: "numeric", minute: "2-digit" });
  return `${words.format(Math.ceil(seconds / 3600), "hour")} (${when})`;
}
